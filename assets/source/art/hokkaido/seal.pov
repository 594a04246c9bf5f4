// A spotted seal that lies on the ice and waves its tail.
#include "ice.inc"
Frame(y*.45, 1.5)

#declare Pelt = texture {
  pigment {
    leopard scale .035 turbulence .2 color_map { [.3 srgb <.68,.72,.82>] [.4 srgb <.36,.4,.54>] }
  }
  finish { Glaze specular .3 }
}
object { Ball(0, <1.05,.09,.55>) texture { Snow } }
union {
  Strand(<-.4,.36,0>, <0,.3,0>, <.55,.2,0>, <.72, .5 + .08*FrameIndex, 0>, .34, .31, .08)
  #for (Side, -1, 1, 2)
    object { Ball(y*.14, <.08,.19,.05>) rotate z*(Side*32 - 25 + 30*FrameIndex)
      translate <.72, .5 + .08*FrameIndex, 0> }
    Ball(<-.4 + Side*.33, .13, -.28>, <.18,.07,.14>)
  #end
  texture { Pelt }
}
union {
  object { Ball(0, <.32,.28,.28>) Glazed(<.86,.88,.95>) }
  #for (Side, -1, 1, 2)
    sphere { <Side*.14,.05,-.22>, .06 Paint(Ink, Lacquer) }
    sphere { <Side*.055,-.08,-.24>, .075 Glazed(White) }
  #end
  sphere { <0,-.02,-.3>, .04 Paint(Ink, Lacquer) }
  rotate z*(FrameIndex*14 - 7) translate <-.45,.66,-.18>
}
