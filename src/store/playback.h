/* Plays one leg of a replay into a world, and checks each tick against what was recorded. It reads
 * no file: every stage text comes from the replay. */
#ifndef STORE_PLAYBACK_H
#define STORE_PLAYBACK_H

#include "store/replay.h"

typedef struct {
    const Replay *replay; /* outlives the playback */
    int leg;
    int tick, ticks_before; /* played of this leg, and in all the legs before it */
    ByteReader moves;
    Move move; /* the latest */
} Playback;

Playback playback_of_leg(const Replay *replay, int leg);
/* For stage_load, with the name REPLAY_STAGE_NAME and the replay's difficulty. */
StageSource playback_source(Playback *playback);
/* Loads the leg's stage and starts its world, for a caller that needs no art. */
bool playback_start(Playback *playback, Stage *stage, World *world, Error *error);

bool playback_leg_is_over(const Playback *playback);
/* The next move, or after the last one a hero who stays put. */
Move playback_peek(const Playback *playback);
/* False if the world has diverged. The error gives the tick, counted over the whole run as a trace does. */
bool playback_tick(Playback *playback, World *world, Error *error);

/* Plays every leg. `stage` and `world` are left as the last one ends. */
bool playback_check(const Replay *replay, Stage *stage, World *world, Error *error);

#endif
