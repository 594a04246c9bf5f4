#include "base/maths.h"

float sin_turns(float turns)
{
    /* Fold into the quarter turn either side of zero, where a short series is enough. */
    float t = turns - floorf(turns + 0.5f);
    t = min_f(t, 0.5f - t);
    t = max_f(t, -0.5f - t);
    float x = t * TAU;
    float xx = x * x;
    return x * (1 - xx * (1.0f / 6 - xx * (1.0f / 120 - xx * (1.0f / 5040 - xx * (1.0f / 362880)))));
}

float cos_turns(float turns)
{
    return sin_turns(fraction_f(turns) + 0.25f);
}
