// Sea stacks of layered sandstone.
#include "shapes.inc"

#declare Sandstone = texture {
  pigment { gradient y scale 1.1 turbulence .22 rotate z*12 color_map {
    [0 srgb <.62,.47,.38>] [.12 srgb <.86,.7,.5>] [.6 srgb <.76,.58,.42>] [.64 srgb <.5,.38,.35>] [1 srgb <.8,.64,.47>]
  } }
  finish { Matte emission .3 }
}

#macro Boulder(Centre, Radii)
  intersection {
    #for (Facet, 0, 21)
      plane { vrotate(vrotate(x, z*degrees(asin(Facet/10.6 - .99))), y*(Facet*137.5 + 40*rand(Dice))), .8 + .14*rand(Dice) }
    #end
    bounded_by { sphere { 0, 1.3 } }
    scale Radii translate Centre
  }
#end

#macro Stack(Wide, Height)
  union {
    #for (Level, 0, 4)
      #local Girth = Wide*(1 - Level*.115);
      Boulder(<(rand(Dice) - .5)*Wide*.3, Height*Level*.2, 0>, <Girth, Height*.25, Girth*.8>)
    #end
    clipped_by { plane { -y, 0 } } texture { Sandstone }
  }
#end
