#include "input/motion_activity.h"

#include "input/motion_maths.h"

#define MEMORY_SECONDS 1.5f
#define ON_PURPOSE (2.5f * DEGREE)
#define ON_PURPOSE_SECONDS 0.08f

static float leaned(MotionActivity *activity, const MotionFilter *filter, float seconds)
{
    Vec3 up = filter->up;
    if (!filter->accel.live || filter->warming)
        activity->recent_up = activity->earlier_up = activity->origin = up;
    activity->recent_up = vec3_lerp(activity->recent_up, up, closing(seconds, 0.1f));
    activity->earlier_up = vec3_lerp(activity->earlier_up, up, closing(seconds, MEMORY_SECONDS));
    if (vec3_gap(up, activity->earlier_up) < 0.5f * DEGREE || activity->moving > 1)
        activity->origin = activity->moving > 1 ? activity->recent_up : activity->earlier_up;
    return vec3_gap(activity->recent_up, activity->earlier_up);
}

static float turned(MotionActivity *activity, const MotionFilter *filter, float seconds)
{
    activity->turn = vec3_scale(activity->turn, 1 - closing(seconds, MEMORY_SECONDS));
    bool maybe_bias = filter->bias.rest.seconds == 0 && motion_bias_plausible(filter->gyro.value);
    if (!maybe_bias)
        activity->turn = vec3_add(activity->turn, vec3_scale(filter->rate, seconds));
    return vec3_length(activity->turn);
}

void motion_activity_advance(MotionActivity *activity, const MotionFilter *filter, bool by_gyro,
                             float seconds)
{
    float lean = leaned(activity, filter, seconds);
    float turn = turned(activity, filter, seconds);
    activity->amount = by_gyro ? turn : lean;
    activity->peak = max_f(activity->amount, activity->peak * (1 - closing(seconds, 0.5f)));
    activity->moving = activity->amount > ON_PURPOSE ? min_f(activity->moving + seconds, 2) : 0;
}

bool motion_activity_beats(const MotionActivity *challenger, const MotionActivity *holder)
{
    return challenger->moving > ON_PURPOSE_SECONDS && challenger->amount > 1.5f * holder->peak;
}

void motion_activity_clear(MotionActivity *activity, const MotionFilter *filter)
{
    Vec3 up = filter->up;
    *activity = (MotionActivity){.recent_up = up, .earlier_up = up, .origin = up};
}
