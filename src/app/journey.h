/* A run, from its start to the title: the journey, a practice, the attract demo or a replay. */
#ifndef APP_JOURNEY_H
#define APP_JOURNEY_H

#include "app/app.h"
#include "store/replay.h"
#include "ui/ui.h"

typedef struct {
    bool under_way;
    RunKind kind;
    Pilot pilot;
    Difficulty difficulty; /* fixed when the run begins */
    int stage;             /* from 1; 0 for a player's own file */
    uint64_t seed;
    int64_t ticks;
    int hits, score;
    int downed, gates;   /* in the attempts that have ended */
    Outcome outcome;     /* of the latest stage */
    uint64_t final_hash; /* of that stage, once it has an outcome */
    LegStart next;       /* the leg being played, or awaited */
    int awaited;         /* a stage to play as soon as its files arrive, or 0 */
} Journey;

/* Each of these ends and saves the run before, loads a stage and changes the screen. In a browser the
 * stage may still be on its way: the map then shows until it comes. After a failure no stage is
 * loaded, so pass the error to journey_fail. */

/* Loads the first stage as a backdrop for the title. */
bool journey_show_title(App *app, Error *error);
/* From stage 1, or what the command line names. */
bool journey_begin(App *app, Error *error);
/* From `archive.progress.bookmark`, if journey_can_resume. Leaving needs no call: the bookmark moves
 * as each stage ends. */
bool journey_resume(App *app, Error *error);
/* RUN_STAGE or RUN_BOSS, beside the ghost of the best run and on its seed. Any stage will do;
 * `archive.progress.stages` says which have been reached. */
bool journey_practise(App *app, RunKind kind, int stage, Error *error);
bool journey_show_demo(App *app, int stage, Error *error);

bool journey_can_resume(const App *app);
/* Ends the program; but a replay that the player chose only returns to the title, with a Notice. */
void journey_fail(App *app, Error *error);

void journey_serve(App *app, Request request);
void journey_tick(App *app);
uint64_t journey_hash(const App *app);
bool journey_is_on_last_stage(const App *app);
/* The share of real time that play runs at: the game speed assist. */
double journey_pace(const App *app);

/* For screening.c. */
/* Saves and forgets the run that is under way, if any. */
void journey_leave(App *app);
bool journey_play_leg(App *app, LegStart start, Error *error);
/* After each tick of the world. `hits` is its tally from before. */
void journey_follow_world(App *app, int hits);

#endif
