/* Drawing through SDL's renderer, and so on a GPU. */
#include "platform/state.h"

enum { STRIP_ROWS = 64 };

_Static_assert(MAX_QUADS * 4 <= UINT16_MAX + 1, "a batch's corners must fit 16-bit indices");

static void start(Platform *platform)
{
    static const int CORNERS[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(platform->gpu.indices); i++)
        platform->gpu.indices[i] = (uint16_t)(i / 6 * 4 + CORNERS[i % 6]);
}

static void stop(Platform *platform)
{
    /* The renderer takes its textures with it. */
    SDL_zeroa(platform->gpu.textures);
    platform->gpu.coarse = NULL;
}

/* Without a coarse picture, the resolution just stays whole. */
static bool resize(Platform *platform)
{
    SDL_Point size = drawing_size(platform, GOVERNOR_FIRST_STEP);
    if (platform->gpu.coarse)
        SDL_DestroyTexture(platform->gpu.coarse);
    platform->gpu.coarse = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, size.x, size.y);
    return true;
}

static bool new_texture(Platform *platform, TextureId texture, int width, int height)
{
    SDL_Texture **slot = &platform->gpu.textures[texture];
    if (*slot)
        SDL_DestroyTexture(*slot);
    *slot = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                              height);
    return *slot;
}

/* A strip at a time, so that the picture is never whole in memory at four bytes a texel. */
static bool upload_indexed(SDL_Texture *texture, const SDL_Surface *picture, int x)
{
    Colour palette[256];
    png_palette(picture, palette);
    Colour *strip = SDL_malloc(sizeof *strip * STRIP_ROWS * (size_t)picture->w);
    bool ok = strip != NULL;
    for (int top = 0; ok && top < picture->h; top += STRIP_ROWS) {
        SDL_Rect part = {x, top, picture->w, min_i(STRIP_ROWS, picture->h - top)};
        Colour *texel = strip;
        for (int row = top; row < top + part.h; row++) {
            const Uint8 *indices = (const Uint8 *)picture->pixels + (ptrdiff_t)row * picture->pitch;
            for (int column = 0, width = picture->w; column < width; column++)
                *texel++ = palette[indices[column]];
        }
        ok = SDL_UpdateTexture(texture, &part, strip, part.w * (int)sizeof *strip) == 0;
    }
    SDL_free(strip);
    return ok;
}

static bool fill_texture(Platform *platform, TextureId texture, SDL_Surface *picture, int x)
{
    SDL_Texture *target = platform->gpu.textures[texture];
    SDL_Rect part = {x, 0, picture->w, picture->h};
    bool ok = picture->format->palette
                  ? upload_indexed(target, picture, x)
                  : SDL_UpdateTexture(target, &part, picture->pixels, picture->pitch) == 0;
    SDL_FreeSurface(picture);
    return ok;
}

static void draw_batches(Platform *platform, const DrawList *list, int from, int to)
{
    static const SDL_BlendMode MODES[] = {[BLEND_ALPHA] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_OPAQUE] = SDL_BLENDMODE_NONE};
    for (const Batch *batch = list->batches + from; batch < list->batches + to; batch++) {
        SDL_Texture *texture = batch->texture == TEXTURE_NONE ? NULL : platform->gpu.textures[batch->texture];
        if (texture)
            SDL_SetTextureBlendMode(texture, MODES[batch->blend]);
        else
            SDL_SetRenderDrawBlendMode(platform->renderer, MODES[batch->blend]);
        const Vertex *first = list->quads[batch->first].corners;
        if (batch->count)
            SDL_RenderGeometryRaw(platform->renderer, texture, &first->x, sizeof(Vertex),
                                  (const SDL_Color *)&first->colour, sizeof(Vertex), &first->u,
                                  sizeof(Vertex), batch->count * 4, platform->gpu.indices, batch->count * 6,
                                  sizeof(uint16_t));
    }
}

static void draw(Platform *platform, const DrawList *list, float scale)
{
    SDL_Renderer *renderer = platform->renderer;
    bool is_coarse =
        scale < 1 && platform->gpu.coarse && SDL_SetRenderTarget(renderer, platform->gpu.coarse) == 0;
    int coarse = is_coarse ? list->scene_batches : 0;
    /* Every pixel is about to be covered, but a clear tells a tiled GPU not to fetch the old ones. */
    SDL_RenderClear(renderer);
    if (is_coarse) {
        SDL_RenderSetScale(renderer, scale, scale);
        draw_batches(platform, list, 0, coarse);
        SDL_SetRenderTarget(renderer, NULL);
        SDL_Point used = drawing_size(platform, scale);
        SDL_RenderCopy(renderer, platform->gpu.coarse, &(SDL_Rect){0, 0, used.x, used.y}, NULL);
    }
    draw_batches(platform, list, coarse, list->batch_count);
}

const Drawer DRAWER_GPU = {start, stop, resize, new_texture, fill_texture, draw};
