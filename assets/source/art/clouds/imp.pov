// A thunder god's apprentice, who beats a little drum on a cloud. Rage = 1 attacks.
#include "heaven.inc"
Frame(<0,-.3,0>, 5.3)

#declare Skin = <.96,.24,.16>;
#declare Flesh = Enamel(Skin)

union {
  object { OgreHead(Skin, Skin*.55, <.1,.12,.36>, <.25,.4,.9>, 2, Rage, 0) translate <0,.3,-.3> }
  object { Ball(<0,-1,.2>, <.7,.6,.5>) Tiger() }
  object { Drum(0) scale .46 rotate x*30 translate <0,-1.35,-.9> }
  #for (Side, -1, 1, 2)
    #local Lift = (Rage ? 1.2 : Side*sin(Cycle));
    #local Hand = <1.4 + .2*Lift, -.6 + .45*Lift, -.8>;
    union {
      Limb(<.55,-.7,0>, <1.15,-1 + .2*Lift,-.2>, Hand, .22, Flesh)  Fist(Hand, .22, Flesh)
      union {
        cylinder { y*-.2, y*.6, .06 }  sphere { y*.65, .17 }
        rotate z*(30 - 50*Lift) translate Hand texture { Brass }
      }
      scale <Side,1,1>
    }
  #end
  object { CloudBank(<.3,.3,.52>, <1,.82,.4>) scale .88 translate y*-1.85 }
  rotate z*5*cos(Cycle)
}
