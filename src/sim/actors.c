/* What every enemy and every part of a boss has in common: its slot, its health and its body. */
#include "sim/parts.h"

float world_actor_radius(const World *world, const Actor *actor)
{
    return world->stage->enemies[actor->kind].radius * actor->scale;
}

const Actor *world_actor(const World *world, ActorRef ref)
{
    const Actor *actor = &world->actors[ref.index];
    return actor->alive && actor->generation == ref.generation ? actor : NULL;
}

Actor *actor_get(World *world, ActorRef ref)
{
    return world_actor(world, ref) ? &world->actors[ref.index] : NULL;
}

ActorRef actor_ref(const World *world, const Actor *actor)
{
    return actor ? (ActorRef){(int)(actor - world->actors), actor->generation} : (ActorRef){0};
}

bool world_actor_is_open(const World *world, const Actor *actor)
{
    if (!actor_is_present(actor) || world->stage->enemies[actor->kind].armoured)
        return false;
    if (actor->role == ROLE_HEAD)
        return world->boss.state == BOSS_FIGHTING && world->boss.health > 0 && !world->boss.shield_ticks;
    return actor->role != ROLE_SEGMENT;
}

Actor *actor_spawn(World *world, int kind, Role role)
{
    const EnemyKind *enemy = &world->stage->enemies[kind];
    for (Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (actor->alive)
            continue;
        *actor = (Actor){.alive = true,
                         .generation = actor->generation % 1000000 + 1,
                         .kind = kind,
                         .role = role,
                         .formation = NONE,
                         .health = enemy->health,
                         .since_hurt = TICKS_PER_SECOND,
                         .scale = enemy->scale,
                         .volley.attack = NONE};
        return actor;
    }
    return NULL;
}

void actor_remove(World *world, Actor *actor, bool downed)
{
    actor->alive = false;
    if (actor->formation == NONE)
        return;
    Formation *formation = &world->formations[actor->formation];
    formation->spoiled |= !downed;
    if (--formation->present == 0 && !formation->spoiled)
        score_formation(world, actor->at);
}

void actor_damage(World *world, Actor *actor, int damage, Vec3 at)
{
    const EnemyKind *kind = &world->stage->enemies[actor->kind];
    if (!world_actor_is_open(world, actor)) {
        happen(world, HAPPENED_DEFLECT, at, 0);
        return;
    }
    actor->since_hurt = 0;
    if (actor->role == ROLE_HEAD) {
        boss_damage(world, damage, at);
        return;
    }
    actor->health -= damage;
    if (actor->health > 0) {
        happen(world, HAPPENED_ENEMY_HURT, at, actor->kind);
        return;
    }
    world->tally.downed++;
    score_award(world, HAPPENED_ENEMY_DOWN, actor->at, actor->kind, kind->score);
    if (kind->splits_into != NONE)
        wave_split(world, actor);
    actor_remove(world, actor, true);
}

void actor_keep_above_floor(const World *world, Actor *actor)
{
    float resting = FLOOR_Y + world_actor_radius(world, actor);
    if (actor->at.y < resting || world->stage->enemies[actor->kind].grounded)
        actor->at.y = resting;
}

bool actors_remain(const World *world)
{
    for (int i = 0; i < MAX_ACTORS; i++)
        if (world->actors[i].alive)
            return true;
    return false;
}

static void meet_hero(World *world, Actor *actor)
{
    float radius = world_actor_radius(world, actor);
    Vec2 centre = vec3_xy(actor->at);
    if ((actor->was.z > 0) != (actor->at.z > 0))
        hero_meet(world, hero_gap_to_circle(world, centre, radius * BODY_SHARE), centre, actor->seen_ticks);
    /* A dive is announced by its ring, wherever the diver is. Anything else that leaves the screen
     * must give fair warning again. */
    Box on_screen = project_box(world->vanishing_point, box_around(centre, radius, radius), actor->at.z);
    actor->seen_ticks = actor->role == ROLE_DIVING || is_in_sight(on_screen) ? actor->seen_ticks + 1 : 0;
}

void actors_tick(World *world)
{
    for (Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (!actor->alive || ++actor->age < 0)
            continue;
        actor->since_hurt = min_i(actor->since_hurt + 1, TICKS_PER_SECOND);
        if (actor->role != ROLE_HEAD && actor->role != ROLE_SEGMENT)
            wave_move_member(world, actor);
        if (actor->alive) {
            volley_tick(world, actor);
            meet_hero(world, actor);
        }
    }
}
