#include "game_rig.h"

void game_start(Game *game, double frame_rate)
{
    *game = (Game){.controls = {.stick = STEER_ABSOLUTE, .touch_sensitivity = 1, .motion_sensitivity = 1},
                   .frame_rate = frame_rate};
    controls_reset_bindings(&game->controls, BANK_KEYS);
    controls_reset_bindings(&game->controls, BANK_PAD);
    input_init(&game->input, &game->controls, (WindowShape){.size = {1280, 720}, .pixels_per_point = 1});
    game_set_mode(game, INPUT_PLAY);
}

void game_set_mode(Game *game, InputMode mode)
{
    input_set_mode(&game->input, mode, game->hero);
}

void game_frame(Game *game)
{
    Input *input = &game->input;
    if (game->has_sensor)
        game_send(game, (Event){.kind = EVENT_SENSOR, .sensor = {MOTION_DEVICE, SENSOR_ACCEL, game->accel}});
    game->intents[input_advance(input, (float)(1 / game->frame_rate)).kind]++;
    if (input->mode != INPUT_PLAY && input->mode != INPUT_LAB)
        return;

    double due = (double)++game->frames * TICKS_PER_SECOND / game->frame_rate;
    for (; (double)(game->ticks + 1) <= due; game->ticks++) {
        Command command = input_command(input, game->hero, LIMIT);
        game->hero = command_move(command, game->hero, LIMIT);
        game->shots += command.fire;
        game->gusts += command.gust;
    }
    Vec2 before = game->drawn;
    game->drawn = input_show_hero(input, LIMIT, (float)(due - (double)game->ticks));
    game->target = input_target(input, LIMIT);
    game->step_back = max_f(game->step_back, max_f(before.x - game->drawn.x, before.y - game->drawn.y));
    assert_true(box_contains(REACH_BOX, game->drawn) && box_contains(REACH_BOX, game->target));
}

void game_run(Game *game, double seconds)
{
    for (long i = lround(seconds * game->frame_rate); i > 0; i--)
        game_frame(game);
}

Intent game_send(Game *game, Event event)
{
    Intent intent = input_event(&game->input, &event);
    game->intents[intent.kind]++;
    return intent;
}

void game_window(Game *game, float width, float height)
{
    game_send(game,
              (Event){.kind = EVENT_WINDOW, .window = {.size = {width, height}, .pixels_per_point = 1}});
}

IntentKind game_key(Game *game, int code, bool down)
{
    return game_send(game, (Event){.kind = EVENT_KEY, .button = {code, down}}).kind;
}

IntentKind game_pad(Game *game, PadButton button, bool down)
{
    return game_send(game, (Event){.kind = EVENT_PAD_BUTTON, .button = {(int)button, down}}).kind;
}

IntentKind game_axis(Game *game, PadAxis axis, float value)
{
    return game_send(game, (Event){.kind = EVENT_PAD_AXIS, .axis = {axis, value}}).kind;
}

IntentKind game_mouse(Game *game, float x, float y)
{
    return game_send(game, (Event){.kind = EVENT_MOUSE_MOVE, .point = {x, y}}).kind;
}

IntentKind game_click(Game *game, MouseButton button, bool down)
{
    return game_send(game, (Event){.kind = EVENT_MOUSE_BUTTON, .button = {(int)button, down}}).kind;
}

IntentKind game_finger(Game *game, FingerPhase phase, int id, float x, float y)
{
    Vec2 size = game->input.layout.shape.size;
    return game_send(game, (Event){.kind = EVENT_FINGER, .finger = {phase, 1, id, {x / size.x, y / size.y}}})
        .kind;
}

IntentKind game_switch(Game *game, EventKind kind, bool on)
{
    return game_send(game, (Event){.kind = kind, .on = on}).kind;
}

IntentKind game_tap_key(Game *game, int code)
{
    IntentKind intent = game_key(game, code, true);
    game_key(game, code, false);
    return intent;
}

IntentKind game_tap_pad(Game *game, PadButton button)
{
    IntentKind intent = game_pad(game, button, true);
    game_pad(game, button, false);
    return intent;
}

void game_stick(Game *game, float right, float up)
{
    game_axis(game, AXIS_LEFT_X, right);
    game_axis(game, AXIS_LEFT_Y, -up);
}

void game_lean(Game *game, float degrees_right)
{
    game->has_sensor = true;
    game->accel = vec3(-GRAVITY * sinf(degrees_right * DEGREE), 0, GRAVITY * cosf(degrees_right * DEGREE));
}

Vec2 game_button_point(const Game *game, TouchButton button)
{
    const Layout *layout = &game->input.layout;
    TouchLayout touch = touch_layout_for(layout, (Side)game->controls.buttons_side);
    return frame_to_window(&layout->field, box_centre(touch.buttons[button]));
}

void check_near(Vec2 at, Vec2 expected, float within, const char *name, const char *file, int line)
{
    if (vec2_distance(at, expected) <= within)
        return;
    print_error("%s is (%g, %g), not (%g, %g)\n", name, (double)at.x, (double)at.y, (double)expected.x,
                (double)expected.y);
    _fail(file, line);
}
