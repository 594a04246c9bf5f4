/* Everything that the game is, in one block that is allocated at the start. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "app/clock.h"
#include "app/input_script.h"
#include "app/jukebox.h"
#include "app/preferences.h"
#include "ui/ui.h"

/* One run through the stages, from Start to the title. */
typedef struct {
    bool under_way;
    int stage; /* from 1; 0 for a player's own file */
    uint64_t seed;
    int64_t ticks;
    int hits, score;
    Outcome outcome;     /* of the latest stage */
    uint64_t final_hash; /* of that stage, once it has an outcome */
    int awaited;         /* a stage to play as soon as its files arrive, or 0 */
    bool keeps_purse;    /* whether the present score and lives go on to it */
} Journey;

struct App {
    Options options;
    Platform *platform;
    Preferences preferences;
    Assets assets;
    Jukebox jukebox;
    InputScript script;
    FILE *trace;

    Clock clock;
    int64_t frames;
    double started_at, input_time; /* the second: how far the input has been advanced */
    bool visible, done, failed;
    Error failure;

    Input input;
    Journey journey;
    World world;
    Moment moment; /* as last drawn; it stands still in pause */
    View view;
    Soundboard sound;
    Ui ui;
    DrawList list;
};

/* app.c. Reports the error and ends the run. */
void app_fail(App *app, const Error *error);

/* journey.c */
/* Loads the first stage as a backdrop for the title. */
bool journey_show_title(App *app, Error *error);
bool journey_begin(App *app, Error *error);
void journey_serve(App *app, Request request);
void journey_tick(App *app);
uint64_t journey_hash(const App *app);
bool journey_is_on_last_stage(const App *app);

/* output.c */
/* Fixes the instant that this frame shows. */
void output_settle_moment(App *app);
void output_draw(App *app);
void output_sound(App *app);
void output_trace(App *app);
void output_screenshot(App *app);
void output_result(const App *app);

#endif
