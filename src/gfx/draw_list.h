/* One frame's picture: triangles in pixels, in a few batches. The platform layer draws it. */
#ifndef GFX_DRAW_LIST_H
#define GFX_DRAW_LIST_H

#include "base/colour.h"

typedef enum {
    TEXTURE_WORLD,
    TEXTURE_SKYLINE,
    TEXTURE_UI,
    TEXTURE_PICTURE, /* one whole picture with no atlas, such as a postcard */
    TEXTURES,
    TEXTURE_NONE = TEXTURES
} TextureId;
typedef enum { BLEND_ALPHA, BLEND_ADD, BLEND_OPAQUE } Blend;

enum { MAX_SHEETS = 2 }; /* pictures side by side in a texture */
enum { MAX_QUADS = 16384, MAX_BATCHES = 16, MAX_OCCLUDERS = 768, MAX_OVERDRAW = 60 };

typedef struct {
    float x, y;
    Colour colour;
    float u, v;
} Vertex;

/* Corners in order round the edge. */
typedef struct {
    Vertex corners[4];
} Quad;

/* One draw call. */
typedef struct {
    TextureId texture;
    Blend blend;
    int first, count;
} Batch;

struct Inscription;

enum { SHAPE_SIDE = 64 };

/* A grid over a sprite, from its top left, with a bit set for each cell that is wholly solid. */
typedef struct {
    uint64_t rows[SHAPE_SIDE];
} SolidShape;

/* Pixels that a sprite paints solid, over the quads before it. */
typedef struct {
    Box box;                 /* from the shape's first corner to its last, so a mirrored one runs backwards */
    const SolidShape *shape; /* NULL if the whole box is solid */
    float margin;            /* pixels along its edges that can't be relied on */
    float lowest;            /* it is cut off below this */
    int quads_beneath;
} Occluder;

typedef struct {
    Quad quads[MAX_QUADS];
    Batch batches[MAX_BATCHES];
    int quad_count, batch_count;
    Occluder occluders[MAX_OCCLUDERS]; /* in the order drawn */
    int occluder_count;
    float layers; /* how many times over the world's sprites cover the window; 0 again with the first quad */
    int scene_batches; /* the first ones, which a slow machine may draw coarsely */
    bool is_clipping;  /* to between these two lines; see clipping.h */
    float clip_top, clip_bottom;
    /* If set, it is told of each line of text, so that a layout can be checked. */
    void (*proofread)(void *reader, const struct Inscription *line);
    void *reader;
} DrawList;

#endif
