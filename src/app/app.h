/* The game as a function that is called once a frame and never blocks. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"

typedef struct App App;

/* NULL if there is nothing to run: then it has printed why, or what was asked for, and set `status`.
 * The arguments must outlive the App. */
App *app_open(int count, char *const *arguments, ExitStatus *status);
/* Sleeps until the next frame is due. A host that drives frames itself doesn't call this. */
void app_wait(App *app);
/* False once the run is over. */
bool app_frame(App *app);
/* The same, at a time of the caller's choosing, in seconds from the first frame. */
bool app_frame_at(App *app, double seconds);
ExitStatus app_close(App *app);

#endif
