/* A real window that is resized or made fullscreen. */
#include "desktop.h"

static const char EMPTY[] = "stage title Empty  sheet fuji\n"
                            "timeline\n wait 300\n";

/* A point of the window, and the point of the field that shows there. */
typedef struct {
    int width, height;
    Vec2 mouse, field;
} Shape;

static const Shape WINDOWED = {320, 180, {110, 65}, {-200, 100}}, FULL = {640, 360, {570, 280}, {500, -200}};

static void assert_steers_in(Shape shape)
{
    Row row;
    /* The first move after a resize may be taken for the window's own. */
    for (int tries = 0;; tries++) {
        desktop_move_mouse(vec2(2, 2));
        desktop_move_mouse(shape.mouse);
        row = desktop_look(tries, "the target to be under the mouse");
        if (vec2_distance(row.target, shape.field) < 0.1f)
            break;
    }
    wait_until(row, vec2_distance(row.hero, shape.field) < 0.1f);
    assert_string_equal(row.screen, "play");
}

TEST(play_goes_on_and_the_mouse_stays_true_at_every_size)
{
    static const Shape SHAPES[] = {{320, 240, {260, 70}, {400, 200}},
                                   {630, 180, {215, 140}, {-400, -200}},
                                   {64, 36, {42, 23}, {200, -100}},
                                   {160, 320, {30, 20}, {-400, 200}}};
    copy_game(EMPTY, 1);
    desktop_launch("--stage 1 --screenshot last.png");
    for (const Shape *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++) {
        desktop_resize(shape->width, shape->height);
        assert_steers_in(*shape);
    }
    desktop_quit();
    assert_png_size("last.png", 160, 320);
}

TEST(the_menus_are_laid_out_afresh_for_a_tall_window)
{
    Row row;
    copy_game(EMPTY, 1);
    desktop_launch("");
    desktop_resize(200, 340);
    /* The game looks at its window once a frame, after that frame's events. */
    for (int frames = 0; frames < 2; frames++) {
        double before = desktop_look(0, "a frame").time;
        wait_until(row, row.time > before);
    }
    desktop_choose(SAY_SETTINGS);
    wait_until(row, IS(row.screen, "settings"));
    desktop_choose(SAY_BACK);
    wait_until(row, IS(row.screen, "title"));
    desktop_quit();
}

static void assert_key_leaves_fullscreen(const char *key)
{
    desktop_await_size(FULL.width, FULL.height);
    assert_steers_in(FULL);
    xdotool("key %s", key);
    desktop_await_size(WINDOWED.width, WINDOWED.height);
    assert_steers_in(WINDOWED);
}

TEST(f11_and_alt_enter_switch_fullscreen_without_stopping_play)
{
    desktop_need_manager();
    copy_game(EMPTY, 1);
    desktop_launch("--stage 1");
    assert_steers_in(WINDOWED);
    xdotool("key F11");
    assert_key_leaves_fullscreen("alt+Return");
    desktop_quit();
}

TEST(fullscreen_is_saved_and_a_game_that_starts_in_it_can_leave)
{
    desktop_need_manager();
    copy_game(EMPTY, 1);
    shell("rm -rf saved");
    desktop_launch("");
    desktop_choose(SAY_SETTINGS);
    desktop_choose(SAY_FULLSCREEN);
    desktop_await_size(FULL.width, FULL.height);
    desktop_quit();
    assert_contains(scratch_read("saved/settings.ini"), "fullscreen = on");

    desktop_launch("--stage 1 --fullscreen");
    assert_key_leaves_fullscreen("F11");
    desktop_quit();
    assert_contains(scratch_read("saved/settings.ini"), "fullscreen = off");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_and_the_mouse_stays_true_at_every_size),
        cmocka_unit_test(the_menus_are_laid_out_afresh_for_a_tall_window),
        cmocka_unit_test(f11_and_alt_enter_switch_fullscreen_without_stopping_play),
        cmocka_unit_test(fullscreen_is_saved_and_a_game_that_starts_in_it_can_leave),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
