/* The quads are taken from the front to the back, against a grid of what has been painted solid so far. */
#include "gfx/occlusion.h"

#include <string.h>

#include "gfx/coverage.h"
#include "gfx/quad_parts.h"

#define PIXELS_WORTH_TRIMMING 300.0f
#define PIXELS_WORTH_A_QUAD 1000.0f
#define PIXELS_WORTH_TRIMMING_TURNED 6000.0f
#define TURNED_CELL 20.0f /* pixels */
enum { MOST_PIECES = 6, SPARE_QUADS = 256, MOST_TURNED_CELLS = 64 };

/* Cuts `piece` at the widest gap between its open columns, if that leaves out at least `least` cells. */
static bool cut_at_gap(const Openings *openings, Cells *piece, Cells *right, int least)
{
    if ((openings->gap_right - openings->gap_left) * (piece->bottom - piece->top) < least)
        return false;
    *right = (Cells){openings->gap_right, piece->top, piece->right, piece->bottom};
    piece->right = openings->gap_left;
    return true;
}

static int cells_worth_a_quad(float cell_area)
{
    return (int)(PIXELS_WORTH_A_QUAD / max_f(cell_area, 1)) + 1;
}

/* Both return how many pieces still show. */
static int trim_upright(const Coverage *coverage, const Quad *quad, Box bounds, Quad *pieces, int most)
{
    Cells open[MOST_PIECES] = {coverage_cells(coverage, bounds)};
    int count = 1, least = cells_worth_a_quad(coverage->cell * coverage->cell);
    for (int i = 0; i < count;) {
        Openings openings;
        coverage_find_openings(coverage, open[i], &openings);
        open[i] = openings.whole;
        /* Only the first can be empty, since every cut leaves something on both sides. */
        if (!open[i].right)
            return 0;
        if (count < most && (cut_at_gap(&openings, &open[i], &open[count], least) ||
                             cells_cut_between_rows(openings.rows, &open[i], &open[count], least)))
            count++;
        else
            i++;
    }
    for (int i = 0; i < count; i++)
        pieces[i] = quad_upright_part(quad, coverage_box(coverage, open[i]));
    return count;
}

/* A grid over a turned sprite, along its own sides. */
typedef struct {
    Vec2 corner, across, down; /* the last two are one cell's sides */
    int columns, rows;
} TurnedGrid;

static int cells_along(Vec2 side)
{
    return (int)min_f(vec2_length(side) / TURNED_CELL + 1, MOST_TURNED_CELLS);
}

static TurnedGrid grid_over(const Vertex at[4])
{
    Vec2 corner = vec2(at[0].x, at[0].y);
    Vec2 across = vec2_sub(vec2(at[1].x, at[1].y), corner), down = vec2_sub(vec2(at[3].x, at[3].y), corner);
    int columns = cells_along(across), rows = cells_along(down);
    return (TurnedGrid){corner, vec2_scale(across, 1 / (float)columns), vec2_scale(down, 1 / (float)rows),
                        columns, rows};
}

static bool hides_cell(const Coverage *coverage, const TurnedGrid *grid, int column, int row)
{
    Vec2 middle = vec2_add(grid->corner, vec2_add(vec2_scale(grid->across, (float)column + 0.5f),
                                                  vec2_scale(grid->down, (float)row + 0.5f)));
    return coverage_hides(coverage, box_around(middle, (abs_f(grid->across.x) + abs_f(grid->down.x)) / 2,
                                               (abs_f(grid->across.y) + abs_f(grid->down.y)) / 2));
}

static int trim_turned(const Coverage *coverage, const Quad *quad, Quad *pieces, int most)
{
    TurnedGrid grid = grid_over(quad->corners);
    Span rows[MOST_TURNED_CELLS], all = NO_SPAN;
    for (int row = 0; row < grid.rows; row++) {
        int left = 0, right = grid.columns;
        while (left < right && hides_cell(coverage, &grid, left, row))
            left++;
        while (left + 1 < right && hides_cell(coverage, &grid, right - 1, row))
            right--;
        rows[row] = left < right ? (Span){left, right} : NO_SPAN;
        all = span_joined(all, rows[row]);
    }
    if (!all.right)
        return 0;
    Cells open[MOST_PIECES] = {cells_without_empty_rows(rows, (Cells){all.left, 0, all.right, grid.rows})};
    int count = 1,
        least = cells_worth_a_quad(abs_f(grid.across.x * grid.down.y - grid.across.y * grid.down.x));
    for (int i = 0; i < count; i++)
        while (count < most && cells_cut_between_rows(rows, &open[i], &open[count], least))
            count++;
    float overlap = TURNED_OVERLAP / max_f(vec2_length(grid.down), 1);
    for (int i = 0; i < count; i++)
        pieces[i] = quad_part(quad, (Box){(float)open[i].left / (float)grid.columns,
                                          max_f((float)open[i].top - overlap, 0) / (float)grid.rows,
                                          (float)open[i].right / (float)grid.columns,
                                          min_f(((float)open[i].bottom + overlap) / (float)grid.rows, 1)});
    return count;
}

static bool is_parallelogram(const Vertex at[4])
{
    return abs_f(at[0].x + at[2].x - at[1].x - at[3].x) + abs_f(at[0].y + at[2].y - at[1].y - at[3].y) <
           0.01f;
}

static inline bool overlap(Box a, Box b)
{
    return min_f(min_f(a.x1 - b.x0, b.x1 - a.x0), min_f(a.y1 - b.y0, b.y1 - a.y0)) > 0;
}

/* Returns how many pieces take its place, or UNCHANGED. */
enum { UNCHANGED = -1 };
static int trim(const Coverage *coverage, Box window, const Quad *quad, Blend blend, Quad *pieces, int most)
{
    const Vertex *at = quad->corners;
    Box bounds = quad_bounds(quad);
    float area = (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
    if (area == 0 ||
        (blend != BLEND_OPAQUE && !(at[0].colour.a | at[1].colour.a | at[2].colour.a | at[3].colour.a)))
        return 0;
    if (!overlap(bounds, coverage->reach))
        return overlap(bounds, window) ? UNCHANGED : 0;
    bool is_sprite = area > PIXELS_WORTH_TRIMMING && at[0].u != at[2].u && quad_is_one_colour(quad);
    if (is_sprite && quad_is_upright(quad))
        return trim_upright(coverage, quad, bounds, pieces, most);
    if (coverage_hides(coverage, bounds))
        return 0;
    if (is_sprite && area > PIXELS_WORTH_TRIMMING_TURNED && is_parallelogram(at))
        return trim_turned(coverage, quad, pieces, most);
    return UNCHANGED;
}

void occlusion_trim(DrawList *list, int first, Box window)
{
    Coverage coverage;
    coverage_start(&coverage, window);
    /* What is kept is written downwards from here, always above what is still to be read. */
    int end = min_i(list->quad_count + SPARE_QUADS, MAX_QUADS), kept = end;
    for (int number = list->batch_count - 1; number >= 0; number--) {
        Batch *batch = &list->batches[number];
        for (int i = batch->first + batch->count - 1; i >= max_i(batch->first, first); i--) {
            while (list->occluder_count && list->occluders[list->occluder_count - 1].quads_beneath > i)
                coverage_add(&coverage, &list->occluders[--list->occluder_count]);
            /* Where a turned sprite's pieces overlap it is painted twice, which shows unless it is solid. */
            bool is_solid =
                list->occluder_count && list->occluders[list->occluder_count - 1].quads_beneath == i;
            int most = is_solid || quad_is_upright(&list->quads[i]) ? min_i(kept - i, MOST_PIECES) : 1;
            Quad pieces[MOST_PIECES];
            int count = trim(&coverage, window, &list->quads[i], batch->blend, pieces, most);
            if (count == UNCHANGED) {
                list->quads[--kept] = list->quads[i];
                continue;
            }
            batch->count += count - 1;
            while (count)
                list->quads[--kept] = pieces[--count];
        }
    }
    memmove(list->quads + first, list->quads + kept, sizeof(Quad) * (size_t)(end - kept));
    list->quad_count = list->occluder_count = 0;
    for (Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        batch->first = list->quad_count;
        list->quad_count += batch->count;
    }
}
