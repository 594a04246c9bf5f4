/* Putting paint on a row of pixels, which is where the time goes. With SSE2 they go four at a time, by
 * the same arithmetic. */
#include <string.h>

#include "raster/pairs.h"
#include "raster/parts.h"

#ifdef HAS_PAIRS
/* `under` has its channels in a pixel's order. `hiding` is all ones, or none for light that adds. */
static inline Pair pair_over(Pair paint, Pair under, Pair hiding)
{
    Pair kept = _mm_sub_epi16(_mm_set1_epi16(WHOLE), _mm_and_si128(pair_weights(pair_alphas(paint)), hiding));
    return _mm_add_epi16(pair_in_pixel_order(paint), pair_scale(under, kept));
}

static inline void four_over(uint32_t *pixels, Pair left, Pair right, Pair hiding)
{
    Pair under = _mm_loadu_si128((const Pair *)pixels), zero = _mm_setzero_si128();
    _mm_storeu_si128((Pair *)pixels,
                     _mm_packus_epi16(pair_over(left, _mm_unpacklo_epi8(under, zero), hiding),
                                      pair_over(right, _mm_unpackhi_epi8(under, zero), hiding)));
}

/* A bit for each of four pixels whose alpha is `alpha`. */
enum { ALL_FOUR = 0x8888 };
static inline int alphas_equal(Pair left, Pair right, Pair alpha)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_packus_epi16(left, right), alpha)) & ALL_FOUR;
}

/* These return how many pixels they have done. */
static int blend_fours(uint32_t *pixels, int count, Paint paint, bool adds)
{
    Pair weight = _mm_set1_epi16((short)paint.weight), hiding = _mm_set1_epi16(adds ? 0 : -1);
    Pair tint = pair_weights(pair_of(paint.tint, paint.tint));
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        Pair left = pair_load(paint.first + done), right = pair_load(paint.first + done + 2);
        if (paint.weight) {
            left = pair_mix(left, pair_load(paint.second + done), weight);
            right = pair_mix(right, pair_load(paint.second + done + 2), weight);
        }
        if (paint.tint != LANE_BYTES) {
            left = pair_scale(left, tint);
            right = pair_scale(right, tint);
        }
        /* Most of a sprite is either solid or clear. */
        if (!adds && alphas_equal(left, right, hiding) == ALL_FOUR)
            pairs_to_pixels(pixels + done, left, right);
        else if (alphas_equal(left, right, _mm_setzero_si128()) != ALL_FOUR)
            four_over(pixels + done, left, right, hiding);
    }
    return done;
}

static int colour_fours(uint32_t *pixels, int count, Lanes colour, bool adds)
{
    Pair pair = pair_of(colour, colour), hiding = _mm_set1_epi16(adds ? 0 : -1);
    int done = 0;
    for (; done + 4 <= count; done += 4)
        four_over(pixels + done, pair, pair, hiding);
    return done;
}
#else
#define blend_fours(...) 0
#define colour_fours(...) 0
#endif

static void fill(uint32_t *pixels, int count, uint32_t pixel)
{
    const uint32_t four[] = {pixel, pixel, pixel, pixel};
    for (; count >= 4; count -= 4, pixels += 4)
        memcpy(pixels, four, sizeof four);
    while (count--)
        pixels[count] = pixel;
}

void blend_colour(uint32_t *pixels, int count, Lanes colour, bool adds)
{
    if (!adds && lanes_alpha(colour) == 255)
        fill(pixels, count, lanes_to_pixel(colour));
    else
        for (int i = colour_fours(pixels, count, colour, adds); i < count; i++)
            pixels[i] = adds ? lanes_added(colour, pixels[i]) : lanes_over(colour, pixels[i]);
}

void blend_paint(uint32_t *pixels, int count, Paint paint, bool adds)
{
    for (int i = blend_fours(pixels, count, paint, adds); i < count; i++) {
        Lanes colour = lanes_mix(paint.first[i], paint.second[i], paint.weight);
        colour = paint.tint == LANE_BYTES ? colour : lanes_tint(colour, paint.tint);
        pixels[i] = adds ? lanes_added(colour, pixels[i]) : lanes_over(colour, pixels[i]);
    }
}
