// A tin commuter train from the front, with a scowl. Cab = 0 gives the end of a carriage.
#include "tin.inc"
Frame(<0,0,0>, 5.2)

#declare Green = <.3,.82,.25>;
object {
  Block(<0,0,0>, <1.6,1.8,.6>, .28)
  pigment { gradient y scale 4 translate y*-2 color_map {
    [.17 srgb <.62,.68,.8>] [.17 srgb Green] [.44 srgb Green] [.44 srgb Yellow] [.47 srgb Yellow]
    [.47 srgb Cream] [.87 srgb Cream] [.87 srgb Green]
  } }
  finish { Glaze }
}
object { Ball(y*1.7, <1.4,.3,.5>) texture { Chrome } }
object { Block(<0,-1.9,.1>, <1.3,.3,.4>, .2) Enamel(Navy*.6) }

#if (Cab)
  object { Block(<0,1.48,-.58>, <.62,.17,.05>, .2) Paint(Ink, Matte) }
  #for (Cell, -3, 3) object { Disc(<Cell*.15,1.48,-.63>, .055) Lit(<1,.6,.1>) } #end
  object { Block(<0,-1.05,-.6>, <.62,.24,.06>, .4) Paint(Ink, Matte) }
  #for (Tooth, -2, 2) object { Block(<Tooth*.22,-1.05,-.66>, <.085,.18,.04>, .3)
    Enamel(White) } #end
  Lamp(<0,-.4,-.6>, .17, Red)
  #for (Bar, -5, 5)
    cylinder { <Bar*.25,-1.6,-.62>, <Bar*.3, -2.15, -1.1 + abs(Bar)*.08>, .095 Enamel(Red) }
  #end
  cylinder { <-1.5,-1.58,-.62>, <1.5,-1.58,-.62>, .11 texture { Chrome } }
#else
  object { Block(<0,-.1,-.55>, <.6,1.4,.15>, .2) Enamel(Navy) }
#end

#for (Side, -1, 1, 2)
  union {
    #if (Cab)
      object { Block(<.72,.6,-.55>, <.62,.56,.08>, .35) Enamel(Navy) }
      object { Ball(<.7,.55,-.62>, <.46,.4,.06>) Lit(<1,1,.85>) }
      object { Ball(<.58,.5,-.68>, <.2,.24,.04>) Paint(Ink, Matte) }
      sphere { <.52,.56,-.72>, .06 Lit(White) }
      cylinder { <.14,.72,-.74>, <1.3,1.12,-.7>, .14 Paint(Ink, Lacquer) }
      Lamp(<1.08,-.72,-.6>, .3 + .03*FrameIndex, <1,.95,.5>)
    #else
      object { Block(<1.1,.6,-.55>, <.3,.5,.08>, .3) Lit(<1,.9,.5>) }
      Lamp(<1.15,-.72,-.58>, .15, Red)
    #end
    Rivets(<1.43,-.1,-.57>, <1.43,1.2,-.55>, 6, .045)
    union {
      cylinder { <.1,1.9,0>, <.7,2.18,0>, .05 }  cylinder { <.7,2.18,0>, <0,2.42,0>, .05 }
      cylinder { <0,2.44,0>, <.75,2.44,0>, .05 }
      Enamel(Red)
    }
    cylinder { <.85,-1.9,0>, <1.1,-1.9,0>, .42 texture { Chrome } }
    scale <Side,1,1>
  }
#end
