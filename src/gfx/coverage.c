#include "gfx/coverage.h"

#include <string.h>

#include "base/bits.h"

/* Renderers fill pixels in blocks of 2×2 or 4×4, so a cut between blocks wastes none. */
#define BLOCK 4.0f

/* Some cells of one row. Only the words from `first` up to `end` are set. */
typedef struct {
    uint64_t words[COVERAGE_WORDS];
    int first, end;
} Columns;

/* The line of the grid at or before a place, and the one at or after it, from 0 to `last`. */
static inline int line_before(float cells, int last)
{
    return cells > 0 ? (int)min_f(cells, (float)last) : 0;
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

static inline Columns columns_of(Cells cells)
{
    Columns columns = {.first = cells.left / 64, .end = (cells.right + 63) / 64};
    for (int word = columns.first; word < columns.end; word++)
        columns.words[word] = bits_between(cells.left - 64 * word, cells.right - 64 * word);
    return columns;
}

static inline Box in_cells(const Coverage *coverage, Box box)
{
    Vec2 origin = coverage->origin;
    float scale = coverage->per_pixel;
    return (Box){(box.x0 - origin.x) * scale, (box.y0 - origin.y) * scale, (box.x1 - origin.x) * scale,
                 (box.y1 - origin.y) * scale};
}

/* Marks the cells of a row that lie wholly between two places, in cells. */
static inline void mark(Coverage *coverage, int row, float from, float to)
{
    int left = line_after(from, coverage->columns), right = line_before(to, coverage->columns);
    for (int word = left / 64; 64 * word < right; word++)
        coverage->solid[row][word] |= bits_between(left - 64 * word, right - 64 * word);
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
    coverage->reach = (Box){min_f(reach.x0, bounds.x0), min_f(reach.y0, bounds.y0),
                            max_f(reach.x1, bounds.x1), max_f(reach.y1, bounds.y1)};
    at = in_cells(coverage, at);
    bounds = in_cells(coverage, bounds);
    float margin = occluder->margin * coverage->per_pixel;
    float column_width = (at.x1 - at.x0) / SHAPE_SIDE, rows_per_cell = SHAPE_SIDE / (at.y1 - at.y0);
    int end = line_before(bounds.y1 - margin, coverage->rows);
    for (int row = line_after(bounds.y0 + margin, coverage->rows); row < end; row++) {
        float top = (float)row - at.y0;
        uint64_t solid = occluder->shape ? solid_between(occluder->shape, (top - margin) * rows_per_cell,
                                                         (top + 1 + margin) * rows_per_cell)
                                         : UINT64_MAX;
        while (solid) {
            BitRun run = take_lowest_run(&solid);
            float one = at.x0 + column_width * (float)run.first,
                  other = at.x0 + column_width * (float)run.end;
            mark(coverage, row, min_f(one, other) + margin, max_f(one, other) - margin);
        }
    }
}

Cells coverage_cells(const Coverage *coverage, Box box)
{
    box = in_cells(coverage, box);
    return (Cells){line_before(box.x0, coverage->columns), line_before(box.y0, coverage->rows),
                   line_after(box.x1, coverage->columns), line_after(box.y1, coverage->rows)};
}

bool coverage_hides(const Coverage *coverage, Box box)
{
    Cells cells = coverage_cells(coverage, box);
    for (int word = cells.left / 64; 64 * word < cells.right; word++) {
        uint64_t touched = bits_between(cells.left - 64 * word, cells.right - 64 * word);
        for (int row = cells.top; row < cells.bottom; row++)
            if (touched & ~coverage->solid[row][word])
                return false;
    }
    return true;
}

static void find_gap(const Columns *open, Openings *openings)
{
    int run_end = COVERAGE_SIDE;
    openings->gap_left = openings->gap_right = 0;
    for (int word = open->first; word < open->end; word++) {
        for (uint64_t bits = open->words[word]; bits;) {
            BitRun run = take_lowest_run(&bits);
            if (64 * word + run.first - run_end > openings->gap_right - openings->gap_left) {
                openings->gap_left = run_end;
                openings->gap_right = 64 * word + run.first;
            }
            run_end = 64 * word + run.end;
        }
    }
}

void coverage_find_openings(const Coverage *coverage, Cells cells, Openings *openings)
{
    Columns columns = columns_of(cells), open_columns = {.first = columns.first, .end = columns.end};
    Cells whole = NO_CELLS;
    for (int row = cells.top; row < cells.bottom; row++) {
        Cells open = NO_CELLS;
        for (int word = columns.first; word < columns.end; word++) {
            uint64_t bits = columns.words[word] & ~coverage->solid[row][word];
            open_columns.words[word] |= bits;
            if (bits)
                open = (Cells){min_i(open.left, 64 * word + lowest_bit(bits)), row,
                               64 * word + highest_bit(bits) + 1, row + 1};
        }
        openings->rows[row] = open;
        whole = cells_joined(whole, open);
    }
    openings->whole = whole;
    find_gap(&open_columns, openings);
}

Box coverage_box(const Coverage *coverage, Cells cells)
{
    Vec2 origin = coverage->origin;
    float cell = coverage->cell;
    return (Box){origin.x + (float)cells.left * cell, origin.y + (float)cells.top * cell,
                 origin.x + (float)cells.right * cell, origin.y + (float)cells.bottom * cell};
}
