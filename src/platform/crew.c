#include "platform/crew.h"

#include "base/maths.h"

static void take_pieces(Crew *crew)
{
    for (int piece = 0; (piece = SDL_AtomicAdd(&crew->taken, 1)) < crew->pieces;)
        crew->task(crew->context, piece);
}

static int serve(void *context)
{
    Crew *crew = context;
    while (SDL_SemWait(crew->called) == 0 && crew->task) {
        take_pieces(crew);
        SDL_SemPost(crew->finished);
    }
    return 0;
}

void crew_hire(Crew *crew)
{
    crew->called = SDL_CreateSemaphore(0);
    crew->finished = SDL_CreateSemaphore(0);
    int wanted = crew->called && crew->finished ? min_i(SDL_GetCPUCount(), MOST_HANDS) : 0;
    while (crew->hand_count < wanted &&
           (crew->hands[crew->hand_count] = SDL_CreateThread(serve, "crew", crew)))
        crew->hand_count++;
}

static void call_all(Crew *crew, CrewTask *task)
{
    crew->task = task;
    for (int i = 0; i < crew->hand_count; i++)
        SDL_SemPost(crew->called);
}

void crew_work(Crew *crew, CrewTask *task, const void *context, int pieces)
{
    crew->context = context;
    crew->pieces = pieces;
    SDL_AtomicSet(&crew->taken, 0);
    call_all(crew, task);
    if (!crew->hand_count)
        take_pieces(crew);
    for (int i = 0; i < crew->hand_count; i++)
        SDL_SemWait(crew->finished);
}

void crew_dismiss(Crew *crew)
{
    call_all(crew, NULL);
    for (int i = 0; i < crew->hand_count; i++)
        SDL_WaitThread(crew->hands[i], NULL);
    if (crew->called)
        SDL_DestroySemaphore(crew->called);
    if (crew->finished)
        SDL_DestroySemaphore(crew->finished);
    *crew = (Crew){0};
}
