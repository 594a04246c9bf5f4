// A pillar from floor to roof. Golden = 1 gives the Golden Column; otherwise it is a dark wall.
#include "calcite.inc"
Stand(13)

#declare Section = function(A, H) {
  (1.25 - Golden*.53)*(.8 + 1.1*pow(abs(H - 5.6)/6, 2.6) + .22*Noise(A, H*.6, FrameIndex*5))
  *(.9 + 1.5*Drapery(A*1.4, H*.62))
}
#if (Golden)
  #declare Stone = Flowstone(<.85,.46,.1>, <1,.86,.36>)
  #declare Stone = texture { Stone finish { emission .32 } }
#else
  #declare Stone = Flowstone(<.17,.17,.38>, <.42,.42,.64>)
#end
object { Column(12, 64, 150) IntoRoof(Stone, 9, 11.8) }
