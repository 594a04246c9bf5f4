/* Stages played whole. tools/balance checks the fairness of each stage of the journey. */
#include "rig.h"

enum { LONGEST = 300 * TICKS_PER_SECOND };

static void play_out(Command (*pilot)(const World *, TkMoveMode), TkMoveMode movement, uint64_t seed)
{
    begin_loaded(seed, NULL);
    while (world.outcome == OUTCOME_PLAYING && world.tick < LONGEST)
        world_tick(&world, pilot(&world, movement));
}

static Command hold_still(const World *now, TkMoveMode movement)
{
    (void)now;
    return (Command){.stay = true, .fire = true, .gust = true, .movement = movement};
}

TEST(holding_still_loses_on_fuji)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTIES; difficulty++) {
        must_load(&stage, NULL, "fuji.stage", difficulty);
        play_out(hold_still, TK_MOVE_CONSTANT, 1);
        assert_int_equal(world.outcome, OUTCOME_GAME_OVER);
    }
}

TEST(the_same_commands_give_the_same_hash_and_any_difference_shows)
{
    static Command commands[3000];
    static uint64_t hashes[3000];
    must_load(&stage, NULL, "fuji.stage", HARD);
    begin_loaded(7, NULL);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        commands[i] = autopilot_command(&world, TK_MOVE_CONSTANT);
        world_tick(&world, commands[i]);
        hashes[i] = world_hash(&world);
    }
    memset(&world, 0xA5, sizeof world);
    begin_loaded(7, NULL);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        world_tick(&world, commands[i]);
        assert_int_equal(world_hash(&world), hashes[i]);
    }

    /* Each differs from the first in one way; the last, in its seed. */
    const Command firsts[] = {{0}, {.target_x = 1}, {.target_y = 1}, {.fire = true}, {0}};
    for (int i = 0; i < COUNT_OF(firsts); i++) {
        begin_loaded(i == COUNT_OF(firsts) - 1, NULL);
        world_tick(&world, firsts[i]);
        hashes[i] = world_hash(&world);
        for (int earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(hashes[i], hashes[earlier]);
    }
}

TEST(the_autopilot_clears_the_example_stage)
{
    char *text = read_source_file("docs", "example.stage");
    assert_non_null(text);
    for (int run = 0; run < 2 * DIFFICULTIES; run++) {
        must_load(&stage, (NamedText[]){{"example.stage", text}, {0}}, "example.stage",
                  (Difficulty)(run / 2));
        play_out(autopilot_command, (TkMoveMode)(run % 2), 1);
        assert_int_equal(world.outcome, OUTCOME_CLEARED);
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_still_loses_on_fuji),
        cmocka_unit_test(the_same_commands_give_the_same_hash_and_any_difference_shows),
        cmocka_unit_test(the_autopilot_clears_the_example_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
