#include "store/scores.h"

#include <inttypes.h>
#include <string.h>

#define KIND "tabikaze-scores"

enum { TABLES = DIFFICULTIES * MOVEMENT_RULES, MOST_RENAMINGS = 1000000 };

static const ScoreTable *table_at(const Scores *scores, int index)
{
    return &scores->tables[index / MOVEMENT_RULES][index % MOVEMENT_RULES];
}

static bool outranks(const Score *a, const Score *b)
{
    if (a->score != b->score)
        return a->score > b->score;
    return a->date != b->date ? a->date < b->date : a->id < b->id;
}

static bool is_further_on(const Score *a, const Score *b)
{
    return a->score != b->score ? a->score > b->score : a->stage + a->finished > b->stage + b->finished;
}

/* Makes `score` the best of both, and says whether that is any more than `old`. */
static bool improves_on(Score *score, const Score *old)
{
    bool further = is_further_on(score, old), renamed = score->renamings > old->renamings;
    Score named = renamed ? *score : *old;
    if (!further)
        *score = *old;
    memcpy(score->name, named.name, sizeof score->name);
    score->renamings = named.renamings;
    return further || renamed;
}

bool scores_enter(Scores *scores, Score score)
{
    ScoreTable *table = &scores->tables[score.difficulty][score.rule];
    if (score.score <= 0)
        return false;
    score.score = min_i(score.score, MOST_SAVED_SCORE);
    int place = 0;
    while (place < table->count && table->places[place].id != score.id)
        place++;
    if (place < table->count) {
        if (!improves_on(&score, &table->places[place]))
            return false;
    } else if (table->count < TABLE_PLACES) {
        table->count++;
    } else if (!outranks(&score, &table->places[--place])) {
        return false;
    }
    for (; place > 0 && outranks(&score, &table->places[place - 1]); place--)
        table->places[place] = table->places[place - 1];
    /* A run that got further on the same score is later too, and may lose a tie that it had won. */
    for (; place + 1 < table->count && outranks(&table->places[place + 1], &score); place++)
        table->places[place] = table->places[place + 1];
    table->places[place] = score;
    return true;
}

const Score *scores_find(const Scores *scores, uint64_t id, int *place)
{
    for (int index = 0; index < TABLES; index++) {
        const ScoreTable *table = table_at(scores, index);
        for (int i = 0; i < table->count; i++) {
            if (table->places[i].id != id)
                continue;
            if (place)
                *place = i;
            return &table->places[i];
        }
    }
    return NULL;
}

static void set_name(Score *score, Text rest)
{
    size_t length = 0;
    for (int letters = 0; rest.length && letters < SCORE_NAME_LETTERS;) {
        Text before = rest;
        uint32_t character = text_take_character(&rest);
        size_t size = before.length - rest.length;
        if (!size)
            break;
        if (character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFD)
            continue;
        memcpy(score->name + length, before.start, size);
        length += size;
        letters++;
    }
    score->name[length] = '\0';
}

bool scores_rename(Scores *scores, uint64_t id, const char *name)
{
    int place = 0;
    const Score *found = scores_find(scores, id, &place);
    if (!found)
        return false;
    Score renamed = *found;
    set_name(&renamed, text_trim(text_of(name)));
    renamed.renamings = min_i(renamed.renamings + 1, MOST_RENAMINGS);
    scores->tables[renamed.difficulty][renamed.rule].places[place] = renamed;
    return true;
}

const char *scores_latest_name(const Scores *scores)
{
    const Score *latest = NULL;
    for (int index = 0; index < TABLES; index++) {
        const ScoreTable *table = table_at(scores, index);
        for (const Score *score = table->places; score < table->places + table->count; score++)
            if (score->name[0] && (!latest || score->date > latest->date))
                latest = score;
    }
    return latest ? latest->name : "";
}

static bool take_score(void *scores, Entry *entry)
{
    Score score = {0};
    if (!entry_is(entry, "score"))
        return false;
    score.difficulty = (Difficulty)entry_choice(entry, DIFFICULTY_NAMES);
    score.rule = (TkMoveMode)entry_choice(entry, MOVEMENT_RULE_NAMES);
    score.score = entry_whole(entry, 1, MOST_SAVED_SCORE);
    score.stage = entry_whole(entry, 1, MAX_JOURNEY_STAGES);
    score.finished = entry_whole(entry, 0, 1);
    score.marks = entry_whole(entry, 0, MARKS_ALL);
    score.date = (int64_t)entry_number(entry, LAST_SAVED_DATE);
    score.id = entry_number(entry, UINT64_MAX);
    score.renamings = entry_whole(entry, 0, MOST_RENAMINGS);
    Text name = entry->rest;
    if (entry->spoiled || name.length < 2 || name.start[0] != '"' || name.start[name.length - 1] != '"')
        return false;
    set_name(&score, (Text){name.start + 1, name.length - 2});
    scores_enter(scores, score);
    return true;
}

Reading scores_read(Scores *scores, Text text, Error *error)
{
    return ledger_read(text, KIND, SCORES_FORMAT, take_score, scores, error);
}

void scores_write(const Scores *scores, Ledger *ledger)
{
    ledger_begin(ledger, KIND, SCORES_FORMAT);
    for (int index = 0; index < TABLES; index++) {
        const ScoreTable *table = table_at(scores, index);
        for (const Score *score = table->places; score < table->places + table->count; score++)
            ledger_add(ledger, "score %s %s %d %d %d %d %" PRId64 " %" PRIu64 " %d \"%s\"",
                       DIFFICULTY_NAMES[score->difficulty], MOVEMENT_RULE_NAMES[score->rule], score->score,
                       score->stage, score->finished, score->marks, score->date, score->id, score->renamings,
                       score->name);
    }
    ledger_end(ledger);
}
