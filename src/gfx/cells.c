#include "gfx/cells.h"

Cells cells_without_empty_rows(const Span *rows, Cells cells)
{
    while (!rows[cells.top].right)
        cells.top++;
    while (!rows[cells.bottom - 1].right)
        cells.bottom--;
    return cells;
}

bool cells_cut_between_rows(const Span *rows, Cells *piece, Cells *lower, int least)
{
    const Cells whole = *piece;
    int best = (whole.right - whole.left) * (whole.bottom - whole.top) - least, needed = 0;
    for (int row = whole.top; row < whole.bottom; row++)
        needed += max_i(rows[row].right - rows[row].left, 0);
    if (needed >= best)
        return false;

    Span below[MOST_CELLS + 1], above = rows[whole.top];
    below[whole.bottom] = NO_SPAN;
    for (int row = whole.bottom - 1; row > whole.top; row--)
        below[row] = span_joined(below[row + 1], rows[row]);
    for (int row = whole.top + 1, above_end = row; row < whole.bottom; row++) {
        if (!rows[row].right)
            continue;
        int kept = (above.right - above.left) * (above_end - whole.top) +
                   (below[row].right - below[row].left) * (whole.bottom - row);
        if (kept < best) {
            best = kept;
            *piece = (Cells){above.left, whole.top, above.right, above_end};
            *lower = (Cells){below[row].left, row, below[row].right, whole.bottom};
        }
        above = span_joined(above, rows[row]);
        above_end = row + 1;
    }
    return piece->bottom != whole.bottom;
}
