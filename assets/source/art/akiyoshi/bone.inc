// The giant skeleton's bones and the fire that moves them.
#include "../tottori/toys.inc"

light_source { <10,-30,-12> srgb <.1,.8,.8>*.55 shadowless }
#declare OldBone = Rimmed(<.98,.93,.78>, <.5,.42,.42>)
#declare Polish = finish { emission .22 diffuse .76 specular .4 roughness .02 }
#declare Bone = texture { pigment { OldBone } finish { Polish } }
#declare GhostFire = array[3] { <.05,.35,.85>, <.15,.75,.95>, <.7,1,.95> };

#macro Shaft(From, To, Girth)
  #local Across = vnormalize(vcross(To - From, <.01,.02,1>))*Girth*.38;
  union {
    Strand(From, (From*2 + To)/3, (From + To*2)/3, To, Girth, Girth*.66, Girth*.9)
    sphere { From + Across, Girth*.88 } sphere { From - Across, Girth*.88 }
    sphere { To + Across, Girth*.8 } sphere { To - Across, Girth*.8 }
  }
#end
