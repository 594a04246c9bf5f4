#include "app/state.h"

static bool is_showing(const App *app)
{
    return app->journey.under_way && app->journey.pilot == PILOT_DEMO;
}

/* A script's presses are timed for the title, and any other run was asked for by name. */
static bool is_allowed(const Options *options)
{
    return !options->input && !options->lab && !options->autopilot && !options->replay && !options->record &&
           !options_name_a_stage(options);
}

/* The first stage is already behind the title, so the round begins with the second. */
static int next_stage(const App *app)
{
    int stage = max_i(app->attract.stage, 1) % app->assets.journey_length + 1;
    return assets_stage_is_awaited(&app->assets, stage) ? 1 : stage;
}

void attract_tick(App *app)
{
    Attract *attract = &app->attract;
    if (is_showing(app) && (app->journey.ticks >= ATTRACT_TICKS || !app->visible))
        journey_serve(app, REQUEST_TITLE);
    bool is_idle = app->ui.screen == SCREEN_TITLE && app->ui.cursor.pressed == NONE && app->visible;
    attract->idle_ticks = is_idle && is_allowed(&app->options) ? attract->idle_ticks + 1 : 0;
    if (attract->idle_ticks < ATTRACT_AFTER_TICKS)
        return;
    Error error;
    attract->stage = next_stage(app);
    if (!journey_show_demo(app, attract->stage, &error))
        journey_fail(app, &error);
}

bool attract_notice(App *app, const Event *event, Intent intent)
{
    bool is_button =
        event->kind == EVENT_KEY || event->kind == EVENT_PAD_BUTTON || event->kind == EVENT_MOUSE_BUTTON;
    bool is_deliberate = is_button ? event->button.down : intent.kind != INTENT_NONE;
    if (!is_deliberate)
        return false;
    app->attract.idle_ticks = 0;
    if (!is_showing(app))
        return false;
    journey_serve(app, REQUEST_TITLE);
    return intent.kind != INTENT_FULLSCREEN;
}
