/* Rectangles that aren't turned, which most sprites are. A row of texels is filtered across once, and
 * serves every row of pixels that touches it. */
#include <string.h>

#include "raster/parts.h"

static float share_at(int pixel, float from, float to)
{
    return ((float)pixel + 0.5f - from) / (to - from);
}

static Lanes colour_of_row(const Vertex *from, const Vertex *to, int y)
{
    bool is_even = memcmp(&from->colour, &to->colour, sizeof(Colour)) == 0;
    return lanes_of_colour(is_even ? from->colour
                                   : colour_mix(from->colour, to->colour, share_at(y, from->y, to->y)));
}

static void draw_column(const Brush *brush, const Vertex *from, const Vertex *to, int left, int count,
                        int top, int bottom)
{
    const RasterSheet *sheet = brush->sheet;
    Walk across =
        walk_between(lerp_f(from->u, to->u, share_at(left, from->x, to->x)),
                     lerp_f(from->u, to->u, share_at(left + count - 1, from->x, to->x)), count, sheet->width);
    Walk down = walk_between(lerp_f(from->v, to->v, share_at(top, from->y, to->y)),
                             lerp_f(from->v, to->v, share_at(bottom - 1, from->y, to->y)), bottom - top,
                             sheet->height);
    Lanes rows[2][LONGEST_RUN];
    int held[2] = {-1, -1}; /* an even row of the sheet, and an odd one */
    for (int y = top; y < bottom; y++, down.at += down.step) {
        int upper = down.at >> 16;
        for (int row = upper; row <= upper + 1; row++) {
            if (held[row & 1] != row)
                sheet_read_row(sheet, row, across, rows[row & 1], count);
            held[row & 1] = row;
        }
        Paint paint = {rows[upper & 1], rows[~upper & 1], weight_of_next(down.at),
                       colour_of_row(from, to, y)};
        blend_paint(band_pixel(&brush->band, left, y), count, paint, brush->adds);
    }
}

void upright_draw(const Brush *brush, Vertex from, Vertex to)
{
    const Band *band = &brush->band;
    int left = pixel_from(min_f(from.x, to.x), 0, band->bitmap.width),
        right = pixel_from(max_f(from.x, to.x), 0, band->bitmap.width);
    int top = pixel_from(min_f(from.y, to.y), band->top, band->bottom),
        bottom = pixel_from(max_f(from.y, to.y), band->top, band->bottom);
    if (left >= right || top >= bottom)
        return;
    if (brush->sheet)
        for (int x = left; x < right; x += LONGEST_RUN)
            draw_column(brush, &from, &to, x, min_i(right - x, LONGEST_RUN), top, bottom);
    else
        for (int y = top; y < bottom; y++)
            blend_colour(band_pixel(band, left, y), right - left, colour_of_row(&from, &to, y), brush->adds);
}
