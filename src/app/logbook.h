/* What a run leaves behind: its replay, its high score, and the player's progress. They are noted in
 * memory during play, and are on disk as soon as play stops for any reason, a pause included. */
#ifndef APP_LOGBOOK_H
#define APP_LOGBOOK_H

#include "app/app.h"
#include "store/progress.h"
#include "store/recorder.h"
#include "store/scores.h"

typedef struct {
    bool is_open;
    Recorder recorder;
    /* The score being made, which a continue starts afresh. It outlasts the run. For name entry, look
     * for its id with scores_find: a journey's is in the table before the screen changes. */
    Score score;
    bool set_stage_record; /* the stage just cleared beat its best rank or score */

    bool has_rule;  /* the score has been filed under one */
    int leg_marks;  /* of this attempt at this stage alone */
    bool bookmarks; /* the bookmark is this journey's */
    bool unsaved, has_exported;
    uint64_t ids_made;
} Logbook;

/* For journey.c. All but the first do nothing unless it is open. */
/* `bookmark` is what the run resumes, or NULL. */
void logbook_open(App *app, const Bookmark *bookmark);
void logbook_begin_leg(App *app);
void logbook_note_tick(App *app, Move move);
void logbook_end_leg(App *app);
/* Costs nothing if nothing has happened since the last time. */
void logbook_save(App *app);
/* Saves, and writes the file that --record names. */
void logbook_close(App *app);

#endif
