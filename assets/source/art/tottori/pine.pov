// A black pine that the sea wind has combed to one side.
#include "toys.inc"
Stand(5.6)

#declare Bark = texture {
  pigment { crackle scale <.2,.38,.2> color_map { [.03 srgb <.2,.11,.14>] [.2 srgb <.5,.32,.24>] } }
  finish { Matte emission .28 }
}
#declare Tuft = union {
  #for (Needle, 0, 9)
    cone { 0, .045, y*.28, .008 rotate x*(12 + Needle*6) rotate y*Needle*137.5 }
  #end
}
#macro Pad(From, Centre, Size)
  object { Strand(From, From + y*.3, Centre - y*.5, Centre, .15, .1, .07) texture { Bark } }
  object { Ball(Centre + y*.08, Size*<.92,.24,.6>) Paint(<.04,.28,.22>, Matte) }
  #for (Count, 1, 140*Size)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice), .3 - 1.3*rand(Dice)>);
    object {
      Tuft rotate <Way.z*45, 0, -25 - Way.x*40> translate Centre + Way*Size*<.92,.32,.6>
      Paint(<.04,.38,.27> + (Way.y*.85 + rand(Dice)*.2)*<.36,.34,.02>,
        finish { Matte emission .35 })
    }
  #end
#end
union {
  Strand(y*.1, <-.7,1,0>, <-1.1,1.8,0>, <-.4,2.6,0>, .38, .3, .24)
  Strand(<-.4,2.6,0>, <0,3,0>, <-.3,3.6,0>, <.5,4.1,0>, .24, .18, .1)
  Horn(<-.2,.5,0>, x*.7, y*-.1, .22)  Horn(<-.2,.5,0>, x*-.8, y*-.1, .22)
  texture { Bark }
}
Pad(<-.7,1.7,0>, <1.2,2.2,-.2>, 1.15)  Pad(<-.6,2.3,0>, <-1.3,3,0>, .75)
Pad(<-.2,2.9,0>, <1.5,3.25,0>, 1)      Pad(<.2,3.8,0>, <.3,4.2,-.1>, 1.35)
