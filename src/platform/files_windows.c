/* files_system.h on Windows, whose narrow functions don't take UTF-8. */
#include "platform/files_system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <io.h>
#include <windows.h>

enum { RENAME_TRIES = 10, RENAME_PAUSE_MS = 20 };

typedef wchar_t Wide[DRAFT_PATH_SIZE];

static bool widen(Wide wide, const char *text)
{
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, DRAFT_PATH_SIZE) > 0)
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

static int errno_for(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

bool system_has(const char *path)
{
    Wide wide;
    return widen(wide, path) && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
}

FILE *system_open(const char *path, const char *mode)
{
    Wide wide, wide_mode;
    return widen(wide, path) && widen(wide_mode, mode) ? _wfopen(wide, wide_mode) : NULL;
}

void system_make_folder(const char *path)
{
    Wide wide;
    if (widen(wide, path))
        CreateDirectoryW(wide, NULL);
}

void system_remove(const char *path)
{
    Wide wide;
    if (widen(wide, path))
        DeleteFileW(wide);
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    Wide wide_from, wide_to;
    if (!widen(wide_from, from) || !widen(wide_to, to))
        return false;
    /* A virus scanner or an indexer may hold either file for a moment. */
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        errno = errno_for(GetLastError());
        if (errno != EACCES || tries == RENAME_TRIES)
            return false;
        Sleep(RENAME_PAUSE_MS);
    }
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
}
#endif
