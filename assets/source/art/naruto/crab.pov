// A crab that has put to sea in a wash tub.
#include "shapes.inc"
Frame(y*.1, 2.1)

#declare Shell = texture { Rimmed(<1,.42,.12>, <.72,.12,.08>) finish { Glaze } }
union {
  cone {
    y*-.72, .62, y*-.15, .76
    pigment { radial frequency 18 color_map { [.08 srgb <.5,.3,.15>] [.12 srgb <1,.8,.48>] [1 srgb <.9,.66,.36>] } }
    finish { Glaze }
  }
  torus { .73, .045 translate y*-.28 Paint(<.2,.55,.25>, Glaze) }
  torus { .66, .045 translate y*-.55 Paint(<.2,.55,.25>, Glaze) }
  object { Ball(<0,.03,-.15>, <.6,.38,.45>) texture { Shell } }
  object { Strand(<-.22,-.04,-.57>, <-.1,.1,-.63>, <.1,.1,-.63>, <.22,-.04,-.57>, .02, .04, .02) Paint(Ink, Matte) }
  #for (Side, -1, 1, 2)
    union {
      #local Snap = sin(Cycle + (Side + 1)*pi/2);
      #local Wrist = <.86, .42 + .1*Snap, -.2>;
      object { Eye(.16, .19, Ink, <-.15,-.15,0>) translate <.21,.46,-.42> }
      object { Strand(<.03,.53,-.56>, <.15,.6,-.56>, <.28,.66,-.54>, <.42,.72,-.45>, .02, .05, .015) Paint(Ink, Matte) }
      Strand(<.5,0,-.1>, <.8,0,-.2>, <.9,.1,-.2>, Wrist, .1, .08, .1)
      Ball(Wrist, <.22,.2,.15>)
      #for (Jaw, -1, 1, 2)
        object {
          Strand(x*Jaw*.07, <Jaw*.2,.2,0>, <Jaw*.18,.4,0>, <0,.52,0>, .14, .1, .015)
          rotate z*-Jaw*(10 + 10*Snap) translate Wrist
        }
      #end
      #for (Leg, 0, 1) Strand(<.4,-.1,-.4>, <.55 + Leg*.2,0,-.7>, <.55 + Leg*.25,-.1,-.75>, <.45 + Leg*.25,-.36,-.7>, .06, .055, .02) #end
      texture { Shell } scale <Side,1,1>
    }
  #end
  rotate z*6*cos(Cycle)
}
object { Surf(.7, .65, .13) translate y*-.72 }
