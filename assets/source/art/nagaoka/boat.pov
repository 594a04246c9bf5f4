// A roofed pleasure boat, hung with lanterns.
#include "festival.inc"
Frame(y*1.04, 2.6)

intersection {
  Ball(y*.8, <2.9,1.3,.9>)
  cylinder { <0,14.5,-2>, <0,14.5,2>, 14 inverse }
  plane { -y, 0 }
  pigment { gradient y scale .2 color_map { [.1 srgb <.25,.13,.12>] [.2 srgb <.62,.36,.2>] } }
  finish { Matte emission .3 }
}
box { <-1.7,.5,0>, <1.7,1.7,.4> Paint(<1,.82,.42>, finish { emission 1 diffuse 0 }) }
prism {
  -2.05, 2.05, 4, <1.72,-.8>, <2.15,0>, <1.72,.8>, <1.72,-.8> rotate z*90 Glazed(<.2,.42,.5>)
}
cylinder { <-2.1,2.15,0>, <2.1,2.15,0>, .06 texture { Gilt } }
cylinder { <-1.8,.72,-.7>, <1.8,.72,-.7>, .04 Glazed(Shu) }
#for (Bay, -3, 3)
  object { Chochin(1) scale .15 translate <Bay*.6,1.58,-.85> }
  cylinder { <Bay*.57,.5,-.6>, <Bay*.57,1.7,-.6>, .035 Glazed(Shu) }
  #if (Bay < 3)
    object { Watcher(Dyes[mod(Bay + 3, 5)]) scale .6 translate <Bay*.57 + .28, .4, -.35> }
  #end
#end
