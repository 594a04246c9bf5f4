/* The demo that the title falls into when it is left alone. */
#ifndef APP_ATTRACT_H
#define APP_ATTRACT_H

#include "app/app.h"
#include "input/input.h"

enum { ATTRACT_AFTER_TICKS = 25 * TICKS_PER_SECOND, ATTRACT_TICKS = 40 * TICKS_PER_SECOND };

typedef struct {
    int idle_ticks;
    int stage; /* that was last shown */
} Attract;

void attract_tick(App *app);
/* For each event and what it meant. True if it ended a demo, and so should do nothing else. */
bool attract_notice(App *app, const Event *event, Intent intent);

#endif
