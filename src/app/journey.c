/* The way through the stages: starting, continuing, moving on, and a tick of whatever is running. */
#include "app/state.h"
#include "sim/autopilot.h"

static bool load_stage(App *app, int number, const Purse *purse, Error *error)
{
    Assets *assets = &app->assets;
    if (!assets_load_stage(assets, number, app->options.stage_file,
                           (Difficulty)app->preferences.now.difficulty, error) ||
        !art_bind(&app->view.art, &assets->stage, &assets->atlases[TEXTURE_WORLD],
                  &assets->atlases[TEXTURE_SKYLINE], error) ||
        (!app->options.headless && !assets_upload(assets, app->platform, error)))
        return false;
    jukebox_prepare(&app->jukebox, assets, app->platform);
    world_start(&app->world, &assets->stage, app->journey.seed + (uint64_t)number, purse);
    view_reset(&app->view);
    return ui_meet_stage(&app->ui, number, error);
}

static int first_stage(const App *app)
{
    return app->options.stage_file ? 0 : max_i(app->options.stage_number, 1);
}

bool journey_is_on_last_stage(const App *app)
{
    return options_name_a_stage(&app->options) || app->journey.stage == app->assets.journey_length;
}

static bool play_stage(App *app, int number, const Purse *purse, Error *error)
{
    if (assets_stage_is_awaited(&app->assets, number)) {
        app->journey.awaited = number;
        app->journey.keeps_purse = purse != NULL;
        return true;
    }
    app->journey.stage = number;
    app->journey.outcome = OUTCOME_PLAYING;
    if (!load_stage(app, number, purse, error))
        return false;
    app->journey.score = app->world.purse.score;
    jukebox_play_tune(&app->jukebox, app->platform, "");
    ui_go(&app->ui, SCREEN_PLAY);
    return true;
}

bool journey_show_title(App *app, Error *error)
{
    app->journey.under_way = false;
    ui_go(&app->ui, SCREEN_TITLE);
    return load_stage(app, first_stage(app), NULL, error);
}

bool journey_begin(App *app, Error *error)
{
    /* Anything scripted repeats exactly unless it asks otherwise. */
    const Options *options = &app->options;
    bool repeats = options->headless || options->input || options->autopilot;
    uint64_t seed = repeats ? 1 : (uint64_t)(platform_seconds() * 1e6);
    app->journey = (Journey){.under_way = true, .seed = options->has_seed ? options->seed : seed};
    return play_stage(app, first_stage(app), NULL, error);
}

static bool move_on(App *app, Error *error)
{
    Purse purse = app->world.purse;
    return journey_is_on_last_stage(app) ? journey_show_title(app, error)
                                         : play_stage(app, app->journey.stage + 1, &purse, error);
}

static bool try_awaited_stage(App *app, int number, Error *error)
{
    Purse purse = app->world.purse;
    return play_stage(app, number, app->journey.keeps_purse ? &purse : NULL, error);
}

void journey_serve(App *app, Request request)
{
    Error error;
    bool ok = true;
    int awaited = app->journey.awaited;
    app->journey.awaited = 0;
    switch (request) {
    case REQUEST_START:
        ok = journey_begin(app, &error);
        break;
    case REQUEST_CONTINUE:
        ok = play_stage(app, app->journey.stage, NULL, &error);
        break;
    case REQUEST_MOVE_ON:
        ok = move_on(app, &error);
        break;
    case REQUEST_TITLE:
        ok = journey_show_title(app, &error);
        break;
    case REQUEST_QUIT:
        app->done = true;
        break;
    case REQUEST_NONE:
        ok = !awaited || try_awaited_stage(app, awaited, &error);
        break;
    }
    if (!ok)
        app_fail(app, &error);
}

static void end_stage(App *app)
{
    Journey *journey = &app->journey;
    const Options *options = &app->options;
    journey->outcome = app->world.outcome;
    journey->final_hash = world_hash(&app->world);
    ui_go(&app->ui, journey->outcome == OUTCOME_CLEARED ? SCREEN_RESULTS : SCREEN_GAME_OVER);
    bool is_final = journey->outcome == OUTCOME_GAME_OVER || journey_is_on_last_stage(app);
    app->done |= options->headless && is_final && (options_name_a_stage(options) || options->autopilot);
}

static void play_tick(App *app)
{
    World *world = &app->world;
    Journey *journey = &app->journey;
    Command command = app->options.autopilot
                          ? autopilot_command(world, (TkMoveMode)app->preferences.now.controls.movement)
                          : input_command(&app->input, world->hero.at, world->stage->rules.move_limit);
    int hits = world->tally.hits;
    world_tick(world, command);
    journey->ticks++;
    journey->hits += world->tally.hits - hits;
    journey->score = world->purse.score;

    view_tick(&app->view, world);
    soundboard_answer(&app->sound, world);
    ui_answer(&app->ui);
    if (world->outcome != OUTCOME_PLAYING)
        end_stage(app);
}

void journey_tick(App *app)
{
    jukebox_admit_arrivals(&app->jukebox, &app->assets, app->platform);
    if (app->ui.screen == SCREEN_PLAY) {
        play_tick(app);
    } else if (ui_backdrop(&app->ui) == BACKDROP_ROLLING) {
        world_idle(&app->world, ui_wanderer(&app->ui));
        view_tick(&app->view, &app->world);
    }
}

uint64_t journey_hash(const App *app)
{
    const Journey *journey = &app->journey;
    return journey->under_way && journey->outcome == OUTCOME_PLAYING ? world_hash(&app->world)
                                                                     : journey->final_hash;
}
