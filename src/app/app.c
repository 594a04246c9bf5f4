/* Starting up and shutting down. frame.c has what happens between. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/report.h"
#include "app/state.h"
#include "app/trace.h"

void app_fail(App *app, const Error *error)
{
    if (app->failed)
        return;
    report_error(error);
    app->failure = *error;
    app->failed = app->done = true;
}

static bool print_settings(const Preferences *preferences, Error *error)
{
    char *text = settings_write("", &preferences->now, NULL, PLATFORM_KEY_NAMES);
    if (!text)
        return error_set(error, "out of memory");
    fputs(text, stdout);
    free(text);
    return true;
}

static bool read_script(App *app, Error *error)
{
    const char *path = app->options.input;
    if (!path)
        return true;
    char *text = file_read_text(path, MAX_SCRIPT_BYTES, error);
    if (!text)
        return false;
    Error cause;
    bool ok =
        input_script_parse(&app->script, text, &cause) || error_set(error, "%s:%s", path, cause.message);
    free(text);
    return ok;
}

static bool open_trace(App *app, Error *error)
{
    const char *path = app->options.trace;
    if (!path)
        return true;
    app->trace = file_create(path, error);
    return app->trace &&
           (trace_write_header(app->trace) || error_set(error, "cannot write %s: %s", path, strerror(errno)));
}

static const char *key_label(const void *platform, int code)
{
    return platform_key_label(platform, code);
}

static bool open_ui(App *app, Error *error)
{
    const Options *options = &app->options;
    UiContext context = {.settings = &app->preferences.now,
                         .input = &app->input,
                         .world = &app->world,
                         .art = &app->view.art,
                         .atlas = &app->assets.atlases[TEXTURE_UI],
                         .sound = &app->sound,
                         .scores = &app->archive.scores,
                         .progress = &app->archive.progress,
                         .replays = &app->desk.replays,
                         .key_label = key_label,
                         .keyboard = app->platform,
                         .scripted = options->input || options->lab || options->headless ||
                                     options_name_a_stage(options) || options->replay,
                         .autopilot = options->autopilot,
                         .is_desktop = platform_is_desktop(),
                         .system_is_japanese = platform_prefers_japanese()};
    if (!ui_open(&app->ui, context, error))
        return false;
    for (int stage = 0; stage < app->assets.journey_length; stage++)
        route_add(&app->ui.route, context.atlas, app->assets.journey[stage]);
    if (app->preferences.had_trouble)
        ui_notify(&app->ui, SAY_SETTINGS_UNREAD);
    return true;
}

static bool show_first_screen(App *app, Error *error)
{
    const Options *options = &app->options;
    if (options->replay)
        return screening_open(app, options->replay, error) && !app->failed;
    bool plays_at_once = options_name_a_stage(options) || options->autopilot;
    return plays_at_once ? journey_begin(app, error) : journey_show_title(app, error);
}

static bool start(App *app, Error *error)
{
    const Options *options = &app->options;
    PlatformConfig config = {.headless = options->headless,
                             .fullscreen = app->preferences.now.fullscreen,
                             .renderer = (Renderer)options->renderer,
                             .width = options->width,
                             .height = options->height,
                             .most_fps = options->fps};
    char pictures[MOST_EARLY_PICTURES][PATH_SIZE];
    if (!options->headless)
        config.picture_count =
            assets_foresee_pictures(&app->assets, max_i(options->stage_number, 1), pictures);
    for (int i = 0; i < config.picture_count; i++)
        config.pictures[i] = pictures[i];
    if (!read_script(app, error) || !(app->platform = platform_open(config, error)))
        return false;
    app->visible = true;
    input_init(&app->input, &app->preferences.now.controls, platform_window(app->platform));
    if (!options->headless)
        jukebox_open(&app->jukebox, app->platform);
    if (!open_ui(app, error))
        return false;

    if (!show_first_screen(app, error))
        return false;
    if (options->lab)
        ui_go(&app->ui, SCREEN_LAB);
    ui_direct_input(&app->ui);
    return open_trace(app, error);
}

static ExitStatus prepare(App *app, int count, char *const *arguments, Error *error)
{
    Options *options = &app->options;
    if (!options_parse(options, count, arguments, error))
        return EXIT_BAD_OPTION;
    if (options->help || options->version) {
        fputs(options->help ? OPTIONS_HELP : "Tabikaze " TABIKAZE_VERSION "\n", stdout);
        return EXIT_FINE;
    }
    preferences_load(&app->preferences, options);
    if (options->print_settings)
        return print_settings(&app->preferences, error) ? EXIT_FINE : EXIT_BAD_FILE;
    if (!assets_open(&app->assets, error))
        return EXIT_BAD_FILE;
    if (options->stage_number > app->assets.journey_length) {
        error_set(error, "--stage: there is no stage %d; the last is %d", options->stage_number,
                  app->assets.journey_length);
        return EXIT_BAD_OPTION;
    }
    archive_open(&app->archive, app->preferences.folder);
    app->archive.pending[NOTICE_SET_ASIDE] |= app->preferences.was_set_aside;
    return start(app, error) ? EXIT_FINE : EXIT_BAD_FILE;
}

static void release(App *app)
{
    if (app->trace)
        (void)fclose(app->trace); /* each row was flushed and checked as it was written */
    input_script_free(&app->script);
    recorder_free(&app->logbook.recorder);
    screening_close(&app->screening);
    ghost_free(app->ghost);
    platform_close(app->platform);
    if (app->failed)
        report_to_player(&app->options, &app->failure);
    free(app);
}

App *app_open(int count, char *const *arguments, ExitStatus *status)
{
    Error error = {"out of memory"};
    App *app = calloc(1, sizeof *app);
    *status = app ? prepare(app, count, arguments, &error) : EXIT_BAD_FILE;
    if (app && *status == EXIT_BAD_FILE)
        app_fail(app, &error);
    else if (*status != EXIT_FINE)
        report_error(&error);
    if (app && (*status != EXIT_FINE || !app->platform)) {
        release(app);
        return NULL;
    }
    return app;
}

ExitStatus app_close(App *app)
{
    Error error;
    preferences_note_changes(&app->preferences);
    /* A save that failed earlier gets a last try, but no second warning. */
    bool is_news = app->preferences.needs_saving;
    if (memchr(app->preferences.unsaved, true, sizeof app->preferences.unsaved) &&
        !preferences_save(&app->preferences, &error) && is_news) {
        error_prefix(&error, "settings not saved");
        report_warning(&error);
    }
    logbook_close(app);
    archive_save(&app->archive);
    if (!app->failed && app->options.record && !app->logbook.has_exported) {
        error_set(&error, "--record: no stage was played, so %s was not written", app->options.record);
        report_warning(&error);
    }
    if (!app->failed && app->options.screenshot)
        output_screenshot(app);
    if (!app->failed && app->options.headless)
        output_result(app);
    ExitStatus status = app->failed ? EXIT_BAD_FILE : EXIT_FINE;
    release(app);
    return status;
}
