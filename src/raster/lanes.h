/* A pixel's four channels, spaced 16 bits apart, so that one multiplication scales them all.
 * Colours are premultiplied by their alpha. */
#ifndef RASTER_LANES_H
#define RASTER_LANES_H

#include "base/colour.h"

typedef uint64_t Lanes; /* from the top: alpha, green, red, blue */

#define LANE_ONES UINT64_C(0x0001000100010001)
#define LANE_BYTES (LANE_ONES * 0xFF)
#define LANE_HALVES (LANE_ONES * 0x80)
#define OPAQUE_LANES (UINT64_C(0xFF) << 48)
enum { WHOLE = 256 }; /* the weight that changes nothing */

static inline Lanes lanes_of_pixel(uint32_t pixel)
{
    return (pixel | (Lanes)pixel << 24) & LANE_BYTES;
}

static inline uint32_t lanes_to_pixel(Lanes lanes)
{
    return (uint32_t)(lanes | lanes >> 24);
}

static inline uint32_t lanes_alpha(Lanes lanes)
{
    return (uint32_t)(lanes >> 48);
}

/* 0 to 255 as 0 to WHOLE. */
static inline uint32_t weight_of(uint32_t channel)
{
    return channel + (channel >> 7);
}

static inline Lanes lanes_scale(Lanes lanes, uint32_t weight)
{
    return (lanes * weight + LANE_HALVES) >> 8 & LANE_BYTES;
}

/* `weight` is the second one's. */
static inline Lanes lanes_mix(Lanes first, Lanes second, uint32_t weight)
{
    return ((first << 8) + (second - first) * weight + LANE_HALVES) >> 8 & LANE_BYTES;
}

static inline Lanes lanes_premultiplied(Lanes straight)
{
    return lanes_scale(straight | OPAQUE_LANES, weight_of(lanes_alpha(straight)));
}

static inline Lanes lanes_of_colour(Colour colour)
{
    Lanes opaque = OPAQUE_LANES | (Lanes)colour.g << 32 | (Lanes)colour.r << 16 | colour.b;
    return lanes_scale(opaque, weight_of(colour.a));
}

/* Channel by channel. */
static inline Lanes lanes_tint(Lanes lanes, Lanes tint)
{
    const Lanes LANE = 0xFF;
    Lanes product = (lanes & LANE) * weight_of(tint & LANE) +
                    (lanes & LANE << 16) * weight_of(tint >> 16 & LANE) +
                    (lanes & LANE << 32) * weight_of(tint >> 32 & LANE) +
                    (lanes & LANE << 48) * weight_of(lanes_alpha(tint));
    return (product + LANE_HALVES) >> 8 & LANE_BYTES;
}

static inline uint32_t lanes_over(Lanes paint, uint32_t pixel)
{
    return lanes_to_pixel(paint + lanes_scale(lanes_of_pixel(pixel), WHOLE - weight_of(lanes_alpha(paint))));
}

static inline uint32_t lanes_added(Lanes light, uint32_t pixel)
{
    Lanes sum = light + lanes_of_pixel(pixel);
    return lanes_to_pixel((sum | (sum >> 8 & LANE_ONES) * 0xFF) & LANE_BYTES);
}

#endif
