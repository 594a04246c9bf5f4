#include "gfx/cropping.h"

#include "gfx/quad_parts.h"

/* Each of the four edges can add one corner to a triangle; rounding might make that two. */
enum { MOST_CORNERS = 11, MOST_QUADS_FOR_ONE = MOST_CORNERS - 1 };

typedef struct {
    Vertex corners[MOST_CORNERS];
    int count;
} Polygon;

/* An edge of the picture. `inwards` is 1 if what is kept lies beyond `at`, or else -1. */
typedef struct {
    bool is_level;
    float at, inwards;
} Limit;

static float depth_of(Vertex corner, Limit limit)
{
    return ((limit.is_level ? corner.y : corner.x) - limit.at) * limit.inwards;
}

/* Always worked out from the inner end, so that triangles that share a side agree on it exactly. */
static Vertex crossing(Vertex inner, Vertex outer, Limit limit)
{
    float depth = depth_of(inner, limit);
    Vertex point = vertex_between(inner, outer, depth / (depth - depth_of(outer, limit)));
    *(limit.is_level ? &point.y : &point.x) = limit.at;
    return point;
}

static void crop_polygon(Polygon *polygon, Limit limit)
{
    const Polygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count && polygon->count + 2 <= MOST_CORNERS; i++) {
        Vertex from = whole.corners[i], to = whole.corners[i + 1 < whole.count ? i + 1 : 0];
        bool is_inside = depth_of(from, limit) >= 0;
        if (is_inside)
            polygon->corners[polygon->count++] = from;
        if (is_inside != (depth_of(to, limit) >= 0))
            polygon->corners[polygon->count++] =
                is_inside ? crossing(from, to, limit) : crossing(to, from, limit);
    }
}

/* A quad is drawn as two triangles, each shaded by its own corners, so they are cropped apart. */
static int crop_quad(const Quad *quad, Box bounds, Box picture, Quad *pieces)
{
    const Limit limits[] = {
        {false, picture.x0, 1}, {false, picture.x1, -1}, {true, picture.y0, 1}, {true, picture.y1, -1}};
    const bool crosses[] = {bounds.x0 < picture.x0, picture.x1 < bounds.x1, bounds.y0 < picture.y0,
                            picture.y1 < bounds.y1};
    int count = 0;
    for (int half = 0; half < 2; half++) {
        Polygon polygon = {{quad->corners[0], quad->corners[1 + half], quad->corners[2 + half]}, 3};
        for (int i = 0; i < COUNT_OF(limits); i++)
            if (crosses[i])
                crop_polygon(&polygon, limits[i]);
        const Vertex *at = polygon.corners;
        for (int i = 1; i + 1 < polygon.count; i += 2)
            pieces[count++] = (Quad){{at[0], at[i], at[i + 1], at[min_i(i + 2, polygon.count - 1)]}};
    }
    return count;
}

int cropping_apply(const Quad *quads, int count, Box picture, Quad *cropped)
{
    int done = 0;
    for (int i = 0; i < count; i++) {
        const Quad *quad = &quads[i];
        Box bounds = quad_bounds(quad);
        float room = min_f(min_f(bounds.x0 - picture.x0, picture.x1 - bounds.x1),
                           min_f(bounds.y0 - picture.y0, picture.y1 - bounds.y1));
        if (room >= 0 || done + MOST_QUADS_FOR_ONE + count - i > MAX_QUADS)
            cropped[done++] = *quad;
        else if (quad_is_upright(quad) && quad_is_one_colour(quad))
            cropped[done++] = quad_upright_part(quad, picture);
        else
            done += crop_quad(quad, bounds, picture, cropped + done);
    }
    return done;
}
