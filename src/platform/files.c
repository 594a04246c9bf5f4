#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the C library's to choose */
#endif
#include "platform/files.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/host.h"

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error)
{
    size_t length = strlen(folder);
    const char *separator = length && !strchr("/\\", folder[length - 1]) ? "/" : "";
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, separator, name) < PATH_SIZE ||
           error_set(error, "the path of %s is too long: %s", name, folder);
}

void path_folder(char folder[PATH_SIZE], const char *path)
{
    size_t length = strlen(path);
    while (length && !strchr("/\\", path[length - 1]))
        length--;
    text_copy(folder, PATH_SIZE, (Text){path, length});
}

bool file_exists(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file)
        SDL_RWclose(file);
    struct stat status;
    return file || stat(path, &status) == 0;
}

bool files_find_assets(char folder[PATH_SIZE], Error *error)
{
    char *base = SDL_GetBasePath();
    char installed[PATH_SIZE];
    bool ok = path_join(folder, base ? base : "", "assets", error);
    if (ok && !file_exists(folder) && path_join(installed, base ? base : "", "../share/tabikaze", error) &&
        file_exists(installed))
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

char *file_read_text(const char *path, size_t most_bytes, Error *error)
{
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    char *text = NULL;
    if (file) {
        text = read_all(file, most_bytes, error);
        SDL_RWclose(file);
    } else {
        error_set(error, "%s", errno ? strerror(errno) : SDL_GetError());
    }
    if (!text)
        error_prefix(error, "cannot read %s", path);
    return text;
}

FILE *file_create(const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    return file;
}

/* A failure here shows, with its cause, when the file is opened. */
static void make_folders_for(const char *path)
{
    char folder[PATH_SIZE];
    for (size_t length = 1; path[length]; length++)
        if (path[length] == '/' && text_copy(folder, sizeof folder, (Text){path, length}))
            mkdir(folder, 0777);
}

/* A rename only survives a power cut once its folder has been flushed too. */
static void flush_folder_of(const char *path)
{
    char folder[PATH_SIZE];
    path_folder(folder, path);
    int descriptor = open(folder[0] ? folder : ".", O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    /* Named for this process, so that two copies of the game can't write into each other's. */
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid());
    make_folders_for(path);
    FILE *file = fopen(draft, "wb");
    bool ok = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int cause = errno;
    if (file && (fclose(file) != 0 || (ok && rename(draft, path) != 0)) && ok) {
        ok = false;
        cause = errno;
    }
    if (!ok) {
        remove(draft);
        return error_set(error, "cannot write %s: %s", path, strerror(cause));
    }
    flush_folder_of(path);
    return host_keep_file(path, error);
}
