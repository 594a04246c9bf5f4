// A brocade carp that has leapt the last waterfall, heading right.
#include "heaven.inc"
Frame(<0,0,0>, 1.5)

#declare Flick = sin(Cycle);
#declare Tail = <-.62, .1*Flick, 0>;
union {
  object {
    Strand(<.62,0,0>, <.2,.03,0>, <-.2, -.06*Flick, 0>, Tail, .27, .33, .08)
    Rimmed(<.2,.42,.95>, <.08,.12,.5>) finish { Glaze }
  }
  #for (Col, 0, 4) #for (Row, -1, 1)
    #local Girth = .345 - Col*Col*.008;
    torus {
      .085, .016 rotate x*90 rotate y*-14
        translate z*-Girth*.96 rotate x*(Row + mod(Col, 2)/2 - .25)*34
      translate x*(.32 - Col*.14) texture { Brass }
    }
  #end #end
  object { Ball(<.62,0,0>, <.34,.3,.33>) Enamel(Cream) }
  object { Ball(<.62,.17,-.02>, <.22,.15,.24>) Enamel(Red) }
  torus { .09, .045 rotate z*90 rotate y*35 translate <.94,-.05,-.06> Enamel(Red) }
  object { Hoop(<.68,.03,-.32>, .12, .025) texture { Brass } }
  object { Ball(<.68,.03,-.32>, <.11,.11,.04>) Lit(White) }
  sphere { <.7,.03,-.33>, .065 Paint(Ink, Matte) }
  cylinder { <.54,.19,-.36>, <.82,.09,-.36>, .028 Paint(Ink, Matte) }
  object {
    Strand(<.88,-.1,-.2>, <.9,-.4,-.3>, <.7,-.3,-.3>, <.55,-.48,-.3>, .022, .02, .01)
    texture { Brass }
  }
  #for (Fin, -1, 1)
    object {
      Lock(.5 + abs(Fin)*.1, .15, 0, Cycle, Red, Yellow) rotate z*(90 + Fin*32 - 12*Flick)
      translate Tail + z*Fin*.02
    }
    object { Lock(.36, .12, 0, Cycle, Red, Yellow) rotate z*45 translate <.12 + Fin*.16, .22, .1> }
  #end
  object {
    Lock(.42, .12, 0, Cycle, Red, Yellow) rotate z*(130 + 12*Flick) translate <.36,-.14,-.42>
  }
  translate x*.08
}
