/* Linux, Windows and macOS, where SDL needs little help. */
#include "platform/files.h"
#include "platform/state.h"

/* The game plays without its icon, so a failure here is no error. */
static void set_icon(SDL_Window *window)
{
    char assets[PATH_SIZE], path[PATH_SIZE];
    Error ignored;
    if (!files_find_assets(assets, &ignored) || !path_join(path, assets, "icons/window.png", &ignored))
        return;
    SDL_Surface *icon = png_decode(path, &ignored);
    if (icon)
        SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

bool platform_is_desktop(void)
{
    return true;
}

void host_open(Platform *platform)
{
    (void)platform;
    /* Windows takes the program's own icon, and macOS the bundle's. */
#if !defined(_WIN32) && !defined(__APPLE__)
    platform->needs_icon = true;
#endif
}

void host_close(Platform *platform)
{
    (void)platform;
}

float host_units_per_point(void)
{
    return 1;
}

Insets host_insets(const Platform *platform)
{
    (void)platform;
    return (Insets){0};
}

bool host_poll(Platform *platform, Event *event)
{
    (void)event;
    /* The first poll is the first that a host sees of the window. */
    if (platform->needs_icon)
        set_icon(platform->window);
    platform->needs_icon = false;
    return false;
}
