/* A player's session, by real mouse and key events. */
#include "desktop.h"

/* Nothing here can hurt or score but one large target, which waits to be shot. */
static const char RANGE[] = "stage title Range  sheet fuji\n"
                            "enemy target sprite daruma  scale 4  score 700\n"
                            "path hover\n at 0 200 120 1000\n at 120 200 120 1000\n"
                            "timeline\n wave target hover\n wait 120\n";

TEST(real_events_start_steer_and_shoot)
{
    Row row;
    copy_game(RANGE, 1);
    desktop_launch("");
    wait_until(row, IS(row.screen, "title"));
    desktop_choose(SAY_START);
    wait_until(row, IS(row.screen, "play") && row.tick > 10);

    xdotool("keydown Left keydown Up");
    wait_until(row, row.hero.x == -REACH_X && row.hero.y == REACH_Y);
    assert_string_equal(row.device, "keys");
    xdotool("keyup Left keyup Up");

    desktop_point_at(vec2(200, 40));
    wait_until(row, row.hero.x == 200 && row.hero.y == 40 && row.tick > 120);
    assert_string_equal(row.device, "mouse");
    assert_int_equal(row.score, 0);
    xdotool("mousedown 1");
    wait_until(row, row.score >= 700);
    xdotool("mouseup 1");

    xdotool("key Escape");
    wait_until(row, IS(row.screen, "pause"));
    desktop_quit();
}

TEST(the_rule_chosen_in_settings_survives_a_restart)
{
    Row row;
    copy_game(RANGE, 1);
    shell("rm -rf saved");
    desktop_launch("");
    desktop_choose(SAY_SETTINGS);
    wait_until(row, IS(row.screen, "settings"));
    assert_string_equal(row.movement, "constant");
    desktop_choose(SAY_MOVEMENT);
    wait_until(row, IS(row.movement, "harrier"));
    desktop_choose(SAY_BACK);
    wait_until(row, IS(row.screen, "title"));

    /* This kills the first game, which gets no chance to save on its way out. */
    desktop_launch("");
    assert_string_equal(trace_read("trace.csv").rows->movement, "harrier");
    desktop_quit();
}

TEST(a_game_in_a_window_does_not_start_paused)
{
    Row row;
    copy_game(RANGE, 1);
    desktop_launch("--stage 1");
    wait_until(row, row.tick > 60 || !IS(row.screen, "play"));
    assert_string_equal(row.screen, "play");
    desktop_quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_events_start_steer_and_shoot),
        cmocka_unit_test(the_rule_chosen_in_settings_survives_a_restart),
        cmocka_unit_test(a_game_in_a_window_does_not_start_paused),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
