/* Putting paint on a row of pixels, which is where the time goes. With SSE2 they go four at a time, by
 * the same arithmetic. */
#include <string.h>

#include "raster/parts.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

/* Two pixels' lanes. */
typedef __m128i Pair;

static inline Pair pair_rounded(Pair products)
{
    return _mm_srli_epi16(_mm_add_epi16(products, _mm_set1_epi16(0x80)), 8);
}

static inline Pair pair_weights(Pair channels)
{
    return _mm_add_epi16(channels, _mm_srli_epi16(channels, 7));
}

static inline Pair pair_paint(const Paint *paint, int at, Pair weight, Pair tint)
{
    Pair first = _mm_loadu_si128((const Pair *)(paint->first + at)),
         second = _mm_loadu_si128((const Pair *)(paint->second + at));
    Pair mixed =
        _mm_add_epi16(_mm_slli_epi16(first, 8), _mm_mullo_epi16(_mm_sub_epi16(second, first), weight));
    return pair_rounded(_mm_mullo_epi16(pair_rounded(mixed), tint));
}

/* `under` has its channels in a pixel's order. `hiding` is all ones, or none for light that adds. */
static inline Pair pair_over(Pair paint, Pair under, Pair hiding)
{
    enum { ALPHAS = 0xFF, PIXEL_ORDER = 0xD8 };
    Pair alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(paint, ALPHAS), ALPHAS);
    Pair kept = _mm_sub_epi16(_mm_set1_epi16(WHOLE), _mm_and_si128(pair_weights(alpha), hiding));
    return _mm_add_epi16(_mm_shufflehi_epi16(_mm_shufflelo_epi16(paint, PIXEL_ORDER), PIXEL_ORDER),
                         pair_rounded(_mm_mullo_epi16(under, kept)));
}

static inline void four_over(uint32_t *pixels, Pair left, Pair right, Pair hiding)
{
    Pair under = _mm_loadu_si128((const Pair *)pixels), zero = _mm_setzero_si128();
    _mm_storeu_si128((Pair *)pixels,
                     _mm_packus_epi16(pair_over(left, _mm_unpacklo_epi8(under, zero), hiding),
                                      pair_over(right, _mm_unpackhi_epi8(under, zero), hiding)));
}

/* These return how many pixels they have done. */
static int blend_fours(uint32_t *pixels, int count, Paint paint, bool adds)
{
    Pair weight = _mm_set1_epi16((short)paint.weight), hiding = _mm_set1_epi16(adds ? 0 : -1);
    Pair tint = pair_weights(_mm_set1_epi64x((long long)paint.tint));
    int done = 0;
    for (; done + 4 <= count; done += 4)
        four_over(pixels + done, pair_paint(&paint, done, weight, tint),
                  pair_paint(&paint, done + 2, weight, tint), hiding);
    return done;
}

static int colour_fours(uint32_t *pixels, int count, Lanes colour, bool adds)
{
    Pair pair = _mm_set1_epi64x((long long)colour), hiding = _mm_set1_epi16(adds ? 0 : -1);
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
