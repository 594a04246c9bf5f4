// A slim stone tower of six roofs.
#include "stone.inc"
Stand(7.7)

union {
  Block(0, .28, .7)  Block(.25, .52, .58)
  #for (Storey, 0, 5)
    #local Eave = 1.6 + Storey*.82;
    #local Half = .47 - Storey*.028;
    #local Sill = (Storey = 0 ? .62 : Eave - .52);
    #local Door = Half*.36;
    Block(Eave - 1.1, Eave, Half)
    Block(Eave - .2, Eave, Half + .1)
    Roof(4, Eave, 1.06 - Storey*.055, .42)
    #for (Turn, 0, 1)
      union {
        box { <-Door, Sill, -Half - .01>, <Door, Eave - .38, Half + .01> }
        cylinder { <0, Eave - .38, -Half - .01>, <0, Eave - .38, Half + .01>, Door }
        rotate y*90*Turn Paint(<.22,.21,.3>, Matte)
      }
    #end
  #end
  cylinder { y*5.8, y*6.8, .07 }
  #for (Ring, 0, 3) torus { .15 - Ring*.02, .05 translate y*(6.16 + Ring*.15) } #end
  Jewel(6.83, .13)
  texture { Stone }
  rotate y*20
}
