/* Decides which device steers, and gathers what they all say into a command. */
#include <string.h>

#include "input/devices.h"

#define MOTION_RESUMES_AFTER 1.0f /* seconds */

const char *const DEVICE_NAMES[] = {"none", "mouse", "touch", "keys", "stick", "tilt", "gyro"};

void input_init(Input *input, const Controls *controls, WindowShape window)
{
    *input = (Input){.controls = controls, .layout = layout_for(window)};
}

static bool motion_steers(const Input *input)
{
    return input->device == DEVICE_TILT || input->device == DEVICE_GYRO;
}

bool input_has_motion(const Input *input)
{
    MotionMode mode = (MotionMode)input->controls->motion;
    return mode != MOTION_OFF && motion_available(&input->motion, mode);
}

void input_take_over(Input *input, Device device)
{
    if (input->device != device) {
        input->touch.target = input->shown;
        input->mouse.anchor = input->mouse.point;
        input->stick.anchor = input->stick.raw;
    }
    input->device = device;
    input->idle_seconds = 0;
}

void input_recentre(Input *input)
{
    motion_recentre(&input->motion);
}

bool input_is_on_menu(const Input *input, Vec2 point)
{
    return !is_steering(input) ||
           (input->mode == INPUT_LAB &&
            box_contains(input->toolbar, frame_from_window(&input->layout.panel, point)));
}

static bool is_steered_by_hand(const Input *input)
{
    switch (input->device) {
    case DEVICE_KEYS:
        return input->arrows[0].direction || input->arrows[1].direction;
    case DEVICE_STICK:
        return stick_is_pushed(&input->stick);
    case DEVICE_TOUCH:
        return input->touch.steering;
    default:
        return false;
    }
}

void input_set_mode(Input *input, InputMode mode, Vec2 hero)
{
    input->mode = mode;
    input->repeating = INTENT_NONE;
    input->fire_tapped = input->gust_tapped = false;
    if (!is_steering(input))
        return;
    input->hero = input->shown = input->touch.target = hero;
    input->arrows[0].tapped = input->arrows[1].tapped = 0;
    input->mouse.aims = false;
    /* A stick that worked the menu and is now let go must not pull the hero to the centre. */
    if (input->device == DEVICE_STICK && !stick_is_pushed(&input->stick))
        input->device = DEVICE_NONE;
    input->idle_seconds = is_steered_by_hand(input) ? 0 : MOTION_RESUMES_AFTER;
    input_recentre(input);
}

static void release_pad(Input *input)
{
    for (int button = 0; button < PAD_BUTTONS; button++)
        buttons_event(input, BANK_PAD, button, false);
    input->stick = (Stick){0};
    input->repeating = INTENT_NONE;
    if (input->device == DEVICE_STICK)
        input->device = DEVICE_NONE;
}

/* Releases that happen while the window is away are never reported. */
static void release_everything(Input *input)
{
    release_pad(input);
    memset(input->held, 0, sizeof input->held);
    memset(input->arrows, 0, sizeof input->arrows);
    input->mouse.held[MOUSE_LEFT] = input->mouse.held[MOUSE_RIGHT] = false;
    input->touch = (Touch){.target = input->shown};
    input->fire_tapped = input->gust_tapped = false;
}

Intent input_event(Input *input, const Event *event)
{
    switch (event->kind) {
    case EVENT_WINDOW:
        /* A finger's place jumps when the window turns or resizes; that is no drag. */
        if (vec2_distance(event->window.size, input->layout.shape.size) > 0)
            input->touch = (Touch){.target = input->touch.target};
        input->layout = layout_for(event->window);
        break;
    case EVENT_ROTATION:
        input->rotation = event->degrees;
        break;
    case EVENT_MOUSE_MOVE:
        return mouse_move(input, event->point);
    case EVENT_MOUSE_BUTTON:
        return mouse_button(input, (MouseButton)event->button.code, event->button.down);
    case EVENT_FINGER:
        return touch_event(input, event);
    case EVENT_KEY:
        return buttons_event(input, BANK_KEYS, event->button.code, event->button.down);
    case EVENT_PAD_BUTTON:
        return buttons_event(input, BANK_PAD, event->button.code, event->button.down);
    case EVENT_PAD_AXIS:
        return stick_event(input, event->axis.axis, event->axis.value);
    case EVENT_SENSOR:
        motion_sample(&input->motion, event->sensor.source, event->sensor.kind, event->sensor.value);
        break;
    case EVENT_PAD_PRESENT:
        if (event->on)
            break;
        release_pad(input);
        motion_forget(&input->motion, MOTION_PAD);
        return (Intent){.kind = INTENT_INTERRUPT};
    case EVENT_FOCUS:
    case EVENT_VISIBLE:
        if (event->on)
            break;
        release_everything(input);
        return (Intent){.kind = INTENT_INTERRUPT};
    case EVENT_QUIT:
    case EVENT_TEXTURES_LOST:
        break;
    }
    return NO_INTENT;
}

static void advance_motion(Input *input, float seconds)
{
    const Controls *controls = input->controls;
    MotionConfig config = {.mode = (MotionMode)controls->motion,
                           .sensitivity = controls->motion_sensitivity,
                           .invert_x = controls->invert_x,
                           .invert_y = controls->invert_y,
                           .rotation = input->rotation};
    motion_advance(&input->motion, &config, seconds);

    if (!input_has_motion(input)) {
        if (motion_steers(input))
            input->device = DEVICE_NONE;
    } else if (is_steering(input) && input->idle_seconds >= MOTION_RESUMES_AFTER) {
        if (!motion_steers(input))
            input_recentre(input);
        input_take_over(input, config.mode == MOTION_TILT ? DEVICE_TILT : DEVICE_GYRO);
        input->idle_seconds = MOTION_RESUMES_AFTER;
    }
}

Intent input_advance(Input *input, float seconds)
{
    input->idle_seconds =
        is_steered_by_hand(input) ? 0 : min_f(input->idle_seconds + seconds, MOTION_RESUMES_AFTER);
    mouse_advance(&input->mouse, seconds);
    touch_advance(&input->touch, seconds);
    advance_motion(input, seconds);
    return buttons_repeat(input, seconds);
}

/* On an axis with no lead the hero stops where it was last drawn, so it never seems to step back. */
static Vec2 target_ahead(const Input *input, Vec2 lead, float fraction)
{
    Vec2 ahead = vec2_lerp(input->hero, box_clamp(REACH_BOX, vec2_add(input->hero, lead)), fraction);
    return vec2(lead.x != 0 ? ahead.x : input->shown.x, lead.y != 0 ? ahead.y : input->shown.y);
}

static Vec2 target_after(const Input *input, float limit, float fraction)
{
    switch (input->device) {
    case DEVICE_MOUSE:
        return input->mouse.aims ? frame_from_window(&input->layout.field, input->mouse.point) : input->shown;
    case DEVICE_TOUCH:
        return input->touch.target;
    case DEVICE_KEYS:
        return target_ahead(input, arrows_lead(input, limit), fraction);
    case DEVICE_STICK:
        return input->controls->stick == STEER_ABSOLUTE
                   ? stick_place(&input->stick)
                   : target_ahead(input, stick_lead(&input->stick, limit), fraction);
    case DEVICE_TILT:
    case DEVICE_GYRO:
        return motion_target(&input->motion);
    default:
        return input->shown;
    }
}

static Command command_after(const Input *input, float limit, float fraction)
{
    return command_towards(target_after(input, limit, fraction), input->hero,
                           (TkMoveMode)input->controls->movement);
}

Vec2 input_target(const Input *input, float limit)
{
    return command_target(command_after(input, limit, 1), input->hero);
}

Vec2 input_show_hero(Input *input, float limit, float fraction)
{
    input->shown = command_move(command_after(input, limit, fraction), input->hero, limit * fraction);
    return input->shown;
}

bool input_fires_by_itself(const Input *input)
{
    if (input->controls->auto_fire != AUTO_FIRE_BY_DEVICE)
        return input->controls->auto_fire == AUTO_FIRE_ON;
    return input->in_hand == DEVICE_TOUCH || input->device == DEVICE_TOUCH || input_has_motion(input);
}

Command input_command(Input *input, Vec2 hero, float limit)
{
    if (vec2_distance(hero, input->hero) > 0)
        input->hero = input->shown = hero;
    Command command = command_after(input, limit, 1);
    command.fire = input->fire_tapped || input_fires_by_itself(input) || buttons_hold(input, ACTION_FIRE) ||
                   input->mouse.held[MOUSE_LEFT] || touch_is_down(&input->touch);
    command.gust = input->gust_tapped;
    input->fire_tapped = input->gust_tapped = false;
    arrows_tick(input);
    input->hero = input->shown = command_move(command, hero, limit);
    return command;
}
