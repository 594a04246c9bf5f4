/* Rectangles of cells in a grid, and cutting them to fit a shape that is given row by row. */
#ifndef GFX_CELLS_H
#define GFX_CELLS_H

#include "base/maths.h"

enum { MOST_CELLS = 256 }; /* across a grid, or down it */

/* Both run from the first up to the second, and so are empty if those are equal. */
typedef struct {
    int left, top, right, bottom;
} Cells;

typedef struct {
    int left, right;
} Span;

/* Joining these to anything leaves it as it was. */
#define NO_CELLS ((Cells){MOST_CELLS, MOST_CELLS, 0, 0})
#define NO_SPAN ((Span){MOST_CELLS, 0})

static inline Span span_joined(Span a, Span b)
{
    return (Span){min_i(a.left, b.left), max_i(a.right, b.right)};
}

/* Leaves out the empty rows at the top and the bottom. At least one must have something. */
Cells cells_without_empty_rows(const Span *rows, Cells cells);
/* Cuts `piece` between the two rows where that leaves out most cells, if those are at least `least`. The
 * piece's first and last rows must have something, and so will those of both parts. */
bool cells_cut_between_rows(const Span *rows, Cells *piece, Cells *lower, int least);

#endif
