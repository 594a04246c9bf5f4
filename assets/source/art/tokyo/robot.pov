// A tin robot that marches through the air. Angry = 1 raises its claws; Chief = 1 paints it red.
#include "tin.inc"
Frame(<0,0,0>, 2.3)

#declare Shell = (Chief ? Red : Teal);
#declare Boots = (Chief ? Navy*1.5 : Red);
#declare Stride = sin(Cycle);

union {
  object { Block(<0,.5,0>, <.42,.3,.3>, .35) texture { Chrome } }
  object { Ball(<0,.8,0>, <.2,.11,.2>) Enamel(Boots) }
  cylinder { y*.8, y*1.03, .025 texture { Chrome } }
  sphere { y*1.04, .075 Bulb((mod(FrameIndex, 2) ? Yellow : Red)) }
  object { Block(<0,.32,-.29>, <.25, .07 + Angry*.02, .04>, .3) Paint(Ink, Matte) }
  #for (Tooth, -2, 2)
    box { <-.032,.275,-.34>, <.032,.365,-.3> translate x*Tooth*.09 Lit((Angry ? Yellow : White)) }
  #end
  cylinder { y*.1, y*.25, .17 Enamel(Navy) }
  object { Block(<0,-.17,0>, <.46,.35,.32>, .3) Enamel(Shell) }
  object { Block(<0,-.13,-.3>, <.33,.22,.05>, .25) Enamel(Yellow) }
  object { Disc(<-.13,-.13,-.35>, .14) Lit(Cream) }
  object { Hoop(<-.13,-.13,-.38>, .14, .025) Paint(Ink, Matte) }
  cone { 0, .03, y*.13, .005 rotate z*55*Stride translate <-.13,-.15,-.4> Lit(Red) }
  #for (Row, 0, 2)
    object {
      Block(<.17, -.01 - Row*.12, -.36>, <.1,.04,.02>, .4)
      Lit((mod(FrameIndex, 3) = Row ? Red : Navy))
    }
  #end
  Rivets(<-.32,-.43,-.31>, <.32,-.43,-.31>, 5, .03)
  object { WindingKey(clock*180) scale .3 rotate z*-20 translate <.62,-.4,.35> }
  #for (Side, -1, 1, 2)
    #local Lift = .09*Side*Stride;
    union {
      Lamp(<.19,.56,-.3>, .125, (Angry ? Red : Yellow))
      sphere { <.17,.55,-.35>, .05 Paint(Ink, Matte) }
      cylinder { <.04,.64,-.39>, <.35,.75,-.35>, .035 Paint(Ink, Matte) }
      cone { <.4,.5,0>, .13, <.56,.5,0>, .06 Enamel(Boots) }
      union {
        sphere { 0, .14 Enamel(Boots) }
        Spring(<0,-.1,0>, <0,-.36,0>, .085, 4)
        difference { Hoop(<0,-.53,0>, .12, .055) box { <-.05,-.8,-1>, <.05,-.55,1> } Enamel(Boots) }
        rotate z*(Angry ? 150 : 48 + 30*Side*Stride) rotate y*20 translate <.54,.02,-.05>
      }
      object { Block(<.22, -.58 + Lift, 0>, <.13,.2,.14>, .3) texture { Chrome } }
      object { Block(<.24, -.76 + Lift, -.08>, <.19,.09,.25>, .45) Enamel(Boots) }
      Jet(<.24, -.84 + Lift, 0>, .24 + Lift*.8, .11)
      scale <Side,1,1>
    }
  #end
  rotate y*(12 + 8*Stride) rotate z*4*Stride translate y*-.02
}
