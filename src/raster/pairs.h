/* Two pixels' lanes at once, where the processor has SSE2. The arithmetic is that of lanes.h. */
#ifndef RASTER_PAIRS_H
#define RASTER_PAIRS_H

#include "raster/lanes.h"

#if defined(__SSE2__) || defined(_M_X64)
#define HAS_PAIRS
#include <emmintrin.h>

typedef __m128i Pair;

static inline Pair pair_of(Lanes first, Lanes second)
{
    return _mm_set_epi64x((long long)second, (long long)first);
}

static inline Pair pair_load(const Lanes *two)
{
    return _mm_loadu_si128((const Pair *)two);
}

static inline void pair_store(Lanes *two, Pair pair)
{
    _mm_storeu_si128((Pair *)two, pair);
}

static inline Pair pair_rounded(Pair products)
{
    return _mm_srli_epi16(_mm_add_epi16(products, _mm_set1_epi16(0x80)), 8);
}

static inline Pair pair_weights(Pair channels)
{
    return _mm_add_epi16(channels, _mm_srli_epi16(channels, 7));
}

static inline Pair pair_scale(Pair colours, Pair factors)
{
    return pair_rounded(_mm_mullo_epi16(colours, factors));
}

static inline Pair pair_mix(Pair first, Pair second, Pair weights)
{
    return pair_rounded(
        _mm_add_epi16(_mm_slli_epi16(first, 8), _mm_mullo_epi16(_mm_sub_epi16(second, first), weights)));
}

/* Each pixel's alpha, in all four of its lanes. */
static inline Pair pair_alphas(Pair pair)
{
    enum { LAST_LANE = 0xFF };
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(pair, LAST_LANE), LAST_LANE);
}

static inline Pair pair_in_pixel_order(Pair pair)
{
    enum { PIXEL_ORDER = 0xD8 };
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(pair, PIXEL_ORDER), PIXEL_ORDER);
}

static inline void pairs_to_pixels(uint32_t *four, Pair left, Pair right)
{
    _mm_storeu_si128((Pair *)four, _mm_packus_epi16(pair_in_pixel_order(left), pair_in_pixel_order(right)));
}

#endif
#endif
