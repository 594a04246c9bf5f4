/* What a frame of play costs, counted from outside the built game by tools/frameprobe.c. */
#include "support/game.h"
#include "support/run.h"

enum { MOST_DRAW_CALLS = 12, FRAMES_A_SECOND = 11, BUSIEST_STAGE = 12 };

/* The frames are far apart so that a whole stage is quick; every tick between them still runs. */
static const Launch *probe(double seconds, const char *options)
{
    const Launch *run =
        run_command("rm -rf data; FRAMEPROBE_RATE=%d FRAMEPROBE_SECONDS=%f FRAMEPROBE_OUT=/dev/stdout "
                    "LD_PRELOAD='" PROBE "' " GAME " --data-dir data --fps 10000 %s",
                    FRAMES_A_SECOND, seconds, options);
    assert_string_equal(run->err, "");
    assert_true(result_number(run, "frames") >= (long)(seconds * FRAMES_A_SECOND));
    /* Without a GPU the game paints the window itself, or has SDL copy one picture to it. */
    bool has_gpu = strstr(options, "--renderer gpu");
    assert_in_range(result_number(run, "most_sdl_draws"), has_gpu ? 1 : 0, has_gpu ? MOST_DRAW_CALLS : 1);
    return run;
}

TEST(no_stage_allocates_in_play_or_needs_many_draw_calls)
{
    int stages = game_open("--headless")->content.catalogue.campaign.count;
    game_close();
    /* The sweep plays them all; the quick run plays the first and the busiest. */
    for (int stage = 1; stage <= stages; stage++) {
        if (!getenv("EVERY_STAGE") && stage != 1 && stage != BUSIEST_STAGE)
            continue;
        char options[96];
        snprintf(options, sizeof options, "--autopilot --stage %d --window 32x18 --renderer gpu", stage);
        long ticks = result_number(run_game("--headless --data-dir data %s", options), "ticks");
        const Launch *run = probe((double)ticks / TICKS_PER_SECOND - 0.2, options);
        print_message("stage %d: %ld draw calls at most\n", stage, result_number(run, "most_sdl_draws"));
        assert_int_equal(result_number(run, "app_allocs"), 0);
    }
}

TEST(nor_does_play_by_touch_in_portrait_with_its_buttons_and_lesson)
{
    scratch_write("touch.txt", "0.5 finger down 1 0.5 0.7\n1 finger move 1 0.3 0.8\n4 finger move 1 0.7 0.6");
    assert_int_equal(
        result_number(probe(10, "--stage 1 --window 39x84 --renderer gpu --input touch.txt"), "app_allocs"),
        0);
}

TEST(nor_does_drawing_without_a_gpu)
{
    const Launch *run = probe(20, "--autopilot --stage 9 --window 160x90 --renderer cpu");
    assert_int_equal(result_number(run, "app_allocs"), 0);
}

TEST(the_probe_sees_the_allocations_of_a_save)
{
    scratch_write("save.txt", "1 key down M");
    assert_true(result_number(probe(2, "--stage 1 --window 32x18 --renderer gpu --input save.txt"),
                              "app_allocs") > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_stage_allocates_in_play_or_needs_many_draw_calls),
        cmocka_unit_test(nor_does_play_by_touch_in_portrait_with_its_buttons_and_lesson),
        cmocka_unit_test(nor_does_drawing_without_a_gpu),
        cmocka_unit_test(the_probe_sees_the_allocations_of_a_save),
    };
    return RUN_IN_SCRATCH(tests);
}
