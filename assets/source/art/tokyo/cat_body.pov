// The lucky cat's body. Its coin, bell, paw and key each cover some of the works.
#include "tin.inc"
Frame(<0,0,0>, 4.5)

#declare Trunk = blob {
  threshold 1 Lump(<0,.45,0>, <1.3,1.1,.95>)  Lump(<0,-.55,0>, <1.5,1.05,1.05>)
  Lump(<-1.25,-1,-.3>, <.6,.62,.7>)  Lump(<1.25,-1,-.3>, <.6,.62,.7>)
}
#declare Picture = Rimmed(<1,.98,.94>, <.72,.7,.86>)
#macro Patch(Centre, Radius, Colour)
  #declare Picture = pigment {
    object { sphere { Centre, Radius } pigment { Picture } pigment { srgb Colour } }
  }
#end
Patch(<-1.6,-.7,-.7>, .7, <1,.6,.14>)  Patch(<-1.7,-.7,-.8>, .42, <.2,.17,.27>)
Patch(<1.65,-.85,-.7>, .6, <1,.6,.14>)

difference {
  object { Trunk pigment { Picture } finish { Glaze diffuse .62 } }
  object { Ball(<0,-.45,-1.2>, <.78,.95,.8>) Paint(<.3,.05,.06>, finish { emission .7 }) }
}
object { Hoop(<0,0,0>, .78, .07) scale <.97,1.18,1> translate <0,-.45,-1.15> texture { Brass } }
object { Gear(<-.2,-.72,-.9>, .5, 12, 1) texture { Brass } }
object { Gear(<.26,-.05,-.85>, .4, 10, -1) texture { Copper } }
object { Gear(<.4,-.85,-1>, .25, 8, -1) texture { Chrome } }
Spring(<-.35,-.2,-.8>, <-.3,.35,-.8>, .13, 5)

// Collar and brocade bib.
torus { 1.12, .19 rotate x*-14 translate y*1.2 Enamel(Red) }
intersection {
  object { Trunk scale 1.04 }  object { Dot(0, 1.25, 1.2, .72) }
  pigment {
    checker srgb <.05,.6,.45>, srgb <.03,.42,.36> scale <.2,.2,9> rotate z*45 translate z*-4
  }
  finish { Glaze }
}
#for (Bead, -8, 8)
  sphere {
    trace(Trunk, <1.15*sin(Bead*.15), 1.25 - .72*cos(Bead*.15), -5>, z) - z*.05, .075
    texture { Brass }
  }
#end

// One arm rests; the other ends in a socket.
object {
  Strand(<1.1,.7,-.3>, <1.7,.4,-.6>, <1.6,-.1,-1>, <1.05,-.15,-1.2>, .42, .4, .37) Enamel(White)
}
#for (Claw, -1, 1)
  object { Ball(<.86, -.15 + Claw*.16, -1.48>, <.13,.03,.06>) Enamel(Red) }
#end
object { Gear(<-1.35,.65,-.6>, .46, 10, 1) texture { Brass } }
Spring(<-1.35,.65,-.5>, <-1.9,1.05,-.5>, .2, 5)
cylinder { <1.4,-.2,.2>, <1.95,-.2,.2>, .2 texture { Copper } }

#for (Side, -1, 1, 2)
  object { Ball(<Side*1.1,-1.5,-.95>, <.52,.32,.45>) Enamel(White) }
  #for (Claw, -1, 1)
    object { Ball(<Side*1.1 + Claw*.2, -1.56, -1.36>, <.035,.15,.06>) Enamel(Red) }
  #end
#end
object { Block(<0,-1.82,0>, <2,.2,1.2>, .6) Enamel(<.85,.1,.15>) }
