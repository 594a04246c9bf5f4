// Shoulders, ribs and spine around a burning heart.
#include "bone.inc"
Frame(<0,0,0>, 4.6)

#declare Half = union {
  Shaft(<.25,1.35,-.8>, <2.2,1.65,-.2>, .17)
  sphere { <2.4,1.45,0>, .42 }
  Ball(<1.6,1.1,.7>, <.7,.6,.1>)
  #for (Rib, 0, 5)
    #local Wide = 1.35 + .75*sin(.3 + Rib*.47);
    #local Level = 1.15 - Rib*.4;
    Strand(<0, Level + .3, .7>, <Wide*1.3, Level + .5, .5>, <Wide*1.3, Level - .7, -.9>,
      <.15 + max(0, Rib - 2)*.22, Level - .12 - max(0, Rib - 2)*.08, -.95>, .08, .14, .09)
  #end
}
union {
  Paired(Half)
  Strand(<0,1.3,-1>, <0,.9,-1.05>, <0,.4,-1.05>, <0,-.15,-1>, .27, .2, .08)
  #for (Joint, 0, 11)
    superellipsoid { <1,.5> scale <.3,.3,.14> rotate x*90 translate <0, 1.8 - Joint*.35, .7> }
    Rod(<-.46, 1.8 - Joint*.35, .8>, <.46, 1.8 - Joint*.35, .8>, .07)
  #end
  texture { Bone }
}
object { Flame(2.4, .95, 0, 1, GhostFire) translate y*-1.1 }
