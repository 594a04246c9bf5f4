/* What every stage, and the journey as a whole, must satisfy. Failures are printed and counted. */
#ifndef BALANCE_CHECKS_H
#define BALANCE_CHECKS_H

#include "runs.h"

/* `quick` makes fewer runs of each kind, and leaves the slow pilot out. */
void check_stage(Bench *bench, const char *file, bool quick);
/* Prints the table of docs/balance.md. */
void check_journey(Bench *bench, int seeds);

#endif
