// A stone torii. Buried = 1 sinks it to the lintel in ash, like the one at Kurokami.
#include "basalt.inc"
Frame(y*Span*(Buried ? .353 : .444), Span)

#declare Stone = texture {
  pigment { granite scale 1.4 color_map { [0 srgb <.82,.8,.84>] [.8 srgb <.58,.56,.66>] } }
  finish { Matte emission .24 }
}
#declare Half = union {
  cone { x*2.7, .36, <2.62,5.7,0>, .3 }
  superellipsoid { <.15,.15> scale <1.75,.2,.16> translate <1.7,4.95,0> }
  #for (Step, 0, 15)
    box { <-.02,0,-.36>, <.27,.52,.36> rotate z*pow(Step/15, 2)*15
      translate <Step*.25, 5.65 + .33*pow(Step/15, 3), 0> }
  #end
  box { <0,5.1,-.2>, <.28,5.7,.2> }
  torus { .33, .09 translate <2.65,4.45,0> Glazed(Shu) }
  texture { Stone }
}
union {
  Paired(Half)
  #for (Step, -40, 40)
    sphere { <Step*.065, 5.15 + .35*pow(Step/40, 2) + .04*sin(Step), -.35>,
      .1 Glazed((mod(Step + 42, 6) < 3 ? Shu : Cream)) }
  #end
  #if (Buried) rotate z*5 translate y*-3.7 clipped_by { plane { -y, 0 } } #end
}
#if (Buried)
  #for (Heap, -6, 6)
    object { Boulder() scale <.62, .16 + .05*abs(Heap), .5> translate <Heap*.55 - .2, .15, -.4>
      Basalt(.7, .03) }
  #end
#end
