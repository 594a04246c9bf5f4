/* Textures, and draw lists put on the screen or into a file. */
#include <SDL_image.h>
#include <errno.h>
#include <string.h>

#include "platform/state.h"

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
    return platform->renderer || error_set(error, "cannot start drawing: %s", SDL_GetError());
}

bool platform_new_texture(Platform *platform, TextureId texture, int width, int height, Error *error)
{
    SDL_Texture **slot = &platform->textures[texture];
    if (*slot)
        SDL_DestroyTexture(*slot);
    *slot = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                              height);
    return *slot || error_set(error, "cannot make a texture of %dx%d: %s", width, height, SDL_GetError());
}

static SDL_Surface *load_png(const char *path, Error *error)
{
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        error_set(error, "cannot read %s: %s", path, errno ? strerror(errno) : SDL_GetError());
        return NULL;
    }
    SDL_Surface *picture = IMG_LoadPNG_RW(file);
    SDL_RWclose(file);
    if (picture && picture->format->format != SDL_PIXELFORMAT_RGBA32) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(picture);
        picture = converted;
    }
    if (!picture)
        error_set(error, "%s is damaged: %s", path, SDL_GetError());
    return picture;
}

bool platform_fill_texture(Platform *platform, TextureId texture, const char *path, int x, int width,
                           int height, Error *error)
{
    if (platform->fill_texture)
        return platform->fill_texture(platform->textures[texture], path, (SDL_Rect){x, 0, width, height},
                                      error);
    SDL_Surface *picture = load_png(path, error);
    if (!picture)
        return false;
    bool ok = true;
    if (picture->w != width || picture->h != height)
        ok = error_set(error, "%s is %dx%d, but its .atlas file says %dx%d", path, picture->w, picture->h,
                       width, height);
    else if (SDL_UpdateTexture(platform->textures[texture], &(SDL_Rect){x, 0, width, height}, picture->pixels,
                               picture->pitch) != 0)
        ok = error_set(error, "cannot use %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return ok;
}

static void draw(Platform *platform, const DrawList *list)
{
    static const SDL_BlendMode MODES[] = {[BLEND_ALPHA] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_OPAQUE] = SDL_BLENDMODE_NONE};
    /* Every pixel is about to be covered, but a clear tells a tiled GPU not to fetch the old ones. */
    SDL_RenderClear(platform->renderer);
    for (const Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        SDL_Texture *texture = batch->texture == TEXTURE_NONE ? NULL : platform->textures[batch->texture];
        if (texture)
            SDL_SetTextureBlendMode(texture, MODES[batch->blend]);
        else
            SDL_SetRenderDrawBlendMode(platform->renderer, MODES[batch->blend]);
        const Vertex *first = list->quads[batch->first].corners;
        SDL_RenderGeometryRaw(platform->renderer, texture, &first->x, sizeof(Vertex),
                              (const SDL_Color *)&first->colour, sizeof(Vertex), &first->u, sizeof(Vertex),
                              batch->count * 4, platform->indices, batch->count * 6, sizeof(uint16_t));
    }
}

void platform_show(Platform *platform, const DrawList *list)
{
    draw(platform, list);
    SDL_RenderPresent(platform->renderer);
}

bool platform_save_picture(Platform *platform, const DrawList *list, const char *path, Error *error)
{
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(platform->renderer, &size.x, &size.y);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    draw(platform, list);
    bool ok = picture &&
              SDL_RenderReadPixels(platform->renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels,
                                   picture->pitch) == 0 &&
              IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return ok || error_set(error, "cannot write %s: %s", path, SDL_GetError());
}
