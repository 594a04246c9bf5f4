/* Senseless events, and sensible ones in a senseless order. */
#include "game_rig.h"

static void senseless_numbers_and_codes_change_nothing(void **state)
{
    (void)state;
    static const float numbers[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        Game game;
        game_start(&game, 60);
        float bad = numbers[i];
        game_finger(&game, FINGER_DOWN, 1, 300, 400);
        game_finger(&game, FINGER_MOVE, 1, bad, 400);
        game_finger(&game, FINGER_DOWN, 2, 300, bad);
        game_frame(&game);
        game_mouse(&game, bad, bad);
        game_axis(&game, AXIS_LEFT_X, bad);
        game_axis(&game, AXIS_LEFT_TRIGGER, bad);
        game_window(&game, bad, 720);
        game_tap_key(&game, -1);
        game_tap_key(&game, KEY_CODES);
        game_tap_pad(&game, PAD_BUTTONS);
        game_click(&game, (MouseButton)2, true);
        input_advance(&game.input, bad);
        game_finger(&game, FINGER_MOVE, 1, 310, 400);
        game_run(&game, 1);
        assert_at(game.hero, 10, 0);
        assert_int_equal(game.gusts, 0);
        game_finger(&game, FINGER_UP, 1, bad, bad);
        game_finger(&game, FINGER_DOWN, 3, 300, 400);
        game_finger(&game, FINGER_MOVE, 3, 305, 400);
        game_frame(&game);
        assert_at(game.hero, 15, 0);
    }
}

static int roll(uint32_t *seed, int sides)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)(*seed >> 12) % sides;
}

static void do_something(Game *game, uint32_t *seed)
{
    Vec2 at = vec2((float)roll(seed, 1400), (float)roll(seed, 800));
    int key = KEY_RIGHT + roll(seed, 4);
    bool down = roll(seed, 2);
    int choice = roll(seed, 16);
    switch (roll(seed, 10)) {
    case 0:
        game_key(game, key, down);
        break;
    case 1:
        game_pad(game, (PadButton)choice, down);
        break;
    case 2:
        game_axis(game, (PadAxis)(choice % PAD_AXES), at.x / 700 - 1);
        break;
    case 3:
        game_mouse(game, at.x, at.y);
        game_click(game, (MouseButton)(choice % 2), down);
        break;
    case 4:
        game_finger(game, (FingerPhase)(choice % 3), choice / 4, at.x, at.y);
        break;
    case 5:
        game_set_mode(game, (InputMode)(choice % 4));
        break;
    case 6:
        controls_bind(&game->controls, BANK_KEYS, (Action)(choice % ACTIONS), down, key);
        break;
    case 7:
        game_window(game, at.x, at.y);
        break;
    case 8:
        game->controls.touch = down;
        game->controls.stick = choice % 2;
        game->controls.movement = choice / 8;
        break;
    default:
        game_frame(game);
    }
}

static void after_any_muddle_letting_go_leaves_nothing_stuck(void **state)
{
    (void)state;
    for (uint32_t run = 0; run < 300; run++) {
        uint32_t seed = run;
        Game game;
        game_start(&game, 144);
        game.controls.auto_fire = AUTO_FIRE_OFF;
        for (int i = 0; i < 300; i++)
            do_something(&game, &seed);
        for (int i = 0; i < 16; i++) {
            game_key(&game, KEY_RIGHT + i % 4, false);
            game_pad(&game, (PadButton)i, false);
            game_axis(&game, (PadAxis)(i % PAD_AXES), 0);
            game_click(&game, (MouseButton)(i % 2), false);
            game_finger(&game, FINGER_UP, i, 0, 0);
        }
        assert_int_equal(game.input.repeating, INTENT_NONE);
        game_set_mode(&game, INPUT_PLAY);
        Vec2 reached = game.hero;
        game.shots = game.gusts = 0;
        game_run(&game, 0.5);
        assert_near(game.hero, reached.x, reached.y, 0);
        assert_int_equal(game.shots + game.gusts, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(senseless_numbers_and_codes_change_nothing),
        cmocka_unit_test(after_any_muddle_letting_go_leaves_nothing_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
