// A scowling snowman in a red pail. Throwing = 1 raises a snowball.
#include "ice.inc"
Frame(<0,0,0>, 2.2)

#declare Wool = Glazed(<.1,.62,.35>)
#declare Coal = Paint(Ink, Lacquer)
union {
  object { Ball(y*-.42, <.56,.5,.52>) texture { Snow } }
  #for (Button, 0, 1) sphere { <0, -.36 - Button*.2, -.5>, .06 Glazed(Shu) } #end
  torus { .33, .1 translate y*-.04 texture { Wool } }
  object { Strand(<.2,-.05,-.38>, <.3,-.2,-.55>, <.35,-.3,-.55>, <.4 + .08*sin(Cycle), -.48, -.5>,
    .08, .09, .08)
    texture { Wool } }
  object { Ball(y*.28, <.46,.39,.42>) texture { Snow } }
  cone { <0,.22,-.38>, .075, <.12,.17,-.8>, .01 Glazed(<1,.5,.08>) }
  object { Strand(<-.16,.06,-.4>, <-.06,.12,-.45>, <.06,.12,-.45>, <.16,.06,-.4>, .02, .035, .02)
    texture { Coal } }
  #for (Side, -1, 1, 2)
    object { Ball(<Side*.18,.3,-.37>, <.068,.08,.05>) texture { Coal } }
    cylinder { <Side*.07,.37,-.43>, <Side*.32,.47,-.33>, .036 texture { Coal } }
    object { Ball(<Side*.31,.18,-.28>, <.08,.055,.04>) Paint(<1,.6,.6>, Chalk) }
    union {
      cylinder { 0, x*.36, .035 Paint(<.45,.27,.15>, Chalk) }
      union { Ball(x*.42, <.13,.1,.07>) sphere { <.36,.1,0>, .05 } Glazed(Shu) }
      #if (Throwing & Side > 0) sphere { x*.66, .22 texture { Ice } } #end
      rotate z*(Throwing & Side > 0 ? 64 : 20 + 22*Side*sin(Cycle)) translate <.45,-.22,-.1>
        scale <Side,1,1>
    }
  #end
  union {
    cone { 0, .3, y*.36, .22 Glazed(<.95,.16,.1>) }
    torus { .3, .03 texture { Gilt } }
    rotate z*-14 translate <.07,.56,0>
  }
  rotate z*(Throwing ? 8 : 7*sin(Cycle))
}
