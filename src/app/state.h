/* Everything that the game is, in one block that is allocated at the start. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "app/attract.h"
#include "app/clock.h"
#include "app/desk.h"
#include "app/ghost.h"
#include "app/input_script.h"
#include "app/journey.h"
#include "app/jukebox.h"
#include "app/logbook.h"
#include "app/preferences.h"
#include "app/screening.h"
#include "ui/ui.h"

struct App {
    Options options;
    Platform *platform;
    Preferences preferences;
    Archive archive;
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
    Logbook logbook;
    Screening screening;
    Attract attract;
    Desk desk;
    Ghost *ghost; /* NULL unless a practice has a best run to race */
    World world;
    Moment moment; /* as last drawn; it stands still in pause */
    View view;
    Soundboard sound;
    Ui ui;
    DrawList list;
};

/* app.c. Reports the first error, and ends the run. */
void app_fail(App *app, const Error *error);

/* output.c */
/* Fixes the instant that this frame shows. */
void output_settle_moment(App *app);
void output_draw(App *app);
void output_sound(App *app);
void output_trace(App *app);
void output_screenshot(App *app);
void output_result(const App *app);

#endif
