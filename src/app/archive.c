#include "app/archive.h"

#include <stdlib.h>

#include "app/report.h"

/* Far more than this version writes, so that a later version's file is still known for one. */
enum { MAX_RECORD_FILE_BYTES = 4 << 20 };

typedef struct {
    const char *name;
    Reading (*merge)(Archive *archive, Text text, Error *error);
    void (*write)(const Archive *archive, Ledger *ledger);
} RecordFile;

static Reading merge_scores(Archive *archive, Text text, Error *error)
{
    return scores_read(&archive->scores, text, error);
}

static void write_scores(const Archive *archive, Ledger *ledger)
{
    scores_write(&archive->scores, ledger);
}

static Reading merge_progress(Archive *archive, Text text, Error *error)
{
    Bookmark own = archive->progress.bookmark;
    Reading reading = progress_read(&archive->progress, text, error);
    if (archive->bookmark_moved)
        archive->progress.bookmark = own;
    return reading;
}

static void write_progress(const Archive *archive, Ledger *ledger)
{
    progress_write(&archive->progress, ledger);
}

static const RecordFile SCORES_FILE = {"scores.txt", merge_scores, write_scores};
static const RecordFile PROGRESS_FILE = {"progress.txt", merge_progress, write_progress};

void archive_notify(Archive *archive, Notice notice, const Error *details)
{
    /* These two are met again at every save. */
    bool repeats = archive->told[notice] && (notice == NOTICE_NEWER || notice == NOTICE_NOT_SAVED);
    if (!repeats)
        report_warning(details);
    archive->pending[notice] |= !repeats || notice == NOTICE_NOT_SAVED;
    archive->told[notice] = true;
}

Notice archive_take_notice(Archive *archive)
{
    for (int notice = NOTICE_NONE + 1; notice < NOTICES; notice++) {
        if (archive->pending[notice]) {
            archive->pending[notice] = false;
            return (Notice)notice;
        }
    }
    return NOTICE_NONE;
}

bool archive_lock(const Archive *archive, FolderLock *lock, Error *error)
{
    return archive->folder[0] ? folder_lock(lock, archive->folder, error)
                              : error_set(error, "there is no folder to keep records in");
}

bool archive_make_way(Archive *archive, const char *path, Reading reading, Error *why)
{
    if (reading == READ_FINE)
        return true;
    error_prefix(why, "%s", path);
    if (reading == READ_NEWER) {
        archive_notify(archive, NOTICE_NEWER, why);
        return false;
    }
    bool moved = file_set_aside(path, why);
    archive_notify(archive, moved ? NOTICE_SET_ASIDE : NOTICE_NOT_SAVED, why);
    return moved;
}

/* True if the file may now be written. What was saved from a damaged one then has to be. */
static bool merge_file(Archive *archive, const RecordFile *file, const char *path, bool *unsaved)
{
    Error error;
    FileBytes old;
    FileFate fate = file_read_bytes(path, MAX_RECORD_FILE_BYTES, &old, &error);
    if (fate == FILE_MISSING)
        return true;
    if (fate == FILE_UNREADABLE) {
        error_prefix(&error, "cannot read %s", path);
        archive_notify(archive, NOTICE_NOT_SAVED, &error);
        return false;
    }
    Reading reading =
        fate == FILE_READ ? file->merge(archive, (Text){old.bytes, old.size}, &error) : READ_DAMAGED;
    free(old.bytes);
    *unsaved |= reading == READ_DAMAGED;
    return archive_make_way(archive, path, reading, &error);
}

static void sync_file(Archive *archive, const RecordFile *file, bool *unsaved)
{
    char path[PATH_SIZE];
    FolderLock lock;
    Error error;
    bool has_path = path_join(path, archive->folder, file->name, &error);
    if (!*unsaved && !(has_path && archive->folder[0] && file_exists(path)))
        return;
    bool ok = has_path && archive_lock(archive, &lock, &error);
    if (ok) {
        if (merge_file(archive, file, path, unsaved) && *unsaved) {
            Ledger ledger;
            file->write(archive, &ledger);
            file_sweep_drafts(path);
            ok = file_replace(path, ledger.text, ledger.length, &error);
            *unsaved = !ok;
        }
        folder_unlock(&lock);
    }
    if (!ok)
        archive_notify(archive, NOTICE_NOT_SAVED, &error);
}

static void sync_files(Archive *archive, bool even_if_saved)
{
    if (even_if_saved || archive->scores_unsaved)
        sync_file(archive, &SCORES_FILE, &archive->scores_unsaved);
    if (even_if_saved || archive->progress_unsaved)
        sync_file(archive, &PROGRESS_FILE, &archive->progress_unsaved);
    archive->bookmark_moved &= archive->progress_unsaved;
}

void archive_open(Archive *archive, const char *folder)
{
    *archive = (Archive){0};
    text_copy(archive->folder, sizeof archive->folder, text_of(folder));
    archive_refresh(archive);
}

void archive_refresh(Archive *archive)
{
    sync_files(archive, true);
}

void archive_save(Archive *archive)
{
    sync_files(archive, false);
}

void archive_name_score(Archive *archive, uint64_t id, const char *name)
{
    archive->scores_unsaved |= scores_rename(&archive->scores, id, name);
    archive_save(archive);
}
