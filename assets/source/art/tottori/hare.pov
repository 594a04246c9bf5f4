// The white hare of Inaba in papier-mache, painted with the waves that it crossed.
#include "toys.inc"
Frame(<0,.2,0>, 2.3)

#declare Paper = <1,.98,.95>;
#declare Picture = Rimmed(Paper, <.6,.62,.85>)
#for (Row, 0, 1) #for (Ring, 0, 3)
  PaintDot(.3*(1 - Row), -.62 - Row*.16, .32 - Ring*.07, .32 - Ring*.07,
    (mod(Ring, 2) ? Paper : <.12,.3,.8>))
#end #end
object { Ball(y*-.32, <.54,.48,.45>) pigment { Picture } finish { Glaze emission .42 } }

#declare Head = blob { threshold 1 Lump(<0,.25,-.15>, <.44,.38,.36>) Lump(<0,.12,-.2>, <.5,.24,.33>)
  }
#declare Picture = Rimmed(Paper, <.6,.62,.85>)
PaintDot(.36, .08, .09, .06, <1,.6,.55>)
PaintStroke(<0,.14>, <.02,.02>, <.14,0>, <.2,.09>, .02, Ink)
PaintStroke(<.06,.36>, <.16,.44>, <.28,.5>, <.42,.52>, .04, Shu)
object { Head pigment { Picture } finish { Glaze emission .42 } }
object { Ball(On(Head, 0, .16), <.06,.04,.04>) Glazed(Shu) }
box { <-.06,-.1,-.56>, <.06,.03,-.5> texture { Ivory } }
torus { .36, .07 translate <0,-.1,-.12> Glazed(Shu) }
sphere { <0,-.24,-.55>, .11 texture { Gilt } }
#declare Half = union {
  object { Eye(.115, .1, White, <.95,.1,.1>, -.15) rotate z*20 translate On(Head, .21, .28)
    - z*.03 }
  union {
    object { Ball(y*.38, <.15,.43,.08>) texture { Ivory } }
    object { Ball(<0,.38,-.05>, <.08,.32,.05>) Glazed(<1,.3,.25>) }
    rotate z*-(22 + 15*sin(Cycle)) translate <.14,.48,-.1>
  }
  object { Ball(<.36, -.68 + .07*sin(Cycle), -.35>, <.16,.13,.2>) texture { Ivory } }
  object { Ball(<.44, -.2 + .07*cos(Cycle), -.35>, .12) texture { Ivory } }
}
Paired(Half)
