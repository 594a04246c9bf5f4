/* Where the sprites of one texture are. A texture is one or two sheets side by side,
 * each a PNG with an .atlas file; docs/art.md gives the format. */
#ifndef GFX_ATLAS_H
#define GFX_ATLAS_H

#include "base/text.h"
#include "gfx/draw_list.h"

enum {
    SPRITE_NAME_SIZE = 24,
    LONG_SPRITE_NAME_SIZE = 64, /* of one that is named after a file */
    MAX_SHEET_SIDE = 3072,
    MAX_TEXTURE_WIDTH = 4096,
    MAX_COPIES = 5,
    MAX_PATCHES = 12,
    MAX_CORES = 6, /* that are kept as rectangles; all of them are in the frame's solid shape */
    MAX_SHAPES = 512,
    PATCH_GRID = SHAPE_SIDE,
    MAX_SPRITES = 256, /* in the sheets */
    MAX_EXTRA_SPRITES = 1024,
    MAX_FRAMES = 3328
};

typedef struct {
    uint16_t x, y, width, height;
} Texels;

/* The same picture at several sizes, largest first. */
typedef struct {
    Texels sizes[MAX_COPIES];
    int count;
} Copies;

/* A rectangle of a frame, in PATCH_GRID parts of it from its top left. */
typedef struct {
    uint8_t left, top, right, bottom;
} Patch;

typedef struct {
    Box extent; /* in units, from the anchor */
    Copies picture, silhouette;
    Patch patches[MAX_PATCHES]; /* all that isn't clear lies in these, if there are any */
    int patch_count;
    Patch cores[MAX_CORES]; /* each is wholly solid; they may overlap */
    int core_count;
    const SolidShape *solid; /* NULL if it has no cores, or the atlas has no room */
} SpriteFrame;

typedef struct {
    char name[LONG_SPRITE_NAME_SIZE];
    const SpriteFrame *frames;
    int frame_count;
    int place; /* the line of a stage that it was fitted to, from atlas_place_of; 0 if it serves any */
} Sprite;

typedef struct {
    char name[SPRITE_NAME_SIZE];
    int x, width, height;
} Sheet;

/* It points into itself, so it can't be copied. */
typedef struct {
    TextureId texture;
    int width, height;
    Sheet sheets[MAX_SHEETS];
    Sprite sprites[MAX_SPRITES + MAX_EXTRA_SPRITES];
    SpriteFrame frames[MAX_FRAMES];
    SolidShape shapes[MAX_SHAPES];
    int sheet_count, sprite_count, frame_count, shape_count;
    int sheet_sprites, sheet_frames; /* the rest of each are extras, which no sheet of this texture has */
    Vec2 texel;                      /* the size of one, in texture coordinates */
    Vec2 white;                      /* texture coordinates inside the sprite "solid", for plain shapes */
    struct GlyphCache *lettering;    /* in the menus' atlas only: where its text comes from */
} Atlas;

void atlas_reset(Atlas *atlas, TextureId texture);
/* An error starts with the line's number. */
bool atlas_add_sheet(Atlas *atlas, const char *name, const char *text, Error *error);
/* Leaves only what the sheets hold. */
void atlas_drop_extras(Atlas *atlas);
void atlas_resize(Atlas *atlas, int width, int height);

/* NULL if there is none. A later sheet's sprite hides an earlier one of the same name. */
const Sprite *atlas_sprite(const Atlas *atlas, const char *name);
/* The same, leaving out the extras. */
const Sprite *atlas_sheet_sprite(const Atlas *atlas, const char *name);
/* The one that was fitted to that place, or else any of that name. */
const Sprite *atlas_sprite_for(const Atlas *atlas, const char *name, int place);
/* Looks up each of `names`; the error names the one that is missing. */
bool atlas_require(const Atlas *atlas, const char *const *names, int count, const Sprite **sprites,
                   Error *error);

static inline int atlas_place_of(int file, int line)
{
    return file << 24 | line;
}

/* Frames loop, so any number from zero up will do. */
static inline const SpriteFrame *sprite_frame(const Sprite *sprite, int number)
{
    return &sprite->frames[max_i(number, 0) % sprite->frame_count];
}

#endif
