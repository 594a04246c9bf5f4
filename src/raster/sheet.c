/* Reading filtered texels from a sheet. */
#include <string.h>

#include "raster/pairs.h"
#include "raster/parts.h"

void raster_sheet_of_indices(RasterSheet *sheet, const uint8_t *indices, const Colour palette[256])
{
    sheet->indices = indices;
    sheet->texels = NULL;
    for (int i = 0; i < COUNT_OF(sheet->palette); i++)
        sheet->palette[i] = lanes_of_colour(palette[i]);
}

void raster_sheet_of_colours(RasterSheet *sheet, void *texels)
{
    uint32_t *texel = texels;
    sheet->indices = NULL;
    sheet->texels = texel;
    for (ptrdiff_t left = (ptrdiff_t)sheet->stride * sheet->height; left > 0; left--, texel++) {
        Colour colour;
        memcpy(&colour, texel, sizeof colour);
        *texel = lanes_to_pixel(lanes_of_colour(colour));
    }
}

void raster_texels_of_colours(uint32_t *texels, const Colour *colours, int count)
{
    for (int i = 0; i < count; i++)
        texels[i] = lanes_to_pixel(lanes_of_colour(colours[i]));
}

void raster_sheet_copy(const RasterSheet *sheet, uint32_t *texels, int stride)
{
    for (ptrdiff_t y = 0; y < sheet->height; y++)
        for (ptrdiff_t x = 0, at = y * sheet->stride; x < sheet->width; x++, at++)
            texels[y * stride + x] =
                sheet->indices ? lanes_to_pixel(sheet->palette[sheet->indices[at]]) : sheet->texels[at];
}

/* What reading needs of a sheet. A copy of this stays in registers while a run is written. */
typedef struct {
    const uint8_t *indices;
    const Lanes *palette;
    const uint32_t *texels;
    ptrdiff_t stride;
} Source;

static inline Lanes texel_at(Source source, ptrdiff_t at)
{
    return source.indices ? source.palette[source.indices[at]] : lanes_of_pixel(source.texels[at]);
}

/* Mixes a texel with the one to its right. */
static inline Lanes mix_across(Source source, ptrdiff_t row, int place)
{
    ptrdiff_t left = row + (place >> 16);
    return lanes_mix(texel_at(source, left), texel_at(source, left + 1), weight_of_next(place));
}

#ifdef HAS_PAIRS
/* The low 16 bits of a walk's next two places, and of its way to the two after them. */
typedef struct {
    Pair at, step;
} Fractions;

static inline Fractions fractions_of(Walk walk)
{
    uint32_t at = (uint32_t)walk.at, step = (uint32_t)walk.step;
    return (Fractions){pair_of(LANE_ONES * (at & 0xFFFF), LANE_ONES * ((at + step) & 0xFFFF)),
                       pair_of(LANE_ONES * (2 * step & 0xFFFF), LANE_ONES * (2 * step & 0xFFFF))};
}

static inline Pair take_weights(Fractions *fractions)
{
    Pair weights = _mm_srli_epi16(fractions->at, 8);
    fractions->at = _mm_add_epi16(fractions->at, fractions->step);
    return weights;
}

static inline int take_texel(Walk *walk)
{
    int texel = walk->at >> 16;
    walk->at += walk->step;
    return texel;
}

static inline Pair mix_two_across(Source source, ptrdiff_t one, ptrdiff_t other, Pair weights)
{
    return pair_mix(pair_of(texel_at(source, one), texel_at(source, other)),
                    pair_of(texel_at(source, one + 1), texel_at(source, other + 1)), weights);
}

/* These go two at a time, and return how many they have done. */
static inline int read_row_pairs(Source source, ptrdiff_t row, Walk *across, Lanes *run, int count)
{
    Fractions fractions = fractions_of(*across);
    int done = 0;
    for (; done + 2 <= count; done += 2) {
        ptrdiff_t one = row + take_texel(across), other = row + take_texel(across);
        pair_store(run + done, mix_two_across(source, one, other, take_weights(&fractions)));
    }
    return done;
}

static inline int read_slope_pairs(Source source, Walk *across, Walk *down, Lanes *run, int count)
{
    Fractions sideways = fractions_of(*across), downwards = fractions_of(*down);
    ptrdiff_t stride = source.stride;
    int done = 0;
    for (; done + 2 <= count; done += 2) {
        ptrdiff_t one = take_texel(down) * stride + take_texel(across),
                  other = take_texel(down) * stride + take_texel(across);
        Pair weights = take_weights(&sideways);
        pair_store(run + done, pair_mix(mix_two_across(source, one, other, weights),
                                        mix_two_across(source, one + stride, other + stride, weights),
                                        take_weights(&downwards)));
    }
    return done;
}
#else
#define read_row_pairs(...) 0
#define read_slope_pairs(...) 0
#endif

static inline void read_row(Source source, int row, Walk across, Lanes *run, int count)
{
    ptrdiff_t start = row * source.stride;
    for (int i = read_row_pairs(source, start, &across, run, count); i < count; i++, across.at += across.step)
        run[i] = mix_across(source, start, across.at);
}

static inline void read_slope(Source source, Walk across, Walk down, Lanes *run, int count)
{
    for (int i = read_slope_pairs(source, &across, &down, run, count); i < count;
         i++, across.at += across.step, down.at += down.step) {
        ptrdiff_t upper = (down.at >> 16) * source.stride;
        run[i] = lanes_mix(mix_across(source, upper, across.at),
                           mix_across(source, upper + source.stride, across.at), weight_of_next(down.at));
    }
}

/* Each has a call for either kind of sheet, so that no loop has to ask which it is reading. */
void sheet_read_row(const RasterSheet *sheet, int row, Walk across, Lanes *run, int count)
{
    if (sheet->indices)
        read_row((Source){sheet->indices, sheet->palette, NULL, sheet->stride}, row, across, run, count);
    else
        read_row((Source){NULL, NULL, sheet->texels, sheet->stride}, row, across, run, count);
}

void sheet_read_slope(const RasterSheet *sheet, Walk across, Walk down, Lanes *run, int count)
{
    if (sheet->indices)
        read_slope((Source){sheet->indices, sheet->palette, NULL, sheet->stride}, across, down, run, count);
    else
        read_slope((Source){NULL, NULL, sheet->texels, sheet->stride}, across, down, run, count);
}
