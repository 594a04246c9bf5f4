#include "app/ghost.h"

#include <stdlib.h>

Ghost *ghost_summon(const Archive *archive, RunKind kind, int stage)
{
    char file[FILE_NAME_SIZE], path[PATH_SIZE];
    /* A damaged best is reported, and set aside, when this run is saved. */
    Error ignored;
    if (!shelf_name_best(&(ReplayInfo){.kind = kind, .first_stage = stage}, file) ||
        !shelf_path(archive, file, path, &ignored))
        return NULL;
    Ghost *ghost = calloc(1, sizeof *ghost);
    if (!ghost)
        return NULL;
    ghost->reel = reel_load(path, &ignored);
    if (ghost->reel) {
        const Replay *replay = &ghost->reel->replay;
        ghost->playback = playback_of_leg(replay, replay->info.best_leg);
        if (playback_start(&ghost->playback, &ghost->stage, &ghost->world, &ignored))
            return ghost;
    }
    ghost_free(ghost);
    return NULL;
}

void ghost_free(Ghost *ghost)
{
    if (ghost)
        reel_free(ghost->reel);
    free(ghost);
}

void ghost_tick(Ghost *ghost)
{
    Error ignored;
    if (ghost && !ghost->gone)
        ghost->gone = playback_leg_is_over(&ghost->playback) ||
                      !playback_tick(&ghost->playback, &ghost->world, &ignored);
}

bool ghost_place(const Ghost *ghost, float fraction, Vec2 *at)
{
    if (!ghost || ghost->gone || ghost->world.ending == OUTCOME_GAME_OVER)
        return false;
    *at = command_move(playback_peek(&ghost->playback).command, ghost->world.hero.at,
                       ghost->stage.rules.move_limit * fraction);
    return true;
}
