/* Textures, and draw lists put on the screen or into a file. */
#include <SDL_image.h>
#include <string.h>

#include "platform/state.h"

#define STILL_SECONDS 0.4

_Static_assert(MAX_QUADS * 4 <= UINT16_MAX + 1, "a batch's corners must fit 16-bit indices");

void drawing_close(Platform *platform)
{
    /* The renderer takes its textures with it. */
    if (platform->renderer)
        SDL_DestroyRenderer(platform->renderer);
    SDL_FreeSurface(platform->memory);
    platform->renderer = NULL;
    platform->memory = NULL;
    SDL_zeroa(platform->textures);
    platform->coarse = NULL;
    platform->coarse_size = (SDL_Point){0, 0};
    platform->shown_at = 0;
}

bool platform_restart_drawing(Platform *platform, Error *error)
{
    static const int CORNERS[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(platform->indices); i++)
        platform->indices[i] = (uint16_t)(i / 6 * 4 + CORNERS[i % 6]);

    drawing_close(platform);
    if (platform->window) {
        platform->renderer = SDL_CreateRenderer(platform->window, -1, SDL_RENDERER_PRESENTVSYNC);
    } else {
        Vec2 pixels = vec2_scale(platform->shape.size, platform->shape.pixels_per_point);
        platform->memory = SDL_CreateRGBSurfaceWithFormat(
            0, max_i(round_i(pixels.x), 1), max_i(round_i(pixels.y), 1), 32, SDL_PIXELFORMAT_RGB888);
        platform->renderer = platform->memory ? SDL_CreateSoftwareRenderer(platform->memory) : NULL;
    }
    SDL_RendererInfo info;
    platform->draws_in_software = platform->renderer && SDL_GetRendererInfo(platform->renderer, &info) == 0 &&
                                  info.flags & SDL_RENDERER_SOFTWARE;
    return platform->renderer || error_set(error, "cannot start drawing: %s", SDL_GetError());
}

bool platform_new_texture(Platform *platform, TextureId texture, int width, int height, Error *error)
{
    SDL_Texture **slot = &platform->textures[texture];
    platform->shown_at = 0;
    if (*slot)
        SDL_DestroyTexture(*slot);
    *slot = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                              height);
    return *slot || error_set(error, "cannot make a texture of %dx%d: %s", width, height, SDL_GetError());
}

static void draw_batches(Platform *platform, const DrawList *list, int from, int to)
{
    static const SDL_BlendMode MODES[] = {[BLEND_ALPHA] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_OPAQUE] = SDL_BLENDMODE_NONE};
    for (const Batch *batch = list->batches + from; batch < list->batches + to; batch++) {
        SDL_Texture *texture = batch->texture == TEXTURE_NONE ? NULL : platform->textures[batch->texture];
        if (texture)
            SDL_SetTextureBlendMode(texture, MODES[batch->blend]);
        else
            SDL_SetRenderDrawBlendMode(platform->renderer, MODES[batch->blend]);
        const Quad *quads = list->quads + batch->first;
        int count = batch->count;
        if (texture && platform->draws_in_software) {
            count = quads_cut_large(platform->cut_quads, quads, count);
            quads = platform->cut_quads;
        }
        const Vertex *first = quads->corners;
        if (count)
            SDL_RenderGeometryRaw(platform->renderer, texture, &first->x, sizeof(Vertex),
                                  (const SDL_Color *)&first->colour, sizeof(Vertex), &first->u,
                                  sizeof(Vertex), count * 4, platform->indices, count * 6, sizeof(uint16_t));
    }
}

static SDL_Point scaled_output(const Platform *platform, float scale)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(platform->renderer, &size.x, &size.y);
    return (SDL_Point){max_i((int)((float)size.x * scale), 1), max_i((int)((float)size.y * scale), 1)};
}

/* Made whenever the window's size changes, so that lowering the resolution allocates nothing. */
static void prepare_coarse(Platform *platform)
{
    SDL_Point size = scaled_output(platform, governor_scale(&(Governor){.level = 1}));
    if (size.x == platform->coarse_size.x && size.y == platform->coarse_size.y)
        return;
    if (platform->coarse)
        SDL_DestroyTexture(platform->coarse);
    platform->coarse = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                         size.x, size.y);
    platform->coarse_size = size;
}

/* The scene at `scale` of the window's resolution, and the lettering over it at all of it. */
static void draw(Platform *platform, const DrawList *list, float scale)
{
    SDL_Renderer *renderer = platform->renderer;
    bool is_coarse = scale < 1 && list->scene_batches && platform->coarse &&
                     SDL_SetRenderTarget(renderer, platform->coarse) == 0;
    int coarse = is_coarse ? list->scene_batches : 0;
    /* Every pixel is about to be covered, but a clear tells a tiled GPU not to fetch the old ones. */
    SDL_RenderClear(renderer);
    if (coarse) {
        SDL_RenderSetScale(renderer, scale, scale);
        draw_batches(platform, list, 0, coarse);
        SDL_SetRenderTarget(renderer, NULL);
        SDL_Point used = scaled_output(platform, scale);
        SDL_RenderCopy(renderer, platform->coarse, &(SDL_Rect){0, 0, used.x, used.y}, NULL);
    }
    draw_batches(platform, list, coarse, list->batch_count);
}

static uint64_t fingerprint(const DrawList *list)
{
    uint64_t sum = (uint64_t)list->batch_count, word = 0;
    const char *bytes = (const char *)list->quads;
    for (size_t i = 0; i + sizeof word <= sizeof(Quad) * (size_t)list->quad_count; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        sum = (sum << 7 | sum >> 57) * 0x9E3779B97F4A7C15U + word;
    }
    return sum;
}

void platform_show(Platform *platform, const DrawList *list)
{
    uint64_t picture = fingerprint(list);
    double now = platform_seconds(), since = now - platform->shown_at;
    bool is_same = picture == platform->shown;
    /* A still picture is redrawn now and then, in case something has spoilt the window. */
    bool rests = is_same && since > 0 && since < STILL_SECONDS;
    if (!is_same && !platform->is_still)
        governor_note(&platform->governor, since,
                      fmax(platform_frame_period(platform), 1.0 / TICKS_PER_SECOND));
    platform->is_still = is_same;
    if (rests)
        return;
    platform->shown = picture;
    platform->shown_at = now;
    prepare_coarse(platform);
    draw(platform, list, is_same ? 1 : governor_scale(&platform->governor));
    SDL_RenderPresent(platform->renderer);
}

bool platform_save_picture(Platform *platform, const DrawList *list, const char *path, Error *error)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(platform->renderer, &size.x, &size.y);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    draw(platform, list, 1);
    bool ok = picture &&
              SDL_RenderReadPixels(platform->renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels,
                                   picture->pitch) == 0 &&
              IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return ok || error_set(error, "cannot write %s: %s", path, SDL_GetError());
}
