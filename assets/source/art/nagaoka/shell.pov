// A firework shell wrapped in strips of paper, with its fuse alight.
#include "festival.inc"
Frame(<0,0,0>, 2.1)

union {
  sphere {
    0, .62 pigment { radial frequency 7 color_map { [.5 srgb <.95,.78,.5>]
      [.5 srgb <.85,.62,.36>] } }
    finish { Glaze specular .3 }
  }
  intersection { sphere { 0, .635 } box { <-1,-.2,-1>, <1,.2,1> } Glazed(Shu) }
  object { Ball(z*-.58, <.3,.3,.1>) Glazed(Cream) }
  object { Blossom(<1,.8,.2>) scale .24 rotate x*-90 translate z*-.69 Glazed(<.15,.35,.85>) }
  cylinder { y*.58, y*.7, .11 texture { Gilt } }
  cylinder { y*.7, <.05,.84,0>, .03 Paint(Cream, Chalk) }
  #for (Ray, 0, 8)
    cone { 0, .045, y*(.11 + .08*rand(Dice)), 0 rotate z*(Ray*40 + FrameIndex*10)
      translate <.05,.84,0>
      Paint(<1,.95,.5>, finish { emission 1 }) }
  #end
  rotate z*12*sin(Cycle)
}
