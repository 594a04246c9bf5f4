/* Input scripts: timed events as text. docs/command-line.md gives the format. */
#ifndef APP_INPUT_SCRIPT_H
#define APP_INPUT_SCRIPT_H

#include "base/error.h"
#include "input/event.h"

enum { MAX_SCRIPT_BYTES = 64 << 20 };

typedef struct {
    double seconds;
    int line;
    Event event;
} TimedEvent;

/* All zeroes is an empty script. */
typedef struct {
    TimedEvent *events; /* in order of time, then of line */
    int count, next;
} InputScript;

/* An error starts with the line's number. */
bool input_script_parse(InputScript *script, const char *text, Error *error);
void input_script_free(InputScript *script);

/* The next event, if its time has come. */
bool input_script_take(InputScript *script, double seconds, Event *event);
/* The time of the last event; 0 if there is none. */
double input_script_end(const InputScript *script);

#endif
