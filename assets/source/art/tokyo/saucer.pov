// A tin flying saucer with chasing lamps, and a wide-eyed pilot under its dome.
#include "tin.inc"
Frame(<0,0,0>, 1.6)

union {
  union {
    sphere {
      0, 1 scale <.92,.24,.92>
      pigment { radial frequency 6 color_map { [.5 srgb Red] [.5 srgb Cream] } } finish { Glaze }
    }
    torus { .9, .075 texture { Chrome } }
    #for (Index, 0, 11)
      sphere { <.95,0,0>, .085 rotate y*Index*30 Bulb((mod(Index, 2) ? Yellow : <.3,1,.5>)) }
    #end
    rotate y*clock*60
  }
  torus { .47, .06 translate y*.21 texture { Brass } }
  object { Ball(y*-.2, <.5,.22,.5>) Enamel(Navy*1.6) }
  rotate x*-12 rotate z*6*sin(Cycle) translate y*-.2
}
union {
  object { Ball(<0,.1,.3>, <.5,.56,.1>) Bulb(<.35,.75,1>) }
  object { Ball(<0,.2,-.1>, <.35,.3,.28>) Enamel(<.45,.92,.25>) }
  #for (Side, -1, 1, 2)
    object { Ball(<Side*.15,.24,-.32>, <.12,.13,.07>) Lit(White) }
    sphere { <Side*.13 + .03*cos(Cycle), .22, -.36>, .06 Paint(Ink, Matte) }
    cylinder { <Side*.03,.3,-.42>, <Side*.27,.4,-.36>, .028 Paint(Ink, Matte) }
    cylinder { <Side*.12,.45,-.1>, <Side*.26,.66,-.1>, .022 Enamel(<.45,.92,.25>) }
    sphere { <Side*.26,.66,-.1>, .06 Bulb(Yellow) }
  #end
  rotate z*6*sin(Cycle)
}
Jet(<0,-.5,0>, .22 + .04*cos(2*Cycle), .2)
