// A furled umbrella ghost: one eye, a long tongue, and one leg in a wooden clog.
#include "shapes.inc"
Frame(y*-.1, 2.7)

#declare Kick = sin(Cycle);
#declare Picture = pigment { gradient y color_map {
  [.09 srgb <1,.8,.2>] [.09 srgb Ink] [.11 srgb Ink] [.11 srgb <.15,.62,.95>] [.74 srgb <.3,.8,1>]
  [.74 srgb Cream] [.82 srgb Cream] [.82 srgb <.15,.5,.9>]
} }
#macro Form(U, V)
  #local Pleat = abs(sin(U*pi*14));
  vrotate(<(.08 + (.66 + .07*Kick)*pow(1 - V, .85))*(1 - .13*Pleat), -.5 + 1.45*V + .1*Pleat*(1 - V), 0>, y*U*360)
#end

union {
  Sheet(84, 6, Glaze)
  #for (Rib, 0, 13) cylinder { Form(Rib/14, 0) - y*.04, Form(Rib/14, 1), .014 Paint(<.08,.18,.5>, Matte) } #end
  cone { y*.86, .17, y*1.1, .1 Paint(Shu, Glaze) }
  torus { .15, .035 translate y*.9 texture { Gilt } }
  object { Eye(.28, .27, <1,.72,.1>, <.22*cos(Cycle), -.05, 0>) rotate x*10 translate <0,.3,-.5> }
  object { Strand(<-.3,.52,-.5>, <-.1,.52,-.62>, <.15,.6,-.6>, <.32,.72,-.4>, .03, .06, .02) Paint(Ink, Matte) }
  object { Strand(<-.36,0,-.47>, <-.2,-.2,-.66>, <.2,-.2,-.66>, <.36,0,-.47>, .025, .1, .025) Paint(Ink, Matte) }
  object {
    Strand(<0,-.12,-.7>, <0,-.15,-1>, <.1*Kick,-.62,-1>, <.36*Kick + .1,-.45,-1.2>, .09, .14, .08)
    Rimmed(<1,.35,.3>, <.75,.08,.12>) finish { Glaze }
  }
  #local Ankle = <-.14*Kick, -1.02 + .07*cos(Cycle), 0>;
  union {
    Strand(y*-.3, <.16,-.7,0>, Ankle + y*.2, Ankle, .13, .1, .075)
    Ball(Ankle + <-.1,-.05,0>, <.22,.08,.13>)
    Paint(<1,.82,.64>, Glaze)
  }
  union {
    box { <-.36,-.19,-.16>, <.18,-.11,.16> }
    box { <-.27,-.32,-.16>, <-.19,-.12,.16> }  box { <.02,-.32,-.16>, <.1,-.12,.16> }
    torus { .11, .035 rotate z*70 translate <-.14,-.05,0> Paint(Shu, Glaze) }
    translate Ankle Paint(<.85,.58,.3>, Glaze)
  }
  rotate z*8*cos(Cycle)
}
