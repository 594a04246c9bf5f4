// One link of an arm.
#include "bone.inc"
Frame(<0,0,0>, 1.04)

blob {
  threshold 1
  Lump(0, <.3,.29,.24>)
  sphere { z*-.32, .24, -5 }
  #for (Spur, 0, 2) Lump(vrotate(y*.34, z*Spur*120), .11) #end
  texture { Bone }
}
sphere { z*-.14, .1 Lit(GhostFire[1]) }
