/* The settings in force, and keeping settings.ini in step with what the player changes. */
#ifndef APP_PREFERENCES_H
#define APP_PREFERENCES_H

#include "app/options.h"
#include "platform/files.h"

typedef struct {
    Settings now;     /* the menus change this */
    Settings noted;   /* `now`, as of the last look for changes */
    Settings lasting; /* what the file should say: no overrides from the command line */
    bool unsaved[MAX_SETTINGS];
    bool needs_saving;
    char folder[PATH_SIZE], path[PATH_SIZE]; /* empty if there is nowhere to save */
    bool had_trouble;                        /* reading it; the details went to standard error */
    bool was_set_aside;
} Preferences;

extern const KeyNames PLATFORM_KEY_NAMES;

/* Never fails: whatever can't be read keeps its default, with a warning. */
void preferences_load(Preferences *preferences, const Options *options);
void preferences_note_changes(Preferences *preferences);
/* Writes only what was changed in this run into the file as it is now. */
bool preferences_save(Preferences *preferences, Error *error);

#endif
