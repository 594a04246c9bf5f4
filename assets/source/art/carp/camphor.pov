// A tree in its May leaves. The second frame is hung with wisteria.
#include "shapes.inc"
Stand(6.4)

#macro Crown(Centre, Size, Light)
  object { Strand(y*1.2, y*2, Centre*<.7,.75,.5>, Centre, .22, .1, .06) Paint(Timber, Paper) }
  object { Ball(Centre, Size*<.9,.72,.7>) Paint(<.1,.45,.24>, Paper) }
  #for (Count, 1, 130*Size*Size)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice)*1.7 - .7, -rand(Dice)>);
    #local Tone = floor(5*min(1, max(0, Light + .55*Way.y - .15*Way.x + .2*rand(Dice))))/5;
    sphere {
      0, 1 scale <.13,.22,.03> rotate z*(Way.x*70 + 50*rand(Dice) - 25) translate Centre + Way*Size*<1,.8,.8>
      pigment { srgb <.1,.48,.24> + Tone*<.66,.46,.04> } finish { emission .72 diffuse .28 } no_shadow
    }
  #end
  #if (FrameIndex = 1 & Centre.z < .5)
    #for (Raceme, -1, 1) #for (Floret, 0, 15)
      sphere {
        Centre + <Raceme*Size*.55 + .13*sin(Floret*2.4)*(1 - Floret/18), -Size*.3 - Floret*.055, -Size*.9>, .11 - Floret*.004
        Paint(<.86,.84,1> - Floret*<.022,.022,.003>, finish { emission .7 diffuse .3 }) no_shadow
      }
    #end #end
  #end
#end

object { Strand(y*.1, <.1,.5,0>, <-.1,1,0>, y*1.5, .42, .27, .26) clipped_by { plane { -y, 0 } } Paint(Timber, Paper) }
Crown(<0,3.2,1.2>, 1.6, 0)      Crown(<0,4.7,.3>, 1.25, .5)    Crown(<-1.4,3.8,0>, 1.15, .45)
Crown(<1.45,3.75,0>, 1.1, .35)  Crown(<0,3.4,-1>, 1.05, .42)   Crown(<-1.7,2.6,-.5>, .85, .3)
Crown(<1.7,2.55,-.5>, .85, .25)
