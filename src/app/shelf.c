#include "app/shelf.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "replays"
#define EXTENSION ".replay"
#define BEST_JOURNEY "best-journey-"
#define BEST_STAGE "best-stage-"
#define BEST_BOSS "best-boss-"

/* Leaves room in a list for every best that there can be. */
enum { MOST_KEPT = MAX_LISTED_REPLAYS - 1 - DIFFICULTIES * MOVEMENT_RULES - 2 * MAX_JOURNEY_STAGES };

typedef struct {
    FileFate fate;
    Reading reading;
} Verdict;

static Reel *load(const char *path, Verdict *verdict, Error *error)
{
    *verdict = (Verdict){FILE_UNREADABLE, READ_DAMAGED};
    Reel *reel = calloc(1, sizeof *reel);
    if (!reel) {
        error_set(error, "out of memory");
        return NULL;
    }
    verdict->fate = file_read_bytes(path, MAX_REPLAY_BYTES, &reel->file, error);
    if (verdict->fate == FILE_READ)
        verdict->reading = replay_read(&reel->replay, reel->file.bytes, reel->file.size, error);
    if (verdict->reading == READ_FINE)
        return reel;
    reel_free(reel);
    return NULL;
}

Reel *reel_load(const char *path, Error *error)
{
    Verdict verdict;
    Reel *reel = load(path, &verdict, error);
    if (!reel)
        error_prefix(error, "cannot read %s", path);
    return reel;
}

void reel_free(Reel *reel)
{
    if (reel)
        free(reel->file.bytes);
    free(reel);
}

bool shelf_path(const Archive *archive, const char *file, char path[PATH_SIZE], Error *error)
{
    char folder[PATH_SIZE];
    path[0] = '\0';
    if (!archive->folder[0])
        return error_set(error, "there is no folder for replays");
    return path_join(folder, archive->folder, FOLDER, error) && path_join(path, folder, file, error);
}

bool shelf_name_best(const ReplayInfo *sort, char file[FILE_NAME_SIZE])
{
    if (sort->kind == RUN_JOURNEY)
        snprintf(file, FILE_NAME_SIZE, BEST_JOURNEY "%s-%s" EXTENSION, DIFFICULTY_NAMES[sort->difficulty],
                 MOVEMENT_RULE_NAMES[sort->rule]);
    else
        snprintf(file, FILE_NAME_SIZE, "%s%02d" EXTENSION, sort->kind == RUN_BOSS ? BEST_BOSS : BEST_STAGE,
                 sort->first_stage);
    return sort->first_stage > 0 && !(sort->marks & MARK_AUTOPILOT);
}

/* False only if it should have been written and couldn't be. */
static bool put_as(Archive *archive, const Recorder *recorder, const char *file, bool if_best, Error *error)
{
    char path[PATH_SIZE];
    if (!shelf_path(archive, file, path, error))
        return false;
    Verdict verdict;
    Reel *old = load(path, &verdict, error);
    bool wanted = true;
    if (old) {
        const ReplayInfo *its = &old->replay.info;
        wanted = !if_best || recorder->info.score > its->score || recorder->info.id == its->id;
        reel_free(old);
    } else if (verdict.fate == FILE_UNREADABLE) {
        return error_prefix(error, "cannot read %s", path);
    } else if (verdict.fate != FILE_MISSING) {
        wanted = archive_make_way(archive, path, verdict.reading, error);
    }
    file_sweep_drafts(path);
    return !wanted || file_replace(path, recorder->bytes, recorder->size, error);
}

void shelf_put(Archive *archive, const Recorder *recorder)
{
    char best[FILE_NAME_SIZE];
    FolderLock lock;
    Error error;
    bool ok = archive_lock(archive, &lock, &error);
    if (ok) {
        if (recorder->info.score > 0 && shelf_name_best(&recorder->info, best))
            ok = put_as(archive, recorder, best, true, &error);
        if (!ok)
            archive_notify(archive, NOTICE_NOT_SAVED, &error);
        ok = put_as(archive, recorder, LATEST_REPLAY, false, &error);
        folder_unlock(&lock);
    }
    if (!ok)
        archive_notify(archive, NOTICE_NOT_SAVED, &error);
}

static bool begins(const char *name, const char *start)
{
    return strncmp(name, start, strlen(start)) == 0;
}

static Shelved shelved_as(const char *file)
{
    if (strcmp(file, LATEST_REPLAY) == 0)
        return SHELVED_LATEST;
    if (begins(file, BEST_JOURNEY))
        return SHELVED_BEST_JOURNEY;
    return begins(file, BEST_STAGE) || begins(file, BEST_BOSS) ? SHELVED_BEST_PRACTICE : SHELVED_KEPT;
}

static bool comes_before(const ListedReplay *a, const ListedReplay *b)
{
    if (a->as != b->as)
        return a->as < b->as;
    if (a->as == SHELVED_KEPT && a->info.date != b->info.date)
        return a->info.date > b->info.date;
    return strcmp(a->file, b->file) < 0;
}

typedef struct {
    const Archive *archive;
    ReplayList *list;
} Listing;

/* A full list loses its last, so the order that a folder is read in makes no difference. */
static void list_file(void *context, const char *file)
{
    const Listing *listing = context;
    ReplayList *list = listing->list;
    Text name = text_of(file);
    ListedReplay listed = {.as = shelved_as(file)};
    char path[PATH_SIZE], head[REPLAY_HEAD_BYTES];
    Error ignored;
    if (name.length <= strlen(EXTENSION) ||
        !text_is(text_after(name, name.length - strlen(EXTENSION)), EXTENSION) ||
        !text_copy(listed.file, sizeof listed.file, name) ||
        !shelf_path(listing->archive, file, path, &ignored))
        return;
    listed.reading = replay_read_info(&listed.info, head, file_read_head(path, head, sizeof head), &ignored);
    if (list->count < MAX_LISTED_REPLAYS)
        list->count++;
    else if (!comes_before(&listed, &list->replays[list->count - 1]))
        return;
    int place = list->count - 1;
    for (; place > 0 && comes_before(&listed, &list->replays[place - 1]); place--)
        list->replays[place] = list->replays[place - 1];
    list->replays[place] = listed;
}

void shelf_list(const Archive *archive, ReplayList *list)
{
    char folder[PATH_SIZE];
    Error ignored;
    list->count = 0;
    if (shelf_path(archive, "", folder, &ignored))
        folder_list(folder, list_file, &(Listing){archive, list});
}

/* The kept copy of this run if there is one, or else the first free name. */
static bool keep_reel(const Archive *archive, const Reel *reel, Error *error)
{
    char file[FILE_NAME_SIZE], path[PATH_SIZE], chosen[PATH_SIZE] = "", head[REPLAY_HEAD_BYTES];
    for (int number = 1; number <= MOST_KEPT; number++) {
        ReplayInfo kept;
        snprintf(file, sizeof file, "kept-%03d" EXTENSION, number);
        if (!shelf_path(archive, file, path, error))
            return false;
        if (replay_read_info(&kept, head, file_read_head(path, head, sizeof head), error) == READ_FINE &&
            kept.id == reel->replay.info.id)
            return kept.ticks > reel->replay.info.ticks ||
                   file_replace(path, reel->file.bytes, reel->file.size, error);
        if (!chosen[0] && !file_exists(path))
            memcpy(chosen, path, sizeof chosen);
    }
    return chosen[0] ? file_replace(chosen, reel->file.bytes, reel->file.size, error)
                     : error_set(error, "%d replays are kept already; remove one first", MOST_KEPT);
}

bool shelf_keep(Archive *archive, const char *file, Error *error)
{
    char path[PATH_SIZE];
    FolderLock lock;
    if (!shelf_path(archive, file, path, error) || !archive_lock(archive, &lock, error))
        return false;
    Reel *reel = reel_load(path, error);
    bool ok = reel && keep_reel(archive, reel, error);
    reel_free(reel);
    folder_unlock(&lock);
    return ok;
}

bool shelf_remove(Archive *archive, const char *file, Error *error)
{
    char path[PATH_SIZE];
    FolderLock lock;
    if (!shelf_path(archive, file, path, error) || !archive_lock(archive, &lock, error))
        return false;
    bool ok = file_remove(path, error);
    folder_unlock(&lock);
    return ok;
}
