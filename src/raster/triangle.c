/* Any triangle, a row of pixels at a time. */
#include <string.h>

#include "raster/parts.h"

enum { RED, GREEN, BLUE, ALPHA, CHANNELS, U = CHANNELS, V, VALUES };

/* How each of a vertex's values changes over the triangle. */
typedef struct {
    Vec2 origin;
    float at_origin[VALUES], per_x[VALUES], per_y[VALUES];
    bool is_one_colour;
    Lanes colour; /* if it is */
} Slopes;

/* False if the triangle has no area. */
static bool find_slopes(Slopes *slopes, const Vertex *a, const Vertex *b, const Vertex *c)
{
    Vec2 to_b = vec2(b->x - a->x, b->y - a->y), to_c = vec2(c->x - a->x, c->y - a->y);
    float cross = to_b.x * to_c.y - to_b.y * to_c.x;
    if (!(abs_f(cross) > 1e-6f))
        return false;
    const float values[3][VALUES] = {{a->colour.r, a->colour.g, a->colour.b, a->colour.a, a->u, a->v},
                                     {b->colour.r, b->colour.g, b->colour.b, b->colour.a, b->u, b->v},
                                     {c->colour.r, c->colour.g, c->colour.b, c->colour.a, c->u, c->v}};
    float inverse = 1 / cross;
    for (int i = 0; i < VALUES; i++) {
        float at_b = values[1][i] - values[0][i], at_c = values[2][i] - values[0][i];
        slopes->at_origin[i] = values[0][i];
        slopes->per_x[i] = (at_b * to_c.y - at_c * to_b.y) * inverse;
        slopes->per_y[i] = (at_c * to_b.x - at_b * to_c.x) * inverse;
    }
    slopes->origin = vec2(a->x - 0.5f, a->y - 0.5f);
    slopes->is_one_colour = memcmp(&a->colour, &b->colour, sizeof(Colour)) == 0 &&
                            memcmp(&a->colour, &c->colour, sizeof(Colour)) == 0;
    slopes->colour = lanes_of_colour(a->colour);
    return true;
}

/* At a pixel's centre. */
static float value_at(const Slopes *slopes, int value, int x, int y)
{
    return slopes->at_origin[value] + slopes->per_x[value] * ((float)x - slopes->origin.x) +
           slopes->per_y[value] * ((float)y - slopes->origin.y);
}

/* Not yet multiplied by its alpha. */
static inline Lanes straight_colour_at(const Slopes *slopes, int x, int y)
{
    int channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        channels[i] = (int)clamp_f(value_at(slopes, i, x, y) + 0.5f, 0, 255);
    return (Lanes)channels[ALPHA] << 48 | (Lanes)channels[GREEN] << 32 | (Lanes)channels[RED] << 16 |
           (Lanes)channels[BLUE];
}

static void draw_run(const Brush *brush, const Slopes *slopes, int x, int y, int count)
{
    const RasterSheet *sheet = brush->sheet;
    uint32_t *pixels = band_pixel(&brush->band, x, y);
    int end = x + count - 1;
    Lanes run[LONGEST_RUN], tint = slopes->colour;
    if (sheet)
        sheet_read_slope(
            sheet, walk_between(value_at(slopes, U, x, y), value_at(slopes, U, end, y), count, sheet->width),
            walk_between(value_at(slopes, V, x, y), value_at(slopes, V, end, y), count, sheet->height), run,
            count);
    if (!slopes->is_one_colour) {
        Lanes first = straight_colour_at(slopes, x, y), last = straight_colour_at(slopes, end, y);
        if (count > 1 && first != last) {
            shading_draw(pixels, count, sheet ? run : NULL, first, last, brush->adds);
            return;
        }
        tint = lanes_premultiplied(first);
    }
    if (sheet)
        blend_paint(pixels, count, (Paint){run, run, 0, tint}, brush->adds);
    else
        blend_colour(pixels, count, tint, brush->adds);
}

/* Always worked out from its upper end, so that triangles that share an edge agree on it exactly. */
typedef struct {
    float x, y, slope;
} Edge;

static Edge edge_between(const Vertex *upper, const Vertex *lower)
{
    return (Edge){upper->x, upper->y - 0.5f, (lower->x - upper->x) / (lower->y - upper->y)};
}

static void draw_rows(const Brush *brush, const Slopes *slopes, Edge one, Edge other, int top, int bottom)
{
    int width = brush->band.bitmap.width;
    for (int y = top; y < bottom; y++) {
        int a = pixel_from(one.x + ((float)y - one.y) * one.slope, 0, width);
        int b = pixel_from(other.x + ((float)y - other.y) * other.slope, 0, width);
        for (int x = min_i(a, b), end = max_i(a, b); x < end; x += LONGEST_RUN)
            draw_run(brush, slopes, x, y, min_i(end - x, LONGEST_RUN));
    }
}

static void put_upper_first(const Vertex **first, const Vertex **second)
{
    const Vertex *was_first = *first;
    if (was_first->y > (*second)->y) {
        *first = *second;
        *second = was_first;
    }
}

void triangle_draw(const Brush *brush, const Vertex *a, const Vertex *b, const Vertex *c)
{
    put_upper_first(&a, &b);
    put_upper_first(&b, &c);
    put_upper_first(&a, &b);
    const Band *band = &brush->band;
    int top = pixel_from(a->y, band->top, band->bottom), middle = pixel_from(b->y, band->top, band->bottom),
        bottom = pixel_from(c->y, band->top, band->bottom);
    Slopes slopes;
    if (top >= bottom || !find_slopes(&slopes, a, b, c))
        return;
    if (top < middle)
        draw_rows(brush, &slopes, edge_between(a, c), edge_between(a, b), top, middle);
    if (middle < bottom)
        draw_rows(brush, &slopes, edge_between(a, c), edge_between(b, c), middle, bottom);
}
