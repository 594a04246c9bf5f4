/* Both movement rules following one target, with trails: the picture in the Lab and in Settings. */
#ifndef UI_CHASE_H
#define UI_CHASE_H

#include "ui/style.h"

enum { RULES = 2, TRAIL_POINTS = 192 };

typedef struct {
    Vec2 at;
    float speed; /* units a tick */
    Vec2 trail[TRAIL_POINTS];
    float travelled[TRAIL_POINTS]; /* at each point, so that dashes stay where they were laid */
} Follower;

/* All zeroes has everything at rest in the centre. */
typedef struct {
    Vec2 target;
    Follower followers[RULES]; /* by TkMoveMode */
    int ticks;
} Chase;

void chase_tick(Chase *chase, Vec2 target, float limit);
/* A target that hops between points which show the two rules at their most different. */
Vec2 chase_tour(int tick, int ticks_per_stop);

typedef struct {
    Vec2 target; /* the newest, which may be ahead of the latest tick */
    float reach; /* how far the followers have gone towards it since */
    int trail_ticks;
    float weight; /* of lines and marks */
} ChaseLook;

void chase_draw(const Chase *chase, const Pen *pen, ChaseLook look);
void chase_draw_grid(const Pen *pen, Box box, float spacing);
/* A sample of a rule's line and mark, 60 units long, for legends. */
void chase_draw_key(const Pen *pen, TkMoveMode rule, Vec2 centre);
/* A line in a rule's own style; `travelled` is where its dashes start from. */
void chase_draw_line(const Pen *pen, TkMoveMode rule, Vec2 from, Vec2 to, float travelled, float weight);
Colour chase_colour(TkMoveMode rule);

#endif
