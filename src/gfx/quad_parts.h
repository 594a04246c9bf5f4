/* Measuring a quad, and taking a part of it. */
#ifndef GFX_QUAD_PARTS_H
#define GFX_QUAD_PARTS_H

#include <string.h>

#include "gfx/draw_list.h"

/* Turned, pieces that meet edge to middle would let specks of the background through, so they overlap by
 * this many pixels. It is as far as a GPU moves a corner in rounding it. */
#define TURNED_OVERLAP (1.0f / 256)

static inline Box quad_bounds(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return (Box){min_f(min_f(at[0].x, at[1].x), min_f(at[2].x, at[3].x)),
                 min_f(min_f(at[0].y, at[1].y), min_f(at[2].y, at[3].y)),
                 max_f(max_f(at[0].x, at[1].x), max_f(at[2].x, at[3].x)),
                 max_f(max_f(at[0].y, at[1].y), max_f(at[2].y, at[3].y))};
}

static inline bool quad_is_upright(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return at[0].y == at[1].y && at[0].x == at[3].x && at[1].x == at[2].x && at[2].y == at[3].y;
}

static inline bool quad_is_one_colour(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return memcmp(&at[0].colour, &at[1].colour, sizeof(Colour)) == 0 &&
           memcmp(&at[0].colour, &at[2].colour, sizeof(Colour)) == 0 &&
           memcmp(&at[0].colour, &at[3].colour, sizeof(Colour)) == 0;
}

/* What lies within a box of pixels, of an upright quad of one colour. */
static inline Quad quad_upright_part(const Quad *quad, Box box)
{
    Vertex from = quad->corners[0], to = quad->corners[2];
    Quad part = *quad;
    for (Vertex *corner = part.corners; corner < part.corners + 4; corner++) {
        Vec2 at = box_clamp(box, vec2(corner->x, corner->y));
        if (at.x != corner->x)
            corner->u = lerp_f(from.u, to.u, ramp_f(at.x, from.x, to.x));
        if (at.y != corner->y)
            corner->v = lerp_f(from.v, to.v, ramp_f(at.y, from.y, to.y));
        corner->x = at.x;
        corner->y = at.y;
    }
    return part;
}

static inline Vertex vertex_between(Vertex from, Vertex to, float share)
{
    return (Vertex){lerp_f(from.x, to.x, share), lerp_f(from.y, to.y, share),
                    colour_mix(from.colour, to.colour, share), lerp_f(from.u, to.u, share),
                    lerp_f(from.v, to.v, share)};
}

/* `part` is in shares of the way from the first corner: x towards the second, and y towards the fourth. */
static inline Quad quad_part(const Quad *quad, Box part)
{
    const Vertex *at = quad->corners;
    Vertex top[] = {vertex_between(at[0], at[1], part.x0), vertex_between(at[0], at[1], part.x1)},
           bottom[] = {vertex_between(at[3], at[2], part.x0), vertex_between(at[3], at[2], part.x1)};
    return (Quad){{vertex_between(top[0], bottom[0], part.y0), vertex_between(top[1], bottom[1], part.y0),
                   vertex_between(top[1], bottom[1], part.y1), vertex_between(top[0], bottom[0], part.y1)}};
}

#endif
