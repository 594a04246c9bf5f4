// A glaring daruma doll that rocks and looks from side to side. Golden = 1 gilds it.
#include "shapes.inc"
Frame(<0,0,0>, 1.66)

#declare Body = blob { threshold .5 sphere { y*-.2, 1.8, 1 } sphere { y*.45, 1.25, .55 } scale .9 }
#declare Trim = (Golden ? <.85,.13,.08> : <1,.8,.22>);

#if (Golden)
  // Bands that follow the surface's slope stand in for the reflections of polished metal.
  #declare Picture = pigment {
    slope { <-.4,.55,-.75> }
    color_map {
      [.35 srgb <1,.85,.4>] [.52 srgb <.8,.45,.06>] [.64 srgb <1,.76,.15>] [.74 srgb <.92,.6,.08>]
      [.8 srgb <1,.85,.3>] [.9 srgb <1,.98,.75>]
    }
  }
#else
  #declare Picture = pigment { srgb <.92,.14,.09> }
#end
PaintStroke(<0,-.33>, <0,-.5>, <0,-.8>, <0,-1>, .085, Trim)
PaintStroke(<.22,-.32>, <.34,-.5>, <.32,-.75>, <.18,-.97>, .07, Trim)
PaintStroke(<.48,-.22>, <.63,-.42>, <.57,-.68>, <.39,-.88>, .06, Trim)
PaintStroke(<.72,0>, <.86,-.25>, <.79,-.5>, <.62,-.73>, .04, Trim)
PaintDot(.2, .33, .49, .43, Trim)  PaintDot(0, .13, .6, .41, Trim)
#declare Skin = <1,.92,.78>;
PaintDot(.2, .33, .44, .38, Skin)  PaintDot(0, .13, .55, .36, Skin)
PaintDot(.28, .32, .255, .235, <1,.62,.42>)
#for (Hair, 0, 2)
  PaintStroke(<.2 + Hair*.04, -.16 + Hair*.07>, <.35, -.16 + Hair*.08>, <.48, -.1 + Hair*.07>,
    <.5 + Hair*.05, Hair*.09>, .028, Ink)
#end
PaintStroke(<-.24,-.14>, <-.14,.03>, <.14,.03>, <.24,-.14>, .062, <.7,.06,.08>)
PaintStroke(<-.18,-.1>, <-.1,0>, <.1,0>, <.18,-.1>, .026, White)

#macro OnFace(X, Y) trace(Body, <X, Y, -5>, z) #end
#declare Frown = .025*cos(2*Cycle);

union {
  object {
    Body pigment { Picture }
    #if (Golden) finish { emission .27 diffuse .72 specular 1.1 roughness .04 metallic .6 }
    #else finish { Lacquer emission .25 phong .35 phong_size 14 } #end
  }
  object { Ball(OnFace(0, .15), <.09,.085,.1>) Paint(<1,.7,.55>, Lacquer) }
  #for (Side, -1, 1, 2)
    union {
      object { Ball(0, <.205,.195,.06>) Paint(Ink, Matte) }
      object { Ball(z*-.02, <.178,.168,.08>) Paint(White, finish { Lacquer emission .55 }) }
      union {
        object { Ball(0, <.1,.1,.03>) Paint((Golden ? Shu : <1,.7,.1>), Lacquer) }
        object { Ball(z*-.015, <.072,.072,.03>) Paint(Ink, Matte) }
        sphere { <-.03,.02,-.04>, .02 Paint(White, finish { emission 1 }) }
        translate <-Side*.025 + .035*cos(Cycle), 0, -.085>
      }
      rotate <14, -Side*18, 0> translate OnFace(Side*.28, .32)
    }
    #for (Hair, 0, 2)
      object {
        Strand(OnFace(Side*.07, .37 - Frown), OnFace(Side*.2, .45), OnFace(Side*.36, .5 + Hair*.03),
          OnFace(Side*(.6 - Hair*.09), .52 + Hair*.1 + Frown), .035, .06, .012)
        translate z*-.07 Paint(Ink, finish { Lacquer specular .2 })
      }
    #end
  #end
  translate y*.04 rotate y*20*cos(Cycle) rotate z*12*sin(Cycle) scale .73
}
