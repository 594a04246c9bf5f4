/* PNG files into textures. The first ones are decoded on threads while the window opens. */
#include <SDL_image.h>
#include <string.h>

#include "platform/state.h"

static int decode_ahead(void *context)
{
    EarlyPicture *early = context;
    /* A picture that fails is tried again when it is needed, and reported then. */
    Error ignored;
    early->picture = png_decode(early->path, &ignored);
    return 0;
}

void pictures_decode_ahead(Platform *platform)
{
    if (platform->fill_texture || !IMG_Init(IMG_INIT_PNG))
        return;
    for (int i = 0; i < platform->config.picture_count; i++) {
        EarlyPicture *early = &platform->early[i];
        SDL_strlcpy(early->path, platform->config.pictures[i], PATH_SIZE);
        early->thread = SDL_CreateThread(decode_ahead, "picture", early);
    }
}

/* NULL if it wasn't decoded ahead, or has been taken. */
static SDL_Surface *take_early(Platform *platform, const char *path)
{
    for (EarlyPicture *early = platform->early; early < platform->early + MOST_EARLY_PICTURES; early++) {
        if (early->thread && strcmp(early->path, path) == 0) {
            SDL_WaitThread(early->thread, NULL);
            early->thread = NULL;
            return early->picture;
        }
    }
    return NULL;
}

void pictures_close(Platform *platform)
{
    for (int i = 0; i < MOST_EARLY_PICTURES; i++)
        SDL_FreeSurface(take_early(platform, platform->early[i].path));
}

bool platform_fill_texture(Platform *platform, TextureId texture, const char *path, int x, int width,
                           int height, Error *error)
{
    platform->shown_at = 0;
    if (platform->fill_texture)
        return platform->fill_texture(platform->gpu.textures[texture], path, (SDL_Rect){x, 0, width, height},
                                      error);
    SDL_Surface *picture = take_early(platform, path);
    if (!picture && !(picture = png_decode(path, error)))
        return false;
    if (picture->w != width || picture->h != height) {
        error_set(error, "%s is %dx%d, but its .atlas file says %dx%d", path, picture->w, picture->h, width,
                  height);
        SDL_FreeSurface(picture);
        return false;
    }
    return platform->drawer->fill_texture(platform, texture, picture, x) ||
           error_set(error, "cannot use %s: %s", path, SDL_GetError());
}
