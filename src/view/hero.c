/* The hero: which pose, and how solid. */
#include "view/parts.h"

enum { TUMBLE_TICKS = 36, CHEER_AFTER_TICKS = 30, RIM_STEPS = 6, POOL_SIDES = 14, BUSY_SHOTS = 10 };
#define RIM_LIGHT ((Colour){214, 255, 255, 255})
#define POOL_SHADE ((Colour){44, 24, 120, 255})
#define SPRITE_HALF_WIDTH 42.0f
#define SPRITE_HALF_HEIGHT 60.0f
#define SEAT_DROP 40.0f

void bearing_tick(Bearing *bearing, Vec2 step, float limit)
{
    bearing->bank = lerp_f(bearing->bank, clamp_f(1.5f * step.x / limit, -1, 1), 0.2f);
    bearing->ticks = bearing->ticks < 1e6f ? bearing->ticks + 1 : 0;
}

/* A picture of the hero, and how it is placed. */
typedef struct {
    const SpriteFrame *frame;
    Pose pose;
} Figure;

static Figure in_flight(const Art *art, Bearing bearing, Pose pose)
{
    /* The nearest of five poses, turned by what is left over so that banking looks continuous. */
    int step = round_i(bearing.bank * 2);
    pose.turns -= (bearing.bank * 2 - (float)step) * 14 / 360;
    return (Figure){common_frame(art, (CommonSprite)(ART_HERO_FLY + step), (int)(bearing.ticks / 4)), pose};
}

static Figure flying_or_running(const Art *art, Bearing bearing, Pose pose)
{
    if (!hero_is_grounded(pose.at))
        return in_flight(art, bearing, pose);
    pose.turns -= 0.035f * bearing.bank;
    return (Figure){common_frame(art, ART_HERO_RUN, (int)(bearing.ticks / 3)), pose};
}

/* It is made of plain shapes, since a sprite this large would show its sheet's dithering on a pale sky. */
static void draw_pool(const Canvas *canvas, Vec2 centre, float strength)
{
    static const struct {
        float radius, opacity;
    } RINGS[] = {{0, 0.85f}, {56, 0.68f}, {92, 0.2f}, {128, 0}};
    for (int ring = 1; ring < COUNT_OF(RINGS) && strength > 0; ring++) {
        const Colour in = colour_fade(POOL_SHADE, RINGS[ring - 1].opacity * strength),
                     out = colour_fade(POOL_SHADE, RINGS[ring].opacity * strength);
        canvas_ring(canvas, centre, (RingEdge){RINGS[ring - 1].radius, in},
                    (RingEdge){RINGS[ring].radius, out}, POOL_SIDES);
    }
}

/* The rim shows through a faded hero, so in a pale scene a light one would wash the hero out. */
static Colour rim_colour(const Painter *painter)
{
    float faded = ramp_f(painter->view->hero_opacity, 0.85f, 0.7f);
    return colour_mix(RIM_LIGHT, INK, faded * ramp_f(colour_brightness(painter->haze), 0.5f, 0.7f));
}

/* The hero's own shape in light, stepped out on every side, over a pool of shade. One or the other
 * stands out against any background. Both strengthen as the field grows busy. */
static void draw_rim_lit(const Painter *painter, Figure figure)
{
    const Canvas *canvas = &painter->steady;
    float busy = painter->view->bustle, solid = (float)figure.pose.colour.a / 255;
    draw_pool(canvas, figure.pose.at, busy * solid);
    const Colour tint = rim_colour(painter);
    SpriteFrame shape = {.extent = figure.frame->extent, .picture = figure.frame->silhouette};
    for (int i = 0; i < RIM_STEPS; i++) {
        Pose rim = figure.pose;
        rim.at = vec2_add(rim.at, vec2_polar((float)i / RIM_STEPS, 2.5f + 3.5f * busy));
        /* They overlap, so they must thin out faster than the hero does. */
        rim.colour = colour_fade(tint, (0.55f + 0.45f * busy) * solid * solid * solid * solid);
        canvas_sprite(canvas, &shape, rim);
    }
    canvas_sprite(canvas, figure.frame, figure.pose);
}

void view_draw_flier(const Art *art, const Canvas *canvas, Bearing bearing, Pose pose)
{
    Canvas world = *canvas;
    world.atlas = art->world;
    Figure figure = flying_or_running(art, bearing, pose);
    canvas_sprite(&world, figure.frame, figure.pose);
}

/* Enemy shots are drawn over the hero, so only bodies and scenery can be hidden. */
static bool hides_a_hazard(const World *world)
{
    Box body = box_around(world->hero.at, SPRITE_HALF_WIDTH, SPRITE_HALF_HEIGHT);
    for (const Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++) {
        /* The hero doesn't fade for an enemy larger than itself, which shows round it anyway. Nor does it for
         * a boss, whose blows all have warnings of their own. In both cases a faded hero would be hard to
         * find. */
        if (actor_is_present(actor) && !actor_is_of_boss(actor) &&
            !world->stage->enemies[actor->kind].harmless && !actor->submerged && actor->at.z > 0 &&
            world_actor_radius(world, actor) * depth_scale(&world->camera, actor->at.z) <
                SPRITE_HALF_HEIGHT &&
            box_contains(body, project(&world->camera, actor->at)))
            return true;
    }
    for (const Prop *prop = world->props;
         prop < world->props + world->prop_count && prop->z < world->speed * 75; prop++) {
        const SceneryKind *kind = &world->stage->scenery[prop->kind];
        for (int i = 0; i < kind->box_count && !prop->broken && kind->material != MATERIAL_DECOR; i++) {
            Box box = world_prop_box(prop, kind->boxes[i]);
            if (prop->z > 0 && box_gap(box, body) < 60 &&
                box_gap(body, project_box(&world->camera, box, prop->z)) < -8)
                return true;
        }
    }
    return false;
}

void hero_look_tick(View *view, const World *world)
{
    const Hero *hero = &world->hero;
    bearing_tick(&view->bearing, vec2_sub(hero->at, hero->was), world->stage->rules.move_limit);
    view->hero_opacity =
        lerp_f(view->hero_opacity, hides_a_hazard(world) ? lerp_f(0.65f, 0.85f, view->bustle) : 1, 0.2f);
    float bustle = world->boss.state == BOSS_FIGHTING ? 1 : ramp_f((float)world->shot_count, 0, BUSY_SHOTS);
    view->bustle += clamp_f(bustle - view->bustle, -0.01f, 0.03f);
    view->muzzle_ticks = max_i(view->muzzle_ticks - 1, 0);
    bool same_lock = hero->lock.index == view->lock.index && hero->lock.generation == view->lock.generation;
    view->lock_ticks = same_lock ? min_f(view->lock_ticks + 1, TICKS_PER_SECOND) : 0;
    view->lock = hero->lock;
}

static void draw_last_fall(const Painter *painter, Pose pose)
{
    float ticks = (float)painter->world->ending_ticks + painter->moment.fraction;
    float landed = ramp_f(ticks, 0, 50);
    pose.at.y =
        lerp_f(pose.at.y, painter->world->camera.floor_y + 40, landed * landed) + 90 * sin_turns(landed / 2);
    pose.turns = 1.2f * landed * (2 - landed);
    canvas_sprite(&painter->steady,
                  common_frame(painter->art, ART_HERO_FALL, landed < 1 ? (int)(ticks / 4) : 0), pose);
}

/* The mount swims under the hero, and leans further into a turn. */
static void draw_rider(const Painter *painter, Pose pose)
{
    Bearing bearing = painter->view->bearing;
    Pose mount = pose;
    mount.at.y += 5 * sin_turns(painter->ticks / 70) - SEAT_DROP;
    mount.turns = -0.05f * bearing.bank;
    /* At the foot of the field the hero sits lower on it, so that it stays in the picture. */
    float lowest = FIELD_BOX.y0 - sprite_frame(painter->art->ride, 0)->extent.y0;
    mount.at.y = max_f(mount.at.y, min_f(lowest, pose.at.y));
    canvas_sprite(&painter->steady, sprite_frame(painter->art->ride, (int)(painter->ticks / 5)), mount);
    draw_rim_lit(painter, in_flight(painter->art, bearing, pose));
}

static void draw_hit_box(const Painter *painter)
{
    Box box = world_hero_box(painter->world, painter->moment.hero);
    const Colour edges[] = {INK, WHITE, colour_hex(0xff4060)};
    for (int i = 0; i < COUNT_OF(edges); i++)
        canvas_box(&painter->steady, box_grow(box, 2 - 2 * (float)i), colour_fade(edges[i], 0.6f),
                   colour_fade(edges[i], 0.6f));
}

static void draw_ghost(const Painter *painter)
{
    view_draw_flier(painter->art, &painter->steady, (Bearing){0, painter->view->bearing.ticks},
                    pose_at(painter->moment.ghost, 1, (Colour){150, 225, 255, 115}));
}

static void draw_crane(const Painter *painter)
{
    Pose pose = pose_at(crane_place(painter->moment.hero), 1, WHITE);
    pose.at.y += 6 * sin_turns(painter->ticks / 50);
    pose.turns = -0.05f * painter->view->bearing.bank;
    canvas_sprite(&painter->steady, common_frame(painter->art, ART_CRANE, (int)(painter->ticks / 6)), pose);
}

void hero_draw(const Painter *painter)
{
    const View *view = painter->view;
    const World *world = painter->world;
    const Hero *hero = &world->hero;
    const Canvas *canvas = &painter->steady;
    int beat = (int)(painter->ticks / 5);
    Pose pose = pose_at(painter->moment.hero, 1, WHITE);
    if (painter->moment.has_ghost)
        draw_ghost(painter);
    if (world->stage->rules.crane_ticks && world->ending != OUTCOME_GAME_OVER)
        draw_crane(painter);
    if (painter->art->ride) {
        draw_rider(painter, pose);
        return;
    }
    if (world->ending == OUTCOME_GAME_OVER) {
        draw_last_fall(painter, pose);
        return;
    }
    if (world->ending == OUTCOME_CLEARED && world->ending_ticks > CHEER_AFTER_TICKS) {
        canvas_sprite(canvas, common_frame(painter->art, ART_HERO_CHEER, beat / 2), pose);
        return;
    }

    if (hero->safe_ticks) {
        /* A bubble that shrinks as the safe time runs out. */
        float left = ramp_f((float)hero->safe_ticks, 0, 40);
        canvas_sprite(canvas, common_frame(painter->art, ART_SHOCK, 0),
                      pose_at(pose.at, 1.2f + 0.6f * left, colour_fade(colour_hex(0xbef5ff), 0.8f * left)));
    }
    float shimmer = hero->safe_ticks ? 0.75f + 0.2f * sin_turns(painter->ticks / 22) : 1;
    pose.colour = colour_fade(WHITE, min_f(view->hero_opacity, shimmer));
    if (hero->since_hit < TUMBLE_TICKS) {
        pose.turns = ease_f(((float)hero->since_hit + painter->moment.fraction) / TUMBLE_TICKS);
        draw_rim_lit(painter, (Figure){common_frame(painter->art, ART_HERO_FALL, beat), pose});
    } else if (hero->trip_ticks) {
        draw_rim_lit(painter, (Figure){common_frame(painter->art, ART_HERO_TRIP, beat), pose});
    } else {
        draw_rim_lit(painter, flying_or_running(painter->art, view->bearing, pose));
    }
    if (view->comfort.hit_box)
        draw_hit_box(painter);
}
