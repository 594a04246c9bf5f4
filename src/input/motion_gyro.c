#include "input/motion_gyro.h"

#include "input/motion_maths.h"

#define TIGHTEN_BELOW (1.5f * DEGREE)
#define SMOOTH_BELOW (5 * DEGREE)
#define SMOOTHING_SECONDS 0.08f

/* A phone aims in its own axes, so any posture works. The flatter it lies face up, the more a swivel
 * about the glass counts too: by just enough that a turn about gravity always counts in full. */
Vec2 motion_gyro_phone_aim(Vec3 turn, Vec3 up)
{
    float swivel = max_f(up.z, 0) / (1 + abs_f(up.y));
    return vec2(-(turn.y + swivel * turn.z), turn.x);
}

/* A pad yaws about gravity. When it points at the ceiling or lies on its side, the player is probably
 * lying down, and its own axes count. */
Vec2 motion_gyro_pad_aim(Vec3 turn, Vec3 up)
{
    if (vec3_length(up) == 0)
        return vec2(-turn.z, turn.x);
    float on_end = ramp_f(up.y, 0.85f, 1);
    float on_side = ramp_f(abs_f(up.x), 0.7f, 0.95f);
    Vec3 right = vec3(1, 0, 0);
    Vec3 level_right = vec3_unit_or(vec3_across(right, up), right);
    float sideways = vec3_dot(turn, vec3_cross(level_right, up)) - turn.x * up.x;
    float yaw = lerp_f(vec3_dot(turn, up) + on_end * sideways, turn.z, on_side);
    return vec2(-yaw, lerp_f(vec3_dot(turn, level_right), turn.x, max_f(on_end, on_side)));
}

void motion_gyro_advance(MotionPointer *pointer, Vec2 rate, float limit, float seconds)
{
    Vec2 turn = vec2_scale(rate, seconds);
    Vec2 direct = vec2_scale(turn, ramp_f(vec2_length(rate), SMOOTH_BELOW / 2, SMOOTH_BELOW));
    pointer->pending = vec2_add(pointer->pending, vec2_sub(turn, direct));
    Vec2 smoothed = vec2_scale(pointer->pending, closing(seconds, SMOOTHING_SECONDS));
    pointer->pending = vec2_sub(pointer->pending, smoothed);

    /* The slowest turns are shrunk rather than cut off, so that creep dies and fine aim survives. */
    smoothed = vec2_scale(smoothed, min_f(vec2_length(smoothed) / (TIGHTEN_BELOW * seconds), 1));

    Vec2 angles = vec2_add(pointer->angles, vec2_add(direct, smoothed));
    pointer->angles = box_clamp(box_around(vec2(0, 0), limit, limit), angles);
}
