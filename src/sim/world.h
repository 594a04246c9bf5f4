/* One stage being played. Commands go in, a tick at a time; everything here may be read but only
 * src/sim changes it. Nothing is allocated: a full pool drops the newcomer. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "base/command.h"
#include "base/random.h"
#include "sim/happening.h"
#include "sim/space.h"
#include "stage/stage.h"

enum {
    MAX_ACTORS = 160,
    MAX_PROPS = 640,
    MAX_SHOTS = 256,
    MAX_BOLTS = 64,
    MAX_PLACERS = 64,
    MAX_HAPPENINGS = 384,
    WAKE_POINTS = 512,
    GUST_FULL = 100,
    SHOT_FADE_TICKS = 6, /* a shot flies on for this long after it has missed */
    /* No hazard can hit until it has been in sight for this long, and this many units across. */
    FAIR_TICKS = 42,
    FAIR_SIZE = 12
};

/* The share of an enemy's radius that hurts: less than can be shot. */
#define BODY_SHARE 0.75f

/* Resolves to nothing once its actor is gone. All zeroes refers to nothing. */
typedef struct {
    int index, generation;
} ActorRef;

typedef struct {
    Vec2 at, was, target;
    int safe_ticks, trip_ticks, reload_ticks;
    int since_hit; /* ticks */
    bool held_fire, owes_shot;
    ActorRef lock;
} Hero;

/* An attack in progress. */
typedef struct {
    int attack, fired, wait;
    bool mirror;
    Vec2 aim;
} Volley;

typedef enum { ROLE_ON_PATH, ROLE_DIVING, ROLE_SCATTERING, ROLE_HEAD, ROLE_SEGMENT } Role;

typedef struct {
    bool alive;
    int generation, kind;
    Role role;
    const WaveStep *wave;
    int formation, member;
    int age;      /* negative while it waits its turn to enter */
    int lifetime; /* the age at which it leaves; 0 if that isn't known */
    int health, seen_ticks, since_hurt;
    float scale;
    Vec3 at, was, velocity;
    Vec2 landing; /* where a dive will cross the hero's plane */
    Volley volley;
} Actor;

typedef struct {
    int present;
    bool spoiled; /* a member got away */
} Formation;

/* A piece of scenery. */
typedef struct {
    int kind, variant, seen_ticks;
    float x, z, scale;
    bool broken;
} Prop;

typedef struct {
    Vec3 at, velocity;
    Vec2 landing;
    int age, flight;
} Shot;

/* The hero's shot. It flies along a line of sight, so its x and y are on the screen. */
typedef struct {
    Vec3 at, was;
    Vec2 swerve;
    ActorRef quarry;
    int age;
    bool gust;
} Bolt;

typedef struct {
    const PlaceStep *step;
    int placed, age;
} Placer;

typedef struct {
    int next, wait;
} Cursor;

typedef enum { BOSS_ABSENT, BOSS_FIGHTING, BOSS_DYING } BossState;

typedef struct {
    BossState state;
    const BossKind *kind;
    int age, phase, health, full_health;
    int shield_ticks, roar_ticks, dying_ticks;
    Cursor cursor;
    ActorRef head, segments[MAX_SEGMENTS];
    float segment_distances[MAX_SEGMENTS];
    int segment_count;
    Path flight; /* begins where the head was */
    int flight_age;
    float flight_pace;
    bool mirror;
    Vec3 wake[WAKE_POINTS]; /* evenly spaced points that the head has passed */
    int wake_newest;
} Boss;

/* What a journey takes from one stage to the next. */
typedef struct {
    int score, lives, extra_lives, gust_charge;
} Purse;

typedef struct {
    int enemies, downed, formations, gates, near_misses, best_chain, hits;
    int first_score; /* when the stage began */
    int clear_bonus, downed_bonus, untouched_bonus;
} Tally;

typedef enum { OUTCOME_PLAYING, OUTCOME_CLEARED, OUTCOME_GAME_OVER } Outcome;

typedef struct {
    const Stage *stage; /* outlives the world */
    Random random;
    int tick;
    Outcome ending;   /* decided; it plays out for a moment */
    int ending_ticks; /* before it becomes the outcome */
    Outcome outcome;

    Hero hero;
    Purse purse;
    Tally tally;
    int chain, gate_streak;
    Vec2 vanishing_point, vanishing_point_was;
    float speed, wanted_speed;
    double distance;

    Cursor cursor;
    Boss boss;
    Actor actors[MAX_ACTORS];
    Formation formations[MAX_ACTORS];
    Prop props[MAX_PROPS]; /* nearest first */
    Shot shots[MAX_SHOTS];
    Bolt bolts[MAX_BOLTS];
    Placer placers[MAX_PLACERS];
    int prop_count, shot_count, bolt_count, placer_count;

    Happening happenings[MAX_HAPPENINGS]; /* of the latest tick */
    int happening_count;
} World;

/* `purse` is NULL at the start of a journey. */
void world_start(World *world, const Stage *stage, uint64_t seed, const Purse *purse);
void world_tick(World *world, Command command);
/* Moves only the ground and the scenery that the stage opens with: a backdrop for menus. */
void world_idle(World *world, Vec2 hero);
uint64_t world_hash(const World *world);

const Actor *world_actor(const World *world, ActorRef ref);
float world_actor_radius(const World *world, const Actor *actor);
/* One of a prop's boxes, in world x and y. */
Box world_prop_box(const Prop *prop, Box box);
Box world_hero_box(const World *world, Vec2 at);
/* The part of its health that the boss has left, over all phases: 0 to 1. */
float world_boss_health(const World *world);
/* Whether shots hurt this actor at present. */
bool world_actor_is_open(const World *world, const Actor *actor);

static inline bool actor_is_present(const Actor *actor)
{
    return actor->alive && actor->age >= 0;
}

static inline bool hero_is_grounded(Vec2 at)
{
    return at.y < -REACH_Y + 6;
}

#endif
