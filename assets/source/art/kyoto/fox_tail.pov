// One tail, pointing up, with the jewel of fox-fire that is its weak spot.
#include "shapes.inc"
Frame(y*-.3, 3.9)

#macro Spine(T) <.17*sin(T*5 - Cycle)*T, -2.1 + 3.3*T, 0> #end
object { Lock(1.5, .42, 0, Cycle, <1,.55,.1>, <.95,.15,.1>) translate Spine(.65) + z*.1 }
#for (Row, 0, 5) #for (Col, -1, 1)
  #local T = .55 - Row*.11;
  #local Girth = .1 + .2*sin(pi*(T + .05)/1.05);
  object {
    Lock(1.25, Girth + .03, -Col*.16, Cycle + Row + Col, (Row = 0 ? <1,.85,.4> : <.92,.88,.95>),
      (Row = 0 ? <1,.5,.1> : (Row = 1 ? <1,.86,.4> : White)))
    rotate z*-Col*Girth*52 translate Spine(T) + <Col*Girth*.72, 0, -.1*Row + abs(Col)*.08>
  }
#end #end
sphere {
  z*-.8, .21 no_shadow
  pigment { slope { <-.2,.3,-1> } color_map { [.55 srgb <.05,.5,.85>] [.72 srgb <.3,.95,.95>] [.9 srgb White] } }
  finish { Lit }
}
torus { .23, .045 rotate x*90 translate z*-.8 texture { Gilt } }
