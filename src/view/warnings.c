/* Where hazards will cross the hero's plane: rings that close on a point, and lanes that fill. */
#include "view/parts.h"

#define SHOT_WARNING ((Colour){255, 110, 245, 255})
#define BODY_WARNING ((Colour){255, 170, 50, 255})
#define ARROW_SPACING 120.0f

/* A ring that closes to the hazard's own size just as that arrives. */
static void draw_ring(const Painter *painter, Vec2 at, float ticks_left, float radius, Colour colour)
{
    if (ticks_left <= 0 || ticks_left > WARNING_TICKS)
        return;
    float open = ticks_left / WARNING_TICKS;
    float opacity = ramp_f(open, 1, 0.88f) * (1 - 0.3f * open);
    canvas_sprite(&painter->steady, common_frame(painter->art, ART_WARNING, 0),
                  pose_at(at, (radius + 34 * open) / 46, colour_fade(colour, opacity)));
}

static void draw_inked_line(const Canvas *canvas, Vec2 from, Vec2 to, float opacity)
{
    Colour ink = colour_fade(INK, 0.6f * opacity), colour = colour_fade(BODY_WARNING, opacity);
    canvas_line(canvas, from, to, 8, ink, ink);
    canvas_line(canvas, from, to, 4, colour, colour);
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
        draw_ring(painter, actor->landing, (float)actor->arrives_in + painter->lag, body, BODY_WARNING);
    } else if (!world_strike_lane(painter->world, actor, &lane)) {
        return;
    } else if (strike->step->blow == BLOW_GRAB) {
        float left =
            clamp_f((float)(strike->step->warning - strike->age) + painter->lag, 1, 0.88f * WARNING_TICKS);
        draw_ring(painter, strike->to, left, body, BODY_WARNING);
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
                  world->stage->rules.shot_radius, SHOT_WARNING);
}
