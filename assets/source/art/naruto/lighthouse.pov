// A banded lighthouse on a reef.
#include "crag.inc"
Stand(8)

Stack(1.7, 1.3)
cone {
  y*1, .72, y*5.4, .46
  pigment { gradient y scale 1.8 color_map { [.5 srgb Shu] [.5 srgb White] } } finish { Glaze }
}
#for (Window, 0, 1) object { Ball(<0, 3.15 + Window*1.8, -.57 + Window*.1>, <.13,.2,.06>) Paint(<.1,.2,.45>, Glaze) } #end
union {
  cone { y*5.2, .46, y*5.5, .8 }  torus { .75, .035 translate y*5.85 }
  #for (Bar, 0, 11) cylinder { <.75,5.5,0>, <.75,5.85,0>, .025 rotate y*Bar*30 } #end
  Paint(White, Glaze)
}
cylinder { y*5.5, y*6.4, .4 Paint(<1,.92,.45>, Lit) }
union { cone { y*6.4, .62, y*6.95, .05 } sphere { y*7, .1 } Paint(Shu, Glaze) }
Surf(1.6, 1.3, .22)
