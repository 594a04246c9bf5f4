/* Ways of sending input for one frame. */
#ifndef TESTS_SOAK_HANDS_H
#define TESTS_SOAK_HANDS_H

#include "support/game.h"

/* Any event of any device, window or lifecycle. */
void hands_flail(const App *app, Random *dice);
/* Wanders about in play, and elsewhere presses any item with the mouse or a finger. */
void hands_browse(const App *app, Random *dice);
/* Follows the autopilot with the mouse, and elsewhere accepts what is offered. */
void hands_travel(const App *app, Random *dice);
/* Lets go of everything, in a window of the usual size. */
void hands_rest(void);

#endif
