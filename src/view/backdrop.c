/* Sky, skyline and ground. They fill the window, whatever its shape. */
#include "view/parts.h"

enum { MOST_COPIES = 96 };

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
            canvas_box(canvas, box_grow(band, 1 / canvas->pixels_per_unit), above, below);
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
    for (int copy = first; copy <= min_i(last, first + MOST_COPIES); copy++) {
        Vec2 at = vec2(x + (float)copy * layer->repeat, painter->vanishing_point.y + layer->y - 1);
        canvas_sprite(canvas, frame, pose_at(at, layer->scale, WHITE));
    }
}

/* Over the sky and the skyline, thickest at the horizon. */
static void draw_storm(const Painter *painter, const Canvas *canvas)
{
    float storm = painter->world->storm, horizon = painter->vanishing_point.y;
    Box sky = {canvas->window.x0, horizon - 2, canvas->window.x1, canvas->window.y1};
    if (storm > 0)
        canvas_box(canvas, sky, colour_fade(painter->haze, 0.6f * storm),
                   colour_fade(painter->haze, 0.95f * storm));
}

void backdrop_draw(const Painter *painter)
{
    Canvas plain = painter->canvas;
    plain.atlas = NULL;
    plain.blend = BLEND_OPAQUE;
    plain.window = box_grow(plain.window, 2 / plain.pixels_per_unit);
    draw_sky(painter, &plain);
    ground_draw_floor(painter, &plain);

    Canvas skyline = painter->canvas;
    skyline.atlas = painter->art->skyline;
    for (int i = 0; i < painter->scene->layer_count; i++)
        draw_layer(painter, &skyline, &painter->scene->layers[i], painter->art->layers[i]);
    plain.blend = BLEND_ALPHA;
    ground_draw_roof(painter, &plain);
    draw_storm(painter, &plain);
    ground_draw_kerbs(painter, &painter->canvas);
}
