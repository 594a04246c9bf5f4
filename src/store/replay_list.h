/* The replays in the player's folder, for a screen to show. src/app/shelf.h fills it. */
#ifndef STORE_REPLAY_LIST_H
#define STORE_REPLAY_LIST_H

#include "store/replay.h"

enum { MAX_LISTED_REPLAYS = 256 };

typedef enum {
    SHELVED_LATEST,
    SHELVED_BEST_JOURNEY,  /* of a difficulty and rule */
    SHELVED_BEST_PRACTICE, /* of a stage, or of its boss */
    SHELVED_KEPT           /* by the player, or put in the folder by hand */
} Shelved;

typedef struct {
    char file[FILE_NAME_SIZE];
    Shelved as;
    Reading reading; /* of its head; unless that is fine, `info` is all zeroes */
    ReplayInfo info;
} ListedReplay;

/* In the order of Shelved; the bests by name, and the kept ones newest first. */
typedef struct {
    ListedReplay replays[MAX_LISTED_REPLAYS];
    int count;
} ReplayList;

#endif
