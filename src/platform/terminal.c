#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the C library's to choose */
#endif
#include "platform/terminal.h"

#include <SDL.h>
#include <stdbool.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <windows.h>

static DWORD type_of(DWORD stream)
{
    return GetFileType(GetStdHandle(stream));
}

static bool is_redirected(DWORD stream)
{
    return type_of(stream) == FILE_TYPE_PIPE || type_of(stream) == FILE_TYPE_DISK;
}

/* Buffered, or the console would get a UTF-8 character one byte at a time. */
static void send_to_console(FILE *stream)
{
    if (freopen("CONOUT$", "w", stream))
        setvbuf(stream, NULL, _IOFBF, BUFSIZ);
}

Terminal terminal_join(void)
{
    /* Asked first, since joining a console may replace the handles. */
    bool keep_output = is_redirected(STD_OUTPUT_HANDLE), keep_errors = is_redirected(STD_ERROR_HANDLE);
    if ((keep_output && keep_errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return (Terminal){0};
    if (!keep_output)
        send_to_console(stdout);
    if (!keep_errors)
        send_to_console(stderr);
    Terminal terminal = {GetConsoleOutputCP()};
    SetConsoleOutputCP(CP_UTF8);
    return terminal;
}

void terminal_leave(Terminal terminal)
{
    fflush(NULL);
    if (terminal.code_page)
        SetConsoleOutputCP(terminal.code_page);
}

static bool errors_are_seen(void)
{
    bool has_console = GetConsoleOutputCP() != 0;
    return has_console || type_of(STD_ERROR_HANDLE) == FILE_TYPE_PIPE;
}

#else
#include <sys/stat.h>
#include <unistd.h>

Terminal terminal_join(void)
{
    return (Terminal){0};
}

void terminal_leave(Terminal terminal)
{
    (void)terminal;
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
