// A spire of old, hard ice.
#include "ice.inc"
Stand(6.6)

Crystal(6, .62)
object { Crystal(3.7, .42) rotate z*9 translate <-.38,0,-.25> }
object { Crystal(2.8, .4) rotate z*-12 translate <.4,0,-.3> }
object { Crystal(1.7, .3) rotate <-12,0,4> translate <0,0,-.65> }
object { Crystal(1.3, .24) rotate z*32 translate <-.65,0,-.5> }
object { Crystal(1.1, .22) rotate z*-36 translate <.7,0,-.5> }
Drift(1.3)
