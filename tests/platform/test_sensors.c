#include "fake_phone.h"
#include "rig.h"

#define DEGREE 0.01745329f

/* The picture's right and up, in the device's own axes. */
static const struct {
    SDL_DisplayOrientation orientation;
    Vec2 right, up;
} POSES[] = {
    {SDL_ORIENTATION_UNKNOWN, {1, 0}, {0, 1}},
    {SDL_ORIENTATION_LANDSCAPE, {0, -1}, {1, 0}},
    {SDL_ORIENTATION_LANDSCAPE_FLIPPED, {0, 1}, {-1, 0}},
    {SDL_ORIENTATION_PORTRAIT_FLIPPED, {-1, 0}, {0, -1}},
    {SDL_ORIENTATION_PORTRAIT, {1, 0}, {0, 1}},
};

static Vec3 in_device_axes(int pose, float right, float up, float out)
{
    Vec2 flat = vec2_add(vec2_scale(POSES[pose].right, right), vec2_scale(POSES[pose].up, up));
    return vec3(flat.x, flat.y, out);
}

/* From lying face up, with the picture's right edge and its top edge lowered by so many degrees. */
static void lean(int pose, float right, float top)
{
    float x = -sinf(right * DEGREE), y = -sinf(top * DEGREE), g = SDL_STANDARD_GRAVITY;
    phone.accel = in_device_axes(pose, g * x, g * y, g * sqrtf(1 - x * x - y * y));
    rig_run(40);
}

static void open_lying_flat(const char *options, bool has_gyro)
{
    phone = (FakePhone){.has_accel = true, .has_gyro = has_gyro, .accel = vec3(0, 0, SDL_STANDARD_GRAVITY)};
    rig_open(options);
    rig_run(30);
}

TEST(the_same_lean_steers_alike_in_every_orientation_with_no_resize)
{
    open_lying_flat("--lab --set controls.motion=tilt", false);
    for (int pose = 0; pose < COUNT_OF(POSES); pose++) {
        phone.orientation = POSES[pose].orientation;
        lean(pose, 0, 0);
        assert_point(rig_hero(), 0, 0, 10);
        lean(pose, 10, 0);
        assert_point(rig_hero(), 290, 0, 45);
        lean(pose, 0, 10);
        assert_point(rig_hero(), 0, 145, 25);
        lean(pose, 0, 0);
    }
    assert_int_equal(app->input.device, DEVICE_TILT);
}

/* Held upright, the phone turns about the picture's up and then about its right. */
static Vec2 aim_right_and_up(int pose)
{
    const float g = SDL_STANDARD_GRAVITY, rate = 20 * DEGREE;
    phone.orientation = POSES[pose].orientation;
    phone.accel = in_device_axes(pose, 0, g, 0);
    rig_run(60);
    rig_press_key(SDL_SCANCODE_C);
    phone.gyro = in_device_axes(pose, 0, -rate, 0);
    rig_run(20);
    assert_near(rig_hero().y, 0, 15);
    phone.gyro = in_device_axes(pose, rate, 0, 0);
    for (int frame = 1; frame <= 12; frame++) {
        float pitch = rate * (float)frame / 60;
        phone.accel = in_device_axes(pose, 0, g * cosf(pitch), -g * sinf(pitch));
        rig_run(1);
    }
    phone.gyro = vec3(0, 0, 0);
    rig_run(10);
    return rig_hero();
}

TEST(the_same_turn_aims_alike_in_every_orientation_with_no_resize)
{
    open_lying_flat("--lab --set controls.motion=gyro", true);
    Vec2 first = aim_right_and_up(0);
    assert_true(first.x > 100 && first.y > 50);
    for (int pose = 1; pose < COUNT_OF(POSES); pose++) {
        Vec2 aimed = aim_right_and_up(pose);
        assert_point(aimed, first.x, first.y, 20);
    }
    assert_int_equal(app->input.device, DEVICE_GYRO);
}

TEST(motion_is_offered_where_there_is_a_sensor_and_a_tap_takes_it)
{
    open_lying_flat("", true);
    assert_screen("offer");
    rig_tap(rig_item(&OFFER_SCREEN, SAY_OFFER_TILT));
    assert_contains(scratch_read(RIG_SETTINGS), "motion = tilt");
}

TEST(one_sensor_of_each_kind_is_opened_and_closed_at_the_end)
{
    open_lying_flat("--stage 1 --set controls.motion=tilt", true);
    assert_int_equal(phone_open_sensors(), 2);
    rig_close();
    assert_int_equal(phone_open_sensors(), 0);
}

TEST(sensors_stay_closed_in_play_while_motion_is_off)
{
    open_lying_flat("--stage 1", true);
    assert_int_equal(phone_open_sensors(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_same_lean_steers_alike_in_every_orientation_with_no_resize),
        RIG_TEST(the_same_turn_aims_alike_in_every_orientation_with_no_resize),
        RIG_TEST(motion_is_offered_where_there_is_a_sensor_and_a_tap_takes_it),
        RIG_TEST(one_sensor_of_each_kind_is_opened_and_closed_at_the_end),
        RIG_TEST(sensors_stay_closed_in_play_while_motion_is_off),
    };
    return RUN_IN_SCRATCH(tests);
}
