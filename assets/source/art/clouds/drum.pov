// One of the thunder god's drums.
#include "heaven.inc"
Frame(<0,0,0>, 1.8)
object { Drum(clock*120) scale .62 rotate y*24 rotate x*-6 }
