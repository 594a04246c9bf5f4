/* PNG files into textures. The first ones are decoded on a thread while the window opens. */
#include <SDL_image.h>
#include <string.h>

#include "platform/state.h"

static int decode_ahead(void *context)
{
    EarlyPictures *early = context;
    /* A picture that fails is tried again when it is needed, and reported then. */
    Error ignored;
    for (int i = 0; i < early->count; i++) {
        early->pictures[i] = png_decode(early->paths[i], &ignored);
        SDL_SemPost(early->decoded);
    }
    return 0;
}

void pictures_decode_ahead(Platform *platform)
{
    EarlyPictures *early = &platform->early;
    for (; early->count < platform->config.picture_count && early->count < MOST_EARLY_PICTURES;
         early->count++)
        SDL_strlcpy(early->paths[early->count], platform->config.pictures[early->count], PATH_SIZE);
    if (early->count && !platform->fill_texture && IMG_Init(IMG_INIT_PNG))
        early->decoded = SDL_CreateSemaphore(0);
    if (early->decoded)
        early->thread = SDL_CreateThread(decode_ahead, "pictures", early);
}

static SDL_Surface *take_early(EarlyPictures *early, const char *path)
{
    for (int i = 0; i < early->count && early->thread; i++) {
        if (strcmp(early->paths[i], path) == 0) {
            for (; early->ready <= i; early->ready++)
                SDL_SemWait(early->decoded);
            SDL_Surface *picture = early->pictures[i];
            early->pictures[i] = NULL;
            return picture;
        }
    }
    return NULL;
}

void pictures_close(Platform *platform)
{
    EarlyPictures *early = &platform->early;
    SDL_WaitThread(early->thread, NULL);
    if (early->decoded)
        SDL_DestroySemaphore(early->decoded);
    for (int i = 0; i < early->count; i++)
        SDL_FreeSurface(early->pictures[i]);
}

bool platform_fill_texture(Platform *platform, TextureId texture, const char *path, int x, int width,
                           int height, Error *error)
{
    platform->shown_at = 0;
    if (platform->fill_texture)
        return platform->fill_texture(platform->gpu.textures[texture], path, (SDL_Rect){x, 0, width, height},
                                      error);
    SDL_Surface *picture = take_early(&platform->early, path);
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
