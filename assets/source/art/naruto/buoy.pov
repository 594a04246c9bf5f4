// A bell buoy that rocks on the swell.
#include "shapes.inc"
Frame(y*1.37, 3.3)

union {
  cone { y*-.1, .72, y*.5, .62 pigment { radial frequency 5 color_map { [.5 srgb Shu] [.5 srgb White] } } finish { Glaze } }
  union {
    #for (Leg, 0, 3) cylinder { <.55,.5,0>, <.2,2.1,0>, .06 rotate y*(Leg*90 + 40) } #end
    torus { .6, .07 translate y*.52 }  cylinder { y*1.75, y*2.2, .33 }
    Paint(Shu, Glaze)
  }
  union { sphere { y*1.35, .19 } cone { y*1.35, .19, y*.98, .3 } texture { Gilt } }
  sphere { y*2.42, .22 Paint(<1,.92,.4>, finish { Glaze emission .8 }) }
  cone { y*2.58, .25, y*2.85, 0 Paint(Shu, Glaze) }
  rotate z*8*sin(Cycle)
}
Surf(.75, .72, .14)
