/* The mouse: the target is the point under the cursor. */
#include "input/devices.h"

/* A knock on the desk moves the cursor less than this many points. */
#define DELIBERATE 12.0f
#define SETTLES_AFTER 0.5f /* seconds */

static void pick_up(Input *input)
{
    input_take_over(input, DEVICE_MOUSE);
    input->in_hand = DEVICE_MOUSE;
    input->mouse.aims = input->mouse.known;
    input->mouse.anchor = input->mouse.point;
}

Intent mouse_move(Input *input, Vec2 point)
{
    Mouse *mouse = &input->mouse;
    /* The first report has nothing to be measured against; it counts unless a hand is busy. */
    bool deliberate = mouse->known ? vec2_distance(point, mouse->anchor) > DELIBERATE
                                   : input->device == DEVICE_NONE || input->idle_seconds > 0;
    if (!mouse->known)
        mouse->anchor = point;
    mouse->point = point;
    mouse->known = true;
    mouse->quiet_seconds = 0;
    if (deliberate)
        pick_up(input);
    mouse->aims |= input->device == DEVICE_MOUSE;
    return input->in_hand == DEVICE_MOUSE ? (Intent){.kind = INTENT_POINT, .point = point} : NO_INTENT;
}

Intent mouse_button(Input *input, MouseButton button, bool down)
{
    Mouse *mouse = &input->mouse;
    bool on_menu = input_is_on_menu(input, mouse->point);
    mouse->held[button] = down;
    if (down && (on_menu || input->device == DEVICE_NONE))
        pick_up(input);
    if (button == MOUSE_LEFT && (on_menu || !down))
        return (Intent){.kind = down ? INTENT_PRESS : INTENT_RELEASE, .point = mouse->point};
    if (down && (on_menu || (button == MOUSE_RIGHT && input->mode == INPUT_LAB)))
        return (Intent){.kind = INTENT_BACK};
    input->fire_tapped |= down && button == MOUSE_LEFT;
    input->gust_tapped |= down && button == MOUSE_RIGHT;
    return NO_INTENT;
}

void mouse_advance(Mouse *mouse, float seconds)
{
    /* So that many small knocks never add up to a move. */
    mouse->quiet_seconds = min_f(mouse->quiet_seconds + seconds, SETTLES_AFTER);
    if (mouse->quiet_seconds >= SETTLES_AFTER)
        mouse->anchor = mouse->point;
}
