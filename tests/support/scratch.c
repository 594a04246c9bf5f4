#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

static char folder[1024];

int scratch_enter(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/tabikaze-test-XXXXXX", parent && parent[0] == '/' ? parent : "/tmp");
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    /* macOS takes its home from the third. */
    setenv("HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("CFFIXED_USER_HOME", folder, 1);
    setenv("XDG_RUNTIME_DIR", folder, 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    return 0;
}

int scratch_leave(void **state)
{
    (void)state;
    char command[sizeof folder + 16];
    snprintf(command, sizeof command, "rm -rf '%s'", folder);
    return chdir("/") || system(command);
}

void scratch_write(const char *path, const char *text)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char parent[1024];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0700);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_read(const char *path)
{
    static char *text;
    struct stat facts = {0};
    if (stat(path, &facts) != 0)
        fail_msg("there is no %s", path);
    FILE *file = fopen(path, "rb");
    free(text);
    text = calloc((size_t)facts.st_size + 1, 1);
    assert_int_equal(fread(text, 1, (size_t)facts.st_size, file), facts.st_size);
    assert_int_equal(fclose(file), 0);
    return text;
}

bool scratch_has(const char *path)
{
    return access(path, F_OK) == 0;
}

void shell(const char *format, ...)
{
    char command[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(command, sizeof command, format, values);
    va_end(values);
    if (system(command) != 0)
        fail_msg("failed: %s", command);
}
