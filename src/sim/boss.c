/* A boss: a head that follows each phase's script in turn, and its death. */
#include "sim/parts.h"

enum { SHIELD_TICKS = 70, ROAR_TICKS = 55, SEGMENT_BURST_TICKS = 7, LAST_GASP_TICKS = 50 };

static void begin_phase(Boss *boss, int phase)
{
    boss->phase = phase;
    boss->health = boss->kind->phases[phase].health;
    boss->cursor = (Cursor){0};
}

void boss_begin(World *world, const BossKind *kind)
{
    Actor *head = actor_spawn(world, kind->head, ROLE_HEAD);
    if (!head) {
        /* A boss must not be dropped like a common enemy, so one of those makes room. */
        actor_remove(world, &world->actors[0], false);
        head = actor_spawn(world, kind->head, ROLE_HEAD);
    }
    Boss *boss = &world->boss;
    *boss = (Boss){.state = BOSS_FIGHTING, .kind = kind, .head = actor_ref(world, head), .flight_pace = 1};
    boss->flight.points[0].at = kind->from;
    boss->flight.point_count = 1;
    for (int i = 0; i < kind->phase_count; i++)
        boss->full_health += kind->phases[i].health;
    begin_phase(boss, 0);
    head->at = head->was = path_to_world(kind->from);
    trail_begin(world, head);
    happen(world, HAPPENED_BOSS_ARRIVES, head->at, 0);
}

float world_boss_health(const World *world)
{
    const Boss *boss = &world->boss;
    if (boss->state != BOSS_FIGHTING || !boss->full_health)
        return 0;
    int left = boss->health;
    for (int i = boss->phase + 1; i < boss->kind->phase_count; i++)
        left += boss->kind->phases[i].health;
    return (float)left / (float)boss->full_health;
}

static Vec3 flight_point(const Boss *boss)
{
    return path_at(&boss->flight, (float)boss->flight_age * boss->flight_pace);
}

void boss_fly(World *world, const FlyStep *step)
{
    Boss *boss = &world->boss;
    const Path *path = &world->stage->paths[step->path];
    Path flight = {.points = {{0, flight_point(boss)}}, .point_count = 1};
    for (int i = 0; i < path->point_count; i++) {
        PathPoint point = path->points[i];
        point.at.x *= step->mirror ? -1.0f : 1.0f;
        if (point.tick > 0)
            flight.points[flight.point_count++] = point;
    }
    boss->flight = flight;
    boss->flight_age = 0;
    boss->flight_pace = step->pace;
    boss->mirror = step->mirror;
}

void boss_fire(World *world, int attack)
{
    volley_begin(world, actor_get(world, world->boss.head), attack, world->boss.mirror);
}

void boss_roar(World *world)
{
    world->boss.roar_ticks = ROAR_TICKS;
    happen(world, HAPPENED_BOSS_ROARS, actor_get(world, world->boss.head)->at, 0);
}

static void end_phase(World *world)
{
    Boss *boss = &world->boss;
    Actor *head = actor_get(world, boss->head);
    bool was_beaten = boss->kind->phases[boss->phase].health > 0;
    if (was_beaten) {
        head->volley.attack = NONE;
        shots_clear(world, world->stage->rules.cleared_shot_score);
    }
    if (boss->phase + 1 == boss->kind->phase_count) {
        boss->state = BOSS_DYING;
        happen(world, HAPPENED_BOSS_BEATEN, head->at, 0);
        return;
    }
    begin_phase(boss, boss->phase + 1);
    if (was_beaten) {
        boss->shield_ticks = SHIELD_TICKS;
        happen(world, HAPPENED_BOSS_PHASE, head->at, boss->phase);
    }
}

void boss_damage(World *world, int damage, Vec3 at)
{
    Boss *boss = &world->boss;
    boss->health = max_i(boss->health - damage, 0);
    happen(world, HAPPENED_BOSS_HURT, at, boss->kind->head);
    if (!boss->health)
        end_phase(world);
}

static void fight(World *world, Actor *head)
{
    Boss *boss = &world->boss;
    const Phase *phase = &boss->kind->phases[boss->phase];
    if (script_run(world, phase->script, &boss->cursor)) {
        if (phase->health)
            boss->cursor = (Cursor){0};
        else
            end_phase(world);
    }
    boss->shield_ticks = max_i(boss->shield_ticks - 1, 0);
    boss->roar_ticks = max_i(boss->roar_ticks - 1, 0);
    boss->flight_age++;
    head->at = path_to_world(flight_point(boss));
    actor_keep_above_floor(world, head);
}

/* The body bursts from the tail up, and the head goes last. */
static void die(World *world, Actor *head)
{
    Boss *boss = &world->boss;
    const EnemyKind *enemies = world->stage->enemies;
    boss->dying_ticks++;
    if (boss->segment_count && boss->dying_ticks == SEGMENT_BURST_TICKS) {
        Actor *segment = actor_get(world, boss->segments[--boss->segment_count]);
        score_award(world, HAPPENED_ENEMY_DOWN, segment->at, segment->kind, enemies[segment->kind].score);
        actor_remove(world, segment, true);
        boss->dying_ticks = 0;
    } else if (boss->dying_ticks == LAST_GASP_TICKS) {
        score_award(world, HAPPENED_BOSS_DOWN, head->at, head->kind, enemies[head->kind].score);
        actor_remove(world, head, true);
        boss->state = BOSS_ABSENT;
    }
}

void boss_tick(World *world)
{
    Boss *boss = &world->boss;
    Actor *head = actor_get(world, boss->head);
    boss->age++;
    if (boss->state == BOSS_FIGHTING)
        fight(world, head);
    else
        die(world, head);
    trail_follow(world, head);
}
