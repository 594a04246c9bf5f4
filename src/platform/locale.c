#include <string.h>

#include "platform/state.h"

bool platform_prefers_japanese(void)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const SDL_Locale *locale = locales;
    while (locale && locale->language && strcmp(locale->language, "ja") != 0 &&
           strcmp(locale->language, "en") != 0)
        locale++;
    bool japanese = locale && locale->language && strcmp(locale->language, "ja") == 0;
    SDL_free(locales);
    return japanese;
}
