/* Tilt mode, in every hold and rotation. */
#include "motion_rig.h"

static void check_leans(Rig *rig, float within)
{
    static const Vec2 leans[] = {{10, 0}, {-10, 0}, {0, 10}, {0, -10}, {20, 0}, {0, -20}};
    for (int i = 0; i < COUNT_OF(leans); i++) {
        rig_lean(rig, leans[i], 0.3f);
        rig_rest(rig, 0.4f);
        assert_target(rig, leans[i].x * 29, leans[i].y * 14.5f, within);
        rig_lean(rig, vec2_scale(leans[i], -1), 0.3f);
        rig_rest(rig, 0.4f);
        assert_target(rig, 0, 0, within);
    }
}

static void the_same_lean_steers_alike_from_any_hold(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * RIG_POSES; i++) {
        Rig rig = rig_pose(MOTION_TILT, i / 2);
        rig_body(&rig)->has_gyro = i % 2;
        motion_recentre(&rig.motion);
        rig_rest(&rig, 2);
        assert_below(rig.largest_reach, 20);
        check_leans(&rig, 15);
    }
}

static void directions_follow_the_raw_axes(void **state)
{
    (void)state;
    static const struct {
        MotionSource source;
        int rotation;
        Vec3 neutral, leaned;
        Vec2 target;
    } cases[] = {
        {MOTION_DEVICE, 0, {0, 0, 9.81f}, {-1.7035f, 0, 9.661f}, {290, 0}},
        {MOTION_DEVICE, 0, {0, 0, 9.81f}, {0, -1.7035f, 9.661f}, {0, 145}},
        {MOTION_DEVICE, 90, {0, 0, 9.81f}, {0, 1.7035f, 9.661f}, {290, 0}},
        {MOTION_DEVICE, 90, {9.81f, 0, 0}, {9.661f, 0, 1.7035f}, {0, 145}},
        {MOTION_DEVICE, 180, {0, -9.81f, 0}, {1.7035f, -9.661f, 0}, {290, 0}},
        {MOTION_DEVICE, 270, {0, 0, -9.81f}, {0, -1.7035f, -9.661f}, {290, 0}},
        {MOTION_DEVICE, 270, {0, 0, -9.81f}, {-1.7035f, 0, -9.661f}, {0, 145}},
        {MOTION_PAD, 270, {0, 9.81f, 0}, {-1.7035f, 9.661f, 0}, {290, 0}},
        {MOTION_PAD, 270, {0, 9.81f, 0}, {0, 9.661f, 1.7035f}, {0, 145}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = {.config = {.mode = MOTION_TILT, .sensitivity = 1, .rotation = cases[i].rotation}};
        for (int frame = 0; frame < 50; frame++) {
            motion_sample(&rig.motion, cases[i].source, SENSOR_ACCEL,
                          frame ? cases[i].leaned : cases[i].neutral);
            motion_advance(&rig.motion, &rig.config, 1 / 60.0f);
        }
        assert_target(&rig, cases[i].target.x, cases[i].target.y, 1);
    }
}

static void sensitivity_scales_and_invert_mirrors(void **state)
{
    (void)state;
    static const float given[] = {0.25f, 1, 4, 0, 100, NAN};
    static const float used[] = {0.25f, 1, 4, 0.25f, 4, 1};
    for (int i = 0; i < 4 * COUNT_OF(given); i++) {
        Rig rig = rig_phone(MOTION_TILT);
        rig_remove_noise(&rig);
        rig.config = (MotionConfig){MOTION_TILT, given[i / 4], i & 1, i & 2, 0};
        rig_rest(&rig, 1);
        rig_lean(&rig, vec2(0, 10 / used[i / 4]), 0.5f);
        rig_lean(&rig, vec2(10 / used[i / 4], 0), 0.5f);
        rig_rest(&rig, 0.5f);
        assert_target(&rig, i & 1 ? -290 : 290, i & 2 ? -145 : 145, 3);
    }
}

static void recentring_makes_the_present_hold_neutral(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_TILT);
    rig_rest(&rig, 1);
    rig_lean(&rig, vec2(0, -50), 0.5f);
    assert_target(&rig, 0, -290, 10);
    motion_recentre(&rig.motion);
    assert_target(&rig, 0, 0, 0);
    check_leans(&rig, 10);
}

static void turning_the_device_round_keeps_the_neutral(void **state)
{
    (void)state;
    for (int i = 0; i < 16 * 3; i++) {
        Rig rig = rig_pose(MOTION_TILT, i / 3);
        rig_rest(&rig, 1);
        int quarters = 1 + i % 3;
        rig_turn(&rig, vec3(0, 0, 60.0f * (float)quarters), 0.5f);
        rig.config.rotation = (rig.config.rotation + 90 * quarters) % 360;
        rig_turn(&rig, vec3(0, 0, 30.0f * (float)quarters), 0.25f);
        rig_rest(&rig, 1);
        assert_target(&rig, 0, 0, 20);
        check_leans(&rig, 20);
    }
}

static void a_hold_that_changes_with_the_picture_does_not_jump(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        float pitch = 55.0f * (float)(i >> 1);
        Rig rig = rig_phone(MOTION_TILT);
        rig_body(&rig)->has_gyro = i & 1;
        rig_hold(&rig, pitch);
        rig_rest(&rig, 1);
        for (int turn = 1; turn <= 6; turn++) {
            rig.config.rotation = (rig.config.rotation + 90 * (1 + turn % 3)) % 360;
            rig_hold(&rig, pitch);
            rig_clear_records(&rig);
            rig_rest(&rig, 1);
            assert_below(rig.largest_reach, 25);
            check_leans(&rig, 20);
        }
    }
}

static void a_picture_that_turns_by_itself_does_not_move_the_target(void **state)
{
    (void)state;
    for (int i = 0; i < 16 * 3; i++) {
        Rig rig = rig_pose(MOTION_TILT, i / 3);
        rig_rest(&rig, 1);
        rig_lean(&rig, vec2(10, 0), 0.3f);
        rig_rest(&rig, 0.3f);
        rig.config.rotation = (rig.config.rotation + 90 * (1 + i % 3)) % 360;
        rig_clear_records(&rig);
        rig_rest(&rig, 1);
        assert_below(rig.largest_step, 8);
        assert_target(&rig, 290, 0, 15);
        rig_lean(&rig, vec2(3, 0), 0.3f);
        assert_below(fabsf(motion_target(&rig.motion).x - 377), 15);
    }
}

static void a_lean_shows_after_a_step_from_sparse_ideal_samples(void **state)
{
    (void)state;
    static const double rates[] = {2, 5, 60};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        Rig rig = rig_phone(MOTION_TILT);
        rig_remove_noise(&rig);
        rig.sample_rate = rates[i / 2];
        rig_body(&rig)->has_gyro = rig_body(&rig)->gyro_reads_zero = i % 2;
        rig_rest(&rig, 1);
        rig_hold(&rig, -10);
        rig_rest(&rig, (float)(1 / rig.sample_rate) + (i % 2 ? 0.7f : 0.15f));
        assert_target(&rig, 0, 145, 14.5f);
        rig_rest(&rig, 1);
        assert_target(&rig, 0, 145, 1);
    }
}

static void the_accelerometer_beats_a_silent_gyro(void **state)
{
    (void)state;
    static const float leans[] = {1, 3, 10, 20, 90, 180};
    for (int i = 0; i < 2 * COUNT_OF(leans); i++) {
        Rig rig = rig_phone(MOTION_TILT);
        rig_remove_noise(&rig);
        rig_body(&rig)->gyro_reads_zero = true;
        rig_rest(&rig, 1);
        rig_lean(&rig, vec2(0, leans[i / 2]), i % 2 ? 2 : 0.001f);
        rig_rest(&rig, 1);
        for (int second = 0; second < 5; second++) {
            assert_below(degrees_between(motion_up(&rig.motion), rig_body(&rig)->up), 0.2f);
            rig_rest(&rig, 1);
        }
    }
}

static void bias_does_not_lean_the_target_from_a_cold_start(void **state)
{
    (void)state;
    for (int pose = 0; pose < RIG_POSES; pose++) {
        Rig rig = rig_pose(MOTION_TILT, pose);
        rig_body(&rig)->bias = vec3(pose % 3 == 0 ? 6 : 0, pose % 3 == 1 ? -6 : 0, pose % 3 == 2 ? 6 : 0);
        rig_rest(&rig, 2);
        assert_below(rig.largest_reach, 35);
        check_leans(&rig, 40); /* bias about gravity is not yet known, and leaks into a lean */
    }
}

static void a_slow_lean_is_not_taken_for_bias(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        Rig rig = rig_phone(i & 1 ? MOTION_TILT : MOTION_GYRO);
        rig_remove_noise(&rig);
        rig_rest(&rig, i & 2 ? 30 : 0.5f);
        rig_lean(&rig, vec2(0, 15), i & 4 ? 6 : 3);
        rig_rest(&rig, 3);
        assert_target(&rig, 0, i & 1 ? 217.5f : -217.5f, i & 1 ? 2 : 20);
    }
}

static void motion_that_is_off_steers_nothing_but_keeps_up(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_OFF);
    rig_rest(&rig, 1);
    rig_lean(&rig, vec2(90, 0), 1);
    assert_below(rig.largest_reach, 0);
    assert_false(motion_available(&rig.motion, MOTION_OFF));
    assert_true(motion_available(&rig.motion, MOTION_TILT));
    assert_below(degrees_between(motion_up(&rig.motion), vec3(-1, 0, 0)), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_lean_steers_alike_from_any_hold),
        cmocka_unit_test(directions_follow_the_raw_axes),
        cmocka_unit_test(sensitivity_scales_and_invert_mirrors),
        cmocka_unit_test(recentring_makes_the_present_hold_neutral),
        cmocka_unit_test(turning_the_device_round_keeps_the_neutral),
        cmocka_unit_test(a_hold_that_changes_with_the_picture_does_not_jump),
        cmocka_unit_test(a_picture_that_turns_by_itself_does_not_move_the_target),
        cmocka_unit_test(a_lean_shows_after_a_step_from_sparse_ideal_samples),
        cmocka_unit_test(the_accelerometer_beats_a_silent_gyro),
        cmocka_unit_test(bias_does_not_lean_the_target_from_a_cold_start),
        cmocka_unit_test(a_slow_lean_is_not_taken_for_bias),
        cmocka_unit_test(motion_that_is_off_steers_nothing_but_keeps_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
