/* The whole game in a window of SDL's dummy driver, fed real SDL events a frame at a time. */
#ifndef TESTS_PLATFORM_RIG_H
#define TESTS_PLATFORM_RIG_H

#include <SDL.h>

#include "app/state.h"
#include "support/scratch.h"
#include "ui/screens.h"

#define RIG_SETTINGS "data/settings.ini"
#define RIG_TEST(name) cmocka_unit_test_teardown(name, rig_teardown)

extern App *app;

/* Starts the game with these options, on the settings that the test has saved so far, if any. */
void rig_open(const char *options);
void rig_close(void);
int rig_teardown(void **state);

/* Frames of a sixtieth of a second. Live sensors send a sample before each. */
void rig_run(int frames);
/* One frame, this long after the last. False if it ended the game. */
bool rig_frame_after(double seconds);

/* In play or in the Lab. */
Vec2 rig_hero(void);
/* The middle of a menu's item, as 0 to 1 of the window. */
Vec2 rig_item(const ScreenSpec *screen, Saying label);
/* The same for a point of the field. */
Vec2 rig_on_field(Vec2 at);
SDL_Window *rig_window(void);

void send_event(SDL_Event event);
void send_app_event(SDL_EventType type);
void send_window_event(SDL_WindowEventID what);
void send_key(SDL_Scancode place, SDL_Keycode label, bool down);
void send_finger(SDL_EventType type, SDL_FingerID finger, Vec2 at);
/* Each of these takes two frames. */
void rig_press_key(SDL_Scancode place);
void rig_tap(Vec2 at);

#define assert_screen(name) assert_string_equal(ui_screen_name(&app->ui), name)

#endif
