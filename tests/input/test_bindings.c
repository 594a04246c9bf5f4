/* Rebinding keys and pad buttons. */
#include "game_rig.h"

enum { KEY_J = 13 };

static void a_code_in_use_is_exchanged_and_works_at_once(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    assert_true(controls_bind(&game.controls, BANK_KEYS, ACTION_FIRE, 0, KEY_LEFT));
    game_tap_key(&game, KEY_LEFT);
    game_run(&game, 1);
    assert_near(game.hero, 0, 0, 0);
    game_key(&game, KEY_SPACE, true);
    game_run(&game, 1);
    assert_at(game.hero, -REACH_X, 0);
    assert_int_equal(game.shots, 1);
}

static void a_refused_binding_changes_nothing(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    static const int refused[BANKS][7] = {
        {KEY_ESCAPE, KEY_PHONE_BACK, KEY_F11, KEY_NONE, -1, KEY_CODES, KEY_M},
        {PAD_START, PAD_BACK, PAD_GUIDE, PAD_NONE, -1, PAD_BUTTONS, PAD_LEFT_SHOULDER}};
    /* The last of each is an action's only code, and an empty slot has nothing to give for it. */
    game.controls.bindings[BANK_KEYS][ACTION_UP][1] = KEY_NONE;
    Controls before = game.controls;
    for (int bank = 0; bank < BANKS; bank++)
        for (int i = 0; i < COUNT_OF(refused[0]); i++)
            assert_false(controls_bind(&game.controls, (Bank)bank, ACTION_UP, 1, refused[bank][i]));
    assert_memory_equal(&game.controls, &before, sizeof before);
}

static void check_bindings(const Controls *controls, Bank bank)
{
    int uses[KEY_CODES] = {0};
    for (int action = 0; action < ACTIONS; action++) {
        const int *slots = controls->bindings[bank][action];
        assert_true(slots[0] || slots[1]);
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            assert_true(!slots[slot] || ++uses[slots[slot]] == 1);
    }
}

static void whatever_is_bound_every_action_has_a_code_and_the_menus_work(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    uint32_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        seed = seed * 1664525 + 1013904223;
        Bank bank = (Bank)(i % BANKS);
        int code = (int)(seed >> 16) % (bank == BANK_PAD ? PAD_BUTTONS : KEY_PAD_ENTER + 1);
        controls_bind(&game.controls, bank, (Action)((seed >> 8) % ACTIONS), (int)(seed >> 12 & 1), code);
        check_bindings(&game.controls, bank);

        game_set_mode(&game, INPUT_PLAY);
        assert_int_equal(game_tap_key(&game, KEY_ESCAPE), INTENT_PAUSE);
        assert_int_equal(game_tap_pad(&game, PAD_START), INTENT_PAUSE);
        game_set_mode(&game, INPUT_MENU);
        static const int keys[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_RETURN, KEY_ESCAPE};
        static const PadButton buttons[] = {PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_A, PAD_B};
        for (int k = 0; k < COUNT_OF(keys); k++) {
            assert_int_equal(game_tap_key(&game, keys[k]), INTENT_UP + k);
            assert_int_equal(game_tap_pad(&game, buttons[k]), INTENT_UP + k);
        }
    }
}

static void capture_reports_a_key_button_or_trigger_and_does_nothing_else(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_set_mode(&game, INPUT_CAPTURE);
    Intent key = game_send(&game, (Event){.kind = EVENT_KEY, .button = {KEY_DOWN, true}});
    assert_true(key.kind == INTENT_CAPTURED && key.bank == BANK_KEYS && key.code == KEY_DOWN);
    Intent pull = game_send(&game, (Event){.kind = EVENT_PAD_AXIS, .axis = {AXIS_LEFT_TRIGGER, 1}});
    assert_true(pull.kind == INTENT_CAPTURED && pull.bank == BANK_PAD && pull.code == PAD_LEFT_TRIGGER);
    assert_int_equal(game.input.device, DEVICE_NONE);
    game_set_mode(&game, INPUT_MENU);
    game_run(&game, 1);
    assert_int_equal(game.intents[INTENT_DOWN], 0);
    game_set_mode(&game, INPUT_CAPTURE);
    assert_int_equal(game_switch(&game, EVENT_PAD_PRESENT, false), INTENT_INTERRUPT);
    game_switch(&game, EVENT_PAD_PRESENT, true);
    assert_int_equal(game_axis(&game, AXIS_LEFT_TRIGGER, 1), INTENT_CAPTURED);
}

static void a_direction_rebound_while_held_does_not_stick(void **state)
{
    (void)state;
    for (int captured = 0; captured < 2; captured++) {
        Game game;
        game_start(&game, 60);
        game_set_mode(&game, captured ? INPUT_CAPTURE : INPUT_MENU);
        game_key(&game, KEY_LEFT, true);
        controls_bind(&game.controls, BANK_KEYS, captured ? ACTION_FIRE : ACTION_LEFT, 0,
                      captured ? KEY_LEFT : KEY_J);
        game_key(&game, KEY_LEFT, false);
        game_set_mode(&game, INPUT_PLAY);
        game_run(&game, 1);
        assert_near(game.hero, 0, 0, 0);
        assert_int_equal(game.shots, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_in_use_is_exchanged_and_works_at_once),
        cmocka_unit_test(a_refused_binding_changes_nothing),
        cmocka_unit_test(whatever_is_bound_every_action_has_a_code_and_the_menus_work),
        cmocka_unit_test(capture_reports_a_key_button_or_trigger_and_does_nothing_else),
        cmocka_unit_test(a_direction_rebound_while_held_does_not_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
