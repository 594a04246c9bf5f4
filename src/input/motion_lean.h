/* "Up" from the accelerometer alone: taps are cut out, and the rest is smoothed less as it moves faster. */
#ifndef INPUT_MOTION_LEAN_H
#define INPUT_MOTION_LEAN_H

#include "base/maths.h"

enum { LEAN_HISTORY = 9 };

typedef struct {
    Vec3 up;
    Vec3 quick, slow;           /* two averages, whose gap measures speed */
    Vec3 reading;               /* the latest direction that was not a jolt */
    Vec3 history[LEAN_HISTORY]; /* readings at fixed steps, for the median */
    int oldest;
    float unsampled; /* seconds since the newest entry of the history */
    float jolted;    /* seconds for which the reading has been far from 1 g */
} MotionLean;

void motion_lean_start(MotionLean *lean, Vec3 up);
void motion_lean_advance(MotionLean *lean, Vec3 accel, float seconds);

#endif
