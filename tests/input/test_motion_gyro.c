/* Gyro mode, bias and calibration. */
#include "motion_rig.h"

static void a_turn_aims_alike_from_any_hold(void **state)
{
    (void)state;
    for (int pose = 0; pose < RIG_POSES; pose++) {
        Rig rig = rig_pose(MOTION_GYRO, pose);
        rig_rest(&rig, 1);
        if (rig.held == MOTION_PAD)
            rig_pan(&rig, 10, 0.5f);
        else
            rig_turn(&rig, vec3(0, -10, 0), 0.5f);
        rig_rest(&rig, 0.3f);
        assert_target(&rig, 290, 0, 6);
        rig_turn(&rig, vec3(10, 0, 0), 0.5f);
        rig_rest(&rig, 0.3f);
        assert_target(&rig, 290, 145, 6);
    }
}

static void a_turn_about_gravity_counts_in_full_from_flat_to_upright(void **state)
{
    (void)state;
    for (int pose = 0; pose < RIG_POSES; pose++) {
        if (pose % 4 == 3)
            continue;
        Rig rig = rig_pose(MOTION_GYRO, pose);
        rig_rest(&rig, 1);
        rig_pan(&rig, -15, 0.5f);
        assert_target(&rig, -435, 0, 6);
    }
}

static void a_pad_aims_for_a_player_lying_down(void **state)
{
    (void)state;
    static const Vec3 ups[] = {{0, 0, -1}, {1, 0, 0}, {-1, 0, 0}};
    for (int i = 0; i < COUNT_OF(ups); i++) {
        Rig rig = rig_pose(MOTION_GYRO, 16);
        rig_body(&rig)->up = ups[i];
        rig_rest(&rig, 1);
        rig_turn(&rig, vec3(0, 0, -10), 0.5f);
        rig_turn(&rig, vec3(10, 0, 0), 0.5f);
        assert_target(&rig, 290, 145, 15);
    }
}

static void a_gyro_alone_aims(void **state)
{
    (void)state;
    for (int pose = 0; pose < RIG_POSES; pose += 4) {
        Rig rig = rig_pose(MOTION_GYRO, pose);
        rig_body(&rig)->has_accel = false;
        rig_body(&rig)->bias = vec3(3, -2, 4);
        rig_rest(&rig, 5);
        motion_recentre(&rig.motion);
        rig_turn(&rig, rig.held == MOTION_PAD ? vec3(10, 0, -10) : vec3(10, -10, 0), 0.5f);
        assert_target(&rig, 290, 145, 6);
        assert_true(motion_available(&rig.motion, MOTION_GYRO));
        assert_false(motion_available(&rig.motion, MOTION_TILT));
        assert_below(vec3_length(motion_up(&rig.motion)), 0);
    }
}

static void turning_the_picture_keeps_the_aim_and_its_directions(void **state)
{
    (void)state;
    Rig rig = rig_pose(MOTION_GYRO, 1);
    rig_rest(&rig, 1);
    for (int turn = 1; turn <= 4; turn++) {
        rig_turn(&rig, vec3(3, -3, 0), 0.3f);
        rig.config.rotation = turn % 4 * 90;
        rig_rest(&rig, 0.5f);
        assert_target(&rig, 87.0f * (float)turn, 43.5f * (float)turn, 8);
    }
}

static void turning_back_from_beyond_the_edge_responds_at_once(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_GYRO);
    rig_rest(&rig, 1);
    rig_pan(&rig, 60, 1);
    assert_target(&rig, 580, 0, 2);
    rig_pan(&rig, -1, 1 / 60.0f);
    assert_target(&rig, 551, 0, 2);
}

static void sensitivity_scales_and_invert_mirrors(void **state)
{
    (void)state;
    for (int i = 0; i < 12; i++) {
        float sensitivity = 0.25f * powf(4, (float)(i >> 2));
        Rig rig = rig_phone(MOTION_GYRO);
        rig.config = (MotionConfig){MOTION_GYRO, sensitivity, i & 1, i & 2, 0};
        rig_rest(&rig, 1);
        rig_turn(&rig, vec3(10 / sensitivity, -10 / sensitivity, 0), 0.3f);
        rig_rest(&rig, 0.3f);
        assert_target(&rig, i & 1 ? -290 : 290, i & 2 ? -145 : 145, 10);
    }
}

static void bias_does_not_creep_and_a_slow_pan_still_aims(void **state)
{
    (void)state;
    static const Vec3 directions[] = {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {1, -1, 1}};
    float worst[2] = {0, 0};
    for (int i = 0; i < 8 * COUNT_OF(directions); i++) {
        Rig rig = rig_pose(MOTION_GYRO, i & 1 ? 6 : 16);
        int shaky = i >> 1 & 1;
        rig_body(&rig)->gyro_noise = shaky ? 1 : 0.1f;
        rig_body(&rig)->bias = vec3_scale(directions[i / 8], i & 4 ? 6 : 0.7f);
        rig_rest(&rig, 5);
        motion_recentre(&rig.motion);
        rig_clear_records(&rig);
        rig_rest(&rig, 60);
        worst[shaky] = max_f(worst[shaky], rig.largest_reach);
        Vec2 rested = motion_target(&rig.motion);
        rig_pan(&rig, 8, 2);
        rig_rest(&rig, 2);
        assert_target(&rig, rested.x + 232, rested.y, shaky ? 30 : 5);
    }
    print_message("creep in 60 s: %.1f units; with 1 deg/s of noise, %.1f\n", (double)worst[0],
                  (double)worst[1]);
    assert_below(worst[0], 5);
    assert_below(worst[1], 50);
}

static void an_early_pan_is_not_taken_for_bias(void **state)
{
    (void)state;
    static const float starts[] = {0, 0.2f, 0.5f, 0.9f};
    static const float rates[] = {4, 6, 10, 30};
    for (int i = 0; i < 32; i++) {
        Rig rig = rig_pose(MOTION_GYRO, i < 16 ? 0 : 2);
        rig_remove_noise(&rig);
        rig_rest(&rig, starts[i % 4]);
        rig_pan(&rig, 10, 10 / rates[i / 4 % 4]);
        rig_rest(&rig, 5);
        assert_target(&rig, 290, 0, 10);
    }
}

static void the_gyro_aims_even_if_the_accelerometer_never_moves(void **state)
{
    (void)state;
    static const float rates[] = {4, 10, 20, 60};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        Rig rig = rig_phone(MOTION_GYRO);
        rig_remove_noise(&rig);
        rig_rest(&rig, i % 2 ? 30 : 0.75f);
        rig_body(&rig)->bias = vec3(rates[i / 2], -rates[i / 2], 0);
        rig_rest(&rig, 10 / rates[i / 2]);
        rig_body(&rig)->bias = vec3(0, 0, 0);
        rig_rest(&rig, 5);
        assert_target(&rig, 290, 145, 10);
    }
}

static void bias_that_changes_is_learnt_again(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_GYRO);
    rig_rest(&rig, 30);
    rig_body(&rig)->bias = vec3(1, 2, -2);
    rig_rest(&rig, 25);
    motion_recentre(&rig.motion);
    rig_rest(&rig, 30);
    assert_target(&rig, 0, 0, 5);
}

static void calibration_learns_a_new_bias(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_GYRO);
    rig_rest(&rig, 30);
    assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_IDLE);
    rig_body(&rig)->bias = vec3(2, -3, 5);
    motion_calibrate(&rig.motion);
    rig_turn(&rig, vec3(2, 0, 0), 0.25f);
    rig_rest(&rig, 1);
    assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_RUNNING);
    assert_below(fabsf(motion_calibration_progress(&rig.motion) - 0.5f), 0.02f);
    rig_rest(&rig, 1.5f);
    assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_DONE);
    assert_true(motion_calibration_progress(&rig.motion) == 1);
    motion_recentre(&rig.motion);
    rig_rest(&rig, 30);
    assert_target(&rig, 0, 0, 5);
}

static void calibration_while_moving_is_refused_and_keeps_the_bias(void **state)
{
    (void)state;
    for (int way = 0; way < 3; way++) {
        Rig rig = rig_phone(MOTION_GYRO);
        rig_body(&rig)->bias = vec3(1, -2, 3);
        rig_rest(&rig, 5);
        motion_calibrate(&rig.motion);
        if (way == 0) {
            rig_pan(&rig, 60, 3);
        } else if (way == 1) {
            rig_turn(&rig, vec3(6, 0, 0), 3);
        } else {
            rig_rest(&rig, 1.5f);
            rig_pan(&rig, 2, 0.2f);
            rig_rest(&rig, 1.3f);
        }
        assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_MOVED);
        assert_below(vec3_gap(motion_bias(&rig.motion.filters[MOTION_DEVICE].bias),
                              vec3_scale(vec3(1, -2, 3), DEGREE)),
                     0.1f * DEGREE);
    }
}

static void calibration_needs_a_gyro(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_TILT);
    motion_calibrate(&rig.motion);
    assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_NO_GYRO);
    rig_rest(&rig, 1);
    motion_calibrate(&rig.motion);
    rig_body(&rig)->has_gyro = false;
    rig_rest(&rig, 3);
    assert_int_equal(motion_calibration(&rig.motion), CALIBRATION_NO_GYRO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_aims_alike_from_any_hold),
        cmocka_unit_test(a_turn_about_gravity_counts_in_full_from_flat_to_upright),
        cmocka_unit_test(a_pad_aims_for_a_player_lying_down),
        cmocka_unit_test(a_gyro_alone_aims),
        cmocka_unit_test(turning_the_picture_keeps_the_aim_and_its_directions),
        cmocka_unit_test(turning_back_from_beyond_the_edge_responds_at_once),
        cmocka_unit_test(sensitivity_scales_and_invert_mirrors),
        cmocka_unit_test(bias_does_not_creep_and_a_slow_pan_still_aims),
        cmocka_unit_test(an_early_pan_is_not_taken_for_bias),
        cmocka_unit_test(the_gyro_aims_even_if_the_accelerometer_never_moves),
        cmocka_unit_test(bias_that_changes_is_learnt_again),
        cmocka_unit_test(calibration_learns_a_new_bias),
        cmocka_unit_test(calibration_while_moving_is_refused_and_keeps_the_bias),
        cmocka_unit_test(calibration_needs_a_gyro),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
