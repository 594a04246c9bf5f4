/* The places of the journey, as the menus show them. It needs no stage file, since in a browser most
 * of those arrive long after the menus do. */
#ifndef UI_ROUTE_H
#define UI_ROUTE_H

#include "gfx/atlas.h"
#include "store/run.h"

typedef struct {
    char english[FILE_NAME_SIZE];
    const char *japanese;
    Vec2 at;             /* on the map, from its centre */
    const Sprite *stamp; /* or NULL */
    bool is_ride;
} Place;

typedef struct {
    Place places[MAX_JOURNEY_STAGES + 1]; /* by stage number; 0 is unused */
    int length;
    const Sprite *map; /* or NULL */
} Route;

/* Adds the stage in that file. One that isn't the game's own goes by the file's name. */
void route_add(Route *route, const Atlas *atlas, const char *file);

#endif
