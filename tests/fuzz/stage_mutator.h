/* Edits a stage by its own grammar. Blind mutations seldom leave one that loads, and so seldom play. */
#ifndef TESTS_FUZZ_STAGE_MUTATOR_H
#define TESTS_FUZZ_STAGE_MUTATOR_H

#include <stddef.h>

/* Adds fields and steps, with values at the ends of their ranges. Returns the new size. */
size_t stage_mutate(char *text, size_t size, size_t most, unsigned seed);

#endif
