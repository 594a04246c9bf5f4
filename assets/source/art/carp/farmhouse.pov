// A farmhouse under steep thatch.
#include "shapes.inc"
Stand(6)

#declare Thatch = texture {
  pigment { bozo scale <.5,1.2,.05> color_map { [.2 srgb <.72,.52,.26>] [.8 srgb <.9,.7,.36>] } }
  finish { Matte emission .34 }
}
union {
  prism { -1.9, 1.9, 6, <-2,0>, <2,0>, <2,1.6>, <0,4.6>, <-2,1.6>, <-2,0> rotate x*-90 Paint(Cream, finish { Paper emission .55 }) }
  union {
    #for (Post, -2, 2) box { <-.07,0,-1.96>, <.07, 4.4 - abs(Post)*1.45, 1.96> translate x*Post*.98 } #end
    #for (Beam, 0, 2) box { <-2.03 + Beam*.7, -.08, -1.97>, <2.03 - Beam*.7, .08, 1.97> translate y*(1.55 + Beam*1) } #end
    box { <-2.05,0,-1.98>, <2.05,.45,1.98> }
    Paint(Timber, Paper)
  }
  box { <-.9,.1,-2>, <-.08,1.4,0> Paint(<.15,.25,.6>, Paper) }
  #for (Window, -1, 1, 2) box { <-.28,1.85,-1.94>, <.28,2.3,0> translate x*Window*.5 Paint(<.3,.35,.5>, Paper) } #end
  #for (Side, -1, 1, 2) #for (Layer, 0, 3)
    superellipsoid {
      <.25,.25> scale <.24,.66,2.35> rotate z*-3 translate y*(-.55 - Layer*1.03) rotate z*35
      translate y*5.05 scale <Side,1,1> texture { Thatch }
    }
  #end #end
  cylinder { <0,5,-2.4>, <0,5,2.4>, .26 Paint(<.4,.55,.25>, Matte) }
  #for (Tie, -2, 2) torus { .28, .06 rotate x*90 translate <0,5,Tie> Paint(Timber, Matte) } #end
  rotate y*(FrameIndex ? -32 : 32) translate y*.1
}
