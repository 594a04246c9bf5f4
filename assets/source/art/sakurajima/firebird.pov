// A fire bird, head on, with a white breast and plumes of flame.
#include "../tottori/toys.inc"
Frame(<0,0,0>, 3)

#declare Head = sphere { <0,.32,-.2>, .3 }
object { Head Glazed(<1,.95,.8>) }
object { Ball(y*-.15, <.3,.42,.3>) Glazed(<1,.95,.8>) }
object { Plumes(5, 140, 220, .4, .1, <.05,.55,.55>, <.3,.95,.8>) translate <0,.08,-.36> }
object { Horn(<0,.27,-.48>, <0,-.02,-.75>, y*.06, .11) Glazed(<1,.55,.1>) }
#declare Half = union {
  object { Eye(.11, .08, White, <.1,.7,.6>, -.2) rotate z*28 translate On(Head, .16, .38) - z*.04 }
  object { Horn(<.03,.38,-.56>, <.4,.62,-.35>, 0*x, .04) Glazed(Shu) }
  union {
    #for (Feather, 0, 5)
      object { Flame(1.5 - Feather*.14, .2, -.15, Cycle + Feather, Fire) rotate z*-(72 + Feather*13)
        translate z*Feather*.02 }
    #end
    object { Plumes(5, 66, 130, .65, .13, <1,.85,.4>, White) translate z*-.12 }
    rotate z*(8 + 27*sin(Cycle)) translate <.18,.05,.2>
  }
}
Paired(Half)
#for (Plume, -1, 1)
  object { Flame(.65 - abs(Plume)*.15, .13, 0, Cycle + Plume, Fire) rotate z*Plume*28
    translate <0, .5, Plume*.03> }
  object { Flame(.85, .15, 0, Cycle + Plume, Fire) rotate z*(180 + Plume*22)
    translate <0, -.4, .5 + Plume*.03> }
#end
