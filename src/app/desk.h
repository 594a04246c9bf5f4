/* Between the screens and the rest: it tells them how the run stands, serves what they ask for, and
 * passes on what the player should know about the files. */
#ifndef APP_DESK_H
#define APP_DESK_H

#include "app/app.h"
#include "ui/ui.h"

typedef struct {
    ReplayList replays;
    bool is_browsing; /* a page of records or practice is up, and what it shows has been read */
} Desk;

/* Brings `ui.run` up to date. */
void desk_report(App *app);
/* Any request, or none; call it after every intent and tick. */
void desk_serve(App *app, Request request);

#endif
