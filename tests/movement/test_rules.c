/* The two movement rules: right values, properties and edge cases. */
#include <float.h>
#include <tabikaze/movement.h>

#include "base/check.h"
#include "base/random.h"

static const TkVec2 ORIGIN = {0, 0};
static const TkMoveMode MODES[] = {TK_MOVE_CONSTANT, TK_MOVE_HARRIER};

static bool same(TkVec2 a, TkVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static int ticks_to(TkVec2 target, TkMoveMode mode)
{
    int ticks = 0;
    for (TkVec2 at = ORIGIN; !same(at, target) && ticks < 1000; ticks++)
        at = tk_move_step(at, target, 10, mode);
    return ticks;
}

static TkVec2 on_circle(int tick, int lap)
{
    double angle = 2 * M_PI * tick / lap;
    return (TkVec2){(float)(200 * cos(angle)), (float)(200 * sin(angle))};
}

static TkVec2 after_60_laps(int lap, TkMoveMode mode)
{
    TkVec2 at = ORIGIN;
    for (int tick = 0; tick < 60 * lap; tick++)
        at = tk_move_step(at, on_circle(tick, lap), 10, mode);
    return at;
}

/* The length of a step, as the rule measures it. */
static double norm(TkVec2 a, TkVec2 b, TkMoveMode mode)
{
    double dx = fabs((double)a.x - b.x), dy = fabs((double)a.y - b.y);
    return mode == TK_MOVE_HARRIER ? fmax(dx, dy) : hypot(dx, dy);
}

TEST(each_rule_takes_its_own_time)
{
    assert_int_equal(ticks_to((TkVec2){300, 400}, TK_MOVE_CONSTANT), 50);
    assert_int_equal(ticks_to((TkVec2){300, 400}, TK_MOVE_HARRIER), 40);
    assert_int_equal(ticks_to((TkVec2){300, 100}, TK_MOVE_CONSTANT), 32);
    assert_int_equal(ticks_to((TkVec2){300, 100}, TK_MOVE_HARRIER), 30);
    assert_int_equal(ticks_to((TkVec2){300, 300}, TK_MOVE_CONSTANT), 43);
    assert_int_equal(ticks_to((TkVec2){300, 300}, TK_MOVE_HARRIER), 30);
}

TEST(constant_goes_in_a_straight_line)
{
    TkVec2 at = ORIGIN;
    for (int tick = 1; tick <= 50; tick++) {
        at = tk_move_step(at, (TkVec2){300, 400}, 10, TK_MOVE_CONSTANT);
        assert_point(at, 6 * tick, 8 * tick, 0);
    }
}

TEST(harrier_goes_at_45_degrees_and_then_along_one_axis)
{
    TkVec2 steep = ORIGIN, shallow = ORIGIN;
    for (int tick = 1; tick <= 40; tick++) {
        steep = tk_move_step(steep, (TkVec2){300, 400}, 10, TK_MOVE_HARRIER);
        shallow = tk_move_step(shallow, (TkVec2){300, 100}, 10, TK_MOVE_HARRIER);
        assert_point(steep, fmin(10 * tick, 300), 10 * tick, 0);
        assert_point(shallow, fmin(10 * tick, 300), fmin(10 * tick, 100), 0);
    }
}

TEST(a_fast_circle_becomes_a_smaller_circle_or_a_diamond)
{
    TkVec2 round = after_60_laps(60, TK_MOVE_CONSTANT), diamond = after_60_laps(60, TK_MOVE_HARRIER);
    for (int tick = 0; tick < 60; tick++) {
        round = tk_move_step(round, on_circle(tick, 60), 10, TK_MOVE_CONSTANT);
        diamond = tk_move_step(diamond, on_circle(tick, 60), 10, TK_MOVE_HARRIER);
        assert_near(hypotf(round.x, round.y), 95.5, 0.05);
        assert_near(fabsf(diamond.x) + fabsf(diamond.y), 150, 0.5);
    }
}

TEST(a_slow_circle_is_followed_exactly)
{
    for (int i = 0; i < 2; i++) {
        TkVec2 at = after_60_laps(240, MODES[i]);
        for (int tick = 0; tick < 240; tick++) {
            at = tk_move_step(at, on_circle(tick, 240), 10, MODES[i]);
            assert_true(same(at, on_circle(tick, 240)));
        }
    }
}

static TkVec2 random_point(Random *random)
{
    float x = random_between(random, -640, 640);
    return (TkVec2){x, random_between(random, -360, 360)};
}

static bool is_between(float value, float a, float b)
{
    return value >= fminf(a, b) && value <= fmaxf(a, b);
}

TEST(a_journey_is_at_full_speed_never_overshoots_and_arrives_exactly)
{
    const double rounding = 1e-4; /* of a float, at the field's edge */
    Random random = {1};
    for (int trial = 0; trial < 10000; trial++) {
        TkMoveMode mode = MODES[trial % 2];
        TkVec2 at = random_point(&random), target = random_point(&random);
        float limit = random_between(&random, 1, 60);
        double ticks_left = norm(at, target, mode) / limit + 1.1;
        while (!same(at, target)) {
            TkVec2 next = tk_move_step(at, target, limit, mode);
            assert_true(is_between(next.x, at.x, target.x) && is_between(next.y, at.y, target.y));
            assert_near(norm(at, next, mode), fmin(limit, norm(at, target, mode)), rounding);
            assert_true(--ticks_left > 0);
            at = next;
        }
        assert_true(same(tk_move_step(at, target, limit, mode), target));
    }
}

TEST(a_target_that_is_not_finite_or_a_limit_that_is_not_positive_moves_nothing)
{
    const TkVec2 from = {3, -4};
    const float wild[] = {NAN, INFINITY, -INFINITY}, limits[] = {0, -0.0f, -1, -INFINITY, NAN};
    for (int m = 0; m < 2; m++) {
        for (int i = 0; i < 3; i++) {
            assert_true(same(tk_move_step(from, (TkVec2){wild[i], 9}, 10, MODES[m]), from));
            assert_true(same(tk_move_step(from, (TkVec2){9, wild[i]}, 10, MODES[m]), from));
        }
        for (int i = 0; i < 5; i++)
            assert_true(same(tk_move_step(from, (TkVec2){9, 9}, limits[i], MODES[m]), from));
    }
}

TEST(huge_and_tiny_values_still_step_the_right_way)
{
    assert_point(tk_move_step(ORIGIN, (TkVec2){3e37f, -4e37f}, 10, TK_MOVE_CONSTANT), 6, -8, 1e-5);
    assert_point(tk_move_step(ORIGIN, (TkVec2){-FLT_MAX, FLT_MAX}, 10, TK_MOVE_CONSTANT), -7.0711, 7.0711,
                 1e-4);
    assert_point(tk_move_step(ORIGIN, (TkVec2){-FLT_MAX, FLT_MAX}, 10, TK_MOVE_HARRIER), -10, 10, 0);
    assert_point(tk_move_step(ORIGIN, (TkVec2){3e-30f, 4e-30f}, 1e-30f, TK_MOVE_CONSTANT), 6e-31, 8e-31,
                 1e-36);
    for (int m = 0; m < 2; m++) {
        assert_point(tk_move_step((TkVec2){-FLT_MAX, 0}, (TkVec2){FLT_MAX, 0}, FLT_MAX, MODES[m]), 0, 0, 0);
        assert_point(tk_move_step(ORIGIN, (TkVec2){5, 7}, INFINITY, MODES[m]), 5, 7, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_takes_its_own_time),
        cmocka_unit_test(constant_goes_in_a_straight_line),
        cmocka_unit_test(harrier_goes_at_45_degrees_and_then_along_one_axis),
        cmocka_unit_test(a_fast_circle_becomes_a_smaller_circle_or_a_diamond),
        cmocka_unit_test(a_slow_circle_is_followed_exactly),
        cmocka_unit_test(a_journey_is_at_full_speed_never_overshoots_and_arrives_exactly),
        cmocka_unit_test(a_target_that_is_not_finite_or_a_limit_that_is_not_positive_moves_nothing),
        cmocka_unit_test(huge_and_tiny_values_still_step_the_right_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
