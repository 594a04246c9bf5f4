// One segment of the dragon. Part = 0 is plain, 1 has arms and 2 is the tail.
#include "dragon.inc"
Frame(<0,0,0>, Span)

#declare Segment = union {
  object { ScaledBall rotate x*-12 rotate y*FrameIndex*9 }
  #for (Band, 0, 4)
    intersection {
      torus { .93, .15 }
      object { Ball(z*-.9, <.66,.4,.9>) }
      rotate x*(-20 - Band*13.5) texture { Gilt }
    }
  #end
  #if (Part != 2)
    #for (Ray, -2, 2)
      object {
        Lock(.95 - abs(Ray)*.17, .2, -Ray*.04, FrameIndex*pi + Ray, Ember, Spark)
        translate <0, .75, .1 + abs(Ray)*.08> rotate z*Ray*14
      }
    #end
    #for (Spine, 0, 2)
      object {
        Lock(.62 - Spine*.1, .17 - Spine*.025, 0, FrameIndex*pi + Spine, <1,.35,.08>, Spark)
        translate <0, .85 - Spine*.2, -.62 - Spine*.2>
      }
    #end
  #end
}

#macro Arm(HoldsPearl)
  union {
    #local Wrist = <1.62,-.2,-.75>;
    object {
      Strand(<.8,-.1,-.1>, <1.3,-.75,-.2>, <1.6,-.8,-.4>, Wrist, .33, .23, .2)
      texture { Hide normal { crackle 1 scale .2 } }
    }
    #for (Hair, 0, 2)
      object {
        Lock(.72, .15, .15, Hair, Ember, Spark) rotate z*(-115 - Hair*28)
        translate <1.36,-.62,Hair*.05>
      }
    #end
    sphere { Wrist, .27 texture { Hide } }
    #for (Finger, 0, 3 + HoldsPearl)
      union {
        object { Strand(0, <0,.2,0>, <0,.42,0>, <0,.45,-.2>, .13, .105, .1) texture { Hide } }
        torus { .085, .035 rotate x*70 translate <0,.45,-.22> texture { Gilt } }
        object {
          #if (HoldsPearl) Strand(<0,.45,-.22>, <0,.48,-.45>, <0,.4,-.62>, <0,.27,-.74>,
            .09, .07, .01)
          #else Strand(<0,.45,-.22>, <0,.62,-.35>, <.03,.72,-.5>, <.14,.74,-.7>, .09, .07, .01) #end
          #if (HoldsPearl) texture { Gilt } #else texture { Ivory } #end
        }
        rotate z*(HoldsPearl ? 40 + Finger*72 : 55 - Finger*48) translate Wrist
      }
    #end
    #if (HoldsPearl)
      sphere {
        Wrist - z*.4, .39 Rimmed(<1,1,.96>, <.45,.8,1>)
        finish { emission .62 diffuse .4 specular 1 roughness .01 }
      }
    #end
  }
#end

#if (Part = 2)
  object { Segment scale .62 }
  #for (Ray, -3, 3)
    object {
      Lock(1.55 - abs(Ray)*.2, .27, -Ray*.07, Ray*.8, Ember, Flame)
      translate <0, .25, .5 + abs(Ray)*.06> rotate z*Ray*19
    }
  #end
  #for (Ray, -1, 1)
    object {
      Lock(1.05 - abs(Ray)*.2, .2, -Ray*.08, Ray, Flame, Spark) translate <0,.35,.1 + abs(Ray)*.05> rotate z*Ray*24
    }
  #end
#else
  object { Segment }
#end
#if (Part = 1)
  object { Arm(true) }
  object { Arm(false) scale <-1,1,1> }
#end
