// A Sakhalin fir, bowed under snow.
#include "ice.inc"
Stand(7)

Drift(1.3)
cone { 0, .26, y*3, .14 Paint(<.4,.26,.24>, Chalk) }
#for (Tier, 0, 5)
  #local Reach = 1.7 - Tier*.25;
  #local Level = 1.25 + Tier*.86;
  cone { y*Level, Reach*.8, y*(Level + 1.3 - Tier*.12), .05 Paint(<.04,.24,.3>, Chalk) }
  #for (Bough, 0, 6 - div(Tier, 2))
    union {
      #for (Twig, -2, 2)
        cone {
          <Reach*.45,.35,0>, .2, <Reach*(1.08 - abs(Twig)*.06), -.32, Twig*.17>, .01
          Paint(<.06,.42,.42> + rand(Dice)*.08, Chalk)
        }
      #end
      sphere {
        0, 1 scale <Reach*.42 + .12, .2, .2 + Reach*.15>*(.85 + .3*rand(Dice)) rotate z*-36
        translate <Reach*.6,.44,0> texture { Snow }
      }
      rotate y*(Bough*190/(6 - div(Tier, 2)) - 12 + rand(Dice)*14) translate y*Level
    }
  #end
#end
object { Ball(y*6.12, <.2,.32,.2>) texture { Snow } }
