/* Runs of pixels whose colour changes along them. */
#include "raster/pairs.h"
#include "raster/parts.h"

/* Each lane is in 256ths of a level. A step is the sum of its lanes, of which some may be negative. */
typedef struct {
    Lanes at, step;
} Shading;

static Shading shading_between(Lanes first, Lanes last, int count)
{
    Shading shading = {(first << 8) + LANE_HALVES, 0};
    float share = 256 / (float)(count - 1);
    /* Steps are rounded towards zero, so that no lane ever overflows. */
    for (int shift = 0; shift < 64; shift += 16)
        shading.step +=
            (Lanes)(int64_t)((float)((int)(last >> shift & 0xFF) - (int)(first >> shift & 0xFF)) * share)
            << shift;
    return shading;
}

static inline Lanes take_colour(Shading *shading)
{
    Lanes colour = shading->at >> 8 & LANE_BYTES;
    shading->at += shading->step;
    return colour;
}

#ifdef HAS_PAIRS
/* Both return how many pixels they have done. */
static inline int fill_fours(uint32_t *pixels, int count, Shading *shading)
{
    Pair at = pair_of(shading->at, shading->at + shading->step),
         step = pair_of(2 * shading->step, 2 * shading->step);
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        Pair next = _mm_add_epi64(at, step);
        pairs_to_pixels(pixels + done, _mm_srli_epi16(at, 8), _mm_srli_epi16(next, 8));
        at = _mm_add_epi64(next, step);
    }
    shading->at += (Lanes)done * shading->step;
    return done;
}

static inline int shade_pairs(Lanes *run, int count, const Lanes *texels, Shading *shading)
{
    Pair at = pair_of(shading->at, shading->at + shading->step),
         step = pair_of(2 * shading->step, 2 * shading->step);
    int done = 0;
    for (; done + 2 <= count; done += 2, at = _mm_add_epi64(at, step)) {
        Pair straight = _mm_srli_epi16(at, 8);
        Pair colours = pair_scale(_mm_or_si128(straight, pair_of(OPAQUE_LANES, OPAQUE_LANES)),
                                  pair_weights(pair_alphas(straight)));
        pair_store(run + done,
                   texels ? pair_scale(pair_load(texels + done), pair_weights(colours)) : colours);
    }
    shading->at += (Lanes)done * shading->step;
    return done;
}
#else
#define fill_fours(...) 0
#define shade_pairs(...) 0
#endif

void shading_draw(uint32_t *pixels, int count, const Lanes *texels, Lanes first, Lanes last, bool adds)
{
    Shading shading = shading_between(first, last, count);
    /* Most are the sky and the floor, which hide what is under them. */
    if (!texels && !adds && lanes_alpha(first & last) == 255) {
        for (int i = fill_fours(pixels, count, &shading); i < count; i++)
            pixels[i] = lanes_to_pixel(take_colour(&shading));
        return;
    }
    Lanes run[LONGEST_RUN];
    for (int i = shade_pairs(run, count, texels, &shading); i < count; i++) {
        Lanes colour = lanes_premultiplied(take_colour(&shading));
        run[i] = texels ? lanes_tint(texels[i], colour) : colour;
    }
    blend_paint(pixels, count, (Paint){run, run, 0, LANE_BYTES}, adds);
}
