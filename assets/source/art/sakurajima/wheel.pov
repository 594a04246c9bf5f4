// The burning ox-cart wheel. The game turns it.
#include "../tottori/toys.inc"
Frame(<0,0,0>, 8)

union {
  difference { cylinder { z*-.15, z*.15, 2.75 } cylinder { -z, z, 2.15 } Paint(<.17,.13,.24>, Glaze)
    }
  torus { 2.75, .09 rotate x*90 translate z*-.12 texture { Gilt } }
  torus { 2.15, .08 rotate x*90 translate z*-.12 Glazed(Shu) }
  #for (Spoke, 0, 11)
    union {
      cone { y*.5, .1, y*2.2, .16 Glazed(Shu) }
      torus { .15, .05 translate y*1.95 texture { Gilt } }
      object { Blossom(Shu) scale .21 rotate x*-90 translate <0,2.45,-.18> texture { Gilt } }
      box { <-.04,2.15,-.17>, <.04,2.75,0> rotate z*15 texture { Gilt } }
      rotate z*Spoke*30
    }
  #end
  #for (Tongue, 0, 19)
    object { Flame(1.45 - .3*mod(Tongue, 2), .46, .5, Tongue*2, Fire) translate y*2.35
      rotate z*Tongue*18
      translate z*(.3 + Tongue*.02) }
  #end
  rotate x*7.6
}
