/* High scores and progress, kept in step with the data folder.
 *
 * Change `scores` or `progress` in memory, set its `unsaved` flag, and call archive_save. A save
 * first takes in whatever another copy of the game has written. Nothing here can stop play: what
 * can't be saved stays in memory for the next try, and trouble becomes a Notice. */
#ifndef APP_ARCHIVE_H
#define APP_ARCHIVE_H

#include "platform/files.h"
#include "store/progress.h"
#include "store/scores.h"

/* What the player should be told. The details have gone to standard error. */
typedef enum {
    NOTICE_NONE,
    NOTICE_SET_ASIDE,     /* a damaged file was set aside */
    NOTICE_NEWER,         /* a newer version's file is being left alone, so its kind isn't saved */
    NOTICE_NOT_SAVED,     /* a score, progress or a replay couldn't be written */
    NOTICE_REPLAY_FAILED, /* a replay that was playing diverged, or its next stage wouldn't load */
    NOTICES
} Notice;

typedef struct {
    char folder[PATH_SIZE]; /* empty if there is nowhere to save */
    Scores scores;
    Progress progress;
    bool scores_unsaved, progress_unsaved;
    bool bookmark_moved; /* by this copy, so it replaces the one on disk */
    bool pending[NOTICES], told[NOTICES];
} Archive;

void archive_open(Archive *archive, const char *folder);
/* Takes in what other copies have saved since. Worth calling as a screen of records opens. */
void archive_refresh(Archive *archive);
/* Does nothing unless something is unsaved. */
void archive_save(Archive *archive);
/* Name entry: renames a score and saves it. */
void archive_name_score(Archive *archive, uint64_t id, const char *name);

/* Each pending notice once, and then NOTICE_NONE. */
Notice archive_take_notice(Archive *archive);
void archive_notify(Archive *archive, Notice notice, const Error *details);

/* For shelf.c. Every change to the folder is made under its lock. */
bool archive_lock(const Archive *archive, FolderLock *lock, Error *error);
/* Given how the file at `path` read, whether a new one may take its place. It sets a damaged one aside. */
bool archive_make_way(Archive *archive, const char *path, Reading reading, Error *why);

#endif
