/* A trailing body that is cut in two. The segment that was cut becomes the head of the rear piece,
 * which falls back and takes the mirror image of the leader's course. */
#include "sim/parts.h"

enum { SHORTEST_PIECE = 2 }; /* in segments behind its head */
#define PIECE_GAP 320.0f
#define PIECE_LIFT 190.0f
#define NEW_HEAD_SCALE 0.85f

bool split_is_possible(const World *world, const Actor *segment)
{
    const Boss *boss = &world->boss;
    int first = segment->member - SHORTEST_PIECE, last = segment->member + SHORTEST_PIECE;
    if (boss->pieces >= boss_phase(boss)->pieces || first < 0 || last >= boss->segment_count)
        return false;
    for (int i = first; i <= last; i++)
        if (boss->segments[i].leads)
            return false;
    return true;
}

void split_at(World *world, Actor *segment)
{
    Boss *boss = &world->boss;
    int piece = boss->pieces++;
    for (int i = segment->member; i < boss->segment_count && !boss->segments[i].leads; i++)
        boss->segments[i].piece = piece;
    boss->segments[segment->member].leads = true;
    segment->kind = boss->kind->head;
    segment->scale = world->stage->enemies[segment->kind].scale * NEW_HEAD_SCALE;
    happen(world, HAPPENED_BOSS_ROARS, segment->at, 0);
}

Lie split_lie(const Boss *boss, int index)
{
    const Segment *segment = &boss->segments[index];
    float leader_distance = 0, cuts = 0;
    for (int i = 0; i <= index && boss->pieces > 1; i++) {
        if (boss->segments[i].leads) {
            leader_distance = boss->segments[i].distance;
            cuts++;
        }
    }
    return (Lie){.distance = segment->distance + PIECE_GAP * cuts,
                 .mirror = segment->piece % 2 ? -1.0f : 1.0f,
                 .lift = segment->piece < 2 ? 0 : PIECE_LIFT,
                 .neck = min_f(segment->distance - leader_distance, boss->kind->neck)};
}
