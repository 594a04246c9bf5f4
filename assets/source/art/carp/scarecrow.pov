// A scarecrow in a newspaper samurai helmet.
#include "shapes.inc"
Stand(4.2)

#declare Picture = pigment { srgb Cream }
PaintStroke(<.1,2.76>, <.17,2.9>, <.27,2.9>, <.34,2.76>, .035, Ink)
PaintStroke(<-.2,2.56>, <-.1,2.4>, <.1,2.4>, <.2,2.56>, .05, Shu)
PaintDot(.35, 2.6, .09, .07, <1,.6,.5>)
union {
  union { cylinder { 0, y*2.4, .07 } cylinder { <-1.3,2,0>, <1.3,2,0>, .05 } Paint(Timber, Paper) }
  sphere { y*2.72, .52 pigment { Picture } finish { Paper } }
  union {
    cone { y*.95, .62, y*2.25, .36 scale <1,1,.55> }
    superellipsoid { <.4,.4> scale <1.1,.3,.16> translate y*1.88 }
    pigment { checker srgb FiveColours[FrameIndex], srgb FiveColours[FrameIndex]*.5 + .5 scale <.24,.24,9> translate z*4 }
    finish { Paper }
  }
  torus { .48, .08 scale <1,1,.6> translate y*1.45 Paint(<1,.84,.15>, Paper) }
  #for (Wisp, -3, 3)
    cone { <Wisp*.14,1,0>, .08, <Wisp*.22,.55,-.1>, .01 Paint(Straw, Paper) }
    #for (Side, -1, 1, 2) cone { <Side*1.05,1.95,0>, .07, <Side*1.5, 1.95 + Wisp*.09, 0>, .01 Paint(Straw, Paper) } #end
  #end
  cone { y*3.05, .75, y*3.75, 0 scale <1,1,.7> Paint(<.15,.6,.35>, Paper) }
  #for (Side, -1, 1, 2) cone { <0,3.1,-.55>, .15, <Side*.6,3.8,-.5>, .01 texture { Gilt } } #end
  rotate z*(FrameIndex*8 - 4)
}
