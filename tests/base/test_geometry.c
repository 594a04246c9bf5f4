/* Maths, commands, and the layout of windows. */
#include "base/check.h"
#include "base/command.h"
#include "base/layout.h"
#include "base/random.h"

static Layout layout(float width, float height, Insets insets)
{
    return layout_for((WindowShape){{width, height}, 1, insets});
}

TEST(sine_and_cosine_are_within_a_hundred_thousandth)
{
    for (int i = -80000; i <= 80000; i++) {
        float turns = (float)i / 9973;
        assert_near(sin_turns(turns), sin(2 * M_PI * turns), 1e-5);
        assert_near(cos_turns(turns), cos(2 * M_PI * turns), 1e-5);
    }
}

TEST(sine_and_cosine_stay_as_good_after_many_turns)
{
    for (int i = 0; i < 20000; i++) {
        /* Just short of a power of two, adding to an angle costs it a bit. */
        float turns = (float)(1 << i % 16) - (float)i / 80000;
        assert_near(sin_turns(turns), sin(2 * M_PI * turns), 1e-5);
        assert_near(cos_turns(turns), cos(2 * M_PI * turns), 1e-5);
    }
}

TEST(the_gap_between_boxes_is_negative_when_they_overlap)
{
    Box box = {0, 0, 10, 10};
    assert_near(box_gap(box, (Box){13, 14, 20, 20}), 5, 0);
    assert_near(box_gap(box, (Box){13, 5, 20, 20}), 3, 0);
    assert_near(box_gap(box, (Box){8, 5, 20, 20}), -2, 0);
}

TEST(the_generator_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_bits(&random), 0xe220a839);
    assert_int_equal(random_bits(&random), 0x6e789e6a);
}

TEST(a_target_is_kept_in_reach_and_rounded_to_a_sixteenth)
{
    Vec2 hero = vec2(1.01f, 2.02f);
    assert_point(command_target(command_towards(vec2(10.04f, -1e30f), hero, 0), hero), 10.0625, -290, 0);
    assert_point(command_target((Command){.target_x = INT16_MAX}, hero), 580, 0, 0);
    assert_point(command_move(command_towards(hero, hero, 0), hero, 24), hero.x, hero.y, 0);
}

TEST(the_field_fills_a_window_of_its_own_shape_at_any_density)
{
    for (int quarters = 4; quarters <= 8; quarters++) {
        float density = (float)quarters / 4;
        Frame field = layout_for((WindowShape){{800, 450}, density, {0}}).field;
        assert_point(frame_from_window(&field, vec2(400, 225)), 0, 0, 0);
        assert_point(frame_from_window(&field, vec2(0, 0)), -640, 360, 0);
        assert_point(frame_to_window(&field, vec2(640, -360)), 800, 450, 0);
    }
}

TEST(the_field_is_centred_in_a_wide_or_a_square_window)
{
    Layout wide = layout(2400, 1080, (Insets){0}), square = layout(640, 640, (Insets){0});
    assert_false(wide.portrait || square.portrait);
    assert_point(frame_to_window(&wide.field, vec2(-640, 360)), 240, 0, 0);
    assert_near(wide.field.window.x1, 800, 0);
    assert_memory_equal(&wide.panel, &wide.field, sizeof(Frame));
    assert_point(frame_to_window(&square.field, vec2(-640, 360)), 0, 140, 0);
}

TEST(a_notch_at_the_side_narrows_the_safe_part_but_does_not_move_the_field)
{
    Frame field = layout(2400, 1080, (Insets){.left = 150, .bottom = 30}).field;
    assert_point(field.origin, 1200, 540, 0);
    assert_near(field.safe.x0, -700, 0);
    assert_near(field.safe.x1, 800, 0);
    assert_near(field.safe.y0, -340, 0);
}

TEST(in_portrait_the_field_sits_below_the_notch_and_the_panel_clears_it)
{
    Layout tall = layout(400, 860, (Insets){.top = 50, .bottom = 30});
    assert_true(tall.portrait);
    assert_point(frame_to_window(&tall.field, vec2(-640, 360)), 0, 50, 0);
    assert_point(frame_to_window(&tall.field, vec2(640, -360)), 400, 275, 0);
    assert_point(tall.panel.origin, 200, 440, 0);
    assert_near(tall.panel.safe.x1, PANEL_WIDTH / 2, 0.01);
    assert_true(tall.panel.safe.y1 >= PANEL_HEIGHT / 2 && tall.panel.safe.y0 <= -PANEL_HEIGHT / 2);
}

TEST(a_window_with_no_size_still_has_a_scale)
{
    assert_near(layout(0, 0, (Insets){0}).field.points_per_unit, 1.0 / 1280, 1e-9);
    assert_true(layout(10, 20, (Insets){.top = 50}).panel.points_per_unit > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_a_hundred_thousandth),
        cmocka_unit_test(sine_and_cosine_stay_as_good_after_many_turns),
        cmocka_unit_test(the_gap_between_boxes_is_negative_when_they_overlap),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(a_target_is_kept_in_reach_and_rounded_to_a_sixteenth),
        cmocka_unit_test(the_field_fills_a_window_of_its_own_shape_at_any_density),
        cmocka_unit_test(the_field_is_centred_in_a_wide_or_a_square_window),
        cmocka_unit_test(a_notch_at_the_side_narrows_the_safe_part_but_does_not_move_the_field),
        cmocka_unit_test(in_portrait_the_field_sits_below_the_notch_and_the_panel_clears_it),
        cmocka_unit_test(a_window_with_no_size_still_has_a_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
