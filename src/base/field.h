/* The field: 1280x720 units on every screen, origin at the centre, x right and y up. */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include "base/maths.h"

enum { TICKS_PER_SECOND = 60 };

#define FIELD_WIDTH 1280.0f
#define FIELD_HEIGHT 720.0f
#define FIELD_BOX ((Box){-FIELD_WIDTH / 2, -FIELD_HEIGHT / 2, FIELD_WIDTH / 2, FIELD_HEIGHT / 2})

/* Where the hero's centre and the target can be. At the bottom the hero runs on the ground. */
#define REACH_X 580.0f
#define REACH_Y 290.0f
#define REACH_BOX ((Box){-REACH_X, -REACH_Y, REACH_X, REACH_Y})

#endif
