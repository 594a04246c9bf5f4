// Bamboo canes and their leaves.
#include "shapes.inc"

#macro Culm(Height, Girth, Joint, Green)
  union {
    cylinder { 0, y*Height, Girth }
    #for (Level, Joint*(.3 + .6*rand(Dice)), Height, Joint)
      cone { y*(Level - Girth*1.2), Girth*.99, y*Level, Girth*1.13 }
      torus { Girth*1.02, Girth*.13 translate y*Level Paint(Green*.4, Glaze) }
      torus { Girth*.98, Girth*.14 translate y*(Level + Girth*.2) Paint(Green*.5 + <.5,.5,.3>, Glaze) }
    #end
    Rimmed(Green, Green*<.3,.52,.75>) finish { Glaze }
  }
#end

// Leaves that hang like fingers from one point.
#macro Spray(Where, Size, Tone)
  #local Droop = -Where.x*12 + 70*rand(Dice) - 35;
  #for (Finger, -2, 2)
    sphere {
      -y, 1 scale <.085,.5 - abs(Finger)*.05,.02>*Size rotate z*(Finger*31 - Droop)
      translate Where + z*Finger*.012
      pigment { srgb <.05,.33,.27> + (Tone + .06*mod(Finger + 2, 2))*<.58,.5,.03> }
      finish { emission .62 diffuse .42 } no_shadow
    }
  #end
#end
