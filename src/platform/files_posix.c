/* files_system.h everywhere but on Windows. */
#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the C library's to choose */
#endif
#include "platform/files_system.h"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

void system_remove(const char *path)
{
    unlink(path);
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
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
