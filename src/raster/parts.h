/* What the files of src/raster share. */
#ifndef RASTER_PARTS_H
#define RASTER_PARTS_H

#include "raster/lanes.h"
#include "raster/raster.h"

enum { LONGEST_RUN = 256 }; /* pixels that are worked on at once */

/* How one quad is painted. Its vertices are in the band's pixels and the sheet's texels. */
typedef struct {
    Band band;
    const RasterSheet *sheet; /* NULL for plain colour */
    bool adds;
} Brush;

/* The first pixel whose centre is at or past an edge, kept within `low` to `high`. */
static inline int pixel_from(float edge, int low, int high)
{
    float limited = clamp_f(edge - 0.5f, (float)low, (float)high);
    int whole = (int)limited;
    return whole + ((float)whole < limited);
}

static inline uint32_t *band_pixel(const Band *band, int x, int y)
{
    return band->bitmap.pixels + (ptrdiff_t)y * band->bitmap.stride + x;
}

/* Evenly spaced places along one side of a sheet, in 65536ths of a texel. */
typedef struct {
    int at, step;
} Walk;

/* Every place has a next texel to be mixed with, whatever the ends are. */
static inline Walk walk_between(float first, float last, int count, int texels)
{
    int most = ((texels - 1) << 16) - 1;
    int from = min_i((int)(clamp_f(first - 0.5f, 0, (float)texels) * 65536), most);
    int to = min_i((int)(clamp_f(last - 0.5f, 0, (float)texels) * 65536), most);
    return (Walk){from, count > 1 ? (to - from) / (count - 1) : 0};
}

static inline uint32_t weight_of_next(int place)
{
    return (uint32_t)place >> 8 & 0xFF;
}

/* sheet.c */
void sheet_read_row(const RasterSheet *sheet, int row, Walk across, Lanes *run, int count);
void sheet_read_slope(const RasterSheet *sheet, Walk across, Walk down, Lanes *run, int count);

/* Two runs of texels, mixed and then tinted. */
typedef struct {
    const Lanes *first, *second;
    uint32_t weight; /* the second one's */
    Lanes tint;
} Paint;

/* blend.c */
void blend_colour(uint32_t *pixels, int count, Lanes colour, bool adds);
void blend_paint(uint32_t *pixels, int count, Paint paint, bool adds);

/* shading.c. Two pixels or more, shaded between colours that are not yet multiplied by their alpha. With
 * `texels`, the colours tint those. */
void shading_draw(uint32_t *pixels, int count, const Lanes *texels, Lanes first, Lanes last, bool adds);

/* upright.c. A rectangle between two opposite corners, whose colour changes only from top to bottom. */
void upright_draw(const Brush *brush, Vertex from, Vertex to);

/* triangle.c */
void triangle_draw(const Brush *brush, const Vertex *a, const Vertex *b, const Vertex *c);

#endif
