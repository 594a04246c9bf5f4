#include "stage/grammar.h"

/* Each table below defines OWNER as the struct that its fields fill. */
#define AT(word, kind, member) .name = (word), .type = (kind), .offset = offsetof(OWNER, member)
#define RANGE(least, most, usual) .low = (least), .high = (most), .initial = (usual)
#define NUMBER(word, member, least, most, usual) AT(word, FIELD_NUMBER, member), RANGE(least, most, usual)
#define WHOLE(word, member, least, most, usual) AT(word, FIELD_WHOLE, member), RANGE(least, most, usual)
#define SECONDS(word, member, least, most, usual) AT(word, FIELD_SECONDS, member), RANGE(least, most, usual)
#define DEGREES(word, member) AT(word, FIELD_DEGREES, member), RANGE(-3600, 3600, 0)
#define LENGTH(word, member) NUMBER(word, member, -20000, 20000, 0)
#define SCORE(word, member) WHOLE(word, member, 0, 10000000, 0)
#define FLAG(word, member) AT(word, FIELD_FLAG, member)
#define CHOICE(word, member, names) AT(word, FIELD_CHOICE, member), .choices = (names)
#define COLOUR(word, member, usual) AT(word, FIELD_COLOUR, member), .initial = (usual)
#define TITLE(word, member) AT(word, FIELD_TITLE, member)
#define ASSET(word, member) AT(word, FIELD_ASSET, member)
#define REFERENCE(word, member, to) AT(word, FIELD_REFERENCE, member), .table = &(to)
#define LIST(word, of) .name = (word), .type = FIELD_LIST, .table = &(of)
#define TABLE(noun, record, holder, array, item, count, capacity)                                            \
    {                                                                                                        \
        noun, &(record), offsetof(holder, array), sizeof(item), offsetof(holder, count), capacity            \
    }

/* Nothing aimed at the hero may arrive sooner than a player can answer it. */
#define LEAST_FLIGHT 0.75

const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", "expert", NULL};
static const char *const MATERIALS[] = {"decor", "tree", "stone", "bush", NULL};
static const char *const SHAPES[] = {"line", "ring", NULL};
static const char *const AIMS[] = {"hero", "once", "centre", NULL};
static const char *const HINT_NAMES[] = {"gate", "stone", "chain", NULL};

#define OWNER Rules
static const Field RULES_FIELDS[] = {
    {NUMBER("move_limit", move_limit, 20, 30, 24)},
    {NUMBER("hero_width", hero_width, 10, 60, 40)},
    {NUMBER("hero_height", hero_height, 10, 100, 70)},
    {WHOLE("lives", lives, 1, 9, 3)},
    {WHOLE("most_lives", most_lives, 1, 9, 9)},
    {WHOLE("first_extra_life", first_extra_life, 1, 100000000, 200000)},
    {WHOLE("next_extra_life", next_extra_life, 1000, 100000000, 500000)},
    {SECONDS("safe_time", safe_ticks, 0.5, 10, 2)},
    {SECONDS("trip_time", trip_ticks, 0.1, 3, 0.6)},
    {SECONDS("fire_every", fire_ticks, 0.05, 1, 0.12)},
    {NUMBER("bolt_speed", bolt_speed, 100, 1000, 170)},
    {NUMBER("bolt_radius", bolt_radius, 0, 100, 14)},
    {NUMBER("lock_radius", lock_radius, 0, 300, 90)},
    {NUMBER("shot_radius", shot_radius, 6, 30, 24)},
    {NUMBER("near_miss_gap", near_miss_gap, 0, 200, 50)},
    {WHOLE("most_chain", most_chain, 1, 99, 16)},
    {SCORE("chain_score", chain_score)},
    {SCORE("near_miss_score", near_miss_score)},
    {SCORE("gate_score", gate_score)},
    {SCORE("cleared_shot_score", cleared_shot_score)},
    {WHOLE("near_miss_charge", near_miss_charge, 0, 100, 0)},
    {WHOLE("gate_charge", gate_charge, 0, 100, 0)},
    {WHOLE("chain_charge", chain_charge, 0, 100, 0)},
    {WHOLE("gust_bolts", gust_bolts, 1, 24, 12)},
    {WHOLE("gust_damage", gust_damage, 1, 100, 2)},
    {SCORE("clear_bonus", clear_bonus)},
    {SCORE("untouched_bonus", untouched_bonus)},
    {SCORE("downed_bonus", downed_bonus)},
    {0},
};
const Record RULES_RECORD = {RULES_FIELDS, 0};
#undef OWNER

#define OWNER SkyStop
static const Field SKY_FIELDS[] = {
    {NUMBER("height", height, 0, 5000, 0)}, {COLOUR("colour", colour, 0)}, {0}};
static const Record SKY_RECORD = {SKY_FIELDS, 2};
static const Table SKY_TABLE = TABLE("sky", SKY_RECORD, Scene, sky, SkyStop, sky_count, MAX_SKY_STOPS);
#undef OWNER

#define OWNER Layer
static const Field LAYER_FIELDS[] = {
    {ASSET("sprite", sprite)},
    {LENGTH("x", x)},
    {LENGTH("y", y)},
    {NUMBER("scale", scale, 0.1, 10, 1)},
    {NUMBER("parallax", parallax, 0, 4, 1)},
    {NUMBER("drift", drift, -1000, 1000, 0)},
    {NUMBER("repeat", repeat, 200, 20000, 0)},
    {WHOLE("frame", frame, 0, 255, 0)},
    {0},
};
static const Record LAYER_RECORD = {LAYER_FIELDS, 3};
static const Table LAYER_TABLE = TABLE("layer", LAYER_RECORD, Scene, layers, Layer, layer_count, MAX_LAYERS);
#undef OWNER

#define OWNER Scene
static const Field SCENE_FIELDS[] = {
    {TITLE("title", title), .required = true},
    {TITLE("native", native)},
    {TITLE("subtitle", subtitle)},
    {ASSET("sheet", sheet), .required = true},
    {ASSET("skyline", skyline)},
    {ASSET("music", music)},
    {ASSET("stamp", stamp)},
    {ASSET("weather", weather)},
    {WHOLE("weather_count", weather_count, 0, 200, 60)},
    {WHOLE("par", par_score, 1, 100000000, 100000)},
    {NUMBER("speed", speed, 10, 120, 34)},
    {NUMBER("tile", tile, 200, 2000, 300)},
    {NUMBER("road_width", road_width, 0, 4000, 0)},
    {COLOUR("haze", haze, 0xffe2c4)},
    {COLOUR("floor", floor, 0x66b462), .values = 2},
    {COLOUR("road", road, 0xd8c0a0), .values = 2},
    {LIST("sky", SKY_TABLE)},
    {LIST("layer", LAYER_TABLE)},
    {0},
};
const Record SCENE_RECORD = {SCENE_FIELDS, 0};
#undef OWNER

#define OWNER Box
static const Field BOX_FIELDS[] = {
    {LENGTH("left", x0)}, {LENGTH("bottom", y0)}, {LENGTH("right", x1)}, {LENGTH("top", y1)}, {0},
};
static const Record BOX_RECORD = {BOX_FIELDS, 4};
static const Table BOX_TABLE = TABLE("box", BOX_RECORD, SceneryKind, boxes, Box, box_count, MAX_BOXES);
static const Table GATE_TABLE = TABLE("gate", BOX_RECORD, SceneryKind, gate, Box, gate_count, 1);
#undef OWNER

#define OWNER SceneryKind
static const Field SCENERY_FIELDS[] = {
    {ASSET("sprite", sprite), .required = true},
    {CHOICE("material", material, MATERIALS)},
    {SCORE("score", score)},
    {NUMBER("frame_rate", frame_rate, 0, 60, 0)},
    {NUMBER("shadow", shadow, 0, 2000, 0)},
    {COLOUR("debris", debris, 0xffffff)},
    {LIST("box", BOX_TABLE)},
    {LIST("gate", GATE_TABLE)},
    {0},
};
static const Record SCENERY_RECORD = {SCENERY_FIELDS, 0};
const Table SCENERY_TABLE =
    TABLE("scenery", SCENERY_RECORD, Stage, scenery, SceneryKind, scenery_count, MAX_KINDS);
#undef OWNER

#define OWNER EnemyKind
static const Field ENEMY_FIELDS[] = {
    {ASSET("sprite", sprite), .required = true},
    {ASSET("attack_sprite", attack_sprite)},
    {NUMBER("radius", radius, 10, 600, 70)},
    {NUMBER("scale", scale, 0.1, 10, 1)},
    {NUMBER("frame_rate", frame_rate, 0, 60, 10)},
    {NUMBER("lean", lean, -10, 10, 0)},
    {WHOLE("health", health, 1, 10000, 1)},
    {SCORE("score", score)},
    {FLAG("armoured", armoured)},
    {FLAG("grounded", grounded)},
    {COLOUR("debris", debris, 0xffffff)},
    {REFERENCE("splits_into", splits_into, ENEMY_TABLE)},
    {WHOLE("split_count", split_count, 1, 12, 3)},
    {0},
};
static const Record ENEMY_RECORD = {ENEMY_FIELDS, 0};
const Table ENEMY_TABLE = TABLE("enemy", ENEMY_RECORD, Stage, enemies, EnemyKind, enemy_count, MAX_KINDS);
#undef OWNER

#define OWNER PathPoint
static const Field POINT_FIELDS[] = {
    {SECONDS("time", tick, 0, 120, 0)},
    {NUMBER("x", at.x, -3000, 3000, 0)},
    {NUMBER("y", at.y, -3000, 3000, 0)},
    {NUMBER("depth", at.z, -400, 9000, 0)},
    {0},
};
static const Record POINT_RECORD = {POINT_FIELDS, 4};
static const Table POINT_TABLE =
    TABLE("point", POINT_RECORD, Path, points, PathPoint, point_count, MAX_PATH_POINTS);
#undef OWNER

static const Field PATH_FIELDS[] = {{LIST("at", POINT_TABLE), .required = true}, {0}};
static const Record PATH_RECORD = {PATH_FIELDS, 0};
const Table PATH_TABLE = TABLE("path", PATH_RECORD, Stage, paths, Path, path_count, MAX_PATHS);

#define OWNER Attack
static const Field ATTACK_FIELDS[] = {
    {CHOICE("shape", shape, SHAPES)},
    {CHOICE("aim", aim, AIMS)},
    {WHOLE("count", count, 0, 48, 1)},
    {NUMBER("spread", spread, 0, 2000, 200)},
    {DEGREES("angle", angle)},
    {FLAG("core", core)},
    {LENGTH("offset", offset), .values = 2},
    {NUMBER("lead", lead, 0, 1, 0)},
    {SECONDS("windup", windup, 0, 5, 0.3)},
    {SECONDS("flight", flight, LEAST_FLIGHT, 6, 1.4)},
    {WHOLE("repeat", repeat, 1, 100, 1)},
    {SECONDS("every", every, 0.03, 10, 0.2)},
    {DEGREES("turn", turn)},
    {LENGTH("grow", grow)},
    {LENGTH("sweep", sweep), .values = 2},
    {0},
};
static const Record ATTACK_RECORD = {ATTACK_FIELDS, 0};
const Table ATTACK_TABLE = TABLE("attack", ATTACK_RECORD, Stage, attacks, Attack, attack_count, MAX_ATTACKS);
#undef OWNER

#define OWNER Trail
static const Field TRAIL_FIELDS[] = {
    {REFERENCE("enemy", enemy, ENEMY_TABLE)}, {WHOLE("count", count, 0, 32, 1)},
    {NUMBER("gap", gap, 20, 600, 150)},       {NUMBER("scale", scale, 0.1, 4, 1)},
    {NUMBER("taper", taper, 0.5, 1.05, 1)},   {0},
};
static const Record TRAIL_RECORD = {TRAIL_FIELDS, 1};
static const Table TRAIL_TABLE =
    TABLE("trail", TRAIL_RECORD, BossKind, trails, Trail, trail_count, MAX_TRAILS);
#undef OWNER

#define OWNER Phase
static const Field PHASE_FIELDS[] = {{WHOLE("health", health, 0, 10000, 0)}, {0}};
static const Record PHASE_RECORD = {PHASE_FIELDS, 0};
const Table PHASE_TABLE = TABLE("phase", PHASE_RECORD, BossKind, phases, Phase, phase_count, MAX_PHASES);
#undef OWNER

#define OWNER BossKind
static const Field BOSS_FIELDS[] = {
    {TITLE("title", title), .required = true},
    {TITLE("native", native)},
    {ASSET("music", music)},
    {REFERENCE("head", head, ENEMY_TABLE), .required = true},
    {NUMBER("from", from, -3000, 9000, 0), .values = 3, .required = true},
    {NUMBER("ripple", ripple, 0, 300, 0)},
    {NUMBER("neck", neck, 0, 3000, 0)},
    {LIST("trail", TRAIL_TABLE)},
    {0},
};
static const Record BOSS_RECORD = {BOSS_FIELDS, 0};
const Table BOSS_TABLE = TABLE("boss", BOSS_RECORD, Stage, bosses, BossKind, boss_count, MAX_BOSSES);
#undef OWNER

#define OWNER Step
static const Field WAVE_FIELDS[] = {
    {REFERENCE("enemy", wave.enemy, ENEMY_TABLE)},
    {REFERENCE("path", wave.path, PATH_TABLE)},
    {WHOLE("count", wave.count, 0, 32, 1)},
    {SECONDS("every", wave.every, 0, 10, 0)},
    {FLAG("mirror", wave.mirror)},
    {LENGTH("offset", wave.offset), .values = 2},
    {LENGTH("step", wave.step), .values = 3},
    {FLAG("vee", wave.vee)},
    {NUMBER("pace", wave.pace, 0.25, 4, 1)},
    {NUMBER("orbit", wave.orbit, 0, 3000, 0)},
    {DEGREES("spin", wave.spin)},
    {REFERENCE("fire", wave.attack, ATTACK_TABLE)},
    {SECONDS("at", wave.fire_at, 0, 120, 1)},
    {SECONDS("again", wave.fire_again, 0, 120, 0)},
    {WHOLE("shooters", wave.shooters, 0, 32, 32)},
    {SECONDS("dive", wave.dive_at, 0, 120, 0)},
    {SECONDS("stagger", wave.dive_stagger, 0, 10, 0)},
    {SECONDS("flight", wave.dive_flight, LEAST_FLIGHT, 6, 1.2)},
    {0},
};

static const Field PLACE_FIELDS[] = {
    {REFERENCE("scenery", place.scenery, SCENERY_TABLE)},
    {LENGTH("x", place.x)},
    {WHOLE("count", place.count, 0, 10000, 1)},
    {SECONDS("for", place.duration, 0, 3600, 0)},
    {SECONDS("every", place.every, 0, 60, 0.5)},
    {FLAG("both", place.both)},
    {LENGTH("shift", place.shift)},
    {NUMBER("scatter", place.scatter, 0, 20000, 0)},
    {LENGTH("sway", place.sway)},
    {NUMBER("period", place.sway_period, 1, 1000, 8)},
    {NUMBER("scale", place.scale, 0.25, 4, 1)},
    {NUMBER("vary", place.vary, 0, 0.5, 0)},
    {0},
};

static const Field FLY_FIELDS[] = {
    {REFERENCE("path", fly.path, PATH_TABLE)},
    {FLAG("mirror", fly.mirror)},
    {NUMBER("pace", fly.pace, 0.25, 4, 1)},
    {0},
};

static const Field WAIT_FIELDS[] = {{SECONDS("time", ticks, 0, 600, 0)}, {0}};
static const Field SPEED_FIELDS[] = {{NUMBER("speed", speed, 10, 120, 0)}, {0}};
static const Field HINT_FIELDS[] = {{CHOICE("hint", hint, HINT_NAMES)}, {0}};
static const Field FIGHT_FIELDS[] = {{REFERENCE("boss", boss, BOSS_TABLE)}, {0}};
static const Field FIRE_FIELDS[] = {{REFERENCE("attack", attack, ATTACK_TABLE)}, {0}};
static const Field NO_FIELDS[] = {{0}};
#undef OWNER

const VerbSpec VERB_SPECS[STEP_VERBS] = {
    [STEP_WAIT] = {"wait", IN_EITHER, {WAIT_FIELDS, 1}},
    [STEP_WAVE] = {"wave", IN_EITHER, {WAVE_FIELDS, 2}},
    [STEP_PLACE] = {"place", IN_EITHER, {PLACE_FIELDS, 2}},
    [STEP_SPEED] = {"speed", IN_EITHER, {SPEED_FIELDS, 1}},
    [STEP_HINT] = {"hint", IN_TIMELINE, {HINT_FIELDS, 1}},
    [STEP_START] = {"start", IN_TIMELINE, {NO_FIELDS, 0}},
    [STEP_FIGHT] = {"fight", IN_TIMELINE, {FIGHT_FIELDS, 1}},
    [STEP_FLY] = {"fly", IN_PHASE, {FLY_FIELDS, 1}},
    [STEP_FIRE] = {"fire", IN_PHASE, {FIRE_FIELDS, 1}},
    [STEP_ROAR] = {"roar", IN_PHASE, {NO_FIELDS, 0}},
};
