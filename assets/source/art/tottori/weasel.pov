// A kamaitachi: a weasel with sickles for forepaws, whose tail is a whirlwind.
#include "toys.inc"
Frame(<0,0,0>, 2.6)

#declare Fur = <.62,.3,.14>;
#declare Head = blob { threshold 1 Lump(0, <.46,.36,.36>) Lump(<0,-.1,-.3>, <.2,.15,.24>) }
#declare Picture = Rimmed(Fur, Fur*.6)
PaintDot(.17, -.22, .3, .19, Cream)
PaintStroke(<.04,-.04>, <.2,.14>, <.35,.18>, <.5,.14>, .13, <.25,.12,.12>)
PaintDot(0, -.25, .15, .07, <.55,.05,.1>)
#declare HalfHead = union {
  object { Eye(.125, .085, <1,.95,.4>, Shu, -.15) rotate z*24 translate On(Head, .21, .08) - z*.04 }
  object { Ball(<.36,.33,0>, <.15,.17,.07>) Glazed(Fur) }
  object { Ball(<.36,.33,-.05>, <.09,.11,.04>) Glazed(<1,.65,.55>) }
  object { Horn(<.09,-.18,-.48>, <.08,-.36,-.48>, 0*x, .04) texture { Ivory } }
  object { Plumes(3, 85, 125, .32, .08, Cream, White) translate <.33,-.1,-.1> }
}
#declare Sickle = union {
  object { Rod(0*x, <.42,.02,-.1>, .09) Glazed(Fur) }
  difference {
    object { Ball(<.3,.46,0>, <.52,.52,.07>) }
    cylinder { <.1,.56,-1>, <.1,.56,1>, .49 }
    translate z*-.14
    pigment { cylindrical rotate x*90 scale .54 translate <.3,.46,0>
      color_map { [.12 srgb White] [.2 srgb <.55,.7,.9>] [.5 srgb <.25,.35,.6>] } }
    finish { Glaze emission .55 }
  }
  sphere { <.36,.02,-.18>, .11 texture { Gilt } }
}
union {
  object { Head pigment { Picture } finish { Glaze } }
  sphere { <0,-.05,-.55>, .065 texture { Soot } }
  Paired(HalfHead)
  scale 1.1 rotate z*8*sin(Cycle) translate <0,.55,-.2>
}
object { Strand(y*.3, <.05,0,0>, <-.05,-.2,0>, y*-.5, .25, .29, .18) Glazed(Fur) }
object { Ball(<0,-.05,-.17>, <.18,.32,.15>) texture { Ivory } }
torus { .25, .07 translate <0,.2,-.08> Glazed(Shu) }
#for (Side, -1, 1, 2)
  object { Sickle rotate z*(-14 + 24*sin(Cycle + Side*.8)) translate x*.24 scale <Side,1,1> }
#end
#for (Ring, 0, 5)
  torus {
    .56 - Ring*.095, .075 - Ring*.005
    pigment { radial frequency 2
      color_map { [0 srgb <.15,.6,.75>] [.6 srgb <.7,.95,1>] [1 srgb White] } }
    finish { Glaze emission .5 } rotate y*(clock*180 + Ring*50) rotate <-14, 0, 8*sin(Cycle + Ring)>
    translate <.025*Ring*sin(Cycle + Ring*.8), -.36 - Ring*.15, 0>
  }
#end
