// A castle gate sculpted in sand. The opening (x within 2.4, y below 4.7) is kept clear.
#include "sand.inc"
Stand(7.4)

#declare Half = union {
  #for (Course, 0, 8)
    superellipsoid { <.25,.25> scale <.4 + .05*mod(Course + 1, 2), .27, .45>
      translate <2.85, .27 + Course*.53, 0> texture { Sand } }
  #end
  #for (Rib, 0, 19)
    cone { <Rib*.16,6.3,0>, .08, <Rib*.2, 5.6 + .3*pow(Rib/19, 4), -.8>, .11 texture { Tiles } }
  #end
  object { Rod(y*6.35, <3.05,6.35,0>, .13) texture { Sand } }
  object { Horn(<2.8,6.4,0>, <2.8,6.9,0>, x*.3, .2) texture { Gilt } }
  #for (Wave, 0, 3) #for (Ring, 1, 2)
    torus { Ring*.15, .05 rotate x*90 translate <.4 + Wave*.8, 5.1, -.5>
      Glazed((Ring = 1 ? White : <.1,.45,.8>)) }
  #end #end
  box { <0,4.72,-.5>, <3.4,5.7,.5> texture { Sand } }
}
Paired(Half)
