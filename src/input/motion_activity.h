/* Whether a source is being moved on purpose, as opposed to shaken, knocked or drifting. */
#ifndef INPUT_MOTION_ACTIVITY_H
#define INPUT_MOTION_ACTIVITY_H

#include "input/motion_filter.h"

typedef struct {
    Vec3 recent_up, earlier_up; /* a short and a long average of "up" */
    Vec3 origin;                /* "up" before the present movement began */
    Vec3 turn;                  /* the gyro's rotation of late */
    float amount;               /* the angle moved of late */
    float peak;                 /* its fading maximum */
    float moving;               /* seconds for which it has been beyond noise */
} MotionActivity;

/* The gyro counts only when `by_gyro`: in tilt mode a turn about gravity steers nothing. */
void motion_activity_advance(MotionActivity *activity, const MotionFilter *filter, bool by_gyro,
                             float seconds);

/* Forgets all movement so far. */
void motion_activity_clear(MotionActivity *activity, const MotionFilter *filter);

bool motion_activity_beats(const MotionActivity *challenger, const MotionActivity *holder);

#endif
