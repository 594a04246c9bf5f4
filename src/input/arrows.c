/* Steering by four buttons: the arrow keys, WASD or a D-pad. */
#include "input/devices.h"

/* How far ahead the target is, in limits, on each tick of a hold. It starts small so that a tap is
 * a small step, and ends past two so that each axis alone asks for more than either rule gives. */
static const float RAMP[] = {0.15f, 0.28f, 0.44f, 0.62f, 0.82f, 2.05f};

void arrows_change(Input *input, Action action, bool down)
{
    bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    Action positive = vertical ? ACTION_UP : ACTION_RIGHT;
    Action negative = vertical ? ACTION_DOWN : ACTION_LEFT;
    ArrowAxis *axis = &input->arrows[vertical];

    /* Of two opposite keys the later wins, until it is let go. */
    int direction = action == positive ? 1 : -1;
    if (down) {
        axis->tapped = direction;
        input_take_over(input, DEVICE_KEYS);
    } else {
        direction = buttons_hold(input, positive) - buttons_hold(input, negative);
    }
    if (direction != axis->direction)
        axis->ticks = 0;
    axis->direction = direction;
}

static float axis_lead(const ArrowAxis *axis, float limit)
{
    return (float)(axis->direction ? axis->direction : axis->tapped) * RAMP[axis->ticks] * limit;
}

Vec2 arrows_lead(const Input *input, float limit)
{
    return vec2(axis_lead(&input->arrows[0], limit), axis_lead(&input->arrows[1], limit));
}

void arrows_tick(Input *input)
{
    for (ArrowAxis *axis = input->arrows; axis < input->arrows + 2; axis++) {
        axis->tapped = 0;
        axis->ticks = axis->direction ? min_i(axis->ticks + 1, COUNT_OF(RAMP) - 1) : 0;
    }
}
