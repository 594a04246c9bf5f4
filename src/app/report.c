#include "app/report.h"

#include "platform/terminal.h"

void report_to_player(const Options *options, const Error *error)
{
    /* A box waits for a click, which would hang a script. */
    bool is_scripted = options->headless || options->print_settings || options->input ||
                       options->has_seconds || options->trace || options->screenshot;
    if (!is_scripted)
        terminal_stand_in(error->message);
}
