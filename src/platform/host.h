/* What differs between a desktop, Android, iOS and a browser. One file of hosts/ is built. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "platform/platform.h"

/* Before SDL starts, and before it stops. Neither is called for a headless run. */
void host_open(Platform *platform);
void host_close(Platform *platform);

/* How many of SDL's window units make a point. */
float host_units_per_point(void);
/* In points. */
Insets host_insets(const Platform *platform);

/* Events that SDL doesn't deliver on this host. */
bool host_poll(Platform *platform, Event *event);
/* After a file has been replaced or removed. False, with the cause, if it won't outlast the process. */
bool host_keep_file(const char *path, Error *error);

#endif
