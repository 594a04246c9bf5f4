// A low clump of ice crystals.
#include "ice.inc"
Frame(y*.48, 1.6)

#for (Index, -2, 2)
  object {
    Crystal(1.2 - abs(Index)*.2, .2) rotate z*Index*-19 translate <Index*.25, 0, -.1*abs(Index)>
  }
#end
Drift(1)
