// Bamboo shoots in their overlapping husks.
#include "shapes.inc"
Stand(1.6)

#macro Sprout(Across, Size)
  union {
    cone { 0, .32, y*1.05, .03 Paint(<.45,.28,.2>, Paper) }
    #for (Husk, 0, 5)
      #local Side = 1 - 2*mod(Husk, 2);
      object {
        Lock(.66 - Husk*.03, .27 - Husk*.035, Side*.12, Husk, <.55,.32,.2>, (Husk > 3 ? <.7,.9,.3> : <1,.82,.5>))
        rotate z*Side*13 translate <Side*(.14 - Husk*.025), Husk*.16, -.36 + Husk*.045>
      }
    #end
    scale Size rotate z*-Across*12 translate <Across, 0, abs(Across)*.3>
  }
#end
Sprout(0, 1.05)  Sprout(-.62, .75)  Sprout(.62, .62)
