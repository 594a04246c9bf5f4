// A lava bomb with a scowl.
#include "basalt.inc"
Frame(<0,0,0>, 2.7)

object { Boulder() Basalt(.6, .1) }
#declare Half = union {
  object { Eye(.22, .14, <1,.9,.3>, Shu, -.2) rotate z*24 translate <.33,.1,-1> }
  object { Rod(<.08,.14,-1.1>, <.6,.38,-1>, .07) texture { Soot } }
}
Paired(Half)
#for (Tongue, 0, 10)
  object { Flame(.72, .34, .3, Tongue*2, Fire) translate y*.6 rotate z*Tongue*360/11
    translate z*(.2 + Tongue*.02) }
#end
