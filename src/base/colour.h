/* Colours, as sRGB bytes with straight alpha. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

#include <stdint.h>

#include "base/maths.h"

typedef struct {
    uint8_t r, g, b, a;
} Colour;

static inline Colour colour_hex(uint32_t rgb)
{
    return (Colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static inline Colour colour_fade(Colour colour, float opacity)
{
    colour.a = (uint8_t)((float)colour.a * clamp_f(opacity, 0, 1) + 0.5f);
    return colour;
}

/* From 0 for black to 1 for white. */
static inline float colour_brightness(Colour colour)
{
    return (0.3f * (float)colour.r + 0.59f * (float)colour.g + 0.11f * (float)colour.b) / 255;
}

/* `weight` is the second one's, of 65536. */
static inline uint8_t channel_mix(uint8_t a, uint8_t b, int weight)
{
    return (uint8_t)((a * 65536 + (b - a) * weight + 32768) >> 16);
}

static inline Colour colour_mix(Colour a, Colour b, float t)
{
    int weight = (int)(clamp_f(t, 0, 1) * 65536);
    return (Colour){channel_mix(a.r, b.r, weight), channel_mix(a.g, b.g, weight),
                    channel_mix(a.b, b.b, weight), channel_mix(a.a, b.a, weight)};
}

#endif
