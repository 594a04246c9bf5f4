/* The mouse. */
#include "game_rig.h"

static void the_target_is_under_the_cursor_in_any_window_at_any_density(void **state)
{
    (void)state;
    static const WindowShape shapes[] = {{{800, 450}, 2, {0, 0, 0, 0}},     {{800, 450}, 1.5f, {0, 0, 0, 0}},
                                         {{800, 450}, 1.25f, {0, 0, 0, 0}}, {{2400, 1080}, 1, {0, 0, 0, 0}},
                                         {{1024, 768}, 1, {0, 0, 0, 0}},    {{390, 844}, 3, {0, 47, 0, 34}}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Game game;
        game_start(&game, 60);
        game_send(&game, (Event){.kind = EVENT_WINDOW, .window = shapes[i]});
        Vec2 size = shapes[i].size;
        float scale = min_f(size.x / 1280, size.y / 720);
        float middle = size.y > size.x ? shapes[i].insets.top + 360 * scale : size.y / 2;
        game_mouse(&game, size.x / 2 + 300 * scale, middle - 100 * scale);
        game_frame(&game);
        assert_at(game.target, 300, 100);
        game_mouse(&game, size.x / 2, middle);
        game_run(&game, 1);
        assert_at(game.hero, 0, 0);
        for (int corner = 0; corner < 4; corner++) {
            game_mouse(&game, corner & 1 ? size.x - 1 : 0, corner & 2 ? size.y - 1 : 0);
            game_run(&game, 1);
            assert_at(game.hero, corner & 1 ? REACH_X : -REACH_X, corner & 2 ? -REACH_Y : REACH_Y);
        }
    }
}

static void a_move_shows_in_the_next_frame_even_before_a_tick(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 240);
    game_mouse(&game, 1000, 360);
    game_frame(&game);
    assert_int_equal(game.ticks, 0);
    assert_at(game.drawn, LIMIT / 4, 0);
    game_run(&game, 1);
    game_mouse(&game, 1001, 360);
    game_run(&game, 0.1);
    assert_at(game.hero, 361, 0);
    assert_below(game.step_back, 0);
}

static void the_left_button_fires_and_the_right_gusts(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 144);
    game_mouse(&game, 640, 360);
    for (int button = MOUSE_LEFT; button <= MOUSE_RIGHT; button++) {
        game_click(&game, (MouseButton)button, true);
        game_click(&game, (MouseButton)button, false);
    }
    game_run(&game, 1);
    assert_int_equal(game.shots, 1);
    assert_int_equal(game.gusts, 1);
    game_click(&game, MOUSE_LEFT, true);
    game_run(&game, 1);
    assert_int_equal(game.shots, 61);
}

static void after_a_menu_the_hero_waits_for_the_mouse_to_move(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_set_mode(&game, INPUT_MENU);
    assert_int_equal(game_mouse(&game, 900, 500), INTENT_POINT);
    assert_int_equal(game_click(&game, MOUSE_RIGHT, true), INTENT_BACK);
    assert_int_equal(game_click(&game, MOUSE_LEFT, true), INTENT_PRESS);
    assert_int_equal(game_click(&game, MOUSE_LEFT, false), INTENT_RELEASE);
    game_set_mode(&game, INPUT_PLAY);
    game_run(&game, 1);
    assert_near(game.hero, 0, 0, 0);
    game_mouse(&game, 901, 500);
    game_run(&game, 1);
    assert_at(game.hero, 261, -140);
}

static void letting_go_of_fire_over_a_new_menu_is_no_click(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game_mouse(&game, 640, 360);
    game_click(&game, MOUSE_LEFT, true);
    game_set_mode(&game, INPUT_MENU);
    assert_int_equal(game_click(&game, MOUSE_LEFT, false), INTENT_NONE);
}

static void in_the_lab_only_the_toolbar_takes_presses(void **state)
{
    (void)state;
    Game game;
    game_start(&game, 60);
    game.input.toolbar = (Box){-640, 300, 640, 360};
    game_set_mode(&game, INPUT_LAB);
    game_mouse(&game, 640, 400);
    assert_int_equal(game_click(&game, MOUSE_LEFT, true), INTENT_NONE);
    game_click(&game, MOUSE_LEFT, false);
    game_mouse(&game, 640, 30);
    assert_int_equal(game_click(&game, MOUSE_LEFT, true), INTENT_PRESS);
    assert_int_equal(game_click(&game, MOUSE_LEFT, false), INTENT_RELEASE);
    assert_int_equal(game_finger(&game, FINGER_DOWN, 1, 640, 30), INTENT_PRESS);
    assert_int_equal(game_finger(&game, FINGER_MOVE, 1, 700, 30), INTENT_POINT);
    assert_int_equal(game_finger(&game, FINGER_UP, 1, 700, 30), INTENT_RELEASE);
    assert_int_equal(game.input.device, DEVICE_MOUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_target_is_under_the_cursor_in_any_window_at_any_density),
        cmocka_unit_test(a_move_shows_in_the_next_frame_even_before_a_tick),
        cmocka_unit_test(the_left_button_fires_and_the_right_gusts),
        cmocka_unit_test(after_a_menu_the_hero_waits_for_the_mouse_to_move),
        cmocka_unit_test(letting_go_of_fire_over_a_new_menu_is_no_click),
        cmocka_unit_test(in_the_lab_only_the_toolbar_takes_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
