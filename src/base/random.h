/* A small seeded generator (SplitMix64) that gives the same numbers on every platform.
 * C leaves the order of arguments and initialisers open, so the rules of play draw one number
 * a statement. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_bits(Random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return (uint32_t)((z ^ (z >> 31)) >> 32);
}

static inline int random_below(Random *random, int bound)
{
    return (int)(random_bits(random) % (uint32_t)bound);
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_bits(random) >> 8) / 16777216.0f);
}

#endif
