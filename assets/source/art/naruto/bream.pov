// A papier-mache sea bream, heading right.
#include "fish.inc"
Frame(<-.15,0,0>, 2)

#declare Body = blob { threshold 1 Lump(<.15,0,0>, <.74,.56,.3>) Lump(<-.55,0,0>, <.36,.14,.1>) }
#declare Picture = pigment { gradient y scale 1.4 translate y*-.7
  color_map { [.15 srgb <1,.95,.85>] [.42 srgb <1,.5,.35>] [.7 srgb <.95,.15,.1>] } }
#for (Col, 0, 3) #for (Row, -2, 2)
  #local At = <.06 - Col*.19, (Row + mod(Col, 2)/2)*.22>;
  #local Mark = Stroke(At + <.06,.11>, At + <-.1,.08>, At + <-.1,-.08>, At + <.06,-.11>, .02)
  Daub(Mark, <1,.86,.4>)
#end #end
#local Mark = Stroke(<.36,.5>, <.1,.25>, <.1,-.25>, <.42,-.48>, .035)
Daub(Mark, <.55,.04,.08>)
#declare Flick = sin(Cycle);

union {
  object { Body pigment { Picture } finish { Glaze emission .4 } }
  object { Fin(.66, 78, .35, 6, Shu, <1,.8,.3>) rotate z*(90 + 17*Flick) translate x*-.75 }
  object { Fin(.85, 95, 0, 8, Shu, <1,.7,.3>) rotate z*(22 + 4*Flick) translate <.05,.02,.05> }
  object { Fin(.62, 40, 0, 3, Shu, <1,.8,.3>) rotate z*140 translate <0,-.2,.05> }
  object { Fin(.42, 50, 0, 4, <1,.6,.2>, Cream) rotate z*(115 - 20*Flick) translate <.2,-.14,-.36> }
  object { Eye(.19, .19, <.1,.5,.85>, <.2,-.05,0>) translate <.5,.14,-.27> }
  object { Strand(<.28,.42,-.3>, <.4,.36,-.4>, <.55,.28,-.4>, <.73,.2,-.3>, .015, .05, .025) Paint(Ink, Matte) }
  #for (Lip, -1, 1, 2)
    object { Ball(x*.14, <.18,.065,.17>) rotate z*(Lip*(24 + 12*Flick) - 10) translate <.71,-.14,-.05> Paint(<1,.78,.4>, Glaze) }
  #end
}
