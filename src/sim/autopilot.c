#include "sim/autopilot.h"

#include "sim/parts.h"

enum {
    MAX_THREATS = 192,
    FORESIGHT_TICKS = 56,
    PATIENCE_TICKS = 110,
    GRID_COLUMNS = 11,
    GRID_ROWS = 7,
    SIDESTEPS = 12
};
#define COMFORT 34.0f /* the clearance that the pilot would like */

/* Where the hero's centre must not be, and when. */
typedef struct {
    Box box;
    float ticks, weight;
} Threat;

typedef struct {
    Threat threats[MAX_THREATS];
    int count;
    Vec2 goal;
} Outlook;

static void add_threat(Outlook *outlook, const World *world, Box box, float ticks, float weight)
{
    Box hero = world_hero_box(world, vec2(0, 0));
    box = (Box){box.x0 - hero.x1, box.y0 - hero.y1, box.x1 + hero.x1, box.y1 + hero.y1};
    if (ticks > 0 && ticks < FORESIGHT_TICKS && outlook->count < MAX_THREATS &&
        box_gap(box, REACH_BOX) < COMFORT)
        outlook->threats[outlook->count++] = (Threat){box, ticks, weight / (ticks + 6)};
}

static bool actor_is_in_sight(const World *world, const Actor *actor)
{
    float radius = world_actor_radius(world, actor);
    return actor_is_present(actor) &&
           is_in_sight(project_box(world->vanishing_point, box_around(vec3_xy(actor->at), radius, radius),
                                   actor->at.z));
}

static void watch_actor(Outlook *outlook, const World *world, const Actor *actor)
{
    Vec3 velocity = vec3_sub(actor->at, actor->was);
    if (velocity.z * actor->at.z >= 0)
        return;
    float ticks = -actor->at.z / velocity.z;
    /* A dive is straight; anything else may yet turn. */
    float room = world_actor_radius(world, actor) * 0.8f + (actor->role == ROLE_DIVING ? 0 : ticks * 2);
    Vec2 crossing = vec3_xy(vec3_add(actor->at, vec3_scale(velocity, ticks)));
    add_threat(outlook, world, box_around(crossing, room, room), ticks, 1);
}

static void watch_hazards(Outlook *outlook, const World *world)
{
    float radius = world->stage->rules.shot_radius;
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++)
        add_threat(outlook, world, box_around(shot->landing, radius, radius),
                   (float)(shot->flight - shot->age), 1);
    for (const Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++)
        if (actor_is_in_sight(world, actor) || (actor->alive && actor->role == ROLE_DIVING))
            watch_actor(outlook, world, actor);
    for (const Prop *prop = world->props; prop < world->props + world->prop_count; prop++) {
        const SceneryKind *kind = &world->stage->scenery[prop->kind];
        if (prop->broken || !prop->seen_ticks || kind->material == MATERIAL_DECOR)
            continue;
        for (int i = 0; i < kind->box_count; i++)
            add_threat(outlook, world, world_prop_box(prop, kind->boxes[i]), prop->z / max_f(world->speed, 1),
                       kind->material == MATERIAL_BUSH ? 0.05f : 1);
    }
}

/* Where to be for the reticle to cover a point. */
static Vec2 stance_for(Vec2 on_screen)
{
    Vec2 stance = on_screen;
    for (int i = 0; i < 3; i++)
        stance = box_clamp(REACH_BOX, vec2_add(stance, vec2_sub(on_screen, reticle_for(stance))));
    return stance;
}

/* It lets a formation show itself before taking it apart, since a demo is there to be watched. */
static bool is_worth_shooting(const World *world, const Actor *actor)
{
    return actor_is_in_sight(world, actor) && world_actor_is_open(world, actor) && actor->at.z > 200 &&
           (actor->role != ROLE_ON_PATH || (actor->seen_ticks > PATIENCE_TICKS && actor->at.z < 1900));
}

static bool has_something_to_shoot(const World *world)
{
    const Actor *locked = world_actor(world, world->hero.lock);
    if (locked)
        return is_worth_shooting(world, locked);
    Vec2 reticle = reticle_for(world->hero.at);
    for (const Prop *prop = world->props; prop < world->props + world->prop_count && prop->z < 2400; prop++) {
        const SceneryKind *kind = &world->stage->scenery[prop->kind];
        if (!prop->broken && kind->material == MATERIAL_TREE && prop->z > 0 &&
            box_contains(project_box(world->vanishing_point, world_prop_box(prop, kind->boxes[0]), prop->z),
                         reticle))
            return true;
    }
    return false;
}

static Vec2 choose_goal(const World *world)
{
    for (const Prop *prop = world->props; prop < world->props + world->prop_count; prop++) {
        const SceneryKind *kind = &world->stage->scenery[prop->kind];
        if (kind->gate_count && prop->z > 0 && prop->z < world->speed * 36)
            return box_clamp(REACH_BOX, box_centre(world_prop_box(prop, kind->gate)));
    }
    Vec2 goal = vec2(0, -60);
    float least_effort = 10 * FAR_Z;
    for (const Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        if (!is_worth_shooting(world, actor))
            continue;
        Vec2 stance = stance_for(project(world->vanishing_point, actor->at));
        float effort = vec2_distance(stance, world->hero.at) + actor->at.z * 0.1f;
        if (effort < least_effort) {
            least_effort = effort;
            goal = stance;
        }
    }
    return goal;
}

static float cost_of(const Outlook *outlook, const World *world, Vec2 target, TkMoveMode movement)
{
    const Hero *hero = &world->hero;
    float cost = vec2_distance(target, outlook->goal) + 0.4f * vec2_distance(target, hero->target);
    for (const Threat *threat = outlook->threats; threat < outlook->threats + outlook->count; threat++) {
        /* Both rules take one long step just as they take many short ones. */
        float reach = world->stage->rules.move_limit * (floorf(threat->ticks - 0.01f) + 1);
        Vec2 then = tk_move_step(hero->at, target, reach, movement);
        float gap = box_gap(threat->box, box_around(then, 0, 0));
        if (gap < COMFORT)
            cost += threat->weight * (gap < 4 ? 400000 - gap * 500 : (COMFORT - gap) * 600);
    }
    return cost;
}

static int list_candidates(const Outlook *outlook, const Hero *hero, Vec2 *candidates)
{
    int count = 0;
    candidates[count++] = outlook->goal;
    candidates[count++] = hero->target;
    candidates[count++] = hero->at;
    for (int i = 0; i < 2 * SIDESTEPS && outlook->count; i++) {
        Vec2 sidestep = vec2_polar((float)i / SIDESTEPS, i < SIDESTEPS ? 70 : 140);
        candidates[count++] = box_clamp(REACH_BOX, vec2_add(hero->at, sidestep));
    }
    for (int row = 0; row < GRID_ROWS && outlook->count; row++)
        for (int column = 0; column < GRID_COLUMNS; column++)
            candidates[count++] = vec2(lerp_f(-REACH_X, REACH_X, (float)column / (GRID_COLUMNS - 1)),
                                       lerp_f(-REACH_Y, REACH_Y, (float)row / (GRID_ROWS - 1)));
    return count;
}

Command autopilot_command(const World *world, TkMoveMode movement)
{
    Outlook outlook;
    outlook.count = 0;
    outlook.goal = choose_goal(world);
    watch_hazards(&outlook, world);

    Vec2 candidates[3 + 2 * SIDESTEPS + GRID_COLUMNS * GRID_ROWS];
    int count = list_candidates(&outlook, &world->hero, candidates);
    Vec2 best = outlook.goal;
    float least_cost = INFINITY;
    for (int i = 0; i < count; i++) {
        float cost = cost_of(&outlook, world, candidates[i], movement);
        if (cost < least_cost) {
            least_cost = cost;
            best = candidates[i];
        }
    }
    Command command = command_towards(best, world->hero.at, movement);
    command.fire = has_something_to_shoot(world);
    command.gust = world->shot_count >= 12;
    return command;
}
