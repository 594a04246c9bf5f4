#include "app/preferences.h"

#include <stdlib.h>
#include <string.h>

#include "app/report.h"
#include "platform/platform.h"

const KeyNames PLATFORM_KEY_NAMES = {platform_key_code, platform_key_name};

static void warn_of_line(void *context, int line, const char *message)
{
    Preferences *preferences = context;
    Error warning;
    error_set(&warning, "%s:%d: %s", preferences->path, line, message);
    report_warning(&warning);
    preferences->had_trouble = true;
}

static bool read_file(Preferences *preferences, const Options *options, Error *error)
{
    char usual[PATH_SIZE];
    if ((!options->data_dir && !files_find_data(usual, error)) ||
        !path_join(preferences->path, options->data_dir ? options->data_dir : usual, "settings.ini", error)) {
        preferences->path[0] = '\0';
        return false;
    }
    if (!file_exists(preferences->path))
        return true;
    char *text = file_read_text(preferences->path, MAX_SETTINGS_BYTES, error);
    if (!text)
        return false;
    settings_read(&preferences->lasting, text, PLATFORM_KEY_NAMES, warn_of_line, preferences);
    free(text);
    return true;
}

void preferences_load(Preferences *preferences, const Options *options)
{
    Error error;
    *preferences = (Preferences){.lasting = settings_default()};
    if (!read_file(preferences, options, &error)) {
        report_warning(&error);
        preferences->had_trouble = true;
    }
    preferences->now = preferences->lasting;
    for (int setting = 0; setting < settings_count(); setting++)
        if (options->overridden[setting])
            settings_copy(&preferences->now, &options->overrides, setting);
    preferences->noted = preferences->now;
}

void preferences_note_changes(Preferences *preferences)
{
    for (int setting = 0; setting < settings_count(); setting++) {
        if (settings_differ(&preferences->now, &preferences->noted, setting)) {
            settings_copy(&preferences->noted, &preferences->now, setting);
            settings_copy(&preferences->lasting, &preferences->now, setting);
            preferences->unsaved[setting] = preferences->needs_saving = true;
        }
    }
}

bool preferences_save(Preferences *preferences, Error *error)
{
    /* After a failure the next change tries again, and takes these along. */
    preferences->needs_saving = false;
    if (!preferences->path[0])
        return error_set(error, "there is no folder to keep them in");
    bool exists = file_exists(preferences->path);
    /* A file that can't be read isn't written over: it may be all that someone has. */
    char *old = exists ? file_read_text(preferences->path, MAX_SETTINGS_BYTES, error) : NULL;
    if (exists && !old)
        return false;
    char *text = settings_write(old ? old : "", &preferences->lasting, old ? preferences->unsaved : NULL,
                                PLATFORM_KEY_NAMES);
    bool ok =
        text ? file_replace(preferences->path, text, strlen(text), error) : error_set(error, "out of memory");
    if (ok)
        memset(preferences->unsaved, 0, sizeof preferences->unsaved);
    free(old);
    free(text);
    return ok;
}
