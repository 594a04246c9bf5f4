// A nobori flag on a bamboo pole, dyed with a blossom crest over waves.
#include "shapes.inc"
#include "cloth.inc"
Stand(5.1)

#declare Picture = pigment {
  gradient y scale 5
  color_map { [.78 srgb <.92,.22,.14>] [.78 srgb Cream] [.8 srgb Cream] [.8 srgb <.15,.25,.65>] }
}
#for (Crest, 0, 1)
  #for (Petal, 0, 2)
    PaintDot(.2*sin(Petal*.4*pi), 3.35 - Crest*.85 + .2*cos(Petal*.4*pi), .135, .135, Cream)
  #end
  PaintDot(0, 3.35 - Crest*.85, .1, .1, <1,.72,.15>)
#end
#for (Wave, 0, 1) #for (Ring, 0, 3)
  PaintDot(.26*(1 - Wave), 1.55 - Wave*.33, .36 - Ring*.08, .36 - Ring*.08,
    (mod(Ring, 2) ? <.15,.25,.65> : Cream))
#end #end

#macro Drape(X, Y)
  #local Slack = min(1, (4.3 - Y)/1.6);
  #local Ripple = sin(Y*2.6 - X*3 + Cycle)*Slack;
  <X + .64 + Ripple*.11*(X + .65), Y + .07*(X + .5)*Ripple, Ripple*.24*(X + .6)>
#end
Cloth(-.5, 1.15, .5, 4.3, 10, 36)

union {
  cylinder { 0, y*4.5, .06 }
  cylinder { <-.15,4.38,0>, <1.2,4.38,0>, .04 }
  #for (Node, 0, 7) torus { .055, .025 translate y*(.1 + Node*.55) } #end
  Paint(<.62,.75,.3>, Lacquer)
}
sphere { y*4.53, .1 texture { Gold } }
union {
  #for (Loop, 0, 5) box { <-.07,0,-.07>, <.18,.11,0> translate y*(1.3 + Loop*.56) } #end
  #for (Loop, 0, 2) box { <0,4.27,-.05>, <.11,4.43,0> translate x*(.22 + Loop*.38) } #end
  Paint(Cream, Matte)
}
