// A festival stall. Each frame has its own awning and wares: toffee apples, shaved ice or masks.
#include "festival.inc"
Stand(4.6)

#declare Awnings = array[3] { <.95,.18,.12>, <.15,.45,.95>, <.1,.68,.4> };
#declare Stripes = texture {
  pigment {
    gradient x scale .76 translate x*.19 color_map { [.5 srgb Awnings[FrameIndex]] [.5 srgb Cream] }
  }
  finish { emission .55 diffuse .5 }
}
box {
  <-1.8,0,.7>, <1.8,3.1,.8>
  pigment { spherical scale 2.6 translate <0,2.2,.7>
    color_map { [0 srgb <.8,.3,.12>] [.5 srgb <1,.72,.3>] [.9 srgb <1,.95,.7>] } }
  finish { emission 1 diffuse 0 }
}
box { <-1.85,0,-.7>, <1.85,1.05,0> texture { Stripes } }
box { <-2,1.05,-.85>, <2,1.18,0> Paint(<.9,.65,.35>, Chalk) }
prism {
  -2.1, 2.1, 4, <3.1,-1.1>, <3.95,0>, <3.1,1.1>, <3.1,-1.1> rotate z*90
    texture { Stripes } no_shadow
}
#for (Scallop, -5, 5)
  object { Ball(<Scallop*.38,3.08,-1.1>, <.19,.24,.03>) texture { Stripes } no_shadow }
#end
#for (Side, -1, 1, 2)
  cylinder { <Side*1.85,0,-.75>, <Side*1.85,3.2,-.75>, .07 texture { Timber } }
  object { Chochin(1) scale .3 translate <Side*1.85,2.4,-1.1> }
#end
object { Watcher(Dyes[FrameIndex*2]) scale 1.3 translate <0,.55,.25> }
#for (Ware, -3, 3) #if (Ware != 0)
  union {
    #switch (FrameIndex)
      #case (0) cylinder { 0, y*.4, .025 texture { Timber } }
        sphere { y*.45, .17 Glazed(Shu) } #break
      #case (1)
        cone { 0, .1, y*.25, .19 Glazed(White) } sphere { y*.3, .17 Glazed(Dyes[mod(Ware + 3, 5)]) }
      #break
      #else
        object { Ball(y*.75, <.19,.22,.1>) Glazed(Dyes[mod(Ware + 3, 5)]) }
        #for (Side, -1, 1, 2)
          cone { <Side*.1,.88,0>, .08, <Side*.15,1.1,0>, 0 Glazed(Shu) }
          sphere { <Side*.07,.77,-.09>, .035 Paint(Ink, Matte) }
        #end
        sphere { y*.12, .15 Glazed(Dyes[mod(Ware + 5, 5)]) }
    #end
    translate <Ware*.47,1.18,-.6>
  }
#end #end
