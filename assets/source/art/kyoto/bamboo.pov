// Three giant canes bound by a sacred rope, which marks the bamboo that stands in the way.
#include "bamboo.inc"
Stand(11.6)

object { Culm(9.3, .25, 1.15, <.5,.8,.25>) rotate z*.6 translate <-.4,0,.1> }
object { Culm(8.9, .24, 1.05, <.42,.76,.28>) rotate z*-.6 translate <.42,0,.1> }
object { Culm(10, .3, 1.25, <.62,.88,.3>) translate <0,0,-.25> }
#for (Count, 1, 44)
  #local Rise = rand(Dice);
  Spray(<(rand(Dice)*2 - 1)*(1.05 - .6*Rise), 8.5 + Rise*2.1, -.7*rand(Dice) - .2>, .85,
    .2 + .55*Rise + .25*rand(Dice))
#end
#macro Course(T) <.72*cos(T*2*pi), 3.3, .6*sin(T*2*pi) - .05> #end
Rope(7, .15, <.95,.2,.1>, Cream)
#for (Side, -1, 1, 2) object { Shide scale <Side*.8,.85,1> translate <Side*.25,3.1,-.8> } #end
#for (Pebble, -2, 2)
  object {
    Ball(<Pebble*.33, .05, -.55 + abs(Pebble)*.16>, <.27, .2 + .1*rand(Dice), .2>)
    Paint(<.5,.52,.6> + .1*rand(Dice), Matte)
  }
#end
