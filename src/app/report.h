/* Telling whoever started the game, on standard error. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include <stdio.h>

#include "app/options.h"
#include "base/error.h"

static inline void report_error(const Error *error)
{
    fprintf(stderr, "tabikaze: %s\n", error->message);
}

static inline void report_warning(const Error *error)
{
    fprintf(stderr, "tabikaze: warning: %s\n", error->message);
}

/* Repeats why the game has stopped, for a player who started it from an icon. */
void report_to_player(const Options *options, const Error *error);

#endif
