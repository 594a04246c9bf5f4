// A sea stack crowned with a wind-bent pine.
#include "crag.inc"
Stand(6.4)

#macro Needles(From, Centre, Size)
  object { Strand(From, From + y*.7, Centre - y*.5, Centre, .15, .09, .05) Paint(<.4,.25,.2>, Matte) }
  #for (Count, 1, 60*Size)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice), -rand(Dice)>);
    object {
      Ball(Centre + Way*Size*<.9,.36,.5>, <.22,.13,.16>)
      Paint(<.04,.36,.29> + max(0, Way.y*.9 - Way.x*.1)*<.34,.38,.02>, Paper)
    }
  #end
#end

#declare Way = 1 - 2*FrameIndex;
#declare Top = 3.5 - FrameIndex*.6;
Stack(1.5, Top)
object { Stack(.8, 1.4) translate <1.3*Way, 0, -.4> }
Needles(y*(Top - .2), <.3*Way, Top + 1.6, 0>, .95)
Needles(y*(Top - .2), <-1.05*Way, Top + .85, -.2>, .85)
Needles(y*(Top - .2), <1.25*Way, Top + .65, -.3>, .7)
object { Surf(1.85, 1.3, .24) translate x*.3*Way }
