#include "platform/files.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/files_system.h"
#include "platform/host.h"

/* From the program's folder. The build says so if it installs them elsewhere. */
#ifndef TABIKAZE_INSTALLED_ASSETS
#define TABIKAZE_INSTALLED_ASSETS "../share/tabikaze"
#endif

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error)
{
    size_t length = strlen(folder);
    const char *separator = length && !strchr(PATH_SEPARATORS, folder[length - 1]) ? "/" : "";
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, separator, name) < PATH_SIZE ||
           error_set(error, "the path of %s is too long: %s", name, folder);
}

void path_folder(char folder[PATH_SIZE], const char *path)
{
    size_t length = strlen(path);
    while (length && !strchr(PATH_SEPARATORS, path[length - 1]))
        length--;
    text_copy(folder, PATH_SIZE, (Text){path, length});
}

bool file_exists(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file)
        SDL_RWclose(file);
    return file || system_has(path);
}

bool files_find_assets(char folder[PATH_SIZE], Error *error)
{
    char *base = SDL_GetBasePath();
    char installed[PATH_SIZE];
    bool ok = path_join(folder, base ? base : "", "assets", error);
    if (ok && !file_exists(folder) &&
        path_join(installed, base ? base : "", TABIKAZE_INSTALLED_ASSETS, error) && file_exists(installed))
        memcpy(folder, installed, PATH_SIZE);
    SDL_free(base);
    return ok;
}

bool files_find_data(char folder[PATH_SIZE], Error *error)
{
    char *path = SDL_GetPrefPath("", "Tabikaze");
    bool ok = path && text_copy(folder, PATH_SIZE, text_of(path));
    SDL_free(path);
    return ok ||
           error_set(error, "there is no folder for settings (%s); give one with --data-dir", SDL_GetError());
}

static char *read_all(SDL_RWops *file, size_t most_bytes, Error *error)
{
    /* A pipe has no size to ask for, so read until it ends. */
    char *bytes = malloc(most_bytes + 1);
    if (!bytes) {
        error_set(error, "out of memory");
        return NULL;
    }
    size_t size = 0;
    errno = 0;
    for (size_t got;
         size <= most_bytes && (got = SDL_RWread(file, bytes + size, 1, most_bytes + 1 - size)) > 0;)
        size += got;
    char *text = NULL;
    if (size > most_bytes)
        error_set(error, "it is larger than the limit of %d KiB", (int)(most_bytes >> 10));
    else if (errno == EISDIR || errno == EIO)
        error_set(error, "%s", strerror(errno));
    else
        text = text_decode(bytes, size, error);
    free(bytes);
    return text;
}

/* On Windows, SDL says only that it couldn't open the file. */
static const char *why_unopened(const char *path)
{
    FILE *file = errno ? NULL : system_open(path, "rb");
    if (file)
        (void)fclose(file);
    return errno ? strerror(errno) : SDL_GetError();
}

char *file_read_text(const char *path, size_t most_bytes, Error *error)
{
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    char *text = NULL;
    if (file) {
        text = read_all(file, most_bytes, error);
        SDL_RWclose(file);
    } else {
        error_set(error, "%s", why_unopened(path));
    }
    if (!text)
        error_prefix(error, "cannot read %s", path);
    return text;
}

FILE *file_create(const char *path, Error *error)
{
    FILE *file = system_open(path, "wb");
    if (!file)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    return file;
}

/* A failure here shows, with its cause, when the file is opened. */
static void make_folders_for(const char *path)
{
    char folder[PATH_SIZE];
    for (size_t length = 1; path[length]; length++)
        if (strchr(PATH_SEPARATORS, path[length]) && text_copy(folder, sizeof folder, (Text){path, length}))
            system_make_folder(folder);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    /* Named for this process, so that two copies of the game can't write into each other's. */
    char draft[DRAFT_PATH_SIZE];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, system_process_id());
    make_folders_for(path);
    FILE *file = system_open(draft, "wb");
    bool ok = file && fwrite(bytes, 1, size, file) == size && system_flush(file);
    int cause = errno;
    if (file && (fclose(file) != 0 || (ok && !system_rename(draft, path))) && ok) {
        ok = false;
        cause = errno;
    }
    if (!ok) {
        system_remove(draft);
        return error_set(error, "cannot write %s: %s", path, strerror(cause));
    }
    return host_keep_file(path, error);
}
