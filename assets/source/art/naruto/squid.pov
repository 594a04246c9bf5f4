// A squid that swims upright. Puff = 1 swells it to spit.
#include "shapes.inc"
Frame(y*.05, 2.9)

#declare Flesh = (Puff ? <1,.72,.5> : <1,.97,.9>);
#declare Skin = texture { Rimmed(Flesh, <.92,.55,.42>) finish { Glaze emission .45 diffuse .58 } }
#declare Mantle = Strand(y*.2, y*.5, y*.9, y*1.33, .4 + Puff*.12, .33 + Puff*.14, .03)

union {
  object { Mantle clipped_by { plane { -y, -.1 } } texture { Skin } }
  torus { .37 + Puff*.11, .06 translate y*.12 Paint(<1,.45,.15>, Glaze) }
  cone { y*.75, .66 + .06*cos(Cycle), y*1.42, .02 scale <1,1,.1> Paint(<1,.48,.18>, Glaze) }
  cone { y*.75, .66 + .06*cos(Cycle), y*.48, .2 scale <1,1,.1> Paint(<1,.48,.18>, Glaze) }
  #for (Spot, 1, 9)
    #local Where = trace(Mantle, <.2*sin(Spot*2.4)*(1.25 - Spot*.09), .25 + Spot*.075, -5>, z);
    object { Ball(Where, <.04,.04,.015>) Paint(<.9,.35,.15>, Paper) }
  #end
  object { Ball(y*-.14, <.42,.32,.34>) texture { Skin } }
  #for (Side, -1, 1, 2)
    union {
      object { Eye(.17, .18, <.1,.6,.7>, <-.15,-.1,0>) rotate y*-18 translate <.24,-.08,-.32> }
      object { Strand(<.05,0,-.48>, <.15,.05,-.52>, <.3,.12,-.5>, <.46,.17,-.38>, .02, .045, .015) Paint(Ink, Matte) }
      #for (Arm, 0, 2)
        #local Wave = .13*sin(Cycle + Arm*1.5);
        object {
          Strand(<.07 + Arm*.1,-.35,0>, <.1 + Arm*.2 + Wave,-.7,0>, <.05 + Arm*.25 - Wave,-1.15,0>,
            <.18 + Arm*(.26 + Puff*.08) + Wave, -1.25 + Arm*.14, 0>, .1, .07, .025)
          translate z*(Arm*.08 - .15) texture { Skin }
        }
      #end
      #local Club = <.88, Puff*.5 - .25 + .14*sin(Cycle), 0>;
      object { Strand(<.3,-.3,.1>, <.6,-.8,.1>, <.95,-.7,0>, Club, .07, .05, .05) texture { Skin } }
      object { Ball(Club, <.11,.19,.08>) Paint(<1,.48,.18>, Glaze) }
      scale <Side,1,1>
    }
  #end
  torus { .06 + Puff*.04, .04 rotate x*90 translate <0,-.29,-.38> Paint(Shu, Glaze) }
  sphere { <0,-.29,-.3>, .07 + Puff*.04 Paint(Ink, Matte) }
}
