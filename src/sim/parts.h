/* What the files of src/sim ask of each other. */
#ifndef SIM_PARTS_H
#define SIM_PARTS_H

#include "sim/world.h"

/* score.c */
void happen(World *world, HappeningKind kind, Vec3 at, int detail);
/* Reports a happening and pays `points` for it, times the chain. */
void score_award(World *world, HappeningKind kind, Vec3 at, int detail, int points);
void score_formation(World *world, Vec3 at);
void score_gate(World *world);
void score_near_miss(World *world, Vec2 towards);
void score_clear(World *world);

/* hero.c */
void hero_tick(World *world, Command command);
void hero_trip(World *world);
/* A hazard centred on `at` is passing the hero with `gap` to spare: a hit, a near miss or nothing. */
void hero_meet(World *world, float gap, Vec2 at, int seen_ticks);
float hero_gap_to_circle(const World *world, Vec2 centre, float radius);
/* Whether a box on the screen counts as in sight. */
bool is_in_sight(Box on_screen);

/* bolts.c */
void bolts_update_lock(World *world);
void bolts_fire(World *world);
void bolts_release_gust(World *world);
void bolts_tick(World *world);

/* script.c. Runs steps until one has to wait; true once the script has ended. */
bool script_run(World *world, Script script, Cursor *cursor);
/* The number of steps before the timeline's `start`. */
int script_opening_length(const Stage *stage);

/* scenery.c */
void scenery_place(World *world, const PlaceStep *step);
void scenery_advance(World *world);
void scenery_meet_hero(World *world);
void scenery_break(World *world, Prop *prop, Vec3 at);

/* path.c */
int path_duration(const Path *path);
/* In the path's own terms: x and y on the screen. */
Vec3 path_at(const Path *path, float tick);
Vec3 path_to_world(Vec3 point);

/* actors.c */
Actor *actor_spawn(World *world, int kind, Role role);
ActorRef actor_ref(const World *world, const Actor *actor);
Actor *actor_get(World *world, ActorRef ref);
void actor_remove(World *world, Actor *actor, bool downed);
void actor_damage(World *world, Actor *actor, int damage, Vec3 at);
void actor_keep_above_floor(const World *world, Actor *actor);
bool actors_remain(const World *world);
void actors_tick(World *world);

/* waves.c */
void wave_launch(World *world, const WaveStep *wave);
void wave_split(World *world, const Actor *parent);
void wave_move_member(World *world, Actor *actor);

/* attacks.c */
void volley_begin(const World *world, Actor *actor, int attack, bool mirror);
void volley_tick(World *world, Actor *actor);
void shots_tick(World *world);
void shots_clear(World *world, int points_each);

/* boss.c */
void boss_begin(World *world, const BossKind *kind);
void boss_fly(World *world, const FlyStep *step);
void boss_fire(World *world, int attack);
void boss_roar(World *world);
void boss_damage(World *world, int damage, Vec3 at);
void boss_tick(World *world);

/* trail.c: a body that follows the boss's head. */
void trail_begin(World *world, const Actor *head);
void trail_follow(World *world, const Actor *head);

#endif
