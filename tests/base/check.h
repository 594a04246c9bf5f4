/* cmocka, and a few assertions that it lacks. */
#ifndef TESTS_BASE_CHECK_H
#define TESTS_BASE_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Unlike assert_float_equal, this fails on NaN. */
#define assert_near(value, wanted, within)                                                                   \
    do {                                                                                                     \
        double got_ = (value), wanted_ = (wanted);                                                           \
        if (!(fabs(got_ - wanted_) <= (within)))                                                             \
            fail_msg("%s is %.9g, not %.9g", #value, got_, wanted_);                                         \
    } while (0)

#define assert_point(point, wanted_x, wanted_y, within)                                                      \
    do {                                                                                                     \
        assert_near((point).x, wanted_x, within);                                                            \
        assert_near((point).y, wanted_y, within);                                                            \
    } while (0)

#define assert_contains(text, part)                                                                          \
    do {                                                                                                     \
        if (!strstr(text, part))                                                                             \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                                     \
    } while (0)

/* A file of the source tree, as a string for the caller to free; NULL if there is none. */
static inline char *read_source_file(const char *folder, const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s/%s", SOURCE_DIR, folder, name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    assert_int_equal(fread(text, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return text;
}

/* A copy, for the caller to free, with every `from` changed to `to`. */
static inline char *replace_all(const char *text, const char *from, const char *to)
{
    char *copy = malloc(strlen(text) * (strlen(to) + 1) + 1), *end = copy;
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from))
        end += sprintf(end, "%.*s%s", (int)(found - text), text, to);
    memcpy(end, text, strlen(text) + 1);
    return copy;
}

#endif
