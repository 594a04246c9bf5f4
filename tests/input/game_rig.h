/* The game's loop round an Input, at any frame rate, with a hero and nothing else. */
#ifndef TESTS_INPUT_GAME_RIG_H
#define TESTS_INPUT_GAME_RIG_H

#include "input/input.h"
#include "motion_rig.h"

#define LIMIT 24.0f

/* It points into itself, so it must not be copied. */
typedef struct {
    Controls controls;
    Input input;
    double frame_rate;
    long frames, ticks;
    Vec2 hero, drawn, target;
    float step_back;  /* the most that one frame has drawn the hero leftwards or downwards */
    int shots, gusts; /* ticks that asked for one */
    int intents[INTENT_CAPTURED + 1];
    bool has_sensor;
    Vec3 accel; /* sent every frame while there is a sensor */
} Game;

/* In play at (0, 0), in a window where a point is a unit, with the default settings. */
void game_start(Game *game, double frame_rate);
void game_set_mode(Game *game, InputMode mode);
void game_frame(Game *game);
void game_run(Game *game, double seconds);
Intent game_send(Game *game, Event event);

/* Each sends one event, as a line of an input script does. */
void game_window(Game *game, float width, float height);
IntentKind game_key(Game *game, int code, bool down);
IntentKind game_pad(Game *game, PadButton button, bool down);
IntentKind game_axis(Game *game, PadAxis axis, float value);
IntentKind game_mouse(Game *game, float x, float y);
IntentKind game_click(Game *game, MouseButton button, bool down);
IntentKind game_finger(Game *game, FingerPhase phase, int id, float x, float y); /* window points */
IntentKind game_switch(Game *game, EventKind kind, bool on);

/* A press and its release, giving the intent of the press. */
IntentKind game_tap_key(Game *game, int code);
IntentKind game_tap_pad(Game *game, PadButton button);
void game_stick(Game *game, float right, float up);
void game_lean(Game *game, float degrees_right);
Vec2 game_button_point(const Game *game, TouchButton button);

#define assert_near(at, x, y, within) check_near(at, vec2(x, y), within, #at, __FILE__, __LINE__)
#define assert_at(at, x, y) assert_near(at, x, y, 0.1f)
void check_near(Vec2 at, Vec2 expected, float within, const char *name, const char *file, int line);

#endif
