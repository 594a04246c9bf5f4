/* Telling whoever started the game, on standard error. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include <stdio.h>

#include "base/error.h"

void report_error(const Error *error);
/* Empty until there has been one. */
const char *report_last_error(void);

static inline void report_warning(const Error *error)
{
    fprintf(stderr, "tabikaze: warning: %s\n", error->message);
}

#endif
