/* Bosses of many pieces: parts, guards, strikes, doubles and bodies that split. */
#include "rig.h"
#include "sim/parts.h"

#define BODY "enemy skull sprite x  radius 100\nenemy hand sprite x  radius 80  health 2\n"
#define BOSS "boss b title B  head skull  from 0 118 900"
#define FIGHT "\nwait 100\ntimeline\nfight b"

static Actor *find(Role role, int member)
{
    for (Actor *actor = world.actors; actor < world.actors + MAX_ACTORS; actor++)
        if (actor->alive && actor->role == role && (member == NONE || actor->member == member))
            return actor;
    fail_msg("no actor has role %d and member %d", role, member);
    return NULL;
}

static bool is_open(Role role, int member)
{
    return world_actor_is_open(&world, find(role, member));
}

static void shoot_down(Actor *actor)
{
    actor_damage(&world, actor, actor->health, actor->at);
    play(1);
}

TEST(a_phase_waits_for_its_part_and_later_parts_wait_for_their_phase)
{
    begin(BODY "part hands of hand  at 400 0 0  both\npart bell of hand  at 0 -300 0\n" BOSS
               "\nphase until hands\ngrow bell\nwait 100\nphase until bell\nwait 100\nphase health 4" FIGHT);
    play(GROW_TICKS + 5);
    assert_int_equal(count_actors(ROLE_PART), 3);
    assert_float_equal(find(ROLE_PART, 1)->at.x, -400, 0.01f);
    assert_false(is_open(ROLE_HEAD, NONE));
    shoot_down(find(ROLE_PART, 1));
    assert_float_equal(world_boss_health(&world), 8.0f / 10, 0.001f);
    shoot_down(find(ROLE_PART, 0));
    assert_int_equal(world.boss.phase, 1);
    play(80);
    shoot_down(find(ROLE_PART, 0));
    play(80);
    assert_true(is_open(ROLE_HEAD, NONE));
}

TEST(tails_go_one_by_one_from_the_ends_inwards)
{
    begin(BODY "part tails of hand  count 3  orbit 400  arc 180  in_turn\n" BOSS "\nphase until tails" FIGHT);
    play(GROW_TICKS + 5);
    assert_true(is_open(ROLE_PART, 0) && !is_open(ROLE_PART, 1) && !is_open(ROLE_PART, 2));
    shoot_down(find(ROLE_PART, 0));
    assert_true(!is_open(ROLE_PART, 1) && is_open(ROLE_PART, 2));
}

TEST(a_turning_ring_blocks_shots_but_for_its_gap)
{
    begin(BODY "enemy flame sprite x  radius 90  armoured\n"
               "part ring of flame  count 9  slots 14  orbit 300  tilt 90  spin 90\n" BOSS
               "\nphase health 1000\ngrow ring" FIGHT);
    play(GROW_TICKS + 5);
    held.fire = true;
    play(8 * TICKS_PER_SECOND);
    assert_true(happened[HAPPENED_BOSS_HURT] > 4);
    assert_true(happened[HAPPENED_DEFLECT] > happened[HAPPENED_BOSS_HURT]);
}

TEST(twins_share_one_health_and_swap_their_guard)
{
    begin(BODY "part other of hand  twin  vital\nboss b title B  head skull  from 200 118 900\n"
               "phase health 10\ngrow other\nguard head\nwait 2\nguard part other" FIGHT);
    play(60);
    assert_float_equal(find(ROLE_PART, 0)->at.x, -find(ROLE_HEAD, NONE)->at.x, 0.01f);
    assert_true(is_open(ROLE_PART, 0) && !is_open(ROLE_HEAD, NONE));
    shoot_down(find(ROLE_PART, 0));
    assert_int_equal(world.boss.health, 8);
    play(70);
    assert_true(!is_open(ROLE_PART, 0) && is_open(ROLE_HEAD, NONE));
}

TEST(each_blow_hits_a_hero_who_stays_after_fair_warning_and_misses_one_who_leaves_its_lane)
{
    const char *blows[] = {"sweep", "slam", "grab"};
    for (int run = 0; run < 2 * COUNT_OF(blows); run++) {
        begin(BODY "part hands of hand  at 400 0 0\n" BOSS
                   "\nphase until hands\nwait 1\nstrike hands %s warn 0.8" FIGHT,
              blows[run / 2]);
        play_until(HAPPENED_DIVE);
        Box lane;
        assert_true(world_strike_lane(&world, find(ROLE_PART, 0), &lane) &&
                    box_contains(lane, world.hero.at));
        if (run % 2)
            head_for(200, 200);
        play(FAIR_TICKS);
        assert_int_equal(world.tally.hits, 0);
        play(2 * TICKS_PER_SECOND);
        assert_int_equal(world.tally.hits, run % 2 == 0);
        assert_null(find(ROLE_PART, 0)->strike.step);
    }
}

TEST(doubles_take_nothing_off_the_boss_and_the_true_one_changes_place)
{
    begin(BODY BOSS "\nphase health 10\ndoubles hand count 2\nwait 2\ntimeline\nfight b");
    bool stood[3] = {false};
    play(70);
    for (int deal = 0; deal < 12; deal++, play(120)) {
        assert_int_equal(count_actors(ROLE_DOUBLE), 2);
        stood[round_i(find(ROLE_HEAD, NONE)->at.x / 700) + 1] = true;
        actor_damage(&world, find(ROLE_DOUBLE, NONE), 2, vec3(0, 0, 0));
    }
    assert_true(stood[0] && stood[1] && stood[2]);
    assert_int_equal(world.boss.health, 10);
}

TEST(a_cut_body_grows_a_head_that_fires_and_goes_its_own_way_until_the_limit)
{
    begin(BODY "boss b title B  head skull  from 300 118 900\ntrail hand count 14\n"
               "phase health 10 pieces 2\nwait 3\nfire aimed" FIGHT);
    play(5);
    assert_false(is_open(ROLE_SEGMENT, 0));
    shoot_down(find(ROLE_SEGMENT, 4));
    play(100);
    assert_true(find(ROLE_SEGMENT, 3)->at.x > 0 && find(ROLE_SEGMENT, 4)->at.x < 0 &&
                find(ROLE_SEGMENT, 13)->at.x < 0);
    assert_false(is_open(ROLE_SEGMENT, 9));
    actor_damage(&world, find(ROLE_SEGMENT, 4), 3, vec3(0, 0, 0));
    assert_int_equal(world.boss.health, 7);
    play(110);
    assert_int_equal(happened[HAPPENED_ENEMY_FIRE], 2);
}

TEST(practice_starts_at_the_boss_in_the_scenery_and_speed_of_that_moment)
{
    begin(BODY BOSS "\nphase health 4\nwait 9\ntimeline\nwave doll aside\nspeed 80\nplace flag 900 for "
                    "99\nwait 20\nfight b");
    world_start_at_boss(&world, &stage, 1, NULL);
    play(1);
    assert_int_equal(happened[HAPPENED_BOSS_ARRIVES], 1);
    assert_int_equal(count_actors(ROLE_ON_PATH), 0);
    assert_float_equal(world.speed, 80, 0);
    assert_true(world.prop_count > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phase_waits_for_its_part_and_later_parts_wait_for_their_phase),
        cmocka_unit_test(tails_go_one_by_one_from_the_ends_inwards),
        cmocka_unit_test(a_turning_ring_blocks_shots_but_for_its_gap),
        cmocka_unit_test(twins_share_one_health_and_swap_their_guard),
        cmocka_unit_test(
            each_blow_hits_a_hero_who_stays_after_fair_warning_and_misses_one_who_leaves_its_lane),
        cmocka_unit_test(doubles_take_nothing_off_the_boss_and_the_true_one_changes_place),
        cmocka_unit_test(a_cut_body_grows_a_head_that_fires_and_goes_its_own_way_until_the_limit),
        cmocka_unit_test(practice_starts_at_the_boss_in_the_scenery_and_speed_of_that_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
