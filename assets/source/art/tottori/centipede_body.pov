// One segment with rowing legs, or with Tail = 1 the forked end.
#include "centipede.inc"
Frame(<0,0,0>, Span)

object { Ball(z*.3, <1.12,1,.5>) texture { Red } }
#for (Row, 0, 2)
  object { Lame scale <.82 + .22*sin(Row*1.3), .5, .7> translate <0, .5 - Row*.48, -.25 + Row*.1> }
  #for (Col, -2, 2)
    #if (Col != 0)
      object { Ball(<Col*.3, .26 - Row*.48 + abs(Col)*.05, -.55 + Row*.1 + abs(Col)*.04>,
        <.055,.12,.06>)
        texture { Red } }
    #end
  #end
#end
union {
  torus { .2, .045 rotate x*90 }
  object { Blossom(Shu) scale .17 rotate x*-90 }
  translate <0,.56,-.66> texture { Gilt }
}
#declare Half = union {
  #if (Tail)
    object { Horn(<.45,.6,.2>, <.55,2.2,.2>, x*.7, .24) texture { Red } }
    #for (Barb, 0, 2)
      object { Horn(<.9, 1.05 + Barb*.3, .2>, <.4, 1.3 + Barb*.25, .2>, 0*x, .09) texture { Gilt } }
    #end
  #else
    object { Horn(<.5,.75,.1>, <.8,1.35,.1>, x*.08, .16) texture { Gilt } }
  #end
  Leg(<.9,.25,.3>, 14 + 20*sin(Cycle), .9)
  Leg(<.85,-.35,.1>, -16 + 20*cos(Cycle), .8)
}
Paired(Half)
