/* Helpers shared by the motion code. Angles are radians throughout. */
#ifndef INPUT_MOTION_MATHS_H
#define INPUT_MOTION_MATHS_H

#include "base/maths.h"

#define DEGREE (TAU / 360)
#define GRAVITY 9.81f

/* The lean or turn that reaches the field's edge at sensitivity 1. */
#define FULL_TURN (20 * DEGREE)

/* The share of a gap that closes in `seconds`, whatever the frame rate. */
static inline float closing(float seconds, float time_constant)
{
    return 1 - expf(-seconds / time_constant);
}

static inline float vec3_gap(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

static inline Vec3 vec3_unit_or(Vec3 a, Vec3 fallback)
{
    float length = vec3_length(a);
    return length > 1e-6f ? vec3_scale(a, 1 / length) : fallback;
}

static inline Vec3 vec3_shortened(Vec3 a, float limit)
{
    float length = vec3_length(a);
    return length > limit ? vec3_scale(a, limit / length) : a;
}

/* The part of `a` at right angles to a unit axis. */
static inline Vec3 vec3_across(Vec3 a, Vec3 axis)
{
    return vec3_sub(a, vec3_scale(axis, vec3_dot(a, axis)));
}

/* Where a vector fixed in the world appears after the sensor turns by the rotation vector `turn`. */
static inline Vec3 vec3_after_turn(Vec3 a, Vec3 turn)
{
    float angle = vec3_length(turn);
    Vec3 axis = vec3_unit_or(turn, vec3(0, 0, 0));
    Vec3 swung = vec3_scale(vec3_cross(a, axis), sinf(angle));
    return vec3_add(vec3_add(a, swung), vec3_scale(vec3_across(a, axis), cosf(angle) - 1));
}

#endif
