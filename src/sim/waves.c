/* Formations, and how their members move: along a path, in a dive, or scattering from a split. */
#include "sim/parts.h"

enum { SCATTER_TICKS = 220, SCATTER_FLEES_AT = 140 };

/* There are as many formations as actors, so one is free whenever an actor is. */
static int free_formation(World *world)
{
    for (int i = 0; i < MAX_ACTORS; i++) {
        if (!world->formations[i].present) {
            world->formations[i].spoiled = false;
            return i;
        }
    }
    return NONE;
}

static Actor *spawn_member(World *world, int kind, Role role, int formation, int member)
{
    Actor *actor = actor_spawn(world, kind, role);
    if (!actor)
        return NULL;
    actor->member = member;
    if (!world->stage->enemies[kind].armoured) {
        actor->formation = formation;
        world->formations[formation].present++;
        world->tally.enemies++;
    }
    return actor;
}

static Vec3 place_in_formation(const WaveStep *wave, int member, int age)
{
    Vec3 offset = vec3_scale(wave->step, (float)member - (float)(wave->count - 1) / 2);
    if (wave->vee) {
        int rank = (member + 1) / 2;
        offset = vec3_scale(wave->step, (float)rank);
        offset.x *= member % 2 ? -1.0f : 1.0f;
    }
    float turns = 0.25f + (float)member / (float)wave->count + wave->spin * (float)age / TICKS_PER_SECOND;
    Vec2 orbit = vec2_polar(turns, wave->orbit);
    return vec3_add(offset, vec3(orbit.x, orbit.y, 0));
}

static void follow_path(const World *world, Actor *actor)
{
    const WaveStep *wave = actor->wave;
    int age = max_i(actor->age, 0);
    Vec3 point = path_at(&world->stage->paths[wave->path], (float)age * wave->pace);
    point = vec3_add(point, vec3(wave->offset.x, wave->offset.y, 0));
    actor->at = vec3_add(path_to_world(point), place_in_formation(wave, actor->member, age));
    if (wave->mirror)
        actor->at.x = -actor->at.x;
    actor_keep_above_floor(world, actor);
}

void wave_launch(World *world, const WaveStep *wave)
{
    int formation = free_formation(world);
    for (int member = 0; member < wave->count; member++) {
        Actor *actor = spawn_member(world, wave->enemy, ROLE_ON_PATH, formation, member);
        if (!actor)
            return;
        actor->wave = wave;
        actor->age = -1 - member * wave->every;
        actor->lifetime =
            max_i(round_i((float)path_duration(&world->stage->paths[wave->path]) / wave->pace), 1);
        follow_path(world, actor);
        actor->was = actor->at;
    }
}

void wave_split(World *world, const Actor *parent)
{
    const EnemyKind *kind = &world->stage->enemies[parent->kind];
    int formation = free_formation(world);
    for (int member = 0; member < kind->split_count; member++) {
        Actor *actor = spawn_member(world, kind->splits_into, ROLE_SCATTERING, formation, member);
        if (!actor)
            return;
        Vec2 outwards = vec2_polar(0.25f + (float)member / (float)kind->split_count, 26);
        actor->at = actor->was = parent->at;
        actor->velocity = vec3(outwards.x, outwards.y, 16);
        actor->lifetime = SCATTER_TICKS;
    }
}

static void begin_dive(World *world, Actor *actor)
{
    actor->role = ROLE_DIVING;
    actor->lifetime = 0;
    actor->landing = world->hero.at;
    if (world->stage->enemies[actor->kind].grounded)
        actor->landing.y = actor->at.y;
    Vec3 course = vec3_sub(vec3(actor->landing.x, actor->landing.y, 0), actor->at);
    actor->velocity = vec3_scale(course, 1 / (float)actor->wave->dive_flight);
    happen(world, HAPPENED_DIVE, actor->at, 0);
}

/* Spreads the shooters evenly through the formation, starting with its leader. */
static bool is_shooter(const WaveStep *wave, int member)
{
    return wave->attack != NONE && member * wave->shooters % wave->count < wave->shooters;
}

static void act_on_path(World *world, Actor *actor)
{
    const WaveStep *wave = actor->wave;
    /* The wave's times are on the path's clock, so a faster wave still acts at the same places. */
    int since_fire = actor->age - round_i((float)wave->fire_at / wave->pace);
    bool fires = wave->fire_again ? since_fire >= 0 && since_fire % wave->fire_again == 0 : since_fire == 0;
    /* Starting afresh during a wind-up would mean never firing at all. */
    if (fires && is_shooter(wave, actor->member) && actor->volley.attack == NONE)
        volley_begin(world, actor, wave->attack, wave->mirror);
    int dive_at = round_i((float)wave->dive_at / wave->pace) + actor->member * wave->dive_stagger;
    if (wave->dive_at && actor->age == dive_at && actor->at.z > 300)
        begin_dive(world, actor);
}

void wave_move_member(World *world, Actor *actor)
{
    if (actor->role == ROLE_ON_PATH) {
        follow_path(world, actor);
        act_on_path(world, actor);
    } else {
        actor->at = vec3_add(actor->at, actor->velocity);
    }
    if (actor->role == ROLE_SCATTERING) {
        actor->velocity = vec3_scale(actor->velocity, 0.94f);
        if (actor->age > SCATTER_FLEES_AT)
            actor->velocity = vec3_add(actor->velocity, vec3(0, 2, 2));
        actor_keep_above_floor(world, actor);
    }
    if (actor->role == ROLE_DIVING ? actor->at.z < BEHIND_Z : actor->age >= actor->lifetime)
        actor_remove(world, actor, false);
}
