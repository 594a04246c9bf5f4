/* The drawing resolution, on made-up machines whose frames cost what the test says. */
#include "base/check.h"
#include "platform/governor.h"

static Governor governor;

/* Runs for some seconds under a 60 Hz vsync, and returns the share of them spent at `scale`. */
static double run(double seconds, double fixed_ms, double fill_ms, float scale)
{
    double at_scale = 0;
    for (double time = 0; time < seconds;) {
        double now = (double)governor_scale(&governor);
        double frame = fmax((fixed_ms + fill_ms * now * now) / 1000, 1.0 / 60);
        governor_note(&governor, frame, 1.0 / 60);
        at_scale += now == (double)scale ? frame : 0;
        time += frame;
    }
    return at_scale / seconds;
}

TEST(a_quick_machine_keeps_full_resolution_through_a_loading_pause)
{
    governor = (Governor){0};
    run(0.5, 2, 10, 1);
    governor_note(&governor, 1.5, 1.0 / 60);
    assert_true(run(60, 2, 10, 1) >= 1);
}

TEST(a_slow_machine_settles_on_the_finest_level_that_keeps_up)
{
    governor = (Governor){0};
    assert_true(run(300, 2, 26, 0.7f) > 0.95);
    governor = (Governor){0};
    assert_true(run(300, 2, 50, 0.5f) > 0.95);
}

TEST(a_machine_that_is_slow_for_another_reason_keeps_its_picture_sharp)
{
    governor = (Governor){0};
    assert_true(run(300, 33, 0, 1) > 0.95);
}

TEST(full_resolution_comes_back_when_the_load_has_passed)
{
    governor = (Governor){0};
    run(5, 2, 50, 0.5f);
    assert_float_equal(governor_scale(&governor), 0.5f, 0);
    run(15, 2, 10, 1);
    assert_float_equal(governor_scale(&governor), 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_machine_keeps_full_resolution_through_a_loading_pause),
        cmocka_unit_test(a_slow_machine_settles_on_the_finest_level_that_keeps_up),
        cmocka_unit_test(a_machine_that_is_slow_for_another_reason_keeps_its_picture_sharp),
        cmocka_unit_test(full_resolution_comes_back_when_the_load_has_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
