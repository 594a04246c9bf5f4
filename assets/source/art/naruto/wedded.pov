// Two wedded rocks joined by a sacred rope, with room to fly between them.
#include "crag.inc"
Stand(6.6)

#for (Side, -1, 1, 2)
  union { Stack(.85, 5.3 - Side*.25) Surf(.85, .7, .2) translate x*Side*3.25 }
#end
#macro Course(T) <6.4*T - 3.2, 5.3 - .35*T - .4*sin(T*pi), -.5> #end
Rope(7, .2, <1,.88,.5>, <.9,.25,.12>)
#for (Streamer, 1, 4) object { Shide scale .62 translate Course(.1 + Streamer*.16) - <0,.1,.25> } #end
