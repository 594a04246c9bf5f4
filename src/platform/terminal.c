#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the C library's to choose */
#endif
#include "platform/terminal.h"

#include <SDL.h>
#include <stdbool.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static bool errors_are_on_console;
static UINT old_code_page;

static DWORD type_of(DWORD stream)
{
    return GetFileType(GetStdHandle(stream));
}

static bool is_redirected(DWORD stream)
{
    return type_of(stream) == FILE_TYPE_PIPE || type_of(stream) == FILE_TYPE_DISK;
}

/* Buffered, or the console would get a UTF-8 character one byte at a time. */
static bool send_to_console(FILE *stream)
{
    return freopen("CONOUT$", "w", stream) && setvbuf(stream, NULL, _IOFBF, BUFSIZ) == 0;
}

static void leave_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

void terminal_join(void)
{
    /* Asked first, since joining a console may replace the handles. */
    bool keep_output = is_redirected(STD_OUTPUT_HANDLE), keep_errors = is_redirected(STD_ERROR_HANDLE);
    if ((keep_output && keep_errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (!keep_output)
        send_to_console(stdout);
    errors_are_on_console = !keep_errors && send_to_console(stderr);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(leave_console);
}

static bool errors_are_seen(void)
{
    return errors_are_on_console || type_of(STD_ERROR_HANDLE) == FILE_TYPE_PIPE;
}

#else
#include <sys/stat.h>
#include <unistd.h>

void terminal_join(void)
{
}

static bool errors_are_seen(void)
{
    struct stat status;
    return isatty(STDERR_FILENO) || (fstat(STDERR_FILENO, &status) == 0 && S_ISFIFO(status.st_mode));
}
#endif

void terminal_stand_in(const char *message)
{
    if (!errors_are_seen())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tabikaze has stopped", message, NULL);
}
