#include "gfx/coverage.h"

#include <string.h>

#include "base/bits.h"

/* Renderers fill pixels in blocks of 2×2 or 4×4, so a cut between blocks wastes none. */
#define BLOCK 4.0f

/* The line of the grid at or before a place, and the one at or after it, from 0 to `last`. */
static inline int line_before(float cells, int last)
{
    return (int)clamp_f(cells, 0, (float)last);
}

static inline int line_after(float cells, int last)
{
    return last - line_before((float)last - cells, last);
}

void coverage_start(Coverage *coverage, Box window)
{
    Vec2 origin = vec2(BLOCK * floorf(window.x0 / BLOCK), BLOCK * floorf(window.y0 / BLOCK));
    Vec2 size = vec2(window.x1 - origin.x, window.y1 - origin.y);
    coverage->reach = (Box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    coverage->origin = origin;
    coverage->cell = BLOCK * (floorf(max_f(size.x, size.y) / (BLOCK * COVERAGE_SIDE)) + 1);
    coverage->per_pixel = 1 / coverage->cell;
    coverage->columns = line_after(size.x * coverage->per_pixel, COVERAGE_SIDE);
    coverage->rows = line_after(size.y * coverage->per_pixel, COVERAGE_SIDE);
    memset(coverage->solid, 0, sizeof coverage->solid);
}

/* The bits of one word of a row that lie from `left` up to `right`, of which there must be some. */
static inline uint64_t bits_of_word(int word, int left, int right)
{
    return UINT64_MAX << max_i(left - 64 * word, 0) & UINT64_MAX >> max_i(64 * (word + 1) - right, 0);
}

static inline Box in_cells(const Coverage *coverage, Box box)
{
    Vec2 origin = coverage->origin;
    float scale = coverage->per_pixel;
    return (Box){(box.x0 - origin.x) * scale, (box.y0 - origin.y) * scale, (box.x1 - origin.x) * scale,
                 (box.y1 - origin.y) * scale};
}

/* A bit for each cell that lies wholly within a row of a shape. Its place and margin are in cells. */
static void scale_row(const Coverage *coverage, uint64_t solid, Box at, float margin,
                      uint64_t cells[COVERAGE_WORDS])
{
    float column_width = (at.x1 - at.x0) / SHAPE_SIDE;
    memset(cells, 0, COVERAGE_WORDS * sizeof *cells);
    while (solid) {
        BitRun run = take_lowest_run(&solid);
        float one = at.x0 + column_width * (float)run.first, other = at.x0 + column_width * (float)run.end;
        int left = line_after(min_f(one, other) + margin, coverage->columns),
            right = line_before(max_f(one, other) - margin, coverage->columns);
        for (int word = left / 64; left < right && 64 * word < right; word++)
            cells[word] |= bits_of_word(word, left, right);
    }
}

/* What is solid in every row of a shape that lies between two places, in rows. */
static inline uint64_t solid_between(const SolidShape *shape, float one, float other)
{
    uint64_t solid = UINT64_MAX;
    for (int row = line_before(min_f(one, other), SHAPE_SIDE),
             end = line_after(max_f(one, other), SHAPE_SIDE);
         row < end; row++)
        solid &= shape->rows[row];
    return solid;
}

void coverage_add(Coverage *coverage, const Occluder *occluder)
{
    Box at = occluder->box, reach = coverage->reach;
    Box bounds = {min_f(at.x0, at.x1), min_f(at.y0, at.y1), max_f(at.x0, at.x1),
                  min_f(max_f(at.y0, at.y1), occluder->lowest)};
    if (coverage_hides(coverage, bounds))
        return;
    coverage->reach = (Box){min_f(reach.x0, bounds.x0), min_f(reach.y0, bounds.y0),
                            max_f(reach.x1, bounds.x1), max_f(reach.y1, bounds.y1)};
    at = in_cells(coverage, at);
    bounds = in_cells(coverage, bounds);
    float margin = occluder->margin * coverage->per_pixel;
    uint64_t scaled = 0, cells[COVERAGE_WORDS] = {0};
    float rows_per_cell = SHAPE_SIDE / (at.y1 - at.y0);
    int end = line_before(bounds.y1 - margin, coverage->rows);
    for (int row = line_after(bounds.y0 + margin, coverage->rows); row < end; row++) {
        float top = (float)row - at.y0;
        uint64_t solid = occluder->shape ? solid_between(occluder->shape, (top - margin) * rows_per_cell,
                                                         (top + 1 + margin) * rows_per_cell)
                                         : UINT64_MAX;
        if (solid != scaled)
            scale_row(coverage, solid, at, margin, cells);
        scaled = solid;
        for (int word = 0; word < COVERAGE_WORDS; word++)
            coverage->solid[word][row] |= cells[word];
    }
}

static inline Cells cells_touched(const Coverage *coverage, Box box)
{
    box = in_cells(coverage, box);
    return (Cells){line_before(box.x0, coverage->columns), line_before(box.y0, coverage->rows),
                   line_after(box.x1, coverage->columns), line_after(box.y1, coverage->rows)};
}

Cells coverage_cells(const Coverage *coverage, Box box)
{
    return cells_touched(coverage, box);
}

bool coverage_hides(const Coverage *coverage, Box box)
{
    Cells cells = cells_touched(coverage, box);
    for (int word = cells.left / 64; cells.left < cells.right && 64 * word < cells.right; word++) {
        uint64_t touched = bits_of_word(word, cells.left, cells.right);
        for (int row = cells.top; row < cells.bottom; row++)
            if (touched & ~coverage->solid[word][row])
                return false;
    }
    return true;
}

/* `open` has a bit for each column of one word that has an open cell. Words come from left to right. */
static void add_open_columns(Openings *openings, int word, uint64_t open)
{
    Cells *whole = &openings->whole;
    while (open) {
        BitRun run = take_lowest_run(&open);
        int left = 64 * word + run.first;
        if (whole->right && left - whole->right > openings->gap_right - openings->gap_left) {
            openings->gap_left = whole->right;
            openings->gap_right = left;
        }
        whole->left = min_i(whole->left, left);
        whole->right = 64 * word + run.end;
    }
}

void coverage_find_openings(const Coverage *coverage, Cells cells, Openings *openings)
{
    openings->whole = NO_CELLS;
    openings->gap_left = openings->gap_right = 0;
    Span *rows = openings->rows;
    for (int row = cells.top; row < cells.bottom; row++)
        rows[row] = NO_SPAN;
    for (int word = cells.left / 64; cells.left < cells.right && 64 * word < cells.right; word++) {
        uint64_t touched = bits_of_word(word, cells.left, cells.right), open_columns = 0;
        for (int row = cells.top; row < cells.bottom; row++) {
            uint64_t open = touched & ~coverage->solid[word][row];
            open_columns |= open;
            if (open)
                rows[row] = (Span){min_i(rows[row].left, 64 * word + lowest_bit(open)),
                                   64 * word + highest_bit(open) + 1};
        }
        add_open_columns(openings, word, open_columns);
    }
    if (openings->whole.right)
        openings->whole = cells_without_empty_rows(
            rows, (Cells){openings->whole.left, cells.top, openings->whole.right, cells.bottom});
}

Box coverage_box(const Coverage *coverage, Cells cells)
{
    Vec2 origin = coverage->origin;
    float cell = coverage->cell;
    return (Box){origin.x + (float)cells.left * cell, origin.y + (float)cells.top * cell,
                 origin.x + (float)cells.right * cell, origin.y + (float)cells.bottom * cell};
}
