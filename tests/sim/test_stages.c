/* The shipped stage and the example, played whole. */
#include "rig.h"
#include "sim/parts.h"

enum { SEEDS = 3, LONGEST = 300 * TICKS_PER_SECOND, FAIR = 42 };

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

static Command circle_blindly(const World *now, TkMoveMode movement)
{
    Command command = command_towards(vec2_polar((float)now->tick / 120, 250), now->hero.at, movement);
    command.fire = true;
    return command;
}

TEST(the_autopilot_clears_fuji_on_every_difficulty_under_both_rules)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTIES; difficulty++) {
        must_load(&stage, NULL, "fuji.stage", difficulty);
        for (TkMoveMode movement = TK_MOVE_CONSTANT; movement <= TK_MOVE_HARRIER; movement++) {
            int fewest_hits = 99;
            for (int seed = 1; seed <= SEEDS; seed++) {
                play_out(autopilot_command, movement, (uint64_t)seed);
                print_message("%-6s %-8s seed %d: hits=%d ticks=%d score=%d\n", DIFFICULTY_NAMES[difficulty],
                              movement ? "harrier" : "constant", seed, world.tally.hits, world.tick,
                              world.purse.score);
                assert_int_equal(world.outcome, OUTCOME_CLEARED);
                fewest_hits = min_i(fewest_hits, world.tally.hits);
            }
            /* Which shows that it can be cleared untouched. */
            assert_int_equal(fewest_hits, 0);
        }
    }
}

TEST(holding_still_loses_and_so_does_circling_blindly)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTIES; difficulty++) {
        must_load(&stage, NULL, "fuji.stage", difficulty);
        play_out(hold_still, TK_MOVE_CONSTANT, 1);
        assert_int_equal(world.outcome, OUTCOME_GAME_OVER);
        play_out(circle_blindly, TK_MOVE_CONSTANT, 1);
        assert_int_equal(world.outcome, OUTCOME_GAME_OVER);
    }
}

static bool shows(Box box, float z)
{
    Box seen = project_box(world.vanishing_point, box, z);
    float width = fminf(seen.x1, 640) - fmaxf(seen.x0, -640),
          height = fminf(seen.y1, 360) - fmaxf(seen.y0, -360);
    return z < CLEAR_Z && fminf(width, height) > 0 && fmaxf(width, height) >= 12;
}

/* A hazard crossing the plane where any hero could be must have shown for the last 0.7 s. */
static int check_crossing(const char *name, Box box, int shown)
{
    Box hero = world_hero_box(&world, vec2(REACH_X, REACH_Y));
    if (box_gap(box, box_around(vec2(0, 0), hero.x1, hero.y1)) > 0)
        return 0;
    if (shown < FAIR)
        fail_msg("%s crosses at (%.0f, %.0f) on tick %d, after %d ticks in sight", name, box_centre(box).x,
                 box_centre(box).y, world.tick, shown);
    return 1;
}

typedef struct {
    int generations[MAX_ACTORS], actors[MAX_ACTORS], props[MAX_PROPS];
    Prop last_props[MAX_PROPS];
    int last_prop_count, crossings, phase_ticks;
} Watch;

static void watch_actors(Watch *watch)
{
    for (int i = 0; i < MAX_ACTORS; i++) {
        const Actor *actor = &world.actors[i];
        if (!actor_is_present(actor))
            continue;
        int shown = watch->generations[i] == actor->generation ? watch->actors[i] : 0;
        float radius = world_actor_radius(&world, actor), body = radius * BODY_SHARE;
        if ((actor->was.z > 0) != (actor->at.z > 0))
            watch->crossings += check_crossing(stage.enemies[actor->kind].name,
                                               box_around(vec3_xy(actor->at), body, body), shown);
        watch->generations[i] = actor->generation;
        watch->actors[i] = shows(box_around(vec3_xy(actor->at), radius, radius), actor->at.z) ? shown + 1 : 0;
    }
}

static void watch_props(Watch *watch)
{
    int gone = 0;
    while (gone < watch->last_prop_count && watch->last_props[gone].z - world.speed < BEHIND_Z)
        gone++;
    for (int i = 0; i < world.prop_count; i++) {
        const Prop *prop = &world.props[i];
        const SceneryKind *kind = &stage.scenery[prop->kind];
        bool known = i + gone < watch->last_prop_count, showing = false;
        int shown = known ? watch->props[i + gone] : 0;
        for (int b = 0; b < kind->box_count && !prop->broken; b++) {
            Box box = world_prop_box(prop, kind->boxes[b]);
            if (known && prop->z <= 0 && watch->last_props[i + gone].z > 0)
                watch->crossings += check_crossing(kind->name, box, shown);
            showing = showing || shows(box, prop->z);
        }
        watch->props[i] = showing ? shown + 1 : 0;
        watch->last_props[i] = *prop;
    }
    watch->last_prop_count = world.prop_count;
}

static void watch_shots(Watch *watch)
{
    /* A shot flies straight from the tick it appears, so it shows throughout if both ends do. */
    for (const Shot *shot = world.shots; shot < world.shots + world.shot_count; shot++) {
        if (shot->age != 1)
            continue;
        bool showing = box_contains(box_grow(FIELD_BOX, 20), project(world.vanishing_point, shot->at)) &&
                       box_contains(FIELD_BOX, shot->landing);
        watch->crossings += check_crossing(
            "a shot", box_around(shot->landing, stage.rules.shot_radius, stage.rules.shot_radius),
            showing ? (int)(-shot->at.z / shot->velocity.z) : 0);
    }
}

/* Cuts a boss's phase short as a player could: while its head is in front of the hero. */
static void end_phase_after(Watch *watch, int ticks)
{
    if (world.boss.state != BOSS_FIGHTING || !world.boss.health || ++watch->phase_ticks < ticks)
        return;
    Vec3 head = world_actor(&world, world.boss.head)->at;
    if (head.z > 0 && box_contains(FIELD_BOX, project(world.vanishing_point, head))) {
        boss_damage(&world, world.boss.health, head);
        watch->phase_ticks = 0;
    }
}

TEST(no_hazard_on_fuji_can_reach_the_hero_within_seven_tenths_of_a_second_of_showing)
{
    /* The view slides with the hero, so it is watched from the middle and from every corner. */
    const Vec2 stances[] = {{0, 0}, {-580, -290}, {580, -290}, {-580, 290}, {580, 290}};
    static Watch watch;
    for (int run = 0; run < DIFFICULTIES * COUNT_OF(stances); run++) {
        must_load(&stage, NULL, "fuji.stage", (Difficulty)(run % DIFFICULTIES));
        begin_loaded(1, NULL);
        head_for(stances[run / DIFFICULTIES].x, stances[run / DIFFICULTIES].y);
        memset(&watch, 0, sizeof watch);
        while (world.outcome == OUTCOME_PLAYING) {
            /* A hero who cannot be hurt and never fires meets everything. */
            world.hero.safe_ticks = 2;
            end_phase_after(&watch, 20 * TICKS_PER_SECOND + 25 * run);
            play(1);
            watch_actors(&watch);
            watch_props(&watch);
            watch_shots(&watch);
        }
        assert_true(watch.crossings > 100);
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
        cmocka_unit_test(the_autopilot_clears_fuji_on_every_difficulty_under_both_rules),
        cmocka_unit_test(holding_still_loses_and_so_does_circling_blindly),
        cmocka_unit_test(no_hazard_on_fuji_can_reach_the_hero_within_seven_tenths_of_a_second_of_showing),
        cmocka_unit_test(the_same_commands_give_the_same_hash_and_any_difference_shows),
        cmocka_unit_test(the_autopilot_clears_the_example_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
