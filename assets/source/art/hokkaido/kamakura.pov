// A snow hut with a candle inside.
#include "ice.inc"
Frame(y*1.04, 2.6)

difference {
  object { Ball(0, <1.45,2,1.3>) texture { Snow } }
  union {
    cylinder { <0,.7,-2>, <0,.7,0>, .55 }  box { <-.55,-1,-2>, <.55,.7,0> }
    pigment { spherical scale 1.5 translate y*.3
      color_map { [.1 srgb <1,.5,.15>] [.5 srgb <1,.72,.25>] [.8 srgb <1,1,.75>] } }
    finish { emission 1 diffuse 0 }
  }
  #for (Course, 1, 4) torus { 1.45*sqrt(1 - pow(Course*.21, 2)), .035 scale <1,1,.9>
    translate y*Course*.42 Paint(<.6,.7,.95>, Chalk) } #end
  plane { y, 0 }
}
cylinder { z*-.6, <0,.42,-.6>, .07 Paint(Shu, Chalk) }
object { Ball(<0,.58,-.6>, <.07,.14,.07>) Paint(White, finish { emission 1 }) }
#for (Side, -1, 1, 2) object { union { Drift(.7) } translate <Side*1.25,0,-.6> } #end
