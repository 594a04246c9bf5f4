/* Mouse, touch, keys and pad, from a script's line to the hero. */
#include "support/run.h"

static int arrival_tick(Trace trace, Vec2 target)
{
    const Row *row = trace.rows;
    while (row < last_row(trace) && vec2_distance(row->hero, target) > 0)
        row++;
    assert_point(row->hero, target.x, target.y, 0);
    return row->tick;
}

TEST(constant_flies_straight_at_the_limit)
{
    Trace trace = trace_of("0 mouse 1040 160", "--lab --seconds 1");
    float limit = trace.rows->limit, length = hypotf(400, 200);
    for (int tick = 1; tick <= 10; tick++)
        assert_point(trace.rows[tick - 1].hero, 400 * limit * tick / length, 200 * limit * tick / length,
                     0.001);
    assert_int_equal(arrival_tick(trace, vec2(400, 200)), (int)ceilf(length / limit));
}

TEST(harrier_flies_at_45_degrees_and_then_along_an_axis)
{
    Trace trace = trace_of("0 mouse 1040 160", "--lab --seconds 1 --movement harrier");
    for (const Row *row = trace.rows; row < last_row(trace); row++)
        assert_point(row->hero, fminf(row->limit * row->tick, 400), fminf(row->limit * row->tick, 200),
                     0.001);
}

TEST(a_fast_circle_stays_round_under_constant_and_is_a_diamond_under_harrier)
{
    /* The rules' own example, a limit of 10 and a lap of 200 in 60 ticks, at twice the rate. */
    static InputText script;
    float scale = trace_of("", "--lab --seconds 0.1").rows->limit / 20;
    for (int tick = 0; tick < 1800; tick++) {
        Vec2 at = vec2_polar((float)(tick % 30) / 30, 200 * scale);
        script_add(&script, "%f mouse %f %f", (tick + 0.5) / 60, 640 + at.x, 360 - at.y);
    }
    Trace round = trace_of(script.text, "--lab --seconds 30");
    Trace diamond = trace_of(script.text, "--lab --seconds 30 --movement harrier");
    for (int i = 1770; i < 1800; i++) {
        assert_near(vec2_length(round.rows[i].hero) / scale, 95.5, 1);
        assert_near((fabsf(diamond.rows[i].hero.x) + fabsf(diamond.rows[i].hero.y)) / scale, 150, 11);
    }
}

TEST(a_held_diagonal_is_faster_under_harrier_by_root_two)
{
    const char *const scripts[] = {"0 key down Right\n0 key down W", "0 pad down dpright\n0 pad down dpup"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        const Row *slow = &trace_of(scripts[i], "--lab --seconds 1").rows[8];
        const Row *fast = &trace_of(scripts[i], "--lab --seconds 1 --movement harrier").rows[8];
        assert_near(vec2_distance(slow->hero, slow[-1].hero), slow->limit, 0.001);
        assert_near(vec2_distance(fast->hero, fast[-1].hero), fast->limit * sqrt(2), 0.001);
    }
}

TEST(the_mouse_lines_up_at_any_density_and_reaches_every_corner)
{
    const double densities[] = {2, 1.5, 1.25};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        char script[256];
        snprintf(script, sizeof script,
                 "0 window 800 450 %g\n0 mouse 0 0\n1 mouse 799 0\n2 mouse 799 449\n3 mouse 0 449\n4 mouse "
                 "400 225",
                 densities[i]);
        Trace trace = trace_of(script, "--lab --seconds 5");
        assert_point(row_at(trace, 0.98)->hero, -580, 290, 0);
        assert_point(row_at(trace, 1.98)->hero, 580, 290, 0);
        assert_point(row_at(trace, 2.98)->hero, 580, -290, 0);
        assert_point(row_at(trace, 3.98)->hero, -580, -290, 0);
        assert_point(last_row(trace)->hero, 0, 0, 0);
        assert_string_equal(last_row(trace)->device, "mouse");
    }
}

TEST(on_a_wide_screen_a_drag_outside_the_field_steers_and_the_mouse_lines_up)
{
    Trace trace = trace_of("0 window 2400 1080 1.5\n0.1 finger down 7 0.02 0.5\n0.2 finger move 7 0.07 0.5\n"
                           "0.5 finger up 7 0.07 0.5\n1 mouse 1500 390",
                           "--lab --seconds 2");
    assert_string_equal(row_at(trace, 0.9)->device, "touch");
    assert_point(row_at(trace, 0.9)->hero, 80, 0, 0.1);
    assert_point(last_row(trace)->hero, 200, 100, 0);
}

TEST(in_portrait_the_field_is_at_the_top_below_the_notch)
{
    assert_point(last_row(trace_of("0 window 640 1400\n0 mouse 370 130", "--lab"))->hero, 100, 100, 0);
    assert_point(last_row(trace_of("0 window 640 1400 3 0 50 0 30\n0 mouse 370 180", "--lab"))->hero, 100,
                 100, 0);
}

TEST(absolute_touch_goes_to_the_point_touched)
{
    Trace trace = trace_of("0 finger down 1 0.75 0.25", "--lab --set controls.touch=absolute");
    assert_point(last_row(trace)->hero, 320, 180, 0);
}

#define DRAG "0.1 finger down 1 0.3 0.6\n0.3 finger move 1 0.35 0.55\n0.6 finger move 1 0.4 0.6\n"

TEST(a_second_finger_leaves_the_path_alone)
{
    Trace alone = trace_of(DRAG, "--stage 1 --seconds 1");
    Trace joined =
        trace_of(DRAG "0.2 finger down 2 0.8 0.3\n0.4 finger move 2 0.6 0.8\n0.5 finger up 2 0.6 0.8",
                 "--stage 1 --seconds 1");
    assert_near(last_row(alone)->hero.x, 128, 0.1);
    for (int i = 0; i < alone.count; i++)
        assert_point(joined.rows[i].hero, alone.rows[i].hero.x, alone.rows[i].hero.y, 0);
}

TEST(the_stick_springs_back_unless_it_is_relative)
{
    const char *script = "0 pad connect\n0 pad axis leftx -32768\n1 pad axis leftx 0";
    Trace trace = trace_of(script, "--lab");
    assert_string_equal(row_at(trace, 0.9)->device, "stick");
    assert_point(row_at(trace, 0.9)->hero, -580, 0, 0);
    assert_point(last_row(trace)->hero, 0, 0, 0);
    assert_point(last_row(trace_of(script, "--lab --set controls.stick=relative"))->hero, -580, 0, 0);
}

TEST(a_drifting_stick_moves_neither_the_hero_nor_a_menu)
{
    const char *drift = "0 pad connect\n0 pad axis leftx 3000\n0 pad axis lefty -2500\n60.5 pad down a";
    Trace trace = trace_of(drift, "--lab --seconds 60");
    for (const Row *row = trace.rows; row <= last_row(trace); row++) {
        assert_point(row->hero, 0, 0, 0);
        assert_string_equal(row->device, "none");
    }
    assert_string_equal(last_row(trace_of(drift, "--seconds 61"))->screen, "play");
}

static void assert_pauses_and_lets_go(const char *script)
{
    Trace trace = trace_of(script, "--stage 1 --seconds 3");
    const Row *paused = row_at(trace, 1);
    assert_string_equal(paused->screen, "pause");
    assert_true(paused->hero.x < 0 && paused->hero.x > -500);
    assert_string_equal(last_row(trace)->screen, "play");
    assert_point(last_row(trace)->hero, paused->hero.x, paused->hero.y, 0);
}

TEST(losing_the_focus_or_the_pad_pauses_and_lets_go_of_everything)
{
    assert_pauses_and_lets_go("0 finger down 1 0.5 0.5\n0.1 key down Left\n0.3 focus lost\n1.5 focus gained\n"
                              "2 key down Return\n2.2 finger move 1 0.9 0.9");
    assert_pauses_and_lets_go("0 pad connect\n0.1 pad axis leftx -32768\n0.3 pad disconnect\n"
                              "1.5 pad connect\n2 pad down start");
}

TEST(escape_start_and_back_each_pause)
{
    const char *const scripts[] = {"1 key down Escape", "1 key down AC Back", "1 pad down start",
                                   "1 pad down back"};
    for (int i = 0; i < COUNT_OF(scripts); i++)
        assert_string_equal(last_row(trace_of(scripts[i], "--stage 1 --seconds 1"))->screen, "pause");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constant_flies_straight_at_the_limit),
        cmocka_unit_test(harrier_flies_at_45_degrees_and_then_along_an_axis),
        cmocka_unit_test(a_fast_circle_stays_round_under_constant_and_is_a_diamond_under_harrier),
        cmocka_unit_test(a_held_diagonal_is_faster_under_harrier_by_root_two),
        cmocka_unit_test(the_mouse_lines_up_at_any_density_and_reaches_every_corner),
        cmocka_unit_test(on_a_wide_screen_a_drag_outside_the_field_steers_and_the_mouse_lines_up),
        cmocka_unit_test(in_portrait_the_field_is_at_the_top_below_the_notch),
        cmocka_unit_test(absolute_touch_goes_to_the_point_touched),
        cmocka_unit_test(a_second_finger_leaves_the_path_alone),
        cmocka_unit_test(the_stick_springs_back_unless_it_is_relative),
        cmocka_unit_test(a_drifting_stick_moves_neither_the_hero_nor_a_menu),
        cmocka_unit_test(losing_the_focus_or_the_pad_pauses_and_lets_go_of_everything),
        cmocka_unit_test(escape_start_and_back_each_pause),
    };
    return RUN_IN_SCRATCH(tests);
}
