/* Sensors as they really come: at any rate, knocked, broken, absent, and two at once. */
#include "motion_rig.h"

static void frame_and_sample_rates_barely_matter(void **state)
{
    (void)state;
    static const double frame_rates[] = {30, 59.94, 144, 240};
    static const double sample_rates[] = {15, 50, 100, 250, 1000};
    float worst = 0;
    for (int i = 0; i < 3 * 4 * COUNT_OF(sample_rates); i++) {
        Rig rig = rig_pose(i % 3 ? MOTION_TILT : MOTION_GYRO, 6);
        rig_body(&rig)->has_gyro = i % 3 != 2;
        rig_body(&rig)->bias = vec3(2, -1, 3);
        rig_body(&rig)->accel_noise = 0.02f;
        rig.frame_rate = frame_rates[i / 3 % 4];
        rig.sample_rate = sample_rates[i / 12];
        rig_rest(&rig, 5);
        motion_recentre(&rig.motion);
        rig_rest(&rig, 0.1f);
        rig_turn(&rig, i % 3 ? vec3(0, 0, -10) : vec3(0, -10, 0), 0.5f);
        rig_rest(&rig, 0.2f);
        assert_target(&rig, 290, 0, 12);
        worst = max_f(worst, vec2_distance(motion_target(&rig.motion), vec2(290, 0)));
    }
    print_message("a 290-unit move at any rates: within %.1f units\n", (double)worst);
}

static void taps_on_the_glass_do_not_steer(void **state)
{
    (void)state;
    static const Vec3 taps[] = {{0, 0, -150}, {20, -10, 60}, {4, 0, 0}, {0, -3, -9.81f}};
    for (int i = 0; i < 6; i++) {
        Rig rig = rig_pose(MOTION_TILT, 1);
        rig.frame_rate = 30 << i / 2;
        rig_body(&rig)->has_gyro = i % 2;
        rig_rest(&rig, 2);
        motion_recentre(&rig.motion);
        rig_clear_records(&rig);
        for (int tap = 0; tap < 20; tap++) {
            rig_rest(&rig, 0.2f);
            rig_body(&rig)->push = taps[tap % COUNT_OF(taps)];
            rig_rest(&rig, 1 / 60.0f);
            rig_body(&rig)->push = vec3(0, 0, 0);
        }
        assert_below(rig.largest_reach, 15);
    }
}

static void vibration_barely_shakes_a_tilt_that_has_a_gyro(void **state)
{
    (void)state;
    Rig rig = rig_pose(MOTION_TILT, 16);
    rig_rest(&rig, 2);
    rig_body(&rig)->accel_noise = 0.5f;
    rig_rest(&rig, 60);
    print_message("0.5 m/s^2 of vibration: within %.1f units\n", (double)rig.largest_reach);
    assert_below(rig.largest_reach, 40);
}

static void impossible_samples_and_frames_change_nothing(void **state)
{
    (void)state;
    static const Vec3 samples[] = {
        {NAN, 0, 0}, {0, INFINITY, 0}, {0, 0, -INFINITY}, {3e38f, 3e38f, 0}, {0, 1e6f, 0}};
    static const float frames[] = {0, -1, NAN, INFINITY, 1e-30f};
    for (MotionMode mode = MOTION_TILT; mode <= MOTION_GYRO; mode++) {
        Rig clean = rig_pose(mode, 1);
        Rig dirty = clean;
        for (int i = 0; i < 200; i++) {
            motion_sample(&dirty.motion, MOTION_DEVICE, SENSOR_ACCEL, samples[i % 5]);
            motion_sample(&dirty.motion, MOTION_DEVICE, SENSOR_ACCEL, vec3(0, 0, 0));
            motion_sample(&dirty.motion, MOTION_DEVICE, SENSOR_GYRO, samples[i % 5]);
            motion_sample(&dirty.motion, MOTION_SOURCES, SENSOR_GYRO, vec3(1, 1, 1));
            motion_advance(&dirty.motion, &dirty.config, frames[i % 5]);
            rig_turn(&dirty, vec3(0.05f, 0.05f, 0), 0.05f);
            rig_turn(&clean, vec3(0.05f, 0.05f, 0), 0.05f);
        }
        Vec2 expected = motion_target(&clean.motion);
        assert_true(vec2_length(expected) > 50);
        assert_target(&dirty, expected.x, expected.y, 0);
    }
}

static void tilt_recovers_from_a_storm_of_nonsense(void **state)
{
    (void)state;
    Rig rig = rig_pose(MOTION_TILT, 1);
    rig_rest(&rig, 2);
    for (int i = 0; i < 20000; i++) {
        Vec3 dice = rig_noise(&rig, 1);
        motion_sample(&rig.motion, MOTION_DEVICE, dice.x > 0 ? SENSOR_ACCEL : SENSOR_GYRO,
                      rig_noise(&rig, expf(3 * dice.y)));
        motion_advance(&rig.motion, &rig.config, 0.01f * expf(2 * dice.z));
        assert_true(box_contains(REACH_BOX, motion_target(&rig.motion)));
    }
    rig_rest(&rig, 3);
    assert_target(&rig, 0, 0, 15);
}

static void repeated_samples_are_averaged_not_summed(void **state)
{
    (void)state;
    Rig rig = {.config = {.mode = MOTION_GYRO, .sensitivity = 1}};
    for (int frame = 0; frame < 30; frame++) {
        for (int i = 0; i < (frame == 9 ? 100000 : 2 * frame + 2); i++)
            motion_sample(&rig.motion, MOTION_DEVICE, SENSOR_GYRO,
                          vec3((i % 2 ? 30.0f : 10.0f) * DEGREE, 0, 0));
        motion_advance(&rig.motion, &rig.config, 1 / 60.0f);
    }
    assert_target(&rig, 0, 145, 0.5f);
}

static void a_sensor_is_lost_after_a_second_and_found_again(void **state)
{
    (void)state;
    Rig rig = rig_phone(MOTION_TILT);
    assert_false(motion_available(&rig.motion, MOTION_TILT));
    rig_rest(&rig, 1);
    RigBody *body = rig_body(&rig);
    body->has_accel = body->has_gyro = false;
    rig_lean(&rig, vec2(10, 0), 0.95f);
    assert_true(motion_available(&rig.motion, MOTION_TILT));
    rig_rest(&rig, 0.1f);
    assert_false(motion_available(&rig.motion, MOTION_TILT));
    assert_false(motion_available(&rig.motion, MOTION_GYRO));
    assert_below(vec3_length(motion_up(&rig.motion)), 0);
    body->has_accel = body->has_gyro = true;
    rig_rest(&rig, 0.6f);
    assert_target(&rig, 290, 0, 12);
    assert_below(rig.largest_step, 60);
}

static void tilt_recovers_from_a_gap_or_a_long_frame_in_mid_turn(void **state)
{
    (void)state;
    for (int long_frame = 0; long_frame < 2; long_frame++) {
        Rig rig = rig_phone(MOTION_TILT);
        rig_rest(&rig, 2);
        rig_lean(&rig, vec2(10, 0), 0.2f);
        motion_sample(&rig.motion, MOTION_DEVICE, SENSOR_GYRO, vec3(3, 0, 0));
        for (int frame = 0; frame < (long_frame ? 1 : 50); frame++)
            motion_advance(&rig.motion, &rig.config, long_frame ? 3600 : 1 / 60.0f);
        rig_rest(&rig, 1.2f);
        assert_target(&rig, 290, 0, 12);
    }
}

static void a_gyro_may_come_and_go(void **state)
{
    (void)state;
    Rig rig = rig_pose(MOTION_TILT, 5);
    rig_body(&rig)->bias = vec3(3, -3, 3);
    rig_body(&rig)->has_gyro = false;
    rig_rest(&rig, 1);
    for (int i = 0; i < 6; i++) {
        rig_body(&rig)->has_gyro = i % 2 == 0;
        rig_clear_records(&rig);
        rig_rest(&rig, 1.5f);
        assert_below(rig.largest_reach, 35);
        assert_true(motion_available(&rig.motion, MOTION_GYRO) == (i % 2 == 0));
        rig_lean(&rig, vec2(10, 0), 0.3f);
        rig_rest(&rig, 0.2f);
        assert_target(&rig, 290, 0, 15);
        rig_lean(&rig, vec2(-10, 0), 0.3f);
        rig_rest(&rig, 0.5f);
    }
}

static Rig phone_and_pad(MotionMode mode)
{
    Rig rig = rig_pose(mode, 5);
    rig_take(&rig, MOTION_PAD, 10);
    rig_body(&rig)->bias = vec3(3, 5, -2);
    rig_rest(&rig, 5);
    return rig;
}

static void go_right(Rig *rig, MotionSource source, float degrees)
{
    rig->held = source;
    if (rig->config.mode == MOTION_TILT)
        rig_lean(rig, vec2(degrees, 0), 0.6f);
    else
        rig_pan(rig, degrees, 0.6f);
    rig_rest(rig, 0.6f);
}

static void the_source_that_is_moved_steers_without_a_jump(void **state)
{
    (void)state;
    for (MotionMode mode = MOTION_TILT; mode <= MOTION_GYRO; mode++) {
        Rig rig = phone_and_pad(mode);
        go_right(&rig, MOTION_PAD, 10);
        assert_target(&rig, 290, 0, 25);
        assert_below(degrees_between(motion_up(&rig.motion), rig_body(&rig)->up), 1);
        rig_rest(&rig, 4);
        go_right(&rig, MOTION_DEVICE, -15);
        assert_target(&rig, -145, 0, 40);
        assert_below(rig.largest_step, 60); /* the move itself takes steps of 24 */
    }
}

static void noise_knocks_and_rumble_never_take_over(void **state)
{
    (void)state;
    for (MotionMode mode = MOTION_TILT; mode <= MOTION_GYRO; mode++) {
        Rig rig = phone_and_pad(mode);
        rig_body(&rig)->accel_noise = 0.6f;
        rig_body(&rig)->gyro_noise = 3;
        for (int second = 0; second < 60; second++) {
            rig_body(&rig)->push = vec3(30, 5, 0);
            rig_rest(&rig, 0.02f);
            rig_body(&rig)->push = vec3(0, 0, 0);
            rig_rest(&rig, 1);
        }
        assert_int_equal(rig.motion.source, MOTION_DEVICE);
        assert_below(rig.largest_reach, 15);
    }
}

static void the_other_source_carries_on_when_one_goes(void **state)
{
    (void)state;
    for (MotionMode mode = MOTION_TILT; mode <= MOTION_GYRO; mode++) {
        Rig rig = phone_and_pad(mode);
        go_right(&rig, MOTION_PAD, 10);
        rig_body(&rig)->has_accel = rig_body(&rig)->has_gyro = false;
        motion_forget(&rig.motion, MOTION_PAD);
        rig_clear_records(&rig);
        rig_rest(&rig, 1);
        assert_below(rig.largest_step, 5);
        go_right(&rig, MOTION_DEVICE, -10);
        assert_target(&rig, 0, 0, 25);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frame_and_sample_rates_barely_matter),
        cmocka_unit_test(taps_on_the_glass_do_not_steer),
        cmocka_unit_test(vibration_barely_shakes_a_tilt_that_has_a_gyro),
        cmocka_unit_test(impossible_samples_and_frames_change_nothing),
        cmocka_unit_test(tilt_recovers_from_a_storm_of_nonsense),
        cmocka_unit_test(repeated_samples_are_averaged_not_summed),
        cmocka_unit_test(a_sensor_is_lost_after_a_second_and_found_again),
        cmocka_unit_test(tilt_recovers_from_a_gap_or_a_long_frame_in_mid_turn),
        cmocka_unit_test(a_gyro_may_come_and_go),
        cmocka_unit_test(the_source_that_is_moved_steers_without_a_jump),
        cmocka_unit_test(noise_knocks_and_rumble_never_take_over),
        cmocka_unit_test(the_other_source_carries_on_when_one_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
