/* Which device steers, and what survives an interruption. */
#include "game_rig.h"

static void start_tilted(Game *game)
{
    game_start(game, 60);
    game->controls.motion = MOTION_TILT;
    game_lean(game, 0);
    game_run(game, 0.5);
    game_lean(game, 10);
    game_run(game, 1);
    assert_int_equal(game->input.device, DEVICE_TILT);
    assert_near(game->hero, 290, 0, 5);
}

static void the_device_last_used_on_purpose_steers(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_mouse(&game, 840, 360);
    game_run(&game, 1);
    game_finger(&game, FINGER_DOWN, 1, 300, 400);
    game_finger(&game, FINGER_MOVE, 1, 300, 350);
    game_run(&game, 1);
    assert_at(game.hero, 200, 50);
    game_key(&game, KEY_RIGHT, true);
    game_run(&game, 1);
    assert_at(game.hero, REACH_X, 50);
    game_axis(&game, AXIS_LEFT_X, -1);
    game_run(&game, 1);
    assert_at(game.hero, -REACH_X, 0);
    game_mouse(&game, 640, 260);
    game_run(&game, 1);
    assert_at(game.hero, 0, 100);
}

static void a_knocked_mouse_and_a_resting_finger_do_not_take_over(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_mouse(&game, 840, 360);
    game_finger(&game, FINGER_DOWN, 1, 300, 400);
    game_key(&game, KEY_LEFT, true);
    for (int i = 0; i < 20; i++) {
        game_mouse(&game, 840 + 4 * (float)i, 360);
        game_finger(&game, FINGER_MOVE, 1, 300 + (float)(i % 3), 400);
        game_run(&game, 0.6);
        assert_int_equal(game.input.device, DEVICE_KEYS);
    }
    game_finger(&game, FINGER_MOVE, 1, 340, 400);
    assert_int_equal(game.input.device, DEVICE_TOUCH);
}

static void a_window_that_changes_under_the_cursor_does_not_hand_it_the_hero(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_mouse(&game, 640, 360);
    game_tap_key(&game, KEY_LEFT);
    game_window(&game, 1920, 1080);
    game_mouse(&game, 960, 540);
    assert_int_equal(game.input.device, DEVICE_KEYS);
    game_mouse(&game, 1000, 540);
    assert_int_equal(game.input.device, DEVICE_MOUSE);
}

static void motion_that_is_off_moves_nothing(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_lean(&game, 0);
    game_run(&game, 1);
    game_lean(&game, 90);
    game_run(&game, 2);
    assert_near(game.hero, 0, 0, 0);
    assert_int_equal(game.input.device, DEVICE_NONE);
    assert_int_equal(game.shots, 0);
}

static void noisy_tilt_never_overrides_a_held_stick(void **state)
{
    (void)state;
    Game game;
    start_tilted(&game);
    game_axis(&game, AXIS_LEFT_X, -1);
    for (int i = 0; i < 300; i++) {
        game_lean(&game, (float)(i * 7 % 23));
        game_frame(&game);
        assert_at(game.target, -REACH_X, 0);
    }
}

static void taps_never_steer_while_motion_is_on_and_it_fires_by_itself(void **state)
{
    (void)state;
    for (int mode = STEER_RELATIVE; mode <= STEER_ABSOLUTE; mode++) {
        Game game;
        start_tilted(&game);
        game.controls.touch = mode;
        game_finger(&game, FINGER_DOWN, 1, 300, 200);
        game_finger(&game, FINGER_MOVE, 1, 304, 203);
        game_run(&game, 0.5);
        game_finger(&game, FINGER_UP, 1, 304, 203);
        game_frame(&game);
        assert_int_equal(game.input.device, DEVICE_TILT);
        assert_near(game.hero, 290, 0, 5);
        assert_int_equal(game.shots, game.ticks);
    }
}

static void steer_left(Game *game, Device device, bool begins)
{
    if (device == DEVICE_KEYS)
        game_key(game, KEY_LEFT, begins);
    if (device == DEVICE_STICK)
        game_axis(game, AXIS_LEFT_X, begins ? -1 : 0);
    if (device == DEVICE_TOUCH && begins)
        game_finger(game, FINGER_DOWN, 1, 600, 400);
    if (device == DEVICE_TOUCH)
        game_finger(game, begins ? FINGER_MOVE : FINGER_UP, 1, 450, 400);
}

static void a_hand_takes_over_and_motion_resumes_recentred_a_second_after(void **state)
{
    (void)state;
    for (int device = DEVICE_TOUCH; device <= DEVICE_STICK; device++) {
        Game game;
        start_tilted(&game);
        steer_left(&game, (Device)device, true);
        game_run(&game, 3);
        assert_true(game.hero.x < 150);
        steer_left(&game, (Device)device, false);
        game_run(&game, 0.95);
        assert_int_equal(game.input.device, device);
        game_run(&game, 0.1);
        assert_int_equal(game.input.device, DEVICE_TILT);
        assert_near(game.target, 0, 0, 2);
        game_lean(&game, 0);
        game_run(&game, 1);
        assert_near(game.hero, -290, 0, 5);
    }
}

static void a_key_a_button_a_tap_or_a_pause_recentres(void **state)
{
    (void)state;
    for (int way = 0; way < 4; way++) {
        Game game;
        start_tilted(&game);
        Vec2 button = game_button_point(&game, TOUCH_RECENTRE);
        game_finger(&game, FINGER_DOWN, 1, 600, 400);
        if (way == 0)
            game_tap_key(&game, KEY_C);
        else if (way == 1)
            game_tap_pad(&game, PAD_Y);
        else if (way == 2)
            game_finger(&game, FINGER_DOWN, 2, button.x, button.y);
        else
            game_set_mode(&game, INPUT_PLAY);
        game_run(&game, 1);
        assert_near(game.hero, 0, 0, 2);
    }
}

static void a_lost_sensor_leaves_the_hero_in_place_and_touch_steers(void **state)
{
    (void)state;
    Game game;
    start_tilted(&game);
    game.controls.touch = STEER_ABSOLUTE;
    game.has_sensor = false;
    game_run(&game, 1.1);
    assert_false(input_has_motion(&game.input));
    assert_int_equal(game.input.device, DEVICE_NONE);
    assert_near(game.hero, 290, 0, 5);
    game_finger(&game, FINGER_DOWN, 1, 540, 360);
    game_finger(&game, FINGER_UP, 1, 540, 360);
    game_run(&game, 2);
    assert_at(game.hero, -100, 0);
    game_lean(&game, 30);
    game_run(&game, 1);
    assert_int_equal(game.input.device, DEVICE_TILT);
    assert_near(game.hero, 0, 0, 2);
}

static void a_pads_gyro_steers_again_after_it_is_plugged_back_in(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game.controls.motion = MOTION_GYRO;
    for (int plugging = 0; plugging < 2; plugging++) {
        game_switch(&game, EVENT_PAD_PRESENT, true);
        for (int i = 0; i < 90; i++) {
            Vec3 turn = vec3(0, i >= 30 && i < 60 ? -20 * DEGREE : 0, 0);
            game_send(&game,
                      (Event){.kind = EVENT_SENSOR, .sensor = {MOTION_PAD, SENSOR_ACCEL, {0, GRAVITY, 0}}});
            game_send(&game, (Event){.kind = EVENT_SENSOR, .sensor = {MOTION_PAD, SENSOR_GYRO, turn}});
            game_frame(&game);
        }
        assert_near(game.hero, 290, 0, 30);
        game_switch(&game, EVENT_PAD_PRESENT, false);
        game_frame(&game);
        assert_int_equal(game.input.device, DEVICE_NONE);
    }
}

static void losing_focus_or_the_foreground_interrupts_and_releases_everything(void **state)
{
    (void)state;
    for (int i = 0; i < 6; i++) {
        Game game;
        game_start(&game, 60);
        game.controls.auto_fire = AUTO_FIRE_OFF;
        game_key(&game, KEY_SPACE, true);
        game_click(&game, MOUSE_LEFT, true);
        game_axis(&game, AXIS_RIGHT_TRIGGER, 1);
        for (int k = 0; k < 3; k++)
            steer_left(&game, (Device)(DEVICE_TOUCH + (i + k) % 3), true);
        game_run(&game, 0.05);
        Vec2 reached = game.hero;
        assert_int_equal(game_switch(&game, i < 3 ? EVENT_FOCUS : EVENT_VISIBLE, false), INTENT_INTERRUPT);
        assert_int_equal(game_switch(&game, i < 3 ? EVENT_FOCUS : EVENT_VISIBLE, true), INTENT_NONE);
        game_run(&game, 1);
        assert_near(game.hero, reached.x, reached.y, 0);
        assert_int_equal(game.shots, 3);
        game_key(&game, KEY_LEFT, true);
        game_run(&game, 1);
        assert_at(game.hero, -REACH_X, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_last_used_on_purpose_steers),
        cmocka_unit_test(a_knocked_mouse_and_a_resting_finger_do_not_take_over),
        cmocka_unit_test(a_window_that_changes_under_the_cursor_does_not_hand_it_the_hero),
        cmocka_unit_test(motion_that_is_off_moves_nothing),
        cmocka_unit_test(noisy_tilt_never_overrides_a_held_stick),
        cmocka_unit_test(taps_never_steer_while_motion_is_on_and_it_fires_by_itself),
        cmocka_unit_test(a_hand_takes_over_and_motion_resumes_recentred_a_second_after),
        cmocka_unit_test(a_key_a_button_a_tap_or_a_pause_recentres),
        cmocka_unit_test(a_lost_sensor_leaves_the_hero_in_place_and_touch_steers),
        cmocka_unit_test(a_pads_gyro_steers_again_after_it_is_plugged_back_in),
        cmocka_unit_test(losing_focus_or_the_foreground_interrupts_and_releases_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
