#include <SDL_main.h>

#include "app/app.h"

int main(int argc, char **argv)
{
    ExitStatus status;
    App *app = app_open(argc, argv, &status);
    if (!app)
        return (int)status;
    do
        app_wait(app);
    while (app_frame(app));
    return (int)app_close(app);
}
