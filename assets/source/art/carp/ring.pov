// A hoop to fly through, wound with five colours and set with spinning pinwheels. Its opening has a radius of 1.6.
#include "shapes.inc"
Frame(<0,0,0>, 4.5)

#for (Step, 0, 199)
  torus {
    .11, .06 rotate z*65 translate y*1.76 rotate z*Step*1.8
    Paint(FiveColours[mod(div(Step, 5), 5)], finish { Glaze emission .5 diffuse .55 })
  }
#end
torus { 1.6, .05 rotate x*90 translate z*-.08 texture { Gilt } }
#for (Wheel, 0, 3)
  union {
    #for (Vane, 0, 3)
      union {
        triangle { 0, <0,.44,0>, <.22,.22,-.08> Paint(<1,.8,.15>, finish { Paper emission .7 }) }
        triangle { 0, <.22,.22,-.08>, <.2,0,0> Paint(<1,.45,.1>, Paper) }
        rotate z*(Vane - clock)*90
      }
    #end
    sphere { z*-.08, .06 Paint(White, Glaze) }
    translate <0,1.8,-.3> rotate z*(Wheel*90 + 45)
  }
#end
