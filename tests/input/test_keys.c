/* Steering and firing by keys and the D-pad. */
#include "game_rig.h"

static void every_direction_key_leads_by_two_limits_and_stops_on_release(void **state)
{
    (void)state;
    static const struct {
        int key, letter;
        PadButton button;
        Vec2 way;
    } cases[] = {{KEY_UP, KEY_W, PAD_UP, {0, 1}},
                 {KEY_DOWN, KEY_S, PAD_DOWN, {0, -1}},
                 {KEY_LEFT, KEY_A, PAD_LEFT, {-1, 0}},
                 {KEY_RIGHT, KEY_D, PAD_RIGHT, {1, 0}}};
    for (int i = 0; i < 3 * COUNT_OF(cases); i++) {
        Game game;
        game_start(&game, 60);
        int codes[] = {cases[i / 3].key, cases[i / 3].letter, (int)cases[i / 3].button};
        Event event = {.kind = i % 3 == 2 ? EVENT_PAD_BUTTON : EVENT_KEY, .button = {codes[i % 3], true}};
        game_send(&game, event);
        game_run(&game, 0.15);
        Vec2 lead = vec2_sub(game.target, game.hero), way = cases[i / 3].way, reached = game.hero;
        assert_true(lead.x * way.x + lead.y * way.y >= 2 * LIMIT);
        assert_int_equal(game.input.device, DEVICE_KEYS);
        event.button.down = false;
        game_send(&game, event);
        game_run(&game, 1);
        assert_near(game.hero, reached.x, reached.y, 0);
        assert_near(game.target, reached.x, reached.y, 0);
    }
}

static void a_diagonal_is_faster_only_under_harrier(void **state)
{
    (void)state;
    for (int rule = TK_MOVE_CONSTANT; rule <= TK_MOVE_HARRIER; rule++) {
        Game game;
        game_start(&game, 60);
        game.controls.movement = rule;
        game_key(&game, KEY_RIGHT, true);
        game_key(&game, KEY_UP, true);
        game_run(&game, 0.1);
        Vec2 before = game.hero;
        game_frame(&game);
        float each = rule == TK_MOVE_HARRIER ? LIMIT : LIMIT / sqrtf(2);
        assert_at(vec2_sub(game.hero, before), each, each);
        game_run(&game, 1);
        assert_at(game.hero, REACH_X, REACH_Y);
    }
}

static void a_hold_covers_the_same_ground_at_any_frame_rate(void **state)
{
    (void)state;
    static const double rates[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Game game;
        game_start(&game, rates[i]);
        game_key(&game, KEY_RIGHT, true);
        game_frame(&game);
        assert_true(game.drawn.x > 0);
        game_run(&game, 1.0 / 3 - 1 / rates[i]);
        assert_near(game.hero, 415.4f, 0, 0.3f);
    }
}

static void taps_between_two_ticks_are_one_small_step_one_shot_and_one_gust(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 240);
    game_tap_key(&game, KEY_RIGHT);
    game_tap_key(&game, KEY_SPACE);
    game_tap_key(&game, KEY_X);
    game_run(&game, 1);
    assert_near(game.hero, 4, 0, 2);
    assert_int_equal(game.shots, 1);
    assert_int_equal(game.gusts, 1);
    assert_below(game.step_back, 0.07f);
}

static void the_later_of_two_opposite_keys_wins_until_it_is_let_go(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_key(&game, KEY_D, true);
    game_key(&game, KEY_RIGHT, true);
    game_key(&game, KEY_LEFT, true);
    game_run(&game, 0.1);
    assert_true(game.target.x < game.hero.x);
    game_key(&game, KEY_D, false);
    game_frame(&game);
    assert_true(game.target.x < game.hero.x);
    game_key(&game, KEY_LEFT, false);
    game_frame(&game);
    assert_true(game.target.x > game.hero.x);
}

static void the_hero_is_never_drawn_stepping_back_as_keys_are_let_go(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 24 * 3; i++) {
        Game game;
        game_start(&game, 144);
        game.controls.movement = i % 2;
        game_key(&game, KEY_RIGHT, true);
        game_key(&game, KEY_UP, true);
        game_run(&game, (1 + i / 2 % 24) / 144.0);
        game_key(&game, KEY_RIGHT, false);
        /* A press that no tick has seen still makes its one small step. */
        float stopped = game.ticks ? game.drawn.x : 0.15f * LIMIT;
        int frames = i / 48 * 2;
        game_run(&game, frames / 144.0);
        game_key(&game, KEY_UP, false);
        game_run(&game, 0.2);
        assert_below(game.step_back, 0.1f);
        assert_below(abs_f(game.hero.x - stopped), 0.1f);
    }
}

static void a_key_held_across_a_pause_still_steers_even_if_the_mouse_resumes(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_key(&game, KEY_LEFT, true);
    game_set_mode(&game, INPUT_MENU);
    game_mouse(&game, 900, 300);
    game_click(&game, MOUSE_LEFT, true);
    game_click(&game, MOUSE_LEFT, false);
    game_run(&game, 1);
    assert_int_equal(game.intents[INTENT_LEFT], 0);
    game_set_mode(&game, INPUT_PLAY);
    game_run(&game, 1);
    assert_at(game.hero, -REACH_X, 0);
}

static void presses_in_a_menu_do_nothing_when_play_resumes(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_set_mode(&game, INPUT_MENU);
    game_tap_key(&game, KEY_DOWN);
    game_tap_key(&game, KEY_SPACE);
    game_tap_pad(&game, PAD_B);
    game_set_mode(&game, INPUT_PLAY);
    game_run(&game, 1);
    assert_near(game.hero, 0, 0, 0);
    assert_int_equal(game.shots + game.gusts, 0);
}

static void fire_lasts_while_held_and_a_gust_is_one_a_press(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_key(&game, KEY_Z, true);
    game_key(&game, KEY_X, true);
    game_run(&game, 0.5);
    game_key(&game, KEY_X, true); /* the keyboard's own repeat */
    game_key(&game, KEY_Z, false);
    game_run(&game, 0.5);
    assert_int_equal(game.shots, 30);
    assert_int_equal(game.gusts, 1);
    game.controls.auto_fire = AUTO_FIRE_ON;
    game_run(&game, 0.5);
    assert_int_equal(game.shots, 60);
}

static void pause_the_rule_and_fullscreen_have_their_keys(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    assert_int_equal(game_tap_key(&game, KEY_ESCAPE), INTENT_PAUSE);
    assert_int_equal(game_tap_key(&game, KEY_PHONE_BACK), INTENT_PAUSE);
    assert_int_equal(game_tap_pad(&game, PAD_START), INTENT_PAUSE);
    assert_int_equal(game_tap_pad(&game, PAD_BACK), INTENT_PAUSE);
    assert_int_equal(game_tap_key(&game, KEY_M), INTENT_SWITCH_RULE);
    assert_int_equal(game_tap_key(&game, KEY_F11), INTENT_FULLSCREEN);
    game_key(&game, KEY_LEFT_ALT, true);
    assert_int_equal(game_tap_key(&game, KEY_RETURN), INTENT_FULLSCREEN);
}

static void a_held_direction_repeats_in_menus_after_a_wait(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_set_mode(&game, INPUT_MENU);
    game_key(&game, KEY_DOWN, true);
    game_run(&game, 0.3);
    assert_int_equal(game.intents[INTENT_DOWN], 1);
    game_run(&game, 0.7);
    game_key(&game, KEY_DOWN, false);
    game_run(&game, 2);
    assert_in_range(game.intents[INTENT_DOWN], 6, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direction_key_leads_by_two_limits_and_stops_on_release),
        cmocka_unit_test(a_diagonal_is_faster_only_under_harrier),
        cmocka_unit_test(a_hold_covers_the_same_ground_at_any_frame_rate),
        cmocka_unit_test(taps_between_two_ticks_are_one_small_step_one_shot_and_one_gust),
        cmocka_unit_test(the_later_of_two_opposite_keys_wins_until_it_is_let_go),
        cmocka_unit_test(the_hero_is_never_drawn_stepping_back_as_keys_are_let_go),
        cmocka_unit_test(a_key_held_across_a_pause_still_steers_even_if_the_mouse_resumes),
        cmocka_unit_test(presses_in_a_menu_do_nothing_when_play_resumes),
        cmocka_unit_test(fire_lasts_while_held_and_a_gust_is_one_a_press),
        cmocka_unit_test(pause_the_rule_and_fullscreen_have_their_keys),
        cmocka_unit_test(a_held_direction_repeats_in_menus_after_a_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
