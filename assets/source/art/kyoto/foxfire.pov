// Fox-fire: a cold flame with a cub's face.
#include "shapes.inc"
Frame(y*.25, 2)

#for (Tongue, -2, 2)
  object {
    Lock(1.35 - abs(Tongue)*.3, .3, -Tongue*.1, Cycle + Tongue*1.7, <.1,.8,.85>, <.6,1,.8>)
    rotate z*Tongue*-17 translate <Tongue*.14, -.12, .2 + abs(Tongue)*.08>
  }
#end
object { Lock(.85, .25, 0, Cycle + 1, <.7,1,.95>, White) translate <0,.05,-.1> }
#declare Picture = pigment { slope { <0,.13,-1> }
  color_map { [.52 srgb <.1,.75,.85>] [.66 srgb <.6,1,.92>] [.8 srgb White] } }
PaintStroke(<.08,-.08>, <.18,-.08>, <.3,0>, <.4,.14>, .075, <.05,.15,.4>)
PaintDot(.22, -.02, .03, .035, <1,.9,.3>)
PaintStroke(<0,-.22>, <.05,-.32>, <.14,-.32>, <.2,-.2>, .028, <.05,.15,.4>)
PaintDot(0, -.2, .05, .035, <.05,.15,.4>)
PaintStroke(<.27,-.15>, <.33,-.16>, <.4,-.15>, <.48,-.11>, .025, Shu)
object { Ball(0, <.55,.5,.45>) pigment { Picture } finish { Lit } rotate y*14*sin(Cycle) rotate x*8 }
