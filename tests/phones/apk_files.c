/* Preloaded, this makes a desktop's SDL treat files as Android's does. APK_ASSETS is the folder assets/ of
 * an unpacked APK. The asset that APK_DAMAGED names opens but can't be read. */
#define _GNU_SOURCE /* NOLINT: the name is the C library's to choose */
#include <SDL2/SDL_filesystem.h>
#include <SDL2/SDL_rwops.h>
#include <dlfcn.h>
#include <limits.h>
#include <sys/stat.h>

char *SDL_GetBasePath(void)
{
    return NULL;
}

static size_t SDLCALL fail_to_read(SDL_RWops *context, void *bytes, size_t size, size_t count)
{
    (void)context, (void)bytes, (void)size, (void)count;
    return (size_t)-1;
}

SDL_RWops *SDL_RWFromFile(const char *file, const char *mode)
{
    SDL_RWops *(*open_file)(const char *, const char *) = dlsym(RTLD_NEXT, "SDL_RWFromFile");
    if (file[0] == '/')
        return open_file(file, mode);
    /* An APK is a list of files by their exact names, with no folders. */
    char path[PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s/%s", SDL_getenv("APK_ASSETS"), file);
    if (strstr(file, "./") || strstr(file, "//") || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    SDL_RWops *asset = open_file(path, "rb");
    const char *damaged = SDL_getenv("APK_DAMAGED");
    if (asset && damaged && strcmp(file, damaged) == 0)
        asset->read = fail_to_read;
    return asset;
}
