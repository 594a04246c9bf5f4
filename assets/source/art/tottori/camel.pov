// A two-humped toy camel in festival harness, walking to the left.
#include "toys.inc"
Stand(4.6)

#declare Tan = <.72,.44,.22>;
#declare Hide = Glazed(Tan)
#declare Trunk = blob {
  threshold 1 Lump(<.3,2.05,0>, <1.15,.55,.5>) Lump(<-.2,2.7,0>, <.3,.42,.3>)
    Lump(<.85,2.7,0>, <.3,.42,.3>)
}
object { Trunk texture { Hide } }
intersection {
  object { Ball(<.32,2.1,0>, <1.2,.72,.62>) } box { <-.2,1.6,-1>, <.85,3,1> }
  pigment { gradient y scale 3 color_map {
    [.58 srgb <1,.8,.2>] [.58 srgb <.1,.3,.8>] [.65 srgb <.1,.3,.8>] [.65 srgb White]
    [.68 srgb White] [.68 srgb Shu]
  } }
  finish { Glaze }
}
#for (Tassel, 0, 4) sphere { <-.14 + Tassel*.23, 1.56, -.45>, .09 Glazed(Shu) } #end
object { Strand(<-.6,2.1,0>, <-1.5,1.7,0>, <-1.5,2.6,0>, <-1.45,3.3,0>, .4, .28, .22)
  texture { Hide } }
union {
  object { Ball(0, <.36,.3,.28>) texture { Hide } }
  object { Ball(<-.38,-.08,0>, <.3,.2,.2>) Glazed(<.95,.78,.55>) }
  object { Horn(<.2,.18,-.15>, <.42,.45,-.15>, 0*x, .09) texture { Hide } }
  object { Eye(.1, .08, White, Ink, -.2) translate <-.04,.06,-.29> }
  torus { .22, .035 rotate z*90 translate <-.26,-.06,0> Glazed(Shu) }
  sphere { y*.33, .12 Glazed(Shu) }
  translate <-1.5, 3.4 + .04*sin(Cycle), 0>
}
torus { .28, .06 rotate z*12 translate <-1.42,2.6,0> texture { Gilt } }
object { Horn(<1.4,2.2,0>, <1.7,1.35,0>, x*.15, .09) texture { Hide } }
#for (Leg, 0, 3)
  #local Beat = Cycle + pi*mod(Leg, 2) + div(Leg, 2)*1.2;
  #local Hip = <-.45 + div(Leg, 2)*1.45, 1.8, mod(Leg, 2)*.5 - .25>;
  #local Knee = Hip + <.22*sin(Beat) - .06, -.85, 0>;
  #local Foot = <Hip.x + .4*sin(Beat), .1 + .14*max(0, -cos(Beat)), Hip.z>;
  union {
    cone { Hip, .28, Knee, .11 } sphere { Knee, .14 } cone { Knee, .1, Foot, .09 }
    Ball(Foot - x*.05, <.2,.1,.15>) texture { Hide }
  }
#end
