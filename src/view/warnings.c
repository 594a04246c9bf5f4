/* Where hazards will cross the hero's plane: rings that close on a point, and lanes that fill. */
#include "view/parts.h"

#define SHOT_WARNING ((Colour){255, 110, 245, 255})
#define BODY_WARNING ((Colour){255, 170, 50, 255})
#define ARROW_SPACING 120.0f
enum { DASHES = 12 };

static void draw_inked_line(const Canvas *canvas, Vec2 from, Vec2 to, float opacity)
{
    Colour ink = colour_fade(INK, 0.85f * opacity), colour = colour_fade(BODY_WARNING, opacity);
    canvas_line(canvas, from, to, 10, ink, ink);
    canvas_line(canvas, from, to, 5, colour, colour);
}

/* A ring that closes to the hazard's own size just as that arrives. A body's is dashed, and as thin
 * however large it is, so that it isn't taken for a hoop. */
static void draw_ring(const Painter *painter, Vec2 at, float ticks_left, float radius, bool is_body)
{
    if (ticks_left <= 0 || ticks_left > WARNING_TICKS)
        return;
    float open = ticks_left / WARNING_TICKS;
    float opacity = ramp_f(open, 1, 0.88f) * (1 - 0.3f * open);
    radius += 34 * open;
    if (!is_body)
        canvas_sprite(&painter->steady, common_frame(painter->art, ART_WARNING, 0),
                      pose_at(at, radius / 46, colour_fade(SHOT_WARNING, opacity)));
    for (int i = 0; i < DASHES && is_body; i++) {
        float turns = (float)i / DASHES + 0.1f * open;
        draw_inked_line(&painter->steady, vec2_add(at, vec2_polar(turns, radius)),
                        vec2_add(at, vec2_polar(turns + 0.62f / DASHES, radius)), opacity);
    }
}

/* The cars of a train all cross at one place, and need only the first one's ring. */
static bool follows_another(const World *world, const Actor *actor)
{
    for (const Actor *other = world->actors; other < world->actors + MAX_ACTORS; other++)
        if (other->alive && other->arrives_in && other->arrives_in < actor->arrives_in &&
            vec2_distance(other->landing, actor->landing) < 2 &&
            world_actor_radius(world, other) >= world_actor_radius(world, actor))
            return true;
    return false;
}

/* Arrows run down the lane, and fill it from its start as the blow draws near. */
static void draw_lane(const Painter *painter, const Strike *strike, Box lane)
{
    const Canvas *canvas = &painter->steady;
    float age = (float)strike->age - painter->lag, opacity = ramp_f(age, 0, 5);
    float ready = ramp_f(age, 0, (float)strike->step->warning);
    Colour wash = colour_fade(BODY_WARNING, opacity * (0.1f + 0.14f * ready));
    canvas_box(canvas, lane, wash, wash);
    const Vec2 corners[] = {{lane.x0, lane.y0}, {lane.x1, lane.y0}, {lane.x1, lane.y1}, {lane.x0, lane.y1}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        draw_inked_line(canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], opacity);

    float length = max_f(vec2_distance(strike->from, strike->to), 1);
    Vec2 ahead = vec2_scale(vec2_sub(strike->to, strike->from), 1 / length);
    for (int i = 0; (float)i * ARROW_SPACING < length * ready; i++) {
        Vec2 tip =
            vec2_add(strike->from, vec2_scale(ahead, ((float)i + fraction_f(age / 30)) * ARROW_SPACING));
        Vec2 back = vec2_sub(tip, vec2_scale(ahead, 24)), wing = vec2(-30 * ahead.y, 30 * ahead.x);
        if (!box_contains(lane, tip))
            continue;
        draw_inked_line(canvas, vec2_add(back, wing), tip, opacity);
        draw_inked_line(canvas, vec2_sub(back, wing), tip, opacity);
    }
}

static void warn_of(const Painter *painter, const Actor *actor)
{
    const Strike *strike = &actor->strike;
    float body = world_actor_radius(painter->world, actor) * BODY_SHARE;
    Box lane;
    if (actor->arrives_in) {
        if (!follows_another(painter->world, actor))
            draw_ring(painter, actor->landing, (float)actor->arrives_in + painter->lag, body, true);
    } else if (!world_strike_lane(painter->world, actor, &lane)) {
        return;
    } else if (strike->step->blow == BLOW_GRAB) {
        float left =
            clamp_f((float)(strike->step->warning - strike->age) + painter->lag, 1, 0.88f * WARNING_TICKS);
        draw_ring(painter, strike->to, left, body, true);
    } else {
        draw_lane(painter, strike, lane);
    }
}

void warnings_draw(const Painter *painter)
{
    const World *world = painter->world;
    if (world->ending != OUTCOME_PLAYING || world_is_a_ride(world))
        return;
    for (const Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++)
        if (actor_is_present(actor))
            warn_of(painter, actor);
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++)
        draw_ring(painter, shot->landing, (float)(shot->flight - shot->age) + painter->lag,
                  world->stage->rules.shot_radius, false);
}
