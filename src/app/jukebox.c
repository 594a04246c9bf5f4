#include "app/jukebox.h"

#include <string.h>

#include "app/report.h"

enum { TUNES_OF_EVERY_STAGE = 4 };
_Static_assert((int)SOUNDS <= PLATFORM_EFFECTS && (int)MAX_PITCHES <= PLATFORM_PITCHES, "too many effects");
_Static_assert(TUNES_OF_EVERY_STAGE + MAX_BOSSES < PLATFORM_TUNES, "too many tunes");

void jukebox_open(Jukebox *jukebox, Platform *platform)
{
    Error error;
    if (platform_open_sound(platform, &error))
        jukebox->effects_to_load = SOUNDS - 1;
    else
        report_warning(&error);
}

void jukebox_load_effects(Jukebox *jukebox, const Assets *assets, Platform *platform, int most)
{
    /* From the last, since the menus' own come last and are needed first. */
    for (; most > 0 && jukebox->effects_to_load > SOUND_NONE; most--) {
        int sound = jukebox->effects_to_load--;
        const SoundSpec *spec = &SOUND_SPECS[sound];
        char path[PATH_SIZE];
        Error error;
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
        jukebox->awaited[slot] = true;
    }
    jukebox_admit_arrivals(jukebox, assets, platform);
}

void jukebox_add_tune(Jukebox *jukebox, const Assets *assets, Platform *platform, const char *tune)
{
    const int slot = PLATFORM_TUNES - 1;
    jukebox->awaited[slot] |= strcmp(jukebox->tunes[slot], tune) != 0;
    snprintf(jukebox->tunes[slot], NAME_SIZE, "%s", tune);
    jukebox_admit_arrivals(jukebox, assets, platform);
}

/* The last slot that has the tune ready, or -1. */
static int slot_of(const Jukebox *jukebox, const char *tune)
{
    int slot = tune[0] ? PLATFORM_TUNES - 1 : -1;
    while (slot >= 0 && (jukebox->awaited[slot] || strcmp(jukebox->tunes[slot], tune) != 0))
        slot--;
    return slot;
}

void jukebox_admit_arrivals(Jukebox *jukebox, const Assets *assets, Platform *platform)
{
    for (int slot = 0; slot < PLATFORM_TUNES; slot++) {
        const char *tune = jukebox->tunes[slot];
        if (!jukebox->awaited[slot] || assets_are_awaited(assets, "music", tune, ".ogg"))
            continue;
        bool is_overdue = strcmp(tune, jukebox->playing) == 0 && slot_of(jukebox, tune) < 0;
        jukebox->awaited[slot] = false;
        char path[PATH_SIZE];
        Error error;
        if (!assets_path(assets, "music", tune, ".ogg", path, &error) ||
            !platform_load_tune(platform, slot, path, &error))
            report_warning(&error);
        /* A jingle marks a moment, and that has passed. */
        else if (is_overdue && soundtrack_loops(tune))
            platform_play_tune(platform, slot, true);
    }
}

void jukebox_play_tune(Jukebox *jukebox, Platform *platform, const char *tune)
{
    if (strcmp(jukebox->playing, tune) == 0)
        return;
    snprintf(jukebox->playing, NAME_SIZE, "%s", tune);
    platform_play_tune(platform, slot_of(jukebox, tune), soundtrack_loops(tune));
}

void jukebox_play_cues(Soundboard *board, Platform *platform)
{
    for (int i = 0; i < board->cue_count; i++)
        platform_play_effect(platform, (int)board->cues[i].sound, board->cues[i].pitch);
    board->cue_count = 0;
}
