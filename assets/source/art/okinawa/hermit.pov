// A hermit crab that scuttles under a striped turban shell and snaps its claws.
#include "toy.inc"
Frame(<0,0,0>, 1.9)

#declare Red = <1,.24,.12>;
union {
  #for (Step, 0, 70)
    #local Size = pow(.972, Step);
    sphere {
      vrotate(x*.24*Size, y*(Step*20 + 60)) + y*(1 - Size)*1.02, .44*Size
      Glazed((mod(div(Step, 2), 2) ? <1,.96,.85> : <.25,.45,.9>))
    }
  #end
  rotate z*(-22 + 5*sin(Cycle)) translate <.02,-.08,.35>
}
object { Ball(<0,-.38,-.3>, <.38,.27,.3>) Glazed(Red) }
object { Strand(<-.13,-.4,-.6>, <-.06,-.5,-.62>, <.06,-.5,-.62>, <.13,-.4,-.6>, .02, .028, .02)
  Paint(Ink, Matte) }
#for (Side, -1, 1, 2)
  #local Snap = sin(Cycle + Side*pi/2);
  object { Eye(<1,.7,.1>, <-Side*.12,-.05,0>) scale .14 translate <Side*.18, .06 + .03*Snap, -.55> }
  union {
    cylinder { <.1,-.25,-.42>, <.18,.04,-.48>, .045 }
    #for (Leg, 0, 2)
      #local Lift = .07*max(0, sin(Cycle + Leg*2 + Side));
      Strand(<.25,-.48,-.2>, <.45 + Leg*.12, -.35, -.2>, <.42 + Leg*.17, -.5, -.2>,
        <.36 + Leg*.19, -.78 + Lift, -.2>, .07, .06, .02)
    #end
    cylinder { <.3,-.4,-.4>, <.62,-.3,-.55>, .07 }
    union {
      Ball(0, <.2,.2,.13>)
      object { Strand(<.08,.05,0>, <.2,.2,0>, <.15,.35,0>, <.02,.44,0>, .12, .09, .015)
        rotate z*(-8 - 9*Snap) }
      object { Strand(<-.08,.05,0>, <-.16,.18,0>, <-.12,.28,0>, <-.03,.36,0>, .09, .06, .015)
        rotate z*(8 + 12*Snap) }
      rotate z*-14 translate <.65, -.22 + .05*Snap, -.6>
    }
    scale <Side,1,1> Glazed(Red)
  }
#end
