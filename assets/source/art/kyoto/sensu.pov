// A dancer's gold fan that beats like a moth and glares from its red sun.
#include "shapes.inc"
Frame(y*.02, 1.8)

#declare Spread = 132 + 30*sin(Cycle);
#declare Picture = pigment { gradient y color_map {
  [.07 srgb <.1,.45,.35>] [.07 srgb <1,.72,.15>] [.88 srgb <1,.92,.45>] [.88 srgb Shu]
} }
#macro Form(U, V) vrotate(<0, .42 + .8*V, .07*abs(mod(U*16, 2) - 1)*(.5 + V)>, z*(U - .5)*Spread) #end

union {
  Sheet(48, 1, Glaze)
  #for (Rib, 0, 8)
    cylinder {
      y*-.14, y*(mod(Rib, 8) ? .44 : 1.24), .032 rotate z*(Rib/8 - .5)*Spread Paint(<.45,.1,.12>, Glaze)
    }
  #end
  sphere { z*-.04, .07 texture { Gilt } }
  object { Ball(<0,.75,-.02>, <.42,.35,.1>) Paint(<.95,.18,.1>, Glaze) }
  #for (Side, -1, 1, 2)
    union {
      object { Eye(.15, .14, Ink, <-.15,-.1,0>) translate <.18,.76,-.13> }
      object { Strand(<.02,.8,-.22>, <.12,.86,-.22>, <.26,.92,-.2>, <.4,1,-.15>, .025, .05, .015) Paint(Ink, Matte) }
      object {
        Strand(0, <.12,-.1,0>, <.1,-.2,0>, <.2 + .08*cos(Cycle),-.3,0>, .02, .03, .06) Paint(Shu, Paper)
      }
      scale <Side,1,1>
    }
  #end
  translate y*-.48 rotate y*10*cos(Cycle)
}
