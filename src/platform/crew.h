/* Threads that share out the pieces of one job at a time. */
#ifndef PLATFORM_CREW_H
#define PLATFORM_CREW_H

#include <SDL.h>

enum { MOST_HANDS = 8 };

typedef void CrewTask(const void *context, int piece);

/* All zeroes is a crew of none, whose jobs are done by the thread that asks. */
typedef struct {
    SDL_Thread *hands[MOST_HANDS];
    int hand_count;
    SDL_sem *called, *finished;
    CrewTask *task; /* NULL sends them home */
    const void *context;
    int pieces;
    SDL_atomic_t taken;
} Crew;

/* One for each processor, or as many as can be had. */
void crew_hire(Crew *crew);
/* Returns when every piece is done. */
void crew_work(Crew *crew, CrewTask *task, const void *context, int pieces);
void crew_dismiss(Crew *crew);

#endif
