#include "ui/trial.h"

enum { READY_TICKS = TRIAL_READY_SECONDS * TICKS_PER_SECOND };

bool trial_is_over(const Trial *trial)
{
    return trial->ticks >= 2 * TRIAL_ROUND_TICKS;
}

int trial_round(const Trial *trial)
{
    return trial->ticks >= TRIAL_ROUND_TICKS;
}

TkMoveMode trial_rule(const Trial *trial)
{
    return (TkMoveMode)((int)trial->first_rule ^ trial_round(trial));
}

Vec2 trial_ring(const Trial *trial, float ahead)
{
    float seconds =
        max_f((float)(trial->ticks % TRIAL_ROUND_TICKS - READY_TICKS) + ahead, 0) / TICKS_PER_SECOND;
    /* It eases out of the centre and back into it, where it waits between the rounds. */
    float size = ease_f(ramp_f(seconds, 0, 2)) *
                 ease_f(ramp_f(seconds, TRIAL_SCORED_SECONDS, TRIAL_SCORED_SECONDS - 2));
    float x = 320 * sin_turns(seconds * 0.19f) + 130 * sin_turns(seconds * 0.53f);
    float y = 140 * sin_turns(seconds * 0.29f) + 75 * sin_turns(seconds * 0.71f);
    return vec2_scale(vec2(x, y), trial_round(trial) ? -size : size);
}

void trial_tick(Trial *trial, Vec2 hero)
{
    if (trial_is_over(trial))
        return;
    int scored = trial->ticks % TRIAL_ROUND_TICKS - READY_TICKS;
    if (scored >= 0)
        trial->errors[trial_rule(trial)][scored / TICKS_PER_SECOND] +=
            vec2_distance(hero, trial_ring(trial, 0)) / TICKS_PER_SECOND;
    trial->ticks++;
}

float trial_mean_error(const Trial *trial, TkMoveMode rule)
{
    float sum = 0;
    for (int second = 0; second < TRIAL_SCORED_SECONDS; second++)
        sum += trial->errors[rule][second];
    return sum / TRIAL_SCORED_SECONDS;
}

TkMoveMode trial_better_rule(const Trial *trial)
{
    return trial_mean_error(trial, TK_MOVE_HARRIER) < trial_mean_error(trial, TK_MOVE_CONSTANT)
               ? TK_MOVE_HARRIER
               : TK_MOVE_CONSTANT;
}

bool trial_is_tied(const Trial *trial)
{
    float constant = trial_mean_error(trial, TK_MOVE_CONSTANT),
          harrier = trial_mean_error(trial, TK_MOVE_HARRIER);
    return abs_f(constant - harrier) <= max_f(constant, harrier) / 20;
}
