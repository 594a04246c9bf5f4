// A sea angel with a glowing heart. Feeding = 1 opens its head into six tentacles.
#include "ice.inc"
Frame(<0,0,0>, 2.3)

#declare Jelly = texture {
  pigment {
    slope { <0,.13,-1> } color_map { [.6 srgb White] [.8 srgb <.6,.9,1>] [1 srgb <.45,.78,.98>] }
  }
  finish { emission .8 diffuse .2 specular .8 roughness .01 }
}
#declare Heart = texture { Rimmed(<1,.55,.1>, <1,.15,.08>) finish { emission .95 diffuse .1 } }
#declare Tail = <.16*sin(Cycle), -.98, 0>;

object { Strand(y*.02, y*-.3, y*-.6, Tail, .29, .27, .02) texture { Jelly } }
object {
  Strand(<0,-.03,-.2>, <0,-.15,-.22>, <0,-.25,-.24>, <0,-.42,-.26>, .17, .13, .03) texture { Heart }
}
sphere { Tail + <-.04*sin(Cycle), .14, -.08>, .06 texture { Heart } }
object { Ball(y*.48, <.33,.28,.28>) texture { Jelly } }
#for (Side, -1, 1, 2)
  union {
    object {
      Fin(.66, 20, <.55,.86,1>, White) rotate z*(-82 + 32*sin(Cycle)) translate <.18,.08,.05>
    }
    object { Ball(<.13,.47,-.26>, <.045,.07,.03>) Paint(Ink, Lacquer) }
    #if (Feeding)
      cylinder { <.05,.53,-.3>, <.24,.62,-.24>, .022 Paint(Ink, Matte) }
      #for (Arm, 0, 2)
        object {
          Strand(0, y*.2, <.1,.35,0>, <-.03,.5,0>, .08, .06, .015) rotate z*(-14 - Arm*30)
          translate <.05,.6,.1> texture { Heart }
        }
      #end
    #else
      cone { <.16,.66,0>, .09, <.26,.92,0>, .015 texture { Heart } }
    #end
    scale <Side,1,1>
  }
#end
object { Ball(<0,.36,-.26>, <.04, .02 + Feeding*.04, .03>) Paint(Shu, Chalk) }
