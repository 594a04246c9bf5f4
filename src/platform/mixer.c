/* Music and effects. SDL_mixer can't change pitch, so each pitch is made ahead, at load. */
#include "platform/state.h"

enum { SAMPLE_RATE = 44100, STEREO = 2, BUFFER_FRAMES = 1024, VOICES = 24 };

bool platform_open_sound(Platform *platform, Error *error)
{
    /* No changes allowed: the pitch shifter below counts on this format. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, STEREO, BUFFER_FRAMES, NULL, 0) != 0)
        return error_set(error, "no sound device, so the game will be silent (%s)", SDL_GetError());
    Mix_AllocateChannels(VOICES);
    platform->mixer = (Mixer){.open = true, .music_volume = -1, .effects_volume = -1};
    return true;
}

static Mix_Chunk *at_pitch(const Mix_Chunk *sound, float pitch)
{
    const Sint16 *in = (const Sint16 *)(const void *)sound->abuf;
    size_t in_frames = sound->alen / (STEREO * sizeof *in);
    size_t frames = in_frames > 2 ? (size_t)((double)(in_frames - 2) / (double)pitch) : 0;
    Sint16 *out = SDL_calloc(frames + 1, STEREO * sizeof *out);
    if (!out)
        return NULL;
    for (size_t i = 0; i < frames * STEREO; i++) {
        size_t frame = i / STEREO;
        double position = (double)frame * (double)pitch;
        const Sint16 *before = in + (size_t)position * STEREO + i % STEREO;
        out[i] = (Sint16)lerp_f(before[0], before[STEREO], (float)(position - floor(position)));
    }
    Mix_Chunk *chunk = Mix_QuickLoad_RAW((Uint8 *)out, (Uint32)((frames + 1) * STEREO * sizeof *out));
    if (chunk) /* Marked as allocated, so that freeing the chunk frees the samples. */
        *chunk =
            (Mix_Chunk){.allocated = 1, .abuf = (Uint8 *)out, .alen = chunk->alen, .volume = chunk->volume};
    else
        SDL_free(out);
    return chunk;
}

bool platform_load_effect(Platform *platform, int effect, const char *path, const float *pitches,
                          int pitch_count, Error *error)
{
    if (!platform->mixer.open)
        return true;
    Mix_Chunk *sound = Mix_LoadWAV(path);
    if (!sound)
        return error_set(error, "cannot play %s: %s", path, SDL_GetError());
    for (int i = 0; i < pitch_count && i < PLATFORM_PITCHES; i++)
        platform->mixer.effects[effect][i] = at_pitch(sound, pitches[i]);
    Mix_FreeChunk(sound);
    return true;
}

bool platform_load_tune(Platform *platform, int tune, const char *path, Error *error)
{
    Mix_Music **slot = &platform->mixer.tunes[tune];
    if (!platform->mixer.open)
        return true;
    Mix_FreeMusic(*slot);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    *slot = file ? Mix_LoadMUSType_RW(file, MUS_OGG, SDL_TRUE) : NULL;
    return *slot || error_set(error, "cannot play %s: %s", path, SDL_GetError());
}

void platform_play_effect(Platform *platform, int effect, int pitch)
{
    Mix_Chunk *chunk = platform->mixer.effects[effect][pitch];
    if (chunk && !platform->mixer.held && Mix_PlayChannel(-1, chunk, 0) < 0)
        Mix_PlayChannel(Mix_GroupOldest(-1), chunk, 0);
}

void platform_play_tune(Platform *platform, int tune, bool loops)
{
    if (!platform->mixer.open)
        return;
    Mix_HaltMusic();
    if (tune >= 0 && platform->mixer.tunes[tune])
        Mix_PlayMusic(platform->mixer.tunes[tune], loops ? -1 : 0);
    if (platform->mixer.held)
        Mix_PauseMusic();
}

void platform_set_volumes(Platform *platform, float music, float effects)
{
    Mixer *mixer = &platform->mixer;
    int music_volume = round_i(music * MIX_MAX_VOLUME), effects_volume = round_i(effects * MIX_MAX_VOLUME);
    if (mixer->open && music_volume != mixer->music_volume)
        Mix_VolumeMusic(mixer->music_volume = music_volume);
    if (mixer->open && effects_volume != mixer->effects_volume)
        Mix_Volume(-1, mixer->effects_volume = effects_volume);
}

void platform_hold_sound(Platform *platform, bool held)
{
    Mixer *mixer = &platform->mixer;
    if (!mixer->open || held == mixer->held)
        return;
    mixer->held = held;
    if (held) {
        Mix_HaltChannel(-1);
        Mix_PauseMusic();
    } else {
        Mix_ResumeMusic();
    }
}

void mixer_close(Platform *platform)
{
    Mixer *mixer = &platform->mixer;
    if (!mixer->open)
        return;
    for (int tune = 0; tune < PLATFORM_TUNES; tune++)
        Mix_FreeMusic(mixer->tunes[tune]);
    for (int effect = 0; effect < PLATFORM_EFFECTS; effect++)
        for (int pitch = 0; pitch < PLATFORM_PITCHES; pitch++)
            Mix_FreeChunk(mixer->effects[effect][pitch]);
    Mix_CloseAudio();
    Mix_Quit();
}
