/* Scenery comes out of the haze and rushes past with the ground. It all moves at one speed, so
 * the list stays in order of depth. */
#include <string.h>

#include "sim/parts.h"

Box world_prop_box(const Prop *prop, Box box)
{
    return (Box){prop->x + box.x0 * prop->scale, FLOOR_Y + box.y0 * prop->scale,
                 prop->x + box.x1 * prop->scale, FLOOR_Y + box.y1 * prop->scale};
}

void scenery_place(World *world, const PlaceStep *step)
{
    if (world->placer_count < MAX_PLACERS)
        world->placers[world->placer_count++] = (Placer){.step = step};
}

static void add_prop(World *world, const PlaceStep *step, float x, float side)
{
    float scatter = random_between(&world->random, -step->scatter, step->scatter);
    float size = random_between(&world->random, 1 - step->vary, 1 + step->vary);
    int variant = random_below(&world->random, 1024);
    if (world->prop_count < MAX_PROPS)
        world->props[world->prop_count++] = (Prop){.kind = step->scenery,
                                                   .variant = variant,
                                                   .x = (x + scatter) * side,
                                                   .z = FAR_Z,
                                                   .scale = step->scale * size};
}

static bool placer_is_done(const Placer *placer)
{
    const PlaceStep *step = placer->step;
    return step->duration ? placer->age >= step->duration : placer->placed >= step->count;
}

static void place_next(World *world, Placer *placer)
{
    const PlaceStep *step = placer->step;
    float number = (float)placer->placed++;
    float x = step->x + step->shift * number + step->sway * sin_turns(number / step->sway_period);
    add_prop(world, step, x, 1);
    if (step->both)
        add_prop(world, step, x, -1);
}

static void run_placer(World *world, Placer *placer)
{
    const PlaceStep *step = placer->step;
    if (!step->every && !step->duration) {
        /* A row abreast. */
        while (!placer_is_done(placer) && placer->placed < MAX_PROPS)
            place_next(world, placer);
        placer->placed = step->count;
    } else if (!placer_is_done(placer) && placer->age % max_i(step->every, 1) == 0) {
        place_next(world, placer);
    }
    placer->age++;
}

void scenery_advance(World *world)
{
    int passed = 0;
    for (int i = 0; i < world->prop_count; i++) {
        world->props[i].z -= world->speed;
        passed += world->props[i].z < BEHIND_Z;
    }
    world->prop_count -= passed;
    memmove(world->props, world->props + passed, sizeof(Prop) * (size_t)world->prop_count);

    int kept = 0;
    for (int i = 0; i < world->placer_count && world->speed > 0; i++) {
        run_placer(world, &world->placers[i]);
        if (!placer_is_done(&world->placers[i]))
            world->placers[kept++] = world->placers[i];
    }
    world->placer_count = kept;
}

void scenery_break(World *world, Prop *prop, Vec3 at)
{
    prop->broken = true;
    score_award(world, HAPPENED_SCENERY_DOWN, at, prop->kind, world->stage->scenery[prop->kind].score);
}

static Box prop_bounds(const Prop *prop, const SceneryKind *kind)
{
    Box all = kind->boxes[0];
    for (int i = 1; i < kind->box_count; i++) {
        Box box = kind->boxes[i];
        all =
            (Box){min_f(all.x0, box.x0), min_f(all.y0, box.y0), max_f(all.x1, box.x1), max_f(all.y1, box.y1)};
    }
    return world_prop_box(prop, all);
}

static void pass_hero(World *world, Prop *prop, const SceneryKind *kind)
{
    Box hero = world_hero_box(world, world->hero.at);
    float gap = FIELD_WIDTH;
    Vec2 nearest = world->hero.at;
    for (int i = 0; i < kind->box_count && kind->material != MATERIAL_DECOR; i++) {
        Box box = world_prop_box(prop, kind->boxes[i]);
        if (box_gap(box, hero) < gap) {
            gap = box_gap(box, hero);
            nearest = box_clamp(box, world->hero.at);
        }
    }
    if (kind->gate_count) {
        if (gap > 0 && box_contains(world_prop_box(prop, kind->gate), world->hero.at)) {
            score_gate(world);
            return;
        }
        world->gate_streak = 0;
    }
    if (kind->material != MATERIAL_BUSH)
        hero_meet(world, gap, nearest, prop->seen_ticks);
    else if (gap <= 0)
        hero_trip(world);
}

void scenery_meet_hero(World *world)
{
    for (int i = 0; i < world->prop_count; i++) {
        Prop *prop = &world->props[i];
        const SceneryKind *kind = &world->stage->scenery[prop->kind];
        if (prop->broken || !(kind->box_count + kind->gate_count))
            continue;
        if (prop->z <= 0 && prop->z + world->speed > 0 && world->ending == OUTCOME_PLAYING)
            pass_hero(world, prop, kind);
        else if (prop->z < CLEAR_Z && prop->seen_ticks < FAIR_TICKS)
            prop->seen_ticks +=
                is_in_sight(project_box(world->vanishing_point, prop_bounds(prop, kind), prop->z));
    }
}
