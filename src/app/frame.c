/* One frame: events, then the ticks that are due, then the picture and the sound. */
#include "app/report.h"
#include "app/state.h"

/* How long a headless run with no end goes on after its script, when only input could change anything. */
#define IDLE_SECONDS 2.0
#define ROUNDING_SECONDS 1e-9

static void carry_out(App *app, Intent intent)
{
    Ui *ui = &app->ui;
    bool was_steering = ui->screen == SCREEN_PLAY;
    if (intent.kind != INTENT_NONE)
        ui_intent(ui, intent);
    if (ui->screen != SCREEN_PLAY)
        logbook_save(app);
    desk_serve(app, ui_take_request(ui));
    ui_direct_input(ui);
    /* The cursor is on the button that was clicked, and the hero shouldn't dash there. */
    if (!was_steering && app->input.mode == INPUT_PLAY && app->input.device == DEVICE_MOUSE)
        platform_move_pointer(app->platform, frame_to_window(&app->input.layout.field, app->world.hero.at));
}

static void restore_textures(App *app)
{
    Error error;
    assets_forget_uploads(&app->assets);
    if (!platform_restart_drawing(app->platform, &error) ||
        !assets_upload(&app->assets, app->platform, &error))
        app_fail(app, &error);
}

/* On Android, Back from the first screen leaves an app. */
static bool backs_out(const App *app, const Event *event)
{
    return event->kind == EVENT_KEY && event->button.code == KEY_PHONE_BACK && event->button.down &&
           app->ui.screen == SCREEN_TITLE && platform_is_phone(app->platform);
}

static void handle(App *app, const Event *event)
{
    if (event->kind == EVENT_QUIT || backs_out(app, event))
        app->done = true;
    else if (event->kind == EVENT_VISIBLE)
        app->visible = event->on;
    else if (event->kind == EVENT_TEXTURES_LOST)
        restore_textures(app);
    Intent intent = input_event(&app->input, event);
    if (attract_notice(app, event, intent))
        intent.kind = INTENT_NONE;
    carry_out(app, intent);
}

static void feed_script(App *app, double until)
{
    for (Event event; input_script_take(&app->script, until, &event);) {
        if (event.kind == EVENT_WINDOW) {
            platform_resize(app->platform, event.window);
            event.window = platform_window(app->platform);
        }
        handle(app, &event);
    }
}

static void advance_input(App *app, double until)
{
    feed_script(app, until);
    carry_out(app, input_advance(&app->input, (float)(until - app->input_time)));
    app->input_time = until;
}

/* A script's events are dealt out between the ticks by their times, so that it plays the same game
 * at any frame rate. Real events have no such times, and all come first. */
static void run_ticks(App *app)
{
    double now = app->clock.measured;
    if (!app->script.count)
        advance_input(app, now);
    while (!app->done && clock_take_tick(&app->clock)) {
        double due = clock_tick_time(&app->clock);
        if (due > app->input_time + ROUNDING_SECONDS)
            advance_input(app, due);
        soundboard_tick(&app->sound);
        journey_tick(app);
        attract_tick(app);
        ui_tick(&app->ui);
        carry_out(app, (Intent){.kind = INTENT_NONE});
    }
    if (now > app->input_time + ROUNDING_SECONDS)
        advance_input(app, now);
}

static void keep_settings(App *app)
{
    Preferences *preferences = &app->preferences;
    int movement = preferences->noted.controls.movement;
    preferences_note_changes(preferences);
    /* A write could cost a frame, so in play only a change of rule is worth it; nor is one made
     * for every step of a slider's drag. */
    bool busy = app->ui.screen == SCREEN_PLAY || app->ui.cursor.pressed != NONE;
    Error error;
    if (preferences->needs_saving && (!busy || movement != preferences->now.controls.movement) &&
        !preferences_save(preferences, &error)) {
        error_prefix(&error, "settings not saved");
        report_warning(&error);
        ui_notify(&app->ui, SAY_NOT_SAVED);
    }
}

static void direct_devices(App *app)
{
    const Settings *settings = &app->preferences.now;
    bool playing = app->ui.screen == SCREEN_PLAY && app->journey.pilot == PILOT_PLAYER;
    PointerMode in_play = app->input.device == DEVICE_MOUSE ? POINTER_CONFINED : POINTER_HIDDEN;
    platform_set_pointer(app->platform, playing ? in_play : POINTER_FREE);
    platform_set_fullscreen(app->platform, settings->fullscreen);
    /* The menus keep them on so as to offer motion, and to learn the gyro's bias before play. */
    platform_set_sensors(app->platform,
                         app->visible && (!playing || settings->controls.motion != MOTION_OFF));
}

static bool is_stuck_for_good(const App *app)
{
    const Options *options = &app->options;
    return options->headless && !options->has_seconds && !ui_moves_on(&app->ui) &&
           app->clock.seconds >= input_script_end(&app->script) + IDLE_SECONDS;
}

/* The frame that is under way may be the last, and may never finish. */
static void prepare_to_suspend(void *context)
{
    App *app = context;
    handle(app, &(Event){.kind = EVENT_VISIBLE, .on = false});
    logbook_save(app);
    keep_settings(app);
    direct_devices(app);
    platform_hold_sound(app->platform, true);
}

bool app_frame_at(App *app, double seconds)
{
    const Options *options = &app->options;
    if (!app->frames)
        platform_before_suspending(app->platform, prepare_to_suspend, app);
    if (app->done || (options->has_seconds && seconds > options->seconds + ROUNDING_SECONDS))
        return false;
    if (options->headless)
        clock_set(&app->clock, seconds);
    else
        clock_follow(&app->clock, seconds);
    clock_slow(&app->clock, journey_pace(app));
    app->frames++;

    for (Event event; platform_poll(app->platform, &event);)
        handle(app, &event);
    run_ticks(app);
    if (app->failed)
        return false;
    keep_settings(app);
    direct_devices(app);

    output_settle_moment(app);
    output_sound(app);
    if (!options->headless && app->visible) {
        Error error;
        output_draw(app);
        if (!platform_show(app->platform, &app->list, &error))
            app_fail(app, &error);
    }
    output_trace(app);
    app->done |= is_stuck_for_good(app);
    return !app->done;
}

bool app_frame(App *app)
{
    if (app->options.headless)
        return app_frame_at(app, (double)(app->frames + 1) / (app->options.fps > 0 ? app->options.fps : 60));
    if (!app->frames)
        app->started_at = platform_seconds();
    return app_frame_at(app, app->frames ? platform_seconds() - app->started_at : 0);
}

void app_wait(App *app)
{
    platform_wait_for_frame(app->platform, app->visible);
}
