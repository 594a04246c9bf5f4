/* Drawing through SDL's renderer, and so on a GPU. */
#include "gfx/cropping.h"
#include "platform/state.h"

enum { STRIP_TEXELS = 1 << 17 };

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
    platform->gpu.has_rehearsed = false;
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
    *slot = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                              height);
    return *slot;
}

static void free_texture(Platform *platform, TextureId texture)
{
    if (platform->gpu.textures[texture])
        SDL_DestroyTexture(platform->gpu.textures[texture]);
    platform->gpu.textures[texture] = NULL;
}

/* A strip at a time, so that the picture is never whole in memory at four bytes a texel. */
bool drawing_gpu_upload(SDL_Texture *texture, const SDL_Surface *picture, SDL_Rect from, SDL_Point to)
{
    int rows = min_i(max_i(STRIP_TEXELS / from.w, 1), from.h);
    Colour *strip = SDL_malloc(sizeof *strip * (size_t)rows * (size_t)from.w);
    bool ok = strip != NULL;
    for (int top = 0; ok && top < from.h; top += rows) {
        SDL_Rect part = {to.x, to.y + top, from.w, min_i(rows, from.h - top)};
        png_read_part(picture, (SDL_Rect){from.x, from.y + top, part.w, part.h}, strip);
        ok = SDL_UpdateTexture(texture, &part, strip, part.w * (int)sizeof *strip) == 0;
    }
    SDL_free(strip);
    return ok;
}

static bool fill_texture(Platform *platform, TextureId texture, SDL_Surface *picture, int x)
{
    bool ok = drawing_gpu_upload(platform->gpu.textures[texture], picture,
                                 (SDL_Rect){0, 0, picture->w, picture->h}, (SDL_Point){x, 0});
    SDL_FreeSurface(picture);
    return ok;
}

static bool put_picture(Platform *platform, TextureId texture, int x, int y, const Picture *picture)
{
    return SDL_UpdateTexture(platform->gpu.textures[texture],
                             &(SDL_Rect){x, y, picture->width, picture->height}, picture->pixels,
                             picture->width * (int)sizeof(Colour)) == 0;
}

static void draw_quads(Platform *platform, SDL_Texture *texture, Blend blend, const Quad *quads, int count)
{
    static const SDL_BlendMode MODES[] = {[BLEND_ALPHA] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_OPAQUE] = SDL_BLENDMODE_NONE};
    if (texture)
        SDL_SetTextureBlendMode(texture, MODES[blend]);
    else
        SDL_SetRenderDrawBlendMode(platform->renderer, MODES[blend]);
    const Vertex *first = quads->corners;
    SDL_RenderGeometryRaw(platform->renderer, texture, &first->x, sizeof(Vertex),
                          (const SDL_Color *)&first->colour, sizeof(Vertex), &first->u, sizeof(Vertex),
                          count * 4, platform->gpu.indices, count * 6, sizeof(uint16_t));
}

static void draw_batches(Platform *platform, const DrawList *list, int from, int to, SDL_Point size)
{
    Box picture = {0, 0, (float)size.x, (float)size.y};
    Quad *cropped = platform->gpu.cropped;
    for (const Batch *batch = list->batches + from; batch < list->batches + to; batch++) {
        SDL_Texture *texture = batch->texture == TEXTURE_NONE ? NULL : platform->gpu.textures[batch->texture];
        if (batch->count && (texture || batch->texture == TEXTURE_NONE))
            draw_quads(platform, texture, batch->blend, cropped,
                       cropping_apply(list->quads + batch->first, batch->count, picture, cropped));
    }
}

/* A driver compiles a shader for each way of blending when it is first used, which must not be in mid-stage.
 */
static void rehearse_blends(Platform *platform)
{
    static const Quad SPECK = {{{.x = 0, .y = 0}, {.x = 2, .y = 0}, {.x = 2, .y = 2}, {.x = 0, .y = 2}}};
    SDL_Texture *world = platform->gpu.textures[TEXTURE_WORLD];
    if (platform->gpu.has_rehearsed || !world)
        return;
    platform->gpu.has_rehearsed = true;
    draw_quads(platform, NULL, BLEND_ALPHA, &SPECK, 1);
    draw_quads(platform, world, BLEND_ADD, &SPECK, 1);
}

static void draw(Platform *platform, const DrawList *list, float scale)
{
    SDL_Renderer *renderer = platform->renderer;
    bool is_coarse =
        scale < 1 && platform->gpu.coarse && SDL_SetRenderTarget(renderer, platform->gpu.coarse) == 0;
    int coarse = is_coarse ? list->scene_batches : 0;
    /* Every pixel is about to be covered, but a clear tells a tiled GPU not to fetch the old ones. */
    SDL_RenderClear(renderer);
    rehearse_blends(platform);
    if (is_coarse) {
        SDL_RenderSetScale(renderer, scale, scale);
        draw_batches(platform, list, 0, coarse, platform->size);
        SDL_SetRenderTarget(renderer, NULL);
        SDL_Point used = drawing_size(platform, scale);
        SDL_RenderCopy(renderer, platform->gpu.coarse, &(SDL_Rect){0, 0, used.x, used.y}, NULL);
    }
    draw_batches(platform, list, coarse, list->batch_count, platform->size);
}

static bool draw_aside(Platform *platform, const DrawList *list, SDL_Surface *surface)
{
    SDL_Renderer *renderer = platform->renderer;
    SDL_Texture *target =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, surface->w, surface->h);
    if (!target)
        return false;
    bool ok = SDL_SetRenderTarget(renderer, target) == 0;
    if (ok) {
        SDL_RenderClear(renderer);
        draw_batches(platform, list, 0, list->batch_count, (SDL_Point){surface->w, surface->h});
        ok = SDL_RenderReadPixels(renderer, NULL, surface->format->format, surface->pixels, surface->pitch) ==
             0;
        SDL_SetRenderTarget(renderer, NULL);
    }
    SDL_DestroyTexture(target);
    return ok;
}

const Drawer DRAWER_GPU = {start,        stop,        resize, new_texture, free_texture,
                           fill_texture, put_picture, draw,   draw_aside};
