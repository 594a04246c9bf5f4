/* Drifting weather and lines of wind. Both are functions of time and distance, and keep no state. */
#include "view/parts.h"

#define WEATHER_DEPTH 2600.0f
#define WEATHER_HEIGHT 1300.0f
#define WIND_CYCLE 900.0 /* units travelled in one line's life */
enum { WIND_LINES = 14 };

void weather_add(const Painter *painter)
{
    const Sprite *sprite = painter->art->weather;
    float spread = max_f(painter->canvas.window.x1, 640) * 2;
    Random random = {1};
    for (int i = 0; sprite && i < painter->scene->weather_count; i++) {
        float phase = random_between(&random, 0, 1);
        float x = random_between(&random, -spread, spread) + 70 * sin_turns(phase + painter->ticks / 170);
        float fall = fraction_f(random_between(&random, 0, 1) + painter->ticks / (500 + 300 * phase));
        float near = fraction_f(phase + (float)fmod(painter->distance * 0.4 / (double)WEATHER_DEPTH, 1));
        Vec3 at = vec3(x, FLOOR_Y + WEATHER_HEIGHT * (1 - fall), lerp_f(WEATHER_DEPTH, -300, near));
        float opacity =
            ramp_f(near, 0, 0.2f) * ramp_f(near, 1, 0.93f) * ramp_f(fall, 0, 0.1f) * ramp_f(fall, 1, 0.95f);
        Pose pose =
            pose_at(project(painter->vanishing_point, at), depth_scale(at.z), colour_fade(WHITE, opacity));
        pose.turns = phase + painter->ticks / 140;
        billboard_add(painter,
                      (Billboard){sprite_frame(sprite, i + (int)(painter->ticks / 7)), pose, {0}, at.z});
    }
}

void weather_draw_wind(const Painter *painter)
{
    /* It is barely there at the stage's usual speed, and plain when that rises. */
    float strength = ramp_f(painter->world->speed / painter->scene->speed, 0.75f, 1.3f);
    for (int i = 0; i < WIND_LINES; i++) {
        double lives = painter->distance / WIND_CYCLE + (double)i / WIND_LINES;
        Random random = {(uint64_t)(lives + 1) * WIND_LINES + (uint64_t)i};
        float age = (float)(lives - floor(lives));
        float turns = random_between(&random, 0, 1);
        Vec2 outwards = vec2_polar(turns, lerp_f(330, 900, age * age));
        Pose pose = {vec2_add(painter->vanishing_point, outwards),
                     vec2(0.6f + 2.4f * age, 0.35f + 0.4f * age), turns,
                     colour_fade(WHITE, 0.6f * strength * sin_turns(age / 2))};
        canvas_sprite(&painter->canvas, common_frame(painter->art, ART_STREAK, 0), pose);
    }
}
