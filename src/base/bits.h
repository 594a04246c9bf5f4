/* Finding and making runs of bits in a word. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

/* Any count will do. */
static inline uint64_t lowest_bits(int count)
{
    return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* From bit `first` up to bit `end`, either of which may lie outside the word. */
static inline uint64_t bits_between(int first, int end)
{
    return lowest_bits(end) & ~lowest_bits(first);
}

/* Both take a word that isn't zero. */
static inline int highest_bit(uint64_t word)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(word);
#else
    int bit = 0;
    while (word >>= 1)
        bit++;
    return bit;
#endif
}

static inline int lowest_bit(uint64_t word)
{
    return highest_bit(word & (~word + 1));
}

typedef struct {
    int first, end;
} BitRun;

/* Clears the lowest run of ones in a word that isn't zero, and says where it was. */
static inline BitRun take_lowest_run(uint64_t *word)
{
    /* Adding its lowest bit carries through the run, to the bit just past it. */
    int first = lowest_bit(*word);
    uint64_t carried = *word + (UINT64_C(1) << first);
    *word &= carried;
    return (BitRun){first, carried ? lowest_bit(carried) : 64};
}

#endif
