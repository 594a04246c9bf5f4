// A maple in flat tiers of leaves: scarlet, or amber.
#include "maple_leaf.inc"
Stand(7.4)

#declare Dark = (FrameIndex = 0 ? <.52,.05,.14> : <.76,.2,.1>);
#declare Bright = (FrameIndex = 0 ? <1.08,.36,.14> : <1.1,.78,.18>);
#declare Flip = <1 - 2*FrameIndex, 1, 1>;
#declare Bark = Paint(<.3,.18,.22>, finish { Matte emission .3 specular .2 })

#macro Tier(End, Size, Light)
  #local Centre = End*Flip;
  object {
    Strand(<.2,1.5,0>*Flip, <Centre.x*.1, 2.6, 0>, Centre*<.6,.8,.5>, Centre, .2, .09, .04)
    texture { Bark }
  }
  object { Ball(Centre, Size*<.88,.3,.5>) Paint(Dark, finish { emission .6 diffuse .3 }) }
  #for (Count, 1, 95*Size*Size)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice)*1.5 - .5, -rand(Dice)>);
    #local Tone = floor(6*min(1, max(0, Light + .55*Way.y - .12*Way.x + .3*(rand(Dice) - .5))))/6;
    object {
      MapleLeaf scale .24 + .07*rand(Dice) rotate z*(180 + Way.x*60 + 60*rand(Dice) - 30) rotate x*18
      translate Centre + Way*Size*<1,.42,.6> - y*.22*Way.x*Way.x*Size - z*.1
      pigment { srgb Dark + (Bright - Dark)*Tone } finish { emission .7 diffuse .3 } no_shadow
    }
  #end
#end

union {
  Strand(y*.15, <-.3,.7,0>, <.3,1,0>, <.2,1.7,0>, .38, .28, .25)
  #for (Root, 0, 3)
    object { Strand(y*.6, <.2,.2,0>, <.4,.08,0>, <.68,.02,0>, .2, .15, .04) rotate y*Root*60 }
  #end
  scale Flip texture { Bark }
}
Tier(<-1,4.2,1.4>, 1.6, .05)   Tier(<1.3,4.4,1.4>, 1.5, .05)  Tier(<.3,3.4,1.4>, 1.4, 0)
Tier(<.1,5.9,.4>, 1.35, .6)    Tier(<-1.45,5.15,0>, 1.3, .55) Tier(<1.6,5.1,0>, 1.25, .48)
Tier(<0,4.75,-.9>, 1.2, .55)   Tier(<-2.35,4.05,-.3>, 1.2, .45) Tier(<2.4,3.9,-.3>, 1.15, .4)
Tier(<1,3.7,-1.2>, 1, .45)     Tier(<-1.5,3.1,-1>, 1.05, .4)  Tier(<2.2,2.8,-.8>, .8, .3)
