/* Trimming hidden pixels must never change a pixel that shows. */
#include "base/check.h"
#include "base/random.h"
#include "gfx/canvas.h"
#include "gfx/occlusion.h"

enum { QUADS = 40, SIDE = 300 };

static DrawList before, after;

static Box any_box(Random *random)
{
    Vec2 centre = vec2(random_between(random, 0, SIDE), random_between(random, 0, SIDE));
    return box_around(centre, random_between(random, 5, 90), random_between(random, 5, 90));
}

/* A gate that is wider on one side, so that mirroring it matters. */
static bool is_in_gate(Vec2 share)
{
    return share.y < 0.375f || share.x < 0.5f || share.x >= 0.75f;
}

static const SolidShape *gate(void)
{
    static SolidShape shape;
    for (int row = 0; row < SHAPE_SIDE; row++)
        for (int column = 0; column < SHAPE_SIDE; column++)
            shape.rows[row] |= (uint64_t)is_in_gate(vec2((float)column / SHAPE_SIDE, (float)row / SHAPE_SIDE))
                               << column;
    return &shape;
}

typedef enum { TURNED, SOLID, TRANSLUCENT, GATE, KINDS } Kind;

/* Each quad is known by its red, which also gives its kind. Some are mirrored or upside down. */
static void deal(uint64_t seed)
{
    Random random = {seed};
    before.occluder_count = 0;
    for (int i = 0; i < QUADS; i++) {
        Box box = any_box(&random);
        Colour colour = {(uint8_t)i, 0, 0, 255};
        box = (Box){i % 3 ? box.x0 : box.x1, i % 5 ? box.y0 : box.y1, i % 3 ? box.x1 : box.x0,
                    i % 5 ? box.y1 : box.y0};
        float lean = i % KINDS == TURNED ? random_between(&random, -40, 40) : 0;
        before.quads[i] = (Quad){{{box.x0, box.y0, colour, 0, 0},
                                  {box.x1, box.y0 + lean, colour, 1, 0},
                                  {box.x1, box.y1 + lean, colour, 1, 1},
                                  {box.x0, box.y1, colour, 0, 1}}};
        if (i % KINDS == SOLID || i % KINDS == GATE)
            before.occluders[before.occluder_count++] =
                (Occluder){box, i % KINDS == GATE ? gate() : NULL, 0.01f, INFINITY, i};
        /* A turned one is cut up only if it has a solid part. */
        if (i % (2 * KINDS) == TURNED)
            before.occluders[before.occluder_count++] = (Occluder){{0, 0, 1, 1}, NULL, 0, INFINITY, i};
    }
    before.batches[0] = (Batch){TEXTURE_SKYLINE, BLEND_ALPHA, 0, 10};
    before.batches[1] = (Batch){TEXTURE_WORLD, BLEND_ALPHA, 10, QUADS - 10};
    before.batch_count = 2;
    before.quad_count = QUADS;
}

/* A sum over the texels that show at a point. Counts all that are drawn there, by their kind. */
static float seen_at(const DrawList *list, Vec2 at, int drawn[KINDS])
{
    float seen = 0;
    for (const Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        for (int i = batch->first, last_seen = -1; i < batch->first + batch->count; i++) {
            const Vertex *corners = list->quads[i].corners;
            Vertex from = corners[0], to = corners[2];
            float across = (at.x - from.x) / (to.x - from.x);
            float down = (at.y - lerp_f(from.y, corners[1].y, across)) / (corners[3].y - from.y);
            Kind kind = (Kind)(from.colour.r % KINDS);
            /* Its pieces then overlap by a hair. */
            if (!box_contains((Box){0, 0, 1, 1}, vec2(across, down)) ||
                (from.colour.r % (2 * KINDS) == TURNED && last_seen == from.colour.r))
                continue;
            last_seen = from.colour.r;
            Vec2 uv = vec2(lerp_f(from.u, to.u, across), lerp_f(from.v, to.v, down));
            float texel = uv.x + 3 * uv.y + (float)(from.colour.r + 50 * batch->texture);
            seen = kind == SOLID || (kind == GATE && is_in_gate(uv)) ? texel : seen + texel;
            drawn[kind]++;
        }
    }
    return seen;
}

TEST(the_picture_is_the_same_and_fewer_pixels_are_filled)
{
    int filled_before[KINDS] = {0}, filled_after[KINDS] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        deal(seed);
        after = before;
        occlusion_trim(&after, 0, (Box){-2, -2, SIDE, SIDE});
        for (int y = 0; y < SIDE; y += 7)
            for (int x = 0; x < SIDE; x += 7) {
                Vec2 at = vec2((float)x + 0.5f, (float)y + 0.5f);
                float trimmed = seen_at(&after, at, filled_after),
                      whole = seen_at(&before, at, filled_before);
                assert_float_equal(trimmed, whole, 0.01f);
            }
    }
    for (int kind = 0; kind < KINDS; kind++)
        assert_true(filled_after[kind] < filled_before[kind] * 9 / 10);
}

TEST(holes_far_apart_are_drawn_without_what_lies_between_them)
{
    const Colour colour = {TRANSLUCENT, 0, 0, 255};
    before.quads[0] = (Quad){
        {{0, 0, colour, 0, 0}, {200, 0, colour, 1, 0}, {200, 100, colour, 1, 1}, {0, 100, colour, 0, 1}}};
    before.occluders[0] = (Occluder){{20, -10, 180, 110}, NULL, 0, INFINITY, 1};
    before.batches[0] = (Batch){TEXTURE_WORLD, BLEND_ALPHA, 0, 2};
    before.quads[1] = (Quad){0};
    before.batch_count = before.occluder_count = 1;
    before.quad_count = 2;
    occlusion_trim(&before, 0, (Box){0, 0, SIDE, SIDE});
    int drawn[KINDS] = {0};
    for (int x = 0; x < 200; x++)
        seen_at(&before, vec2((float)x + 0.5f, 50), drawn);
    assert_int_equal(drawn[TRANSLUCENT], 40);
}

TEST(a_turned_or_mirrored_sprite_claims_only_pixels_that_its_core_covers)
{
    static Atlas atlas = {.texel = {0.01f, 0.01f}};
    const SpriteFrame frame = {.extent = {-100, -50, 100, 150},
                               .picture = {{{0, 0, 100, 100}}, 1},
                               .cores = {{8, 16, 32, 56}},
                               .core_count = 1};
    const Box core = {-75, -25, 0, 100};
    Canvas canvas = {&before, &atlas, BLEND_ALPHA, {0, 0}, 1, {-500, -500, 500, 500}, 1};
    int claims = 0;
    for (int i = 0; i < 40; i++) {
        Pose pose = {{0, 0}, {i % 2 ? -1.0f : 1.0f, 1}, (float)(i - i % 2) / 40, WHITE};
        before.quad_count = before.batch_count = before.occluder_count = 0;
        canvas_sprite(&canvas, &frame, pose);
        Box box = before.occluders[0].box;
        Vec2 right = vec2_polar(pose.turns, 1);
        for (int corner = 0; corner < 4 * before.occluder_count; corner++) {
            Vec2 at = vec2(corner % 2 ? box.x0 : box.x1, corner / 2 ? -box.y0 : -box.y1);
            assert_true(box_contains(core, vec2(pose.scale.x * (at.x * right.x + at.y * right.y),
                                                at.y * right.x - at.x * right.y)));
        }
        claims += before.occluder_count;
    }
    assert_true(claims >= 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_the_same_and_fewer_pixels_are_filled),
        cmocka_unit_test(holes_far_apart_are_drawn_without_what_lies_between_them),
        cmocka_unit_test(a_turned_or_mirrored_sprite_claims_only_pixels_that_its_core_covers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
