#include "gfx/occlusion.h"

#include <string.h>

#define PIXELS_WORTH_TRIMMING 500.0f

static bool can_be_trimmed(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return abs_f((at[2].x - at[0].x) * (at[2].y - at[0].y)) > PIXELS_WORTH_TRIMMING && at[0].y == at[1].y &&
           at[0].x == at[3].x && at[1].x == at[2].x && at[2].y == at[3].y &&
           memcmp(&at[0].colour, &at[2].colour, sizeof(Colour)) == 0;
}

/* What is left of `low` to `high`, where only an end can be taken off. */
static void trim_span(float *low, float *high, float from, float to)
{
    if (from <= *low)
        *low = max_f(*low, to);
    else if (to >= *high)
        *high = min_f(*high, from);
}

/* Few even overlap, which is found with a single branch. */
static bool covers_a_side(Box occluder, Box box)
{
    bool left = occluder.x0 <= box.x0, right = occluder.x1 >= box.x1, top = occluder.y0 <= box.y0,
         bottom = occluder.y1 >= box.y1;
    float overlap = min_f(min_f(occluder.x1 - box.x0, box.x1 - occluder.x0),
                          min_f(occluder.y1 - box.y0, box.y1 - occluder.y0));
    return overlap > 0 && left + right + top + bottom >= 3;
}

/* False if nothing is left. */
static bool trim(Quad *quad, const Occluder *first, const Occluder *end)
{
    Vertex from = quad->corners[0], to = quad->corners[2];
    Box left = {min_f(from.x, to.x), min_f(from.y, to.y), max_f(from.x, to.x), max_f(from.y, to.y)};
    bool is_trimmed = false;
    for (const Occluder *occluder = first; occluder < end; occluder++) {
        Box solid = occluder->box;
        if (!covers_a_side(solid, left))
            continue;
        is_trimmed = true;
        if (solid.y0 <= left.y0 && solid.y1 >= left.y1)
            trim_span(&left.x0, &left.x1, solid.x0, solid.x1);
        else
            trim_span(&left.y0, &left.y1, solid.y0, solid.y1);
        if (left.x0 >= left.x1 || left.y0 >= left.y1)
            return false;
    }
    for (Vertex *corner = quad->corners; is_trimmed && corner < quad->corners + 4; corner++) {
        Vec2 at = box_clamp(left, vec2(corner->x, corner->y));
        if (at.x != corner->x)
            corner->u = lerp_f(from.u, to.u, ramp_f(at.x, from.x, to.x));
        if (at.y != corner->y)
            corner->v = lerp_f(from.v, to.v, ramp_f(at.y, from.y, to.y));
        corner->x = at.x;
        corner->y = at.y;
    }
    return true;
}

void occlusion_trim(DrawList *list)
{
    const Occluder *first = list->occluders, *end = first + list->occluder_count;
    int kept = 0;
    for (Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        int from = batch->first, to = from + batch->count;
        batch->first = kept;
        for (int i = from; i < to; i++) {
            while (first < end && first->quads_beneath <= i)
                first++;
            Quad *quad = &list->quads[i];
            if (first < end && batch->texture != TEXTURE_NONE && can_be_trimmed(quad) &&
                !trim(quad, first, end))
                continue;
            if (kept++ != i)
                list->quads[kept - 1] = *quad;
        }
        batch->count = kept - batch->first;
    }
    list->quad_count = kept;
    list->occluder_count = 0;
}
