/* An 800x600 window that draws nothing: what any SDL program costs. */
#include <SDL.h>

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Empty", 0, 0, 800, 600, 0) : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    if (!renderer) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    while (!SDL_QuitRequested()) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        SDL_Delay(16);
    }
    return 0;
}
