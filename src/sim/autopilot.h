/* The demo pilot. It knows what is on the screen and how that has just moved, and it answers with
 * ordinary commands. */
#ifndef SIM_AUTOPILOT_H
#define SIM_AUTOPILOT_H

#include "sim/world.h"

Command autopilot_command(const World *world, TkMoveMode movement);

#endif
