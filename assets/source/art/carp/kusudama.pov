// A festival ball, gilded or patterned, that trails ribbons and bursts when it is struck.
#include "shapes.inc"
Frame(y*-.45, 3.1)

sphere {
  0, .8
  #if (FrameIndex = 0) texture { Gilt } #else
    pigment { radial color_map { #for (Gore, 0, 9) [Gore/10 srgb FiveColours[mod(Gore, 5)]] [(Gore + 1)/10 srgb FiveColours[mod(Gore, 5)]] #end } }
    finish { Glaze } rotate <-50, FrameIndex*30, 0>
  #end
}
#if (FrameIndex = 0)
  torus { .79, .05 rotate z*90 rotate y*12 Paint(Shu, Glaze) }
  #for (Flower, 0, 5) object { Blossom(<1,.8,.2>) scale .2 translate y*.8 rotate x*-50 rotate z*(Flower*60 + 30) Paint((mod(Flower, 2) ? Shu : White), Paper) } #end
#end
torus { .12, .045 rotate x*90 translate y*.88 Paint(Shu, Glaze) }
#for (Ribbon, 0, 4)
  object {
    Lock(1.2, .1, 0, Ribbon*1.3, FiveColours[Ribbon], FiveColours[Ribbon])
    rotate z*(164 + Ribbon*8) translate <(Ribbon - 2)*.1, -.7, 0>
  }
#end
