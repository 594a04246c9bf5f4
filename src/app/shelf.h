/* The replays in the data folder's replays/: the latest, each best, and those that the player keeps.
 * File names are made from numbers here, and never from anything inside a replay. */
#ifndef APP_SHELF_H
#define APP_SHELF_H

#include "app/archive.h"
#include "store/recorder.h"
#include "store/replay_list.h"

#define LATEST_REPLAY "latest.replay"

/* A replay file in memory. */
typedef struct {
    FileBytes file;
    Replay replay;
} Reel;

/* Any file, checked whole. NULL with the cause if it is refused. */
Reel *reel_load(const char *path, Error *error);
void reel_free(Reel *reel);

/* The path of a file of the shelf, such as a ListedReplay's. */
bool shelf_path(const Archive *archive, const char *file, char path[PATH_SIZE], Error *error);
/* Where the best run of that sort is kept. False for a sort that has no best: the autopilot's, or
 * one of a player's own stage. */
bool shelf_name_best(const ReplayInfo *sort, char file[FILE_NAME_SIZE]);

/* Saves a sealed recording as the latest, and as the best of its sort if it is. Trouble is a Notice. */
void shelf_put(Archive *archive, const Recorder *recorder);
/* Reads only the head of each file. */
void shelf_list(const Archive *archive, ReplayList *list);
/* Copies a file of the shelf to a name that the game never writes over. Keeping a run again brings
 * that copy up to date. */
bool shelf_keep(Archive *archive, const char *file, Error *error);
bool shelf_remove(Archive *archive, const char *file, Error *error);

#endif
