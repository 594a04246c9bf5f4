#include "app/jukebox.h"

#include <string.h>

#include "app/report.h"

enum { TUNES_OF_EVERY_STAGE = 4 };
_Static_assert((int)SOUNDS <= PLATFORM_EFFECTS && (int)MAX_PITCHES <= PLATFORM_PITCHES, "too many effects");
_Static_assert(TUNES_OF_EVERY_STAGE + MAX_BOSSES <= PLATFORM_TUNES, "too many tunes");

void jukebox_open(const Assets *assets, Platform *platform)
{
    Error error;
    if (!platform_open_sound(platform, &error)) {
        report_warning(&error);
        return;
    }
    for (int sound = SOUND_NONE + 1; sound < SOUNDS; sound++) {
        const SoundSpec *spec = &SOUND_SPECS[sound];
        char path[PATH_SIZE];
        if (!assets_path(assets, "sounds", spec->name, ".ogg", path, &error) ||
            !platform_load_effect(platform, sound, path, spec->pitches, spec->pitch_count, &error))
            report_warning(&error);
    }
}

void jukebox_prepare(Jukebox *jukebox, const Assets *assets, Platform *platform)
{
    const Stage *stage = &assets->stage;
    const char *wanted[PLATFORM_TUNES] = {TUNE_TITLE, TUNE_CLEAR, TUNE_GAME_OVER, stage->scene.music.name};
    for (int i = 0; i < stage->boss_count; i++)
        wanted[TUNES_OF_EVERY_STAGE + i] = stage->bosses[i].music.name;

    for (int slot = 0; slot < PLATFORM_TUNES && wanted[slot]; slot++) {
        if (!wanted[slot][0] || strcmp(jukebox->tunes[slot], wanted[slot]) == 0)
            continue;
        if (strcmp(jukebox->tunes[slot], jukebox->playing) == 0)
            jukebox_play_tune(jukebox, platform, "");
        snprintf(jukebox->tunes[slot], NAME_SIZE, "%s", wanted[slot]);
        char path[PATH_SIZE];
        Error error;
        if (!assets_path(assets, "music", wanted[slot], ".ogg", path, &error) ||
            !platform_load_tune(platform, slot, path, &error))
            report_warning(&error);
    }
}

void jukebox_play_tune(Jukebox *jukebox, Platform *platform, const char *tune)
{
    if (strcmp(jukebox->playing, tune) == 0)
        return;
    snprintf(jukebox->playing, NAME_SIZE, "%s", tune);
    int slot = tune[0] ? PLATFORM_TUNES - 1 : -1;
    while (slot >= 0 && strcmp(jukebox->tunes[slot], tune) != 0)
        slot--;
    platform_play_tune(platform, slot, soundtrack_loops(tune));
}

void jukebox_play_cues(Soundboard *board, Platform *platform)
{
    for (int i = 0; i < board->cue_count; i++)
        platform_play_effect(platform, (int)board->cues[i].sound, board->cues[i].pitch);
    board->cue_count = 0;
}
