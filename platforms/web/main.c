/* The entry point in a browser. The page runs the frames, and asks what the game is doing. */
#include "app/state.h"

static App *app;

/* Returns with the game still open, unless there was nothing to show. */
int main(int argc, char **argv)
{
    ExitStatus status;
    app = app_open(argc, argv, &status);
    if (app && app->options.headless) {
        while (app_frame(app))
            continue;
        status = app_close(app);
        app = NULL;
    }
    return (int)status;
}

/* False once the run is over. */
bool web_frame(void)
{
    if (app && !app_frame(app)) {
        app_close(app);
        app = NULL;
    }
    return app != NULL;
}

bool web_is_on_title(void)
{
    return app && app->ui.screen == SCREEN_TITLE;
}

bool web_is_in_play(void)
{
    return app && (app->ui.screen == SCREEN_PLAY || app->ui.screen == SCREEN_LAB);
}

bool web_wants_motion(void)
{
    return app && app->preferences.now.controls.motion != MOTION_OFF;
}

/* The stage that the journey is waiting for, from 1, or 0. */
int web_awaited_stage(void)
{
    return app ? app->journey.awaited : 0;
}
