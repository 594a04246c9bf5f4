/* A stage as checked tables: what its text says, for one difficulty. docs/stages.md is the
 * reference for the text. Times are in ticks, angles in turns and lengths in field units.
 * Things refer to each other by index, or NONE. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "base/colour.h"
#include "base/error.h"
#include "base/field.h"

enum { NONE = -1 };

enum {
    NAME_SIZE = 24,
    TITLE_SIZE = 96,
    FILE_NAME_SIZE = 256,
    MAX_STAGE_FILES = 16,
    MAX_STAGE_BYTES = 1 << 20, /* for each file */
    MAX_KINDS = 64,            /* of scenery, and of enemies */
    MAX_PATHS = 128,
    MAX_ATTACKS = 64,
    MAX_BOSSES = 8,
    MAX_STEPS = 2048,
    MAX_PATH_POINTS = 32,
    MAX_BOXES = 8,
    MAX_SKY_STOPS = 8,
    MAX_LAYERS = 24,
    MAX_TRAILS = 16,
    MAX_SEGMENTS = 48, /* in all of a boss's trails */
    MAX_PHASES = 8
};

typedef enum { EASY, NORMAL, HARD, EXPERT, DIFFICULTIES } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES + 1];

/* The name of a sprite, sheet or tune, and where the text asked for it. */
typedef struct {
    char name[NAME_SIZE];
    int file, line;
} AssetName;

typedef struct {
    float move_limit, hero_width, hero_height;
    int lives, most_lives, first_extra_life, next_extra_life;
    int safe_ticks, trip_ticks, fire_ticks;
    float bolt_speed, bolt_radius, lock_radius, shot_radius, near_miss_gap;
    int most_chain, chain_score, near_miss_score, gate_score, cleared_shot_score;
    int near_miss_charge, gate_charge, chain_charge, gust_bolts, gust_damage;
    int clear_bonus, untouched_bonus, downed_bonus;
} Rules;

typedef struct {
    float height; /* above the horizon */
    Colour colour;
} SkyStop;

typedef struct {
    AssetName sprite;
    float x, y, scale, parallax, drift, repeat;
    int frame;
} Layer;

typedef struct {
    char title[TITLE_SIZE], native[TITLE_SIZE], subtitle[TITLE_SIZE];
    AssetName sheet, skyline, music, weather, stamp;
    float speed, tile, road_width;
    Colour haze, floor[2], road[2];
    int weather_count, par_score;
    SkyStop sky[MAX_SKY_STOPS];
    int sky_count;
    Layer layers[MAX_LAYERS];
    int layer_count;
} Scene;

typedef enum { MATERIAL_DECOR, MATERIAL_TREE, MATERIAL_STONE, MATERIAL_BUSH } Material;

/* Boxes are measured from the point where the thing stands on the ground. */
typedef struct {
    char name[NAME_SIZE];
    AssetName sprite;
    int material, score;
    float frame_rate, shadow;
    Colour debris;
    Box boxes[MAX_BOXES];
    int box_count;
    Box gate;
    int gate_count;
} SceneryKind;

typedef struct {
    char name[NAME_SIZE];
    AssetName sprite, attack_sprite;
    float radius, scale, frame_rate, lean;
    int health, score;
    bool armoured, grounded;
    Colour debris;
    int splits_into, split_count;
} EnemyKind;

/* x and y are where the point appears on the screen while the hero is at the centre. */
typedef struct {
    int tick;
    Vec3 at;
} PathPoint;

typedef struct {
    char name[NAME_SIZE];
    PathPoint points[MAX_PATH_POINTS + 1]; /* a boss puts its own place in front */
    int point_count;
} Path;

typedef enum { SHAPE_LINE, SHAPE_RING } Shape;
typedef enum { AIM_HERO, AIM_ONCE, AIM_CENTRE } Aim;

typedef struct {
    char name[NAME_SIZE];
    int shape, aim, count, repeat, every, windup, flight;
    float spread, grow, angle, turn, lead;
    Vec2 offset, sweep;
    bool core;
} Attack;

typedef struct {
    int enemy, path, count, every;
    bool mirror, vee;
    Vec2 offset;
    Vec3 step;
    float pace, orbit, spin;
    int attack, fire_at, fire_again, shooters;
    int dive_at, dive_flight, dive_stagger;
} WaveStep;

typedef struct {
    int scenery, count, every, duration;
    float x, shift, scatter, sway, sway_period, scale, vary;
    bool both;
} PlaceStep;

typedef struct {
    int path;
    bool mirror;
    float pace;
} FlyStep;

typedef enum { HINT_GATE, HINT_STONE, HINT_CHAIN, HINTS } Hint;

typedef enum {
    STEP_WAIT,
    STEP_WAVE,
    STEP_PLACE,
    STEP_SPEED,
    STEP_HINT,
    STEP_START,
    STEP_FIGHT,
    STEP_FLY,
    STEP_FIRE,
    STEP_ROAR,
    STEP_VERBS
} Verb;

typedef struct {
    Verb verb;
    union {
        int ticks, hint, boss, attack;
        float speed;
        WaveStep wave;
        PlaceStep place;
        FlyStep fly;
    };
} Step;

/* A run of Stage.steps. */
typedef struct {
    int first, count;
} Script;

typedef struct {
    int enemy, count;
    float gap, scale, taper;
} Trail;

/* Repeats until its health is gone. With no health it runs once, and the boss can't be hurt. */
typedef struct {
    int health;
    Script script;
} Phase;

typedef struct {
    char name[NAME_SIZE];
    char title[TITLE_SIZE], native[TITLE_SIZE];
    AssetName music;
    int head;
    Vec3 from;
    float ripple, neck;
    Trail trails[MAX_TRAILS];
    int trail_count;
    Phase phases[MAX_PHASES];
    int phase_count;
} BossKind;

typedef struct {
    Rules rules;
    Scene scene;
    Script timeline;
    SceneryKind scenery[MAX_KINDS];
    EnemyKind enemies[MAX_KINDS];
    Path paths[MAX_PATHS];
    Attack attacks[MAX_ATTACKS];
    BossKind bosses[MAX_BOSSES];
    Step steps[MAX_STEPS];
    char files[MAX_STAGE_FILES][FILE_NAME_SIZE];
    int scenery_count, enemy_count, path_count, attack_count, boss_count, step_count, file_count;
} Stage;

/* Where a stage's text comes from. `read` returns a string that the loader frees, or NULL.
 * It is asked for STAGE_RULES_FILE, the stage's own file, and each plain file name included. */
typedef struct {
    char *(*read)(void *context, const char *name, Error *error);
    void *context;
} StageSource;

#define STAGE_RULES_FILE "rules.txt"

/* An error names the file, the line and the cause. */
bool stage_load(Stage *stage, StageSource source, const char *name, Difficulty difficulty, Error *error);

#endif
