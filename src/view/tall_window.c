/* What a window taller than the field has room for: stars and clouds in the high sky, which a steep
 * climb also shows, and things on the ground that pass under the hero. */
#include "view/parts.h"

#define LOWEST_STAR 330.0f /* above the horizon */
#define STAR_CELL 74.0f
#define LOWEST_WISP 560.0f
#define WISP_WIDTH 760.0f
#define WISP_HEIGHT 44.0f
#define LITTER_CELL 130.0f
#define LITTER_FAR_Z 700.0f
enum { MOST_ROWS = 48, MOST_COLUMNS = 48 };

bool window_is_tall(const Painter *painter)
{
    return painter->steady.window.y0 < FIELD_BOX.y0 - 90;
}

static bool has_open_sky(const Painter *painter)
{
    return painter->scene->surface <= 0 && painter->scene->ceiling <= 0 && painter->scene->leaf <= 0;
}

void stars_draw(const Painter *painter, const Canvas *canvas)
{
    Box window = canvas->window;
    float origin = skyline_slide(painter);
    int first = (int)floorf((window.x0 - origin) / STAR_CELL);
    int lowest = (int)(max_f(window.y0 - painter->horizon, LOWEST_STAR) / STAR_CELL);
    if (!has_open_sky(painter))
        return;
    for (int row = lowest;
         row < lowest + MOST_ROWS && painter->horizon + (float)(row - 1) * STAR_CELL < window.y1; row++) {
        float height = (float)row * STAR_CELL;
        float night = ramp_f(colour_brightness(backdrop_sky_at(painter, height)), 0.3f, 0.14f) *
                      ramp_f(height, LOWEST_STAR, 560);
        for (int column = first; column < first + MOST_COLUMNS && night > 0; column++) {
            Vec3 noise = lattice_noise(column, row);
            Vec2 at = backdrop_place(painter, origin + ((float)column + noise.x) * STAR_CELL,
                                     height + noise.y * STAR_CELL);
            if (noise.z < 0.45f || !box_contains(window, at))
                continue;
            float size = 2.4f + 14 * max_f(noise.z - 0.72f, 0);
            float shine = 0.75f + 0.25f * sin_turns(noise.x + painter->ticks / (150 + 120 * noise.y));
            Colour colour = colour_mix(backdrop_sky_at(painter, height + noise.y * STAR_CELL),
                                       colour_hex(0xfff8e0), night * shine * noise.z);
            canvas_quad(canvas,
                        (Vec2[]){{at.x, at.y + size},
                                 {at.x + 0.7f * size, at.y},
                                 {at.x, at.y - size},
                                 {at.x - 0.7f * size, at.y}},
                        (Colour[]){colour, colour, colour, colour});
        }
    }
}

/* A long, soft lens of cloud, a little paler than the sky. */
static void draw_wisp(const Painter *painter, const Canvas *canvas, Vec2 centre, Vec2 radii, float strength)
{
    static const Vec2 ROUND[] = {{1, 0.3f},       {0.45f, 0.9f}, {-0.3f, 0.8f}, {-1, -0.3f},
                                 {-0.45f, -0.9f}, {0.3f, -0.8f}, {1, 0.3f}};
    Vec2 points[4] = {backdrop_place(painter, centre.x, centre.y)};
    Colour colours[4] = {colour_mix(backdrop_sky_at(painter, centre.y), WHITE, strength)};
    for (int first = 0; first + 2 < COUNT_OF(ROUND); first += 2) {
        for (int i = 0; i < 3; i++) {
            float height = centre.y + ROUND[first + i].y * radii.y;
            points[1 + i] = backdrop_place(painter, centre.x + ROUND[first + i].x * radii.x, height);
            colours[1 + i] = backdrop_sky_at(painter, height);
        }
        canvas_quad(canvas, points, colours);
    }
}

void cirrus_draw(const Painter *painter, const Canvas *canvas)
{
    Box window = canvas->window;
    float drift = painter->ticks * 0.15f, origin = skyline_slide(painter) - drift;
    int first = (int)floorf((window.x0 - origin) / WISP_WIDTH) - 1;
    int lowest = (int)(max_f(window.y0 - painter->horizon, LOWEST_WISP) / WISP_HEIGHT);
    for (int row = lowest; row < lowest + MOST_ROWS && has_open_sky(painter); row++) {
        float height = (float)row * WISP_HEIGHT;
        if (painter->horizon + height - WISP_HEIGHT > window.y1)
            break;
        float day = ramp_f(colour_brightness(backdrop_sky_at(painter, height)), 0.22f, 0.32f);
        for (int column = first; column < first + MOST_COLUMNS && day > 0 &&
                                 origin + (float)(column - 1) * WISP_WIDTH < window.x1;
             column++) {
            Vec3 noise = lattice_noise(column, row + 300);
            float x = origin + ((float)column + 0.3f * noise.x + 0.37f * (float)(row % 3)) * WISP_WIDTH;
            if (noise.z > 0.45f)
                draw_wisp(painter, canvas, vec2(x, height),
                          vec2((0.22f + 0.13f * noise.y) * WISP_WIDTH, WISP_HEIGHT / 2),
                          0.42f * day * noise.z);
        }
    }
}

/* Whatever the weather drops lies about on the ground; elsewhere there are only specks and streaks. */
static void draw_litter_at(const Painter *painter, Vec3 at, Vec3 noise, float opacity)
{
    const Scene *scene = way_scene_at(&painter->world->way, painter->distance + (double)at.z);
    const Sprite *weather = art_of_scene(painter, scene)->weather;
    if (weather && scene->weather_count && scene->weather_fall > 0 && !scene->weather_steady &&
        noise.z > 0.6f) {
        ground_draw_decal(painter, sprite_frame(weather, (int)(noise.x * 64)), at,
                          0.9f * min_f(scene->weather_scale, 1.2f), noise.y, 0.9f * opacity);
        return;
    }
    float length = 0.9f * painter->world->speed, half = 1.2f + 2 * noise.y;
    Section far = section_at_depth(painter, at.z + length), near = section_at_depth(painter, at.z);
    Colour colour = colour_fade(noise.z < 0.3f ? painter->scene->shade : WHITE, 0.2f * opacity);
    Vec2 tail = section_point(&far, at.x, at.y);
    canvas_quad(&painter->canvas,
                (Vec2[]){tail, tail, section_point(&near, at.x + half, at.y),
                         section_point(&near, at.x - half, at.y)},
                (Colour[]){colour_fade(colour, 0), colour_fade(colour, 0), colour, colour});
}

void litter_draw(const Painter *painter)
{
    if (!window_is_tall(painter) || painter->view->comfort.plain_floor)
        return;
    double cells = painter->distance / (double)LITTER_CELL;
    float travelled = (float)(cells - floor(cells)) * LITTER_CELL,
          nearest = -0.8f * painter->camera.focal_length;
    int rows_behind = (int)fmod(cells, LATTICE_PERIOD) + LATTICE_PERIOD;
    for (int row = (int)(LITTER_FAR_Z / LITTER_CELL); (float)(row + 1) * LITTER_CELL > nearest; row--) {
        for (int column = -6; column < 6; column++) {
            Vec3 noise = lattice_noise(column, row + rows_behind),
                 look = lattice_noise(column + 50, row + rows_behind);
            Vec3 at = vec3(((float)column + noise.x) * LITTER_CELL, painter->camera.floor_y,
                           ((float)row + noise.y) * LITTER_CELL - travelled);
            if (noise.z > 0.35f && at.z > nearest)
                draw_litter_at(painter, at, look, ramp_f(at.z, LITTER_FAR_Z, 0));
        }
    }
}

/* The ground darkens towards the foot of the window, which calms it and seats the buttons. */
void foreground_draw_shade(const Painter *painter)
{
    Box window = painter->steady.window;
    Colour shade = painter->scene->shade;
    const Canvas shapes = canvas_for_shapes(painter->steady);
    if (window_is_tall(painter))
        canvas_box(&shapes, (Box){window.x0, window.y0, window.x1, FIELD_BOX.y0 - 40}, colour_fade(shade, 0),
                   colour_fade(shade, 0.5f * ramp_f(window.y0, FIELD_BOX.y0, -1000)));
}
