/* The hero stands out from the scene, also while it fades to show a hazard behind it. */
#include "base/check.h"
#include "view/parts.h"

static View view;
static Stage stage;
static World world = {.stage = &stage, .hero.since_hit = 1000};
static Atlas atlas = {.texel = {0.01f, 0.01f}};
static DrawList list;

/* In a quiet scene the rim is the first thing that is drawn. */
static float rim_brightness(float opacity, uint32_t haze)
{
    static const SpriteFrame FRAME = {
        .extent = {-40, -60, 40, 60}, .picture = {{{0, 0, 40, 60}}, 1}, .silhouette = {{{50, 0, 40, 60}}, 1}};
    static const Sprite SPRITE = {.frames = &FRAME, .frame_count = 1};
    Art art = {0};
    for (int i = 0; i < ART_COMMON_SPRITES; i++)
        art.common[i] = &SPRITE;
    view.hero_opacity = opacity;
    list.quad_count = list.batch_count = 0;
    const Canvas canvas = {.list = &list,
                           .atlas = &atlas,
                           .origin = {640, 360},
                           .pixels_per_unit = 1,
                           .window = FIELD_BOX,
                           .opacity = 1};
    hero_draw(
        &(Painter){.view = &view, .art = &art, .world = &world, .steady = canvas, .haze = colour_hex(haze)});
    assert_true(list.quad_count > 1);
    return colour_brightness(list.quads[0].corners[0].colour);
}

TEST(the_rim_turns_dark_only_round_a_faded_hero_in_a_pale_scene)
{
    const uint32_t snow = 0xe8ecf8, night = 0x181040;
    assert_true(rim_brightness(0.65f, snow) < 0.2f);
    assert_true(rim_brightness(0.65f, night) > 0.9f);
    assert_true(rim_brightness(1, snow) > 0.9f);
    assert_true(rim_brightness(1, night) > 0.9f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rim_turns_dark_only_round_a_faded_hero_in_a_pale_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
