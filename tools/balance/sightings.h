/* Measures how long each hazard has shown when it reaches the hero's plane. It keeps its own counts
 * from the geometry, and trusts none of the sim's. */
#ifndef BALANCE_SIGHTINGS_H
#define BALANCE_SIGHTINGS_H

#include "runs.h"

/* Plays the loaded stage from one spot, unhurt and without firing, and fails each hazard that could
 * reach a hero less than 0.7 s after it, or its warning, first showed. Each phase of a boss is given
 * `phase_ticks`. Returns how many hazards crossed. */
int sightings_check(Bench *bench, Vec2 stance, int phase_ticks, const char *difficulty);

#endif
