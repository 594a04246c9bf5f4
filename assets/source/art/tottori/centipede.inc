// The centipede is built like a suit of armour: black lacquer, vermilion lacing and gilt edges.
#include "toys.inc"

#declare Shell = texture {
  pigment { slope { <-.3,.5,-.8> } color_map {
    [.5 srgb <.06,.05,.14>] [.8 srgb <.12,.13,.34>] [.95 srgb <.24,.32,.62>]
  } }
  finish { Glaze specular 1 }
}
#declare Red = Glazed(<.95,.17,.08>)
#declare Amber = Glazed(<1,.55,.1>)

#macro Leg(Hip, Lift, Reach)
  union {
    #local Knee = <.62,.3,0>*Reach;
    #local Ankle = <1.12,.02,-.1>*Reach;
    cone { 0, .17, Knee, .13 texture { Red } }
    sphere { Knee, .17 texture { Gilt } }
    cone { Knee, .14, Ankle, .1 texture { Red } }
    sphere { Ankle, .125 texture { Gilt } }
    object { Horn(Ankle, <1.25,-.62,-.2>*Reach, x*.1, .11) texture { Shell } }
    rotate z*Lift translate Hip
  }
#end

// A plate of radius 1 that faces -z, with a gilt edge.
#declare Lame = union {
  sphere { 0, 1 scale <1,1,.55> texture { Shell } }
  torus { 1, .065 rotate x*90 texture { Gilt } }
}
