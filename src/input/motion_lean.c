#include "input/motion_lean.h"

#include "input/motion_maths.h"

#define HISTORY_STEP (1.0f / 120)
#define JOLT (0.2f * GRAVITY)
#define LONGEST_JOLT 0.15f
#define RESTING_SMOOTHING 0.16f
#define MOVING_SMOOTHING 0.02f

void motion_lean_start(MotionLean *lean, Vec3 up)
{
    *lean = (MotionLean){.up = up, .quick = up, .slow = up, .reading = up};
    for (int i = 0; i < LEAN_HISTORY; i++)
        lean->history[i] = up;
}

static float median(float values[LEAN_HISTORY])
{
    for (int i = 1; i < LEAN_HISTORY; i++) {
        float value = values[i];
        int place = i;
        for (; place > 0 && values[place - 1] > value; place--)
            values[place] = values[place - 1];
        values[place] = value;
    }
    return values[LEAN_HISTORY / 2];
}

static Vec3 median_reading(const MotionLean *lean)
{
    float x[LEAN_HISTORY];
    float y[LEAN_HISTORY];
    float z[LEAN_HISTORY];
    for (int i = 0; i < LEAN_HISTORY; i++) {
        x[i] = lean->history[i].x;
        y[i] = lean->history[i].y;
        z[i] = lean->history[i].z;
    }
    return vec3(median(x), median(y), median(z));
}

static void take_step(MotionLean *lean)
{
    lean->history[lean->oldest] = lean->reading;
    lean->oldest = (lean->oldest + 1) % LEAN_HISTORY;

    Vec3 reading = median_reading(lean);
    lean->quick = vec3_lerp(lean->quick, reading, closing(HISTORY_STEP, 0.02f));
    lean->slow = vec3_lerp(lean->slow, reading, closing(HISTORY_STEP, 0.12f));
    float speed = ramp_f(vec3_gap(lean->quick, lean->slow), 0.4f * DEGREE, 3 * DEGREE);
    float share =
        lerp_f(closing(HISTORY_STEP, RESTING_SMOOTHING), closing(HISTORY_STEP, MOVING_SMOOTHING), speed);

    /* Blending towards the very opposite direction would never turn the vector. */
    bool flipped = vec3_dot(lean->up, reading) < -0.9f;
    lean->up = vec3_unit_or(vec3_lerp(lean->up, reading, flipped ? 1 : share), lean->up);
}

void motion_lean_advance(MotionLean *lean, Vec3 accel, float seconds)
{
    bool jolt = abs_f(vec3_length(accel) - GRAVITY) > JOLT;
    lean->jolted = jolt ? min_f(lean->jolted + seconds, 1) : 0;
    if (!jolt || lean->jolted > LONGEST_JOLT)
        lean->reading = vec3_unit_or(accel, lean->reading);

    /* Rounding to the nearest step keeps frames of exactly two steps from taking one and then three. */
    lean->unsampled += seconds;
    int steps = round_i(lean->unsampled / HISTORY_STEP - 0.25f);
    lean->unsampled -= (float)steps * HISTORY_STEP;
    for (int i = 0; i < steps; i++)
        take_step(lean);
}
