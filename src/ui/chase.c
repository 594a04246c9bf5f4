#include "ui/chase.h"

#define DASH_PERIOD 24.0f
#define DASH 14.0f
#define TARGET_RED ((Colour){255, 48, 48, 255})

Colour chase_colour(TkMoveMode rule)
{
    return rule == TK_MOVE_CONSTANT ? colour_hex(0x48b4ff) : colour_hex(0xff6458);
}

void chase_tick(Chase *chase, Vec2 target, float limit)
{
    int before = chase->ticks % TRAIL_POINTS;
    chase->ticks = (chase->ticks + 1) % (TRAIL_POINTS * 1000000);
    chase->target = target;
    for (int rule = 0; rule < RULES; rule++) {
        Follower *follower = &chase->followers[rule];
        Vec2 next = tk_move_step(follower->at, target, limit, (TkMoveMode)rule);
        follower->speed = vec2_distance(next, follower->at);
        follower->at = follower->trail[chase->ticks % TRAIL_POINTS] = next;
        follower->travelled[chase->ticks % TRAIL_POINTS] =
            fmodf(follower->travelled[before] + follower->speed, DASH_PERIOD * 120);
    }
}

Vec2 chase_tour(int tick, int ticks_per_stop)
{
    static const Vec2 STOPS[] = {{400, 170}, {-420, -170}, {-260, 190}, {430, -150}, {60, 190}, {-440, -100}};
    return STOPS[tick / ticks_per_stop % COUNT_OF(STOPS)];
}

void chase_draw_line(const Pen *pen, TkMoveMode rule, Vec2 from, Vec2 to, float travelled, float weight)
{
    Colour colour = chase_colour(rule);
    if (rule == TK_MOVE_CONSTANT) {
        canvas_line(&pen->canvas, from, to, 6 * weight, colour, colour);
        return;
    }
    float length = vec2_distance(from, to), period = DASH_PERIOD * weight;
    float first = -fmodf(travelled, period);
    for (int dash = 0; length > 0 && first + (float)dash * period < length; dash++) {
        float start = first + (float)dash * period, end = min_f(start + DASH * weight, length);
        if (end > 0)
            canvas_line(&pen->canvas, vec2_lerp(from, to, max_f(start, 0) / length),
                        vec2_lerp(from, to, end / length), 6 * weight, colour, colour);
    }
}

/* A ring for the round rule and a diamond for the other, both open so that one can sit in another. */
static void draw_mark(const Pen *pen, TkMoveMode rule, Vec2 at, float weight)
{
    Colour colour = colour_mix(chase_colour(rule), WHITE, 0.3f);
    if (rule == TK_MOVE_CONSTANT) {
        canvas_arc(&pen->canvas, at, 14 * weight, 4.5f * weight, 1, colour);
        return;
    }
    for (int side = 0; side < 4; side++) {
        Vec2 from = vec2_add(at, vec2_polar((float)side / 4, 26 * weight));
        Vec2 to = vec2_add(at, vec2_polar((float)(side + 1) / 4, 26 * weight));
        canvas_line(&pen->canvas, vec2_lerp(from, to, -0.06f), vec2_lerp(from, to, 1.06f), 4.5f * weight,
                    colour, colour);
    }
}

static void draw_trail(const Chase *chase, const Pen *pen, TkMoveMode rule, Vec2 head, ChaseLook look)
{
    const Follower *follower = &chase->followers[rule];
    int length = min_i(look.trail_ticks, TRAIL_POINTS - 1);
    for (int back = length; back >= 0; back--) {
        int index = (chase->ticks + TRAIL_POINTS - back) % TRAIL_POINTS;
        Vec2 to = back ? follower->trail[(index + 1) % TRAIL_POINTS] : head;
        Pen fading = pen_faded(pen, ramp_f((float)back, (float)length + 1, (float)length * 0.6f));
        chase_draw_line(&fading, rule, follower->trail[index], to, follower->travelled[index], look.weight);
    }
}

void chase_draw(const Chase *chase, const Pen *pen, ChaseLook look)
{
    Vec2 heads[RULES];
    for (int rule = 0; rule < RULES; rule++) {
        heads[rule] = tk_move_step(chase->followers[rule].at, look.target, look.reach, (TkMoveMode)rule);
        draw_trail(chase, pen, (TkMoveMode)rule, heads[rule], look);
    }
    for (int rule = 0; rule < RULES; rule++)
        draw_mark(pen, (TkMoveMode)rule, heads[rule], look.weight);
    pen_disc(pen, look.target, 9.5f * look.weight, WHITE);
    pen_disc(pen, look.target, 7.5f * look.weight, TARGET_RED);
}

void chase_draw_key(const Pen *pen, TkMoveMode rule, Vec2 centre)
{
    chase_draw_line(pen, rule, vec2(centre.x - 30, centre.y), vec2(centre.x + 7, centre.y), 0, 0.65f);
    draw_mark(pen, rule, vec2(centre.x + 18, centre.y), rule == TK_MOVE_CONSTANT ? 0.75f : 0.52f);
}

void chase_draw_grid(const Pen *pen, Box box, float spacing)
{
    float half_width = 0.6f / pen->canvas.pixels_per_unit;
    Vec2 centre = box_centre(box);
    int columns = (int)((box.x1 - centre.x) / spacing), rows = (int)((box.y1 - centre.y) / spacing);
    for (int i = -columns; i <= columns; i++) {
        Colour colour = colour_fade(MIST, i ? 0.1f : 0.22f);
        float x = centre.x + (float)i * spacing;
        canvas_box(&pen->canvas, (Box){x - half_width, box.y0, x + half_width, box.y1}, colour, colour);
    }
    for (int i = -rows; i <= rows; i++) {
        Colour colour = colour_fade(MIST, i ? 0.1f : 0.22f);
        float y = centre.y + (float)i * spacing;
        canvas_box(&pen->canvas, (Box){box.x0, y - half_width, box.x1, y + half_width}, colour, colour);
    }
}
