#include <math.h>
#include <tabikaze/movement.h>

/* The work is done in doubles, whose range holds the square of any difference between floats. */

static float step_axis(float from, float target, double limit)
{
    double distance = (double)target - (double)from;
    if (distance > limit)
        return (float)((double)from + limit);
    if (distance < -limit)
        return (float)((double)from - limit);
    return target;
}

static TkVec2 step_straight(TkVec2 from, TkVec2 target, double limit)
{
    double dx = (double)target.x - (double)from.x;
    double dy = (double)target.y - (double)from.y;
    double length = sqrt(dx * dx + dy * dy);
    if (length <= limit)
        return target;
    return (TkVec2){(float)((double)from.x + dx * limit / length),
                    (float)((double)from.y + dy * limit / length)};
}

TkVec2 tk_move_step(TkVec2 from, TkVec2 target, float limit, TkMoveMode mode)
{
    if (!isfinite(target.x) || !isfinite(target.y) || !(limit > 0))
        return from;
    if (mode == TK_MOVE_HARRIER)
        return (TkVec2){step_axis(from.x, target.x, limit), step_axis(from.y, target.y, limit)};
    return step_straight(from, target, limit);
}
