// A reef fish that heads right and beats its tail. Species 0 is a clownfish, 1 a butterflyfish.
#include "toy.inc"
Frame(<0,0,0>, 1.5)

#declare Scales = (Species ? <1,.86,.1> : <1,.42,.05>);
#declare Edging = (Species ? <.1,.25,.75> : <.2,.08,.12>);
#declare Tall = (Species ? .5 : .42);
#declare Picture = pigment { srgb Scales }
#macro Band(At, Wide, Tint)
  #local Mark = Stroke(<At + .06,.8>, <At - .1,.3>, <At - .1,-.3>, <At + .06,-.8>, Wide)
  #declare Picture = pigment { object { Mark pigment { Picture } pigment { srgb Tint } } }
#end
#if (Species)
  #for (Line, 0, 3) Band(-.3 + Line*.13, .02, <1,.5,.05>) #end
  Band(.34, .11, White)  Band(.5, .08, Edging)
#else
  Band(.22, .125, Edging)  Band(.22, .09, White)  Band(-.24, .11, Edging)  Band(-.24, .075, White)
#end

union {
  blob {
    threshold 1 Lump(<.14,0,0>, <.62,Tall,.27>) Lump(<-.45,0,0>, <.2,.11,.08>)
    pigment { Picture } finish { Glaze emission .45 }
  }
  object { Fin(.5, 36, Scales, Edging) rotate z*(90 + 12*sin(Cycle)) rotate y*35*sin(Cycle)
    translate x*-.5 }
  object {
    Fin(.46, 42, Scales, Edging) rotate z*(24 + 6*cos(Cycle)) translate <.08, Tall - .24, 0>
  }
  object { Fin(.36, 30, Scales, Edging) rotate z*145 translate <0, .18 - Tall, 0> }
  object { Fin(.3, 26, Scales, White) rotate z*(115 + 22*cos(Cycle)) rotate y*-20
    translate <.22,-.13,-.29> }
  object { Eye(<.1,.6,.7>, <.15,0,0>) scale .155 translate <.47,.1,-.25> }
  object { Strand(<.3,.32,-.3>, <.42,.3,-.36>, <.52,.24,-.36>, <.63,.17,-.3>, .02, .038, .02)
    Paint(Ink, Matte) }
  union {
    Ball(<.77,-.04,-.04>, <.1,.05,.1>)  Ball(<.74, -.14 - .02*sin(Cycle), -.04>, <.09,.05,.1>)
    Glazed(<1,.3,.2>)
  }
}
