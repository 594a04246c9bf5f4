/* Showing a replay. It plays on SCREEN_PLAY with `journey.pilot` set to PILOT_REPLAY, one leg straight
 * after another, and sets no record. At its end it goes home, by way of the tally if it ends in a clear;
 * under --replay the program ends. REQUEST_CONTINUE starts it again, and REQUEST_TITLE leaves it. */
#ifndef APP_SCREENING_H
#define APP_SCREENING_H

#include "app/app.h"
#include "app/shelf.h"
#include "store/playback.h"

enum { FASTEST_SCREENING = 16 };

typedef struct {
    Reel *reel; /* NULL unless one is showing; `replay.info.ticks` is its length */
    char path[PATH_SIZE];
    Playback playback;     /* `ticks_before + tick` is how far it has come */
    bool is_at_the_finish; /* on the last leg of a run that was finished */
    int diverged_at;       /* the tick of the whole run, or 0 */

    /* The player's controls: set them at any time. */
    bool paused;
    int speed; /* ticks for each of the clock's: 1 to FASTEST_SCREENING */
} Screening;

/* False, with nothing changed, if the file is refused. A failure after that is a Notice. */
bool screening_open(App *app, const char *path, Error *error);
/* Goes to the start of a leg. Pass a failure to journey_fail. */
bool screening_seek(App *app, int leg, Error *error);

/* For journey.c. */
void screening_tick(App *app);
void screening_close(Screening *screening);
/* Names the file in an error, and makes whatever the error quotes from it safe to print. */
void screening_blame(const Screening *screening, Error *error);

#endif
