/* A folder of the test program's own, which is also its working directory and its home. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "base/check.h"

/* A cmocka group's setup and teardown. In between, nothing finds the real display, sound device or
 * preference folder. */
int scratch_enter(void **state);
int scratch_leave(void **state);

#define RUN_IN_SCRATCH(tests) cmocka_run_group_tests(tests, scratch_enter, scratch_leave)

/* Makes the folders on the way. */
void scratch_write(const char *path, const char *text);
/* Lasts until the next call. Fails the test if there is no such file. */
const char *scratch_read(const char *path);
bool scratch_has(const char *path);
/* Runs a command, formatted as by printf, and fails the test if that fails. */
void shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
