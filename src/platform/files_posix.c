/* files_system.h everywhere but on Windows. */
#ifndef _WIN32
#define _XOPEN_SOURCE 700 /* NOLINT: the name is the C library's to choose */
#define _DARWIN_C_SOURCE  /* NOLINT: likewise */
#endif
#include "platform/files_system.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void system_tidy_environment(void)
{
    /* The XDG rule is to ignore one that is empty or relative, but SDL would save under it. */
    const char *home = getenv("XDG_DATA_HOME");
    if (home && home[0] != '/')
        unsetenv("XDG_DATA_HOME");
}

bool system_has(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

void system_make_folder(const char *path)
{
    mkdir(path, 0777);
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}

bool system_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool system_follow_links(char target[PATH_SIZE], const char *path)
{
    struct stat status;
    char *real = lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, NULL) : NULL;
    bool followed = real && snprintf(target, PATH_SIZE, "%s", real) < PATH_SIZE;
    free(real);
    return followed;
}

bool system_lock_is_taken(FILE *file)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fileno(file), F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
}

void system_unlock(FILE *file)
{
    struct flock whole = {.l_type = F_UNLCK, .l_whence = SEEK_SET};
    fcntl(fileno(file), F_SETLK, &whole);
}

void folder_list(const char *folder, void (*visit)(void *context, const char *name), void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        visit(context, entry->d_name);
    closedir(listing);
}

bool system_flush(FILE *file)
{
    if (fflush(file) != 0)
        return false;
#ifdef __APPLE__
    /* Apple's fsync lets the drive write the rename before the contents. */
    if (fcntl(fileno(file), F_BARRIERFSYNC) == 0)
        return true;
#endif
    return fsync(fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return false;
    /* The new name is only safe once its folder has been flushed too. */
    char folder[PATH_SIZE];
    path_folder(folder, to);
    int descriptor = open(folder[0] ? folder : ".", O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

long system_process_id(void)
{
    return (long)getpid();
}
#endif
