/* What the files of src/platform share. */
#ifndef PLATFORM_STATE_H
#define PLATFORM_STATE_H

#include <SDL.h>
#include <SDL_mixer.h>

#include "platform/files.h"
#include "platform/governor.h"
#include "platform/host.h"
#include "platform/picture.h"
#include "platform/thread_pool.h"
#include "raster/raster.h"

enum { MAX_PADS = 8, MIXER_VOICES = 24 };

/* What was asked for is kept, so that it can be loaded when a device comes, or comes back. */
typedef struct {
    char path[PATH_SIZE];
    float pitches[PLATFORM_PITCHES];
    int pitch_count;
    Sint16 *samples; /* mono, with a silent one after the last */
    size_t frames;
} Effect;

typedef struct {
    char path[PATH_SIZE];
    Mix_Music *music;
    FileBytes held; /* the file itself, if it isn't to be opened by `path` */
} Tune;

typedef struct {
    bool wanted, open, held;
    int music_volume, effects_volume;
    Effect effects[PLATFORM_EFFECTS];
    Tune tunes[PLATFORM_TUNES];
    Mix_Chunk voices[MIXER_VOICES];
    Sint16 *voice_samples; /* an equal share for each */
    int looping;           /* the tune that should be heard, or -1 */
    bool was_lost, should_try;
    double next_try;
} Mixer;

/* A place counts once the window has stayed there for a moment. */
typedef struct {
    WindowPlace seen, steady, given; /* `given` is the game's own doing, and not the player's */
    double seen_at;
} WindowWatch;

typedef struct {
    SDL_threadID thread; /* the game's own */
    void (*prepare)(void *context);
    void *context;
    bool in_background, ending, textures_lost;
} Lifecycle;

typedef struct {
    char path[PATH_SIZE];
    SDL_Thread *thread; /* that is decoding it; NULL once it has been taken */
    SDL_Surface *picture;
} EarlyPicture;

/* One way of drawing. What returns false leaves the cause with SDL. */
typedef struct {
    void (*start)(Platform *platform);
    void (*stop)(Platform *platform);
    bool (*resize)(Platform *platform);
    bool (*new_texture)(Platform *platform, TextureId texture, int width, int height);
    void (*free_texture)(Platform *platform, TextureId texture);
    /* It takes the picture over. */
    bool (*fill_texture)(Platform *platform, TextureId texture, SDL_Surface *picture, int x);
    bool (*put_picture)(Platform *platform, TextureId texture, int x, int y, const Picture *picture);
    /* The scene at `scale` of the window's resolution, and the lettering over it at all of it. */
    void (*draw)(Platform *platform, const DrawList *list, float scale);
    /* On a surface of SDL_PIXELFORMAT_RGB888, instead of the window. */
    bool (*draw_aside)(Platform *platform, const DrawList *list, SDL_Surface *surface);
} Drawer;

extern const Drawer DRAWER_GPU, DRAWER_CPU;

typedef struct {
    SDL_Texture *textures[TEXTURES];
    SDL_Texture *coarse; /* what the scene is drawn on at a lowered resolution */
    uint16_t indices[MAX_QUADS * 6];
    DrawList rewritten;      /* for packed textures */
    Quad cropped[MAX_QUADS]; /* the batch that is being drawn */
    bool has_rehearsed;
} GpuDrawing;

typedef struct {
    char path[PATH_SIZE];
    SDL_Rect part;
} NotedSheet;

typedef struct {
    const Atlas *atlas; /* NULL if it is never packed */
    Packing *packing;   /* NULL while it is whole */
    TextureNeeds needs;
    NotedSheet sheets[MAX_SHEETS];
    int sheet_count, visit;
    bool is_due;     /* to be made from its sheets, before the next picture */
    bool has_lacked; /* something that was drawn, and so is to be whole */
} PackedTexture;

typedef struct {
    RasterTexture textures[TEXTURES];
    SDL_Surface *pictures[TEXTURES][MAX_SHEETS]; /* that hold their texels */
    uint32_t *loose[TEXTURES];                   /* the same for what was put there from memory */
    SDL_Texture *screen;                         /* shows `memory` in the window, if there are both */
    SDL_Surface *memory;                         /* what is drawn on, unless the window itself can be */
    uint32_t *coarse;
    ThreadPool pool;
} CpuDrawing;

struct Platform {
    PlatformConfig config;
    /* Set by a host that decodes pictures itself. */
    bool (*fill_texture)(SDL_Texture *texture, const char *path, SDL_Rect part, Error *error);
    /* And this if it can do so for a packed texture. The moves are of all its sheets, side by side. */
    bool (*move_texels)(SDL_Texture *texture, const char *path, SDL_Rect part, const TexelMove *moves,
                        int count, Error *error);
    Lifecycle lifecycle;
    SDL_Window *window;     /* NULL when headless */
    SDL_Renderer *renderer; /* likewise */
    const Drawer *drawer;
    GpuDrawing gpu;
    CpuDrawing cpu;
    SDL_Point texture_sizes[TEXTURES]; /* before any packing */
    PackedTexture packed[TEXTURES];
    SDL_Point size; /* of the picture, in pixels */
    double next_frame;
    EarlyPicture early[MOST_EARLY_PICTURES];
    Governor governor;
    uint64_t shown; /* a fingerprint of the picture on the screen */
    double shown_at;
    bool is_still; /* the latest frame was the same as the one before */
    bool saves_battery;

    bool is_phone; /* set by host_open: the window is always the whole screen */
    bool needs_icon, fullscreen;
    WindowWatch watch;
    WindowShape shape; /* as last reported */
    int rotation;
    PointerMode pointer;
    SDL_Keycode keycodes[KEY_CODES]; /* as seen in key events */
    Event waiting;                   /* the second of two events that one of SDL's became */
    bool has_waiting;

    SDL_GameController *pads[MAX_PADS];
    SDL_JoystickID pad_in_use;
    int pad_axes_owed; /* how many of its axes are still to be reported since it took over */
    bool sensors_wanted;
    SDL_Sensor *sensors[2]; /* by SensorKind */
    Mixer mixer;
    struct Exchange *exchange; /* exchange.c's own; NULL until it is needed */
    void *host;                /* the host's own state, if it has any */
};

/* platform.c. The least time from one frame to the next. */
double platform_frame_period(const Platform *platform);

/* battery.c. The saver's least time from frame to frame, and its largest share of the window's resolution. */
double battery_frame_period(const Platform *platform);
float battery_scale(const Platform *platform);

/* pictures.c */
void pictures_decode_ahead(Platform *platform);
void pictures_close(Platform *platform);
SDL_Surface *pictures_decode_sheet(Platform *platform, const char *path, int width, int height, Error *error);
bool pictures_fill(Platform *platform, TextureId texture, const char *path, SDL_Rect part, Error *error);

/* packed_textures.c. The first two return true if the texture is to be packed, and so made later. */
bool packed_texture_begin(Platform *platform, TextureId texture);
bool packed_texture_note_sheet(Platform *platform, TextureId texture, const char *path, SDL_Rect part);
void packed_texture_forget(Platform *platform, TextureId texture);
/* Makes it whole for good, so that pictures can be put in it. */
bool packed_texture_unpack(Platform *platform, TextureId texture, Error *error);
/* The list to draw instead, once every texture is made; NULL after a failure. */
const DrawList *packed_textures_rewrite(Platform *platform, const DrawList *list, Error *error);

/* drawing_gpu.c. A part of a picture from png.c, to a place in a texture. */
bool drawing_gpu_upload(SDL_Texture *texture, const SDL_Surface *picture, SDL_Rect from, SDL_Point to);

/* png.c. A picture is RGBA32, or else has one byte a texel and a palette. */
SDL_Surface *png_decode(const char *path, Error *error);
SDL_Surface *png_decode_bytes(const void *bytes, size_t size, const char *name, Error *error);
/* As colours, from either kind. */
void png_read_part(const SDL_Surface *picture, SDL_Rect part, Colour *pixels);
/* The cause of a failure is left with SDL. */
bool png_encode(SDL_Surface *picture, FileBytes *png);
void png_palette(const SDL_Surface *picture, Colour palette[256]);

/* window.c */
bool window_open(Platform *platform, Error *error);
WindowShape window_measure(const Platform *platform);

/* lifecycle.c */
bool lifecycle_translate(Lifecycle *lifecycle, const SDL_Event *from, Event *to);
/* What had to wait for the foreground. */
bool lifecycle_poll(Lifecycle *lifecycle, Event *event);
void lifecycle_close(Lifecycle *lifecycle);

/* drawing.c */
void drawing_close(Platform *platform);
bool drawing_make_texture(Platform *platform, TextureId texture, SDL_Point size, Error *error);
SDL_Point drawing_size(const Platform *platform, float scale);

/* renderer.c. Also says whether the processor should do the drawing. */
SDL_Renderer *renderer_open(const Platform *platform, bool *on_cpu);

/* pads.c. False for an SDL event that the game has no use for. */
bool pads_translate(Platform *platform, const SDL_Event *from, Event *to);
bool pads_poll(Platform *platform, Event *event);
void pads_close(Platform *platform);

/* pad_mappings.c. Makes a plain one if SDL has none. False for a device that is no use as a pad. */
bool pad_mappings_supply(int device);

/* sensors.c */
bool sensors_translate(const Platform *platform, const SDL_SensorEvent *from, Event *to);
int sensors_rotation(const Platform *platform);
/* While they are, a phone must not take a lean for a turn of its screen. */
bool sensors_are_steering(const Platform *platform);

/* mixer.c */
void mixer_notice_device(Platform *platform, const SDL_AudioDeviceEvent *event);
/* Opens the device again, if that is due by `now`. */
void mixer_recover(Platform *platform, double now);
void mixer_close(Platform *platform);

/* signals.c. Only a headless run polls here; with a window, the same comes among its events. */
void signals_open(void);
void signals_close(void);
bool signals_poll(Event *event);

/* window_place.c */
SDL_Rect window_place_choose(const Platform *platform);
/* Once the window is shown, and its frame can be measured. */
void window_place_settle(Platform *platform);
/* Where the window is now is the game's own doing. */
void window_place_accept(Platform *platform);
void window_place_follow(Platform *platform, double now);
/* `wanted`, moved and if need be shrunk to lie in `room`. */
SDL_Rect window_place_fit(SDL_Rect wanted, SDL_Rect room);

#endif
