/* Weighs a few places to head for, and takes the one that is safest and nearest to its goal. */
#include "sim/autopilot.h"

#include "sim/outlook.h"

enum { GRID_COLUMNS = 15, GRID_ROWS = 9, SIDESTEPS = 12, CROWDED_SHOTS = 12 };

typedef struct {
    Outlook outlook;
    Footing footing;
    TkMoveMode movement;
    float limit;
    Vec2 goal, best;
    float least_cost;
} Choice;

static void consider(Choice *choice, Vec2 target)
{
    const Outlook *outlook = &choice->outlook;
    float cost = vec2_distance(target, choice->goal) + 0.4f * vec2_distance(target, choice->footing.target);
    for (const Threat *threat = outlook->threats;
         threat < outlook->threats + outlook->count && cost < choice->least_cost; threat++) {
        /* Both rules take one long step just as they take many short ones. */
        float reach = choice->limit * (floorf(threat->ticks - 0.01f) + 1);
        Vec2 then = tk_move_step(choice->footing.at, target, reach, choice->movement);
        float gap = box_gap(threat->box, box_around(then, 0, 0));
        if (gap < COMFORT)
            cost += threat->weight * (gap < 4 ? 400000 - gap * 500 : (COMFORT - gap) * 600);
    }
    if (cost < choice->least_cost) {
        choice->least_cost = cost;
        choice->best = target;
    }
}

static void consider_ways_out(Choice *choice)
{
    for (int i = 0; i < 2 * SIDESTEPS; i++) {
        Vec2 sidestep = vec2_polar((float)i / SIDESTEPS, i < SIDESTEPS ? 70 : 140);
        consider(choice, box_clamp(REACH_BOX, vec2_add(choice->footing.at, sidestep)));
    }
    for (int row = 0; row < GRID_ROWS; row++)
        for (int column = 0; column < GRID_COLUMNS; column++)
            consider(choice, vec2(lerp_f(-REACH_X, REACH_X, (float)column / (GRID_COLUMNS - 1)),
                                  lerp_f(-REACH_Y, REACH_Y, (float)row / (GRID_ROWS - 1))));
}

Command autopilot_plan(const World *world, TkMoveMode movement, Footing footing)
{
    Choice choice;
    choice.footing = footing;
    choice.movement = movement;
    choice.limit = world->stage->rules.move_limit;
    choice.goal = choice.best = outlook_goal(world, footing.delay);
    choice.least_cost = INFINITY;
    outlook_watch(&choice.outlook, world, footing.delay);
    if (choice.outlook.count) {
        consider(&choice, choice.goal);
        consider(&choice, footing.target);
        consider(&choice, footing.at);
        consider_ways_out(&choice);
    }
    Command command = command_towards(choice.best, footing.at, movement);
    command.fire = outlook_has_a_shot(world);
    command.gust = world->shot_count >= CROWDED_SHOTS;
    return command;
}

Command autopilot_command(const World *world, TkMoveMode movement)
{
    return autopilot_plan(world, movement, (Footing){world->hero.at, world->hero.target, 0});
}
