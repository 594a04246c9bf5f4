/* Sky, skyline and floor. They fill the window, whatever its shape. */
#include "view/parts.h"

/* Beyond this the checks are too fine to draw, and have faded to one colour. */
#define CHECKS_END_Z 6000.0f
enum { MOST_COLUMNS = 96 };

static void draw_sky(const Painter *painter, const Canvas *canvas)
{
    const Scene *scene = painter->scene;
    float horizon = painter->vanishing_point.y;
    Box band = {canvas->window.x0, horizon, canvas->window.x1, horizon};
    Colour below = scene->haze;
    for (int i = 0; i <= scene->sky_count && band.y1 < canvas->window.y1; i++) {
        Colour above = i < scene->sky_count ? scene->sky[i].colour : below;
        band.y0 = band.y1;
        band.y1 = i < scene->sky_count ? max_f(horizon + scene->sky[i].height, band.y0) : canvas->window.y1;
        if (band.y1 > band.y0)
            canvas_box(canvas, band, above, below);
        below = above;
    }
}

static void draw_layer(const Painter *painter, const Canvas *canvas, const Layer *layer, const Sprite *sprite)
{
    const SpriteFrame *frame = sprite_frame(sprite, layer->frame);
    float x = layer->x + painter->vanishing_point.x * layer->parallax +
              layer->drift * painter->ticks / TICKS_PER_SECOND;
    int first = 0, last = 0;
    if (layer->repeat > 0) {
        first = (int)floorf((canvas->window.x0 - x - frame->extent.x1 * layer->scale) / layer->repeat);
        last = (int)floorf((canvas->window.x1 - x - frame->extent.x0 * layer->scale) / layer->repeat);
    }
    for (int copy = first; copy <= min_i(last, first + MOST_COLUMNS); copy++) {
        Vec2 at = vec2(x + (float)copy * layer->repeat, painter->vanishing_point.y + layer->y - 1);
        canvas_sprite(canvas, frame, pose_at(at, layer->scale, WHITE));
    }
}

/* A line across the floor at one depth. */
typedef struct {
    float scale, y;
    Colour floor[2], road[2];
} Rung;

static Rung rung_at(const Painter *painter, float scale)
{
    const Scene *scene = painter->scene;
    float z = scale > 0 ? FOCAL_LENGTH / scale - FOCAL_LENGTH : 10 * FAR_Z;
    float blur = ramp_f(z, 900, CHECKS_END_Z) / 2;
    Rung rung = {.scale = scale, .y = lerp_f(painter->vanishing_point.y, FLOOR_Y, scale)};
    for (int i = 0; i < 2; i++) {
        rung.floor[i] =
            colour_mix(colour_mix(scene->floor[i], scene->floor[!i], blur), scene->haze, haze_at(z));
        rung.road[i] = colour_mix(colour_mix(scene->road[i], scene->road[!i], blur), scene->haze, haze_at(z));
    }
    return rung;
}

static Vec2 on_rung(const Painter *painter, const Rung *rung, float x)
{
    return vec2(lerp_f(painter->vanishing_point.x, x, rung->scale), rung->y);
}

static void draw_tile(const Painter *painter, const Canvas *canvas, const Rung rungs[2], Vec2 sides,
                      Colour far, Colour near)
{
    const Vec2 corners[4] = {on_rung(painter, &rungs[0], sides.x), on_rung(painter, &rungs[0], sides.y),
                             on_rung(painter, &rungs[1], sides.y), on_rung(painter, &rungs[1], sides.x)};
    canvas_quad(canvas, corners, (Colour[]){far, far, near, near});
}

static void draw_row(const Painter *painter, const Canvas *canvas, const Rung rungs[2], int parity,
                     bool checked)
{
    const Scene *scene = painter->scene;
    float verge = scene->road_width / 2;
    canvas_box(canvas, (Box){canvas->window.x0, rungs[1].y, canvas->window.x1, rungs[0].y}, rungs[0].floor[0],
               rungs[1].floor[0]);
    for (int side = 0; side < 2; side++) {
        float sign = side ? 1.0f : -1.0f;
        int shade = (parity + side) & 1;
        if (verge > 0)
            draw_tile(painter, canvas, rungs, vec2(0, verge * sign), rungs[0].road[shade],
                      rungs[1].road[shade]);
        for (int column = shade; checked && column < MOST_COLUMNS; column += 2) {
            float inner = (verge + (float)column * scene->tile) * sign;
            float x = on_rung(painter, &rungs[0], inner).x;
            if (side ? x > canvas->window.x1 : x < canvas->window.x0)
                break;
            draw_tile(painter, canvas, rungs, vec2(inner, inner + scene->tile * sign), rungs[0].floor[1],
                      rungs[1].floor[1]);
        }
    }
}

/* The scale of the floor where it leaves the bottom of the window. */
static float nearest_scale(const Painter *painter, const Canvas *canvas)
{
    return (painter->vanishing_point.y - canvas->window.y0) / (painter->vanishing_point.y - FLOOR_Y);
}

static void draw_floor(const Painter *painter, const Canvas *canvas)
{
    static const float PLAIN_DEPTHS[] = {11500, 9000, 7400};
    Rung rungs[2] = {rung_at(painter, 0)};
    for (int i = 0; i < COUNT_OF(PLAIN_DEPTHS); i++) {
        rungs[1] = rung_at(painter, depth_scale(PLAIN_DEPTHS[i]));
        draw_row(painter, canvas, rungs, 0, false);
        rungs[0] = rungs[1];
    }
    float tile = painter->scene->tile;
    float travelled = (float)fmod(painter->distance, 2 * (double)tile);
    float last = nearest_scale(painter, canvas);
    int first = (int)((CHECKS_END_Z + travelled) / tile);
    for (int row = first; rungs[0].scale < last; row--) {
        float from_eye = FOCAL_LENGTH + (float)row * tile - travelled;
        rungs[1] = rung_at(painter, from_eye * last > FOCAL_LENGTH ? FOCAL_LENGTH / from_eye : last);
        draw_row(painter, canvas, rungs, row & 1, row < first);
        rungs[0] = rungs[1];
    }
}

/* Kerbs, which also hide the stepped edge between road and grass. */
static void draw_kerbs(const Painter *painter, const Canvas *canvas)
{
    const Scene *scene = painter->scene;
    const float scales[] = {0.08f, 0.16f, 0.3f, 0.55f, 1, max_f(nearest_scale(painter, canvas), 1)};
    for (int i = 0; i + 1 < COUNT_OF(scales) && scene->road_width > 0; i++) {
        Rung far = rung_at(painter, scales[i]), near = rung_at(painter, scales[i + 1]);
        Colour far_colour = colour_mix(far.road[1], scene->haze, 0.55f),
               near_colour = colour_mix(near.road[1], scene->haze, 0.55f);
        for (int side = -1; side <= 1; side += 2) {
            float x = (float)side * scene->road_width / 2;
            draw_tile(painter, canvas, (Rung[]){far, near}, vec2(x - 9, x + 9), far_colour, near_colour);
            for (int edge = -9; edge <= 9; edge += 18)
                canvas_line(canvas, on_rung(painter, &far, x + (float)edge),
                            on_rung(painter, &near, x + (float)edge), 1.2f, far_colour, near_colour);
        }
    }
}

void backdrop_draw(const Painter *painter)
{
    Canvas plain = painter->canvas;
    plain.atlas = NULL;
    plain.blend = BLEND_OPAQUE;
    plain.window = box_grow(plain.window, 2 / plain.pixels_per_unit);
    draw_sky(painter, &plain);
    draw_floor(painter, &plain);

    Canvas skyline = painter->canvas;
    skyline.atlas = painter->art->skyline;
    for (int i = 0; i < painter->scene->layer_count; i++)
        draw_layer(painter, &skyline, &painter->scene->layers[i], painter->art->layers[i]);
    draw_kerbs(painter, &painter->canvas);
}
