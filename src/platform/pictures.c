/* PNG files into textures. The first ones are decoded on a thread while the window opens. */
#include <SDL_image.h>
#include <errno.h>
#include <string.h>

#include "platform/state.h"

enum { STRIP_ROWS = 64 };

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
    bool is_usable = !picture || picture->format->format == SDL_PIXELFORMAT_RGBA32 ||
                     (picture->format->format == SDL_PIXELFORMAT_INDEX8 && !SDL_HasColorKey(picture));
    if (!is_usable) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(picture);
        picture = converted;
    }
    if (!picture)
        error_set(error, "%s is damaged: %s", path, SDL_GetError());
    return picture;
}

static int decode_ahead(void *context)
{
    EarlyPictures *early = context;
    /* A picture that fails is tried again when it is needed, and reported then. */
    Error ignored;
    for (int i = 0; i < early->count; i++) {
        early->pictures[i] = load_png(early->paths[i], &ignored);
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

/* A strip at a time, so that the picture is never whole in memory at four bytes a texel. */
static bool upload_indexed(SDL_Texture *texture, const SDL_Surface *picture, int x)
{
    SDL_Color palette[256] = {{0}};
    const SDL_Palette *own = picture->format->palette;
    memcpy(palette, own->colors, sizeof(SDL_Color) * (size_t)min_i(own->ncolors, COUNT_OF(palette)));
    SDL_Color *strip = SDL_malloc(sizeof *strip * STRIP_ROWS * (size_t)picture->w);
    bool ok = strip != NULL;
    for (int top = 0; ok && top < picture->h; top += STRIP_ROWS) {
        SDL_Rect part = {x, top, picture->w, min_i(STRIP_ROWS, picture->h - top)};
        SDL_Color *texel = strip;
        for (int row = top; row < top + part.h; row++) {
            const Uint8 *indices = (const Uint8 *)picture->pixels + (ptrdiff_t)row * picture->pitch;
            for (int column = 0; column < part.w; column++)
                *texel++ = palette[indices[column]];
        }
        ok = SDL_UpdateTexture(texture, &part, strip, part.w * (int)sizeof *strip) == 0;
    }
    SDL_free(strip);
    return ok;
}

bool platform_fill_texture(Platform *platform, TextureId texture, const char *path, int x, int width,
                           int height, Error *error)
{
    SDL_Texture *target = platform->textures[texture];
    SDL_Rect part = {x, 0, width, height};
    if (platform->fill_texture)
        return platform->fill_texture(target, path, part, error);
    SDL_Surface *picture = take_early(&platform->early, path);
    if (!picture && !(picture = load_png(path, error)))
        return false;
    bool ok = true;
    if (picture->w != width || picture->h != height)
        ok = error_set(error, "%s is %dx%d, but its .atlas file says %dx%d", path, picture->w, picture->h,
                       width, height);
    else if (picture->format->palette
                 ? !upload_indexed(target, picture, x)
                 : SDL_UpdateTexture(target, &part, picture->pixels, picture->pitch) != 0)
        ok = error_set(error, "cannot use %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return ok;
}
