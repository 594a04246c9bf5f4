// A clockwork monkey with cymbals. Shut = 1 hides it behind them.
#include "tin.inc"
Frame(<0,0,0>, 2.2)

#declare Fur = <.66,.36,.16>;
#declare Skin = <1,.8,.62>;
#declare Beat = cos(Cycle);

#declare Cymbal = union {
  object { Ball(0, <1,1,.16>) }  object { Ball(z*-.1, <.28,.28,.2>) }
  Hoop(<0,0,0>, .98, .045)  Hoop(z*-.1, .72, .025)  Hoop(z*-.13, .5, .025)
  texture { Brass }
}

union {
  object { Ball(<0,.38,0>, <.5,.45,.42>) Enamel(Fur) }
  object { Ball(<0,.2,-.28>, <.36,.23,.24>) Enamel(Skin) }
  object { Ball(<0,.15,-.45>, <.25,.11,.09>) Enamel(<.7,.05,.1>) }
  #for (Tooth, -2, 2)
    object { Block(<Tooth*.075, .17, -.53 + abs(Tooth)*.015>, <.032,.05,.02>, .4) Lit(White) }
  #end
  union {
    cone { 0, .24, y*.26, .18 Enamel(Red) }  torus { .24, .035 texture { Brass } }
    sphere { y*.3, .06 Bulb(Yellow) }
    rotate z*-12 translate <.07,.75,0>
  }
  object { Ball(<0,-.36,0>, <.42,.42,.34>) Enamel(Yellow) }
  Rivets(<0,-.18,-.33>, <0,-.48,-.35>, 3, .045)
  #for (Side, -1, 1, 2)
    union {
      object { Ball(<.17,.47,-.27>, <.22,.23,.17>) Enamel(Skin) }
      object { Hoop(<.17,.48,-.42>, .115, .025) Enamel(Red) }
      object { Ball(<.17,.48,-.42>, <.11,.11,.06>) Lit(White) }
      sphere { <.15,.47,-.45>, .055 Paint(Ink, Matte) }
      cylinder { <.04,.57,-.48>, <.31,.67,-.4>, .03 Paint(Ink, Matte) }
      sphere { <.04,.31,-.49>, .022 Paint(Ink, Matte) }
      object { Hoop(<.55,.42,0>, .13, .06) Enamel(Fur) }
      object { Disc(<.55,.42,0>, .13) Enamel(Skin) }
      cylinder {
        <.15,-.62,0>, <.42,-.78,-.3>, .17
        pigment { gradient x frequency 7 color_map { [.5 srgb Red] [.5 srgb White] } }
        finish { Glaze }
      }
      object { Ball(<.48,-.76,-.42>, <.15,.2,.1>) Enamel(Skin) }
      #local Hand = (Shut ? <.36, -.02, -.75 - Side*.09> : <.7 + .14*Beat, -.16, -.4>);
      object {
        Strand(<.3,-.15,0>, <.7,-.2,0>, <.85,-.4,0>, Hand + z*.15, .11, .1, .09) Enamel(Fur)
      }
      object { Cymbal scale (Shut ? .66 : .42) rotate y*(Shut ? -8 : 56 - 8*Beat) translate Hand }
      scale <Side,1,1>
    }
  #end
  translate y*(Shut ? -.03 : .03*Beat - .05)
}
