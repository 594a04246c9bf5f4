/* Cropping leaves no corner outside the picture, and changes nothing inside it. */
#include "base/check.h"
#include "base/random.h"
#include "gfx/cropping.h"

static const Box PICTURE = {0, 0, 90, 60};
static Quad cropped[MAX_QUADS];

/* What is painted at a point, summed over the triangles that cover it. */
typedef struct {
    int layers;
    float red, u, v;
} Paint;

static float cross(Vertex from, Vertex to, Vec2 at)
{
    return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
}

/* False if the point is too near a side to tell. */
static bool paint_at(const Quad *quads, int count, Vec2 at, Paint *paint)
{
    for (int i = 0; i < 2 * count; i++) {
        const Vertex *corners = quads[i / 2].corners;
        Vertex a = corners[0], b = corners[1 + i % 2], c = corners[2 + i % 2];
        float whole = cross(a, b, vec2(c.x, c.y));
        if (abs_f(whole) < 0.01f)
            continue;
        Vec3 shares = vec3(cross(b, c, at) / whole, cross(c, a, at) / whole, cross(a, b, at) / whole);
        float least = min_f(shares.x, min_f(shares.y, shares.z));
        if (abs_f(least) < 1e-4f)
            return false;
        if (least < 0)
            continue;
        paint->layers++;
        paint->red += vec3_dot(shares, vec3(a.colour.r, b.colour.r, c.colour.r));
        paint->u += vec3_dot(shares, vec3(a.u, b.u, c.u));
        paint->v += vec3_dot(shares, vec3(a.v, b.v, c.v));
    }
    return true;
}

static Quad any_quad(Random *random, bool is_upright, bool is_shaded)
{
    static const Vec2 SIDES[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Vec2 first = vec2(random_between(random, -90, 80), random_between(random, -70, 50));
    Vec2 size = vec2(random_between(random, 30, 200), random_between(random, 30, 150));
    Quad quad;
    for (int i = 0; i < 4; i++) {
        Vec2 stray = vec2(random_between(random, -14, 14), random_between(random, -14, 14));
        stray = vec2_scale(stray, is_upright ? 0 : 1);
        Colour colour = {(uint8_t)(is_shaded ? random_between(random, 0, 255) : 99), 0, 0, 255};
        quad.corners[i] = (Vertex){first.x + SIDES[i].x * size.x + stray.x,
                                   first.y + SIDES[i].y * size.y + stray.y, colour, SIDES[i].x, SIDES[i].y};
    }
    return quad;
}

TEST(no_corner_is_left_outside_and_the_inside_is_the_same)
{
    Random random = {1};
    int painted = 0;
    for (int trial = 0; trial < 400; trial++) {
        Quad quad = any_quad(&random, trial & 1, trial & 2);
        int count = cropping_apply(&quad, 1, PICTURE, cropped);
        for (int i = 0; i < 4 * count; i++)
            assert_true(box_contains(PICTURE,
                                     vec2(cropped[i / 4].corners[i % 4].x, cropped[i / 4].corners[i % 4].y)));
        for (int pixel = 0; pixel < 90 * 60; pixel += 7) {
            div_t place = div(pixel, 90);
            Vec2 at = vec2((float)place.rem + 0.5f, (float)place.quot + 0.5f);
            Paint before = {0}, after = {0};
            if (!paint_at(&quad, 1, at, &before) || !paint_at(cropped, count, at, &after))
                continue;
            assert_int_equal(after.layers, before.layers);
            assert_near(after.red, before.red, 1.5 * before.layers);
            assert_near(after.u, before.u, 1e-3);
            assert_near(after.v, before.v, 1e-3);
            painted += before.layers;
        }
    }
    assert_true(painted > 50000);
}

TEST(a_full_list_loses_no_quad)
{
    static Quad quads[MAX_QUADS];
    Random random = {2};
    const Quad across_a_corner = {
        {{.x = -30, .y = 10}, {.x = 10, .y = -30}, {.x = 99, .y = 20}, {.x = 20, .y = 70}}};
    for (int i = 0; i < MAX_QUADS; i++)
        quads[i] = across_a_corner;
    quads[MAX_QUADS - 100] = any_quad(&random, false, true);
    int count = cropping_apply(quads, MAX_QUADS - 99, PICTURE, cropped);
    assert_in_range(count, MAX_QUADS - 98, MAX_QUADS);
    assert_memory_equal(&cropped[count - 1], &quads[MAX_QUADS - 100], sizeof(Quad));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_corner_is_left_outside_and_the_inside_is_the_same),
        cmocka_unit_test(a_full_list_loses_no_quad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
