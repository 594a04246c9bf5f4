// A paper lantern afloat on the river, with its light on the water.
#include "festival.inc"
Frame(y*.15, 1.5)

#declare Papers = array[3] { <1,.55,.12>, <1,.3,.15>, <.95,.75,.25> };
union {
  box {
    <-.27,.08,-.27>, <.27,.74,.27>
    pigment { spherical scale .62 translate y*.34
      color_map { [.1 srgb Papers[FrameIndex]] [.55 srgb <1,1,.8>] } }
    finish { emission 1 diffuse 0 }
  }
  box { <-.38,0,-.38>, <.38,.08,.38> texture { Timber } }
  #for (Post, 0, 3)
    cylinder { <.27,0,.27>, <.27,.8,.27>, .025 rotate y*Post*90 texture { Timber } }
  #end
  rotate y*(20 + FrameIndex*22)
}
#for (Ripple, 0, 3)
  object {
    Ball(<.06*sin(Ripple*2.5), -.15 - Ripple*.11, 0>, <.36 - Ripple*.07, .032, .01>)
    Paint(Papers[FrameIndex]*(1 - Ripple*.12), finish { emission 1 diffuse 0 })
  }
#end
