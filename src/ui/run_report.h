/* What the app tells the screens about the run that is under way, or was last. */
#ifndef UI_RUN_REPORT_H
#define UI_RUN_REPORT_H

#include "store/run.h"

typedef enum {
    PILOT_PLAYER,
    PILOT_AUTO, /* --autopilot: it is recorded, and sets no record */
    PILOT_DEMO, /* the same pilot, leaving no trace, and going to the title after one stage */
    PILOT_REPLAY
} Pilot;

typedef struct {
    Pilot pilot;
    RunKind kind;
    Difficulty difficulty;
    bool is_last_stage;
    int awaited; /* a stage whose files are still on their way, or 0 */

    uint64_t score_id; /* for scores_find */
    int marks;
    bool set_record; /* in the stage just cleared */
    int ticks, hits, downed, gates;

    bool has_ghost;
    int ghost_score, ghost_final_score;

    /* Of a replay, in which `ticks` is how far it has come. */
    int length, legs, speed;
    bool paused;
} RunReport;

#endif
