/* Loads the sounds and plays them. A sound that can't be loaded earns a warning, and the game goes
 * on without it. */
#ifndef APP_JUKEBOX_H
#define APP_JUKEBOX_H

#include "app/assets.h"
#include "sound/sound.h"

typedef struct {
    char tunes[PLATFORM_TUNES][NAME_SIZE]; /* what each of the platform's slots holds */
    bool awaited[PLATFORM_TUNES];          /* or will hold, once its file has arrived */
    char playing[NAME_SIZE];
    int effects_to_load;
} Jukebox;

void jukebox_open(Jukebox *jukebox, Platform *platform);
/* An effect is silent until it has been loaded. */
void jukebox_load_effects(Jukebox *jukebox, const Assets *assets, Platform *platform, int most);
/* Readies every tune that the loaded stage may ask for, so that none is opened during play. */
void jukebox_prepare(Jukebox *jukebox, const Assets *assets, Platform *platform);
/* Readies one more, outside play. */
void jukebox_add_tune(Jukebox *jukebox, const Assets *assets, Platform *platform, const char *tune);
/* Readies the tunes that have arrived since, and starts the one that should be playing. */
void jukebox_admit_arrivals(Jukebox *jukebox, const Assets *assets, Platform *platform);
/* Does nothing if the tune is already playing. An empty name is silence. */
void jukebox_play_tune(Jukebox *jukebox, Platform *platform, const char *tune);
void jukebox_play_cues(Soundboard *board, Platform *platform);

#endif
