// Packed sand, as the sculptors of the dunes carve it.
#include "toys.inc"

#declare Sand = texture {
  pigment { gradient y turbulence .08 scale .7 color_map {
    [0 srgb <.9,.66,.36>] [.5 srgb <.82,.55,.29>] [1 srgb <.9,.66,.36>]
  } }
  finish { emission .26 diffuse .82 }
}
#declare Tiles = Paint(<.66,.36,.2>, finish { emission .3 diffuse .8 })
#declare Hollow = Paint(<.3,.14,.16>, Matte)

// One storey of a keep: windowed walls under a ribbed roof with upturned corners.
#macro Storey(Base, Half, Tall)
  union {
    box { <-Half,0,-Half>, <Half, Tall + .3, Half> texture { Sand } }
    #for (Face, 0, 3)
      union {
        #for (Slot, -1, 1)
          box { <-.08, Tall*.25, 0>, <.08, Tall*.62, -.01> translate <Slot*Half*.55, 0, -Half>
            texture { Hollow } }
        #end
        #for (Rib, -6, 6)
          #local Across = Rib/6;
          cone {
            <Across*Half*.72, Tall + .42, -Half*.72>, .07,
            <Across*(Half + .32), Tall + .16*pow(abs(Across), 3), -Half - .32>, .085
              texture { Tiles }
          }
        #end
        prism { -.1, .3, 4, <-.55,0>, <.55,0>, <0,.5>, <-.55,0> scale <Half,1,Half> rotate x*-90
          translate <0, Tall + .12, -Half> texture { Sand } }
        rotate y*Face*90
      }
    #end
    translate y*Base
  }
#end
