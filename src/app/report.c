#include "app/report.h"

static Error last;

void report_error(const Error *error)
{
    last = *error;
    fprintf(stderr, "tabikaze: %s\n", error->message);
}

const char *report_last_error(void)
{
    return last.message;
}
