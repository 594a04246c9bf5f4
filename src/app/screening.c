#include "app/state.h"

bool screening_seek(App *app, int leg, Error *error)
{
    Screening *screening = &app->screening;
    const Replay *replay = &screening->reel->replay;
    screening->playback = playback_of_leg(replay, leg);
    screening->is_at_the_finish = leg == replay->leg_count - 1 && replay->info.outcome == OUTCOME_CLEARED;
    app->journey.ticks = screening->playback.ticks_before;
    app->journey.hits = leg ? app->journey.hits : 0;
    return journey_play_leg(app, replay->legs[leg].start, error);
}

bool screening_open(App *app, const char *path, Error *error)
{
    Reel *reel = reel_load(path, error);
    if (!reel)
        return false;
    journey_leave(app);
    app->screening = (Screening){.reel = reel, .speed = 1};
    snprintf(app->screening.path, sizeof app->screening.path, "%s", path);
    app->journey = (Journey){.under_way = true,
                             .kind = reel->replay.info.kind,
                             .pilot = PILOT_REPLAY,
                             .difficulty = reel->replay.info.difficulty};
    if (!screening_seek(app, 0, error))
        journey_fail(app, error);
    return true;
}

void screening_close(Screening *screening)
{
    reel_free(screening->reel);
    screening->reel = NULL;
    screening->playback = (Playback){0};
    screening->paused = false;
}

void screening_blame(const Screening *screening, Error *error)
{
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            *c = '?';
    error_prefix(error, "%s", screening->path);
}

static bool leave_leg(App *app, Error *error)
{
    const Playback *playback = &app->screening.playback;
    if (playback->leg + 1 < playback->replay->leg_count)
        return screening_seek(app, playback->leg + 1, error);
    app->done |= app->options.replay != NULL;
    if (!app->options.replay && app->world.outcome == OUTCOME_CLEARED) {
        ui_go(&app->ui, SCREEN_RESULTS);
        return true;
    }
    return app->options.replay || journey_show_title(app, error);
}

static bool play_on(App *app, Error *error)
{
    Screening *screening = &app->screening;
    Playback *playback = &screening->playback;
    /* Not as soon as it is over, so that its last tick is drawn and traced. */
    if (playback_leg_is_over(playback))
        return leave_leg(app, error);
    for (int i = 0; i < min_i(screening->speed, FASTEST_SCREENING) && !playback_leg_is_over(playback); i++) {
        int hits = app->world.tally.hits;
        if (!playback_tick(playback, &app->world, error)) {
            screening->diverged_at = playback->ticks_before + playback->tick;
            return false;
        }
        journey_follow_world(app, hits);
    }
    app->done |= app->options.replay && playback->leg == playback->replay->leg_count - 1 &&
                 playback_leg_is_over(playback);
    return true;
}

void screening_tick(App *app)
{
    Error error;
    if (!app->screening.paused && !app->journey.awaited && !play_on(app, &error))
        journey_fail(app, &error);
}
