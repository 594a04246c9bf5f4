#include <SDL_main.h>

#include "app/app.h"
#include "app/report.h"
#include "platform/terminal.h"

/* A box waits for a click, which would hang a script. */
static bool is_scripted(int argc, char **argv)
{
    static Options options;
    Error ignored;
    return !options_parse(&options, argc, argv, &ignored) || options.headless || options.print_settings ||
           options.input || options.has_seconds || options.trace || options.screenshot;
}

int main(int argc, char **argv)
{
    terminal_join();
    ExitStatus status;
    App *app = app_open(argc, argv, &status);
    if (app) {
        do
            app_wait(app);
        while (app_frame(app));
        status = app_close(app);
    }
    if (status == EXIT_FINE && (fflush(stdout) != 0 || ferror(stdout))) {
        report_error(&(Error){"cannot write to standard output"});
        status = EXIT_BAD_FILE;
    }
    if (status != EXIT_FINE && !is_scripted(argc, argv))
        terminal_stand_in(report_last_error());
    return (int)status;
}
