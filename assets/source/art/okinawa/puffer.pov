// A porcupinefish seen from the front. Swollen = 1 blows it up, flushed and bristling.
#include "toy.inc"
Frame(<0,0,0>, (Swollen ? 3 : 1.9))

#declare Back = (Swollen ? <1,.36,.12> : <.98,.72,.2>);
#declare Shape = (Swollen ? <1,1,1>*(1 + .06*FrameIndex) : <.66, .58 + .02*sin(Cycle), .66>);
#declare Picture = pigment {
  gradient y scale 2.2 translate y*-1.1 color_map { [.42 srgb Cream] [.5 srgb Back] }
}
#for (Spot, 0, 3)
  PaintDot(Spot*.25, .85 - Spot*Spot*.04, .06, .05, <.45,.2,.1>)
#end
PaintDot(0, .6, .06, .06, <.45,.2,.1>)
PaintDot(.6, -.2, .2, .14, <1,.5,.4>)

union {
  union {
    sphere { 0, 1 pigment { Picture } finish { Glaze emission .42 } }
    #for (Spine, 0, 89)
      #local Way = vrotate(vrotate(x, z*degrees(asin(Spine/45 - .99))), y*Spine*137.5);
      #if (Way.z > -.68 & Way.z < .4)
        cone { Way*.95, .1, Way*(Swollen ? 1.38 : 1.16), .01 Glazed(<1,.97,.85>) }
      #end
    #end
    #for (Side, -1, 1, 2)
      object { Eye(<.1,.7,.6>, <-Side*.15,0,0>) scale .28 rotate <12,-Side*22,0>
        translate <Side*.42,.24,-.9> }
      object {
        Strand(<Side*.12, .45 - Swollen*.1, -1.1>, <Side*.3,.52,-1.1>, <Side*.5,.6,-1>,
          <Side*.72, .56 + Swollen*.1, -.8>, .04, .07, .025)
        Paint(Ink, Matte)
      }
      object {
        Fin((Swollen ? .45 : .7), 32, <.1,.7,.7>, <.7,1,.9>) rotate z*(-95 + 28*sin(Cycle))
        translate <.85,-.15,-.4> scale <Side,1,1>
      }
    #end
    torus { .14, .085 rotate x*90 scale <1.25,1,1> translate <0,-.24,-1> Glazed(<1,.2,.18>) }
    sphere { <0,-.24,-.9>, .14 Paint(Ink, Matte) }
    scale Shape
  }
  rotate <0, 10*cos(Cycle)*(1 - Swollen), 6*sin(Cycle)>
}
