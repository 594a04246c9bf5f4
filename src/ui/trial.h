/* The blind trial: follow a moving ring under each rule in turn, in hidden order. */
#ifndef UI_TRIAL_H
#define UI_TRIAL_H

#include "base/field.h"

enum { TRIAL_READY_SECONDS = 3, TRIAL_SCORED_SECONDS = 27, TRIAL_ROUND_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    TkMoveMode first_rule;
    int ticks;
    float errors[2][TRIAL_SCORED_SECONDS]; /* mean distance from the ring, by rule and second */
} Trial;

void trial_tick(Trial *trial, Vec2 hero);
bool trial_is_over(const Trial *trial);
int trial_round(const Trial *trial); /* 0 or 1 */
TkMoveMode trial_rule(const Trial *trial);

/* Where the ring is, `ahead` of a tick after the latest. It never outruns either rule, and its second
 * course mirrors its first, so neither speed nor memory decides the result. */
Vec2 trial_ring(const Trial *trial, float ahead);

float trial_mean_error(const Trial *trial, TkMoveMode rule);
TkMoveMode trial_better_rule(const Trial *trial);
/* The two means are within a twentieth of each other. */
bool trial_is_tied(const Trial *trial);

#endif
