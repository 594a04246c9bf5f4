/* Linux, Windows and macOS, where SDL needs no help. */
#include "platform/host.h"

bool platform_is_desktop(void)
{
    return true;
}

void host_open(Platform *platform)
{
    (void)platform;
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
    (void)platform;
    (void)event;
    return false;
}

bool host_keep_file(const char *path, Error *error)
{
    (void)path;
    (void)error;
    return true;
}
