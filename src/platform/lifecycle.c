/* Leaving the screen and coming back: focus, minimising, the background, and the end. */
#include "platform/state.h"

/* A watch runs on whichever thread sent the event. iOS sends these from the game's own, as it pumps
 * events, and may never return. Android sends the first in the same way; the second comes from Java's
 * thread, which then waits for the game to read it from the queue and finish. */
static int SDLCALL watch(void *context, SDL_Event *event)
{
    const Lifecycle *lifecycle = context;
    if ((event->type == SDL_APP_WILLENTERBACKGROUND || event->type == SDL_APP_TERMINATING) &&
        SDL_ThreadID() == lifecycle->thread)
        lifecycle->prepare(lifecycle->context);
    return 0;
}

void lifecycle_close(Lifecycle *lifecycle)
{
    if (lifecycle->prepare)
        SDL_DelEventWatch(watch, lifecycle);
}

void platform_before_suspending(Platform *platform, void (*prepare)(void *context), void *context)
{
    Lifecycle *lifecycle = &platform->lifecycle;
    if (!platform->window)
        return;
    lifecycle_close(lifecycle);
    lifecycle->thread = SDL_ThreadID();
    lifecycle->prepare = prepare;
    lifecycle->context = context;
    SDL_AddEventWatch(watch, lifecycle);
}

static bool translate_window(const Lifecycle *lifecycle, const SDL_WindowEvent *window, Event *to)
{
    switch (window->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        *to = (Event){.kind = EVENT_FOCUS, .on = window->event == SDL_WINDOWEVENT_FOCUS_GAINED};
        return true;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        *to = (Event){.kind = EVENT_VISIBLE, .on = false};
        return true;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        *to = (Event){.kind = EVENT_VISIBLE, .on = true};
        return !lifecycle->in_background;
    default:
        return false;
    }
}

bool lifecycle_translate(Lifecycle *lifecycle, const SDL_Event *from, Event *to)
{
    switch (from->type) {
    case SDL_QUIT:
    case SDL_APP_TERMINATING:
        lifecycle->ending = true;
        *to = (Event){.kind = EVENT_QUIT};
        return true;
    case SDL_APP_WILLENTERBACKGROUND:
        lifecycle->in_background = true;
        *to = (Event){.kind = EVENT_VISIBLE, .on = false};
        return true;
    case SDL_APP_DIDENTERFOREGROUND:
        /* Android wakes a game that it is closing in this way, but gives it nothing to draw on. */
        if (lifecycle->ending)
            return false;
        lifecycle->in_background = false;
        *to = (Event){.kind = EVENT_VISIBLE, .on = true};
        return true;
    case SDL_RENDER_DEVICE_RESET:
        lifecycle->textures_lost = true;
        return false;
    case SDL_WINDOWEVENT:
        return translate_window(lifecycle, &from->window, to);
    default:
        return false;
    }
}

bool lifecycle_poll(Lifecycle *lifecycle, Event *event)
{
    /* In the background the GPU is out of bounds, even for uploads. */
    if (!lifecycle->textures_lost || lifecycle->in_background)
        return false;
    lifecycle->textures_lost = false;
    *event = (Event){.kind = EVENT_TEXTURES_LOST};
    return true;
}
