// A stalagmite with two small ones at its foot, or with Hanging = 1 a stalactite.
#include "calcite.inc"
Frame(y*(Hanging ? -2.2 : 2.22), 5)

#declare Section = function(A, H) {
  (.62*pow(max(0, 1 - H/4.5), .62 + Hanging*.3) + .45*exp(-H*2.2))
  *(.85 + (1.7 - Hanging*.6)*Drapery(A, H*(1.25 - Hanging*.5)))
}
#declare Spire = Column(4.5, 44, 90)
#declare Stone = Flowstone(<.7,.54,.52>, <1,.92,.78>)
union {
  object { Spire }
  object { Spire scale <.5, .42 + FrameIndex*.2, .5> translate <-.72,0,-.3> }
  object { Spire scale <-.45, .55 - FrameIndex*.25, .45> translate <.78,0,-.2> }
  #if (Hanging) scale <1,-1,1> IntoRoof(Stone, -1.5, -.1) #else texture { Stone } #end
}
