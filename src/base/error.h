/* A failure, worded for the player. Functions that can fail take an Error and return false. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

typedef struct {
    char message[1024];
} Error;

/* Both return false, so that a caller can report and give up in one statement. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* Puts context, such as a file and line, and ": " in front of the message. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
