/* The high scores of journeys: a table for each difficulty and movement rule. It touches no file. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/ledger.h"

enum {
    SCORES_FORMAT = 1,
    TABLE_PLACES = 10,
    SCORE_NAME_LETTERS = 8,
    SCORE_NAME_SIZE = 4 * SCORE_NAME_LETTERS + 1
};

/* What a journey earned between two continues. It is entered again as it grows. */
typedef struct {
    uint64_t id;
    Difficulty difficulty;
    TkMoveMode rule;
    int score;
    int stage;     /* the last that it reached */
    bool finished; /* it cleared the last stage */
    int marks;
    int64_t date;               /* in seconds from 1970 */
    char name[SCORE_NAME_SIZE]; /* UTF-8, and perhaps empty */
    int renamings;              /* tells which of two copies has the later name */
} Score;

typedef struct {
    Score places[TABLE_PLACES]; /* highest first; of equals, the earlier */
    int count;
} ScoreTable;

/* All zeroes is empty. */
typedef struct {
    ScoreTable tables[DIFFICULTIES][MOVEMENT_RULES];
} Scores;

/* Adds a score, or raises the one with the same id. Entering it again changes nothing, and neither
 * does the order, so this is also how two copies are merged. True if the table changed. */
bool scores_enter(Scores *scores, Score score);
/* NULL if it isn't in a table. `place` counts from 0, and may be NULL. */
const Score *scores_find(const Scores *scores, uint64_t id, int *place);
/* Keeps the first SCORE_NAME_LETTERS characters that can be printed. False if there is no such score. */
bool scores_rename(Scores *scores, uint64_t id, const char *name);
/* The name on the most recent score that has one, or "". */
const char *scores_latest_name(const Scores *scores);

/* Enters every whole score of the text, even of a damaged one, beside those already there. */
Reading scores_read(Scores *scores, Text text, Error *error);
void scores_write(const Scores *scores, Ledger *ledger);

#endif
