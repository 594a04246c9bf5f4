/* The built game in a real window, on an X server of the test's own. xdotool works it and its trace
 * shows the outcome, so nothing depends on how fast the machine is. */
#ifndef TESTS_WINDOW_DESKTOP_H
#define TESTS_WINDOW_DESKTOP_H

#include "support/run.h"
#include "ui/strings.h"

/* A cmocka group's setup and teardown. */
int desktop_open(void **state);
int desktop_close(void **state);

/* Starts copy/tabikaze, on whatever it has saved so far, and waits for its first frame. */
void desktop_launch(const char *options);
/* Asks it to end, and fails the test unless it ends well. */
void desktop_quit(void);

#define xdotool(...) shell("xdotool " __VA_ARGS__)
/* Fullscreen is a window manager's work. This starts openbox, or skips the test if there is none. */
void desktop_need_manager(void);
void desktop_resize(int width, int height);
/* Waits for the window to have that size, by which the calls below then go. */
void desktop_await_size(int width, int height);

/* To a point of the window. */
void desktop_move_mouse(Vec2 point);
/* Moves the mouse to a point of the field. */
void desktop_point_at(Vec2 point);
/* Clicks the item with that label. The menus are taken to be as they are on a first run. */
void desktop_choose(Saying label);

/* The trace's latest row, a moment from now. Fails the test if the game has ended or `tries` has
 * grown beyond all reason. */
Row desktop_look(int tries, const char *awaited);

#define IS(word, wanted) (strcmp(word, wanted) == 0)

/* Sets `row` to the latest row until the condition holds. */
#define wait_until(row, condition)                                                                           \
    for (int tries_ = 0; (row) = desktop_look(tries_, #condition), !(condition); tries_++) {                 \
    }

#endif
