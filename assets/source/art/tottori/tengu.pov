// A long-nosed tengu mask on crow's wings. Shout = 1 spreads them and opens the mouth.
#include "toys.inc"
Frame(<0,0,0>, 2.7)

#declare Face = blob {
  threshold 1
  Lump(<0,.12,0>, <.56,.58,.42>)  Lump(<0,-.35,-.05>, <.44,.36,.36>)
  Lump(<.34,-.1,-.24>, .17)  Lump(<-.34,-.1,-.24>, .17)
}
#declare Red = <.95,.15,.1>;
#declare Picture = Rimmed(Red, Red*.55)
PaintDot(0, -.42, .33, .13 + Shout*.12, Ink)
PaintDot(0, -.36 + Shout*.09, .27, .05, White)
#if (Shout) PaintDot(0, -.55, .15, .08, <1,.5,.3>) #end

#declare Half = union {
  object { Eye(.17, .13, <1,.85,.2>, Ink, -.15) rotate z*18 translate On(Face, .26, .17) - z*.04 }
  #for (Hair, 0, 2)
    object {
      Horn(On(Face, .07, .26), <.75 - Hair*.13, .48 + Hair*.1, -.35>, <0,.02,-.15>, .07)
      translate z*-.08 texture { Ivory }
    }
  #end
  object { Horn(<.05,-.2,-.5>, <.68,-.5,-.35>, <.08,.1,-.05>, .075) texture { Ivory } }
  object { Plumes(5, 80, 165, .62, .15, <.8,.8,.9>, White) translate <.3,-.1,.15> }
  union {
    #for (Feather, 0, 6)
      object {
        Lock(1.45 - Feather*.09, .17, .05, 0, <.08,.1,.26>, <.16,.4,.7>)
        rotate z*-(52 + Feather*12) translate z*Feather*.02
      }
    #end
    object { Plumes(6, 50, 125, .8, .14, <.1,.1,.2>, <.1,.62,.55>) translate z*-.15 }
    rotate z*(Shout ? 24 : 24*sin(Cycle)) translate <.38,.05,.6>
  }
}
union {
  object { Face pigment { Picture } finish { Glaze } }
  object { Strand(<0,.02,-.35>, <0,-.04,-.8>, <-.1,-.08,-1.2>, <-.25,.02,-1.55>, .15, .115, .13)
    rotate y*24 Glazed(<1,.36,.2>) }
  Paired(Half)
  object { Plumes(3, 160, 200, .55, .15, <.8,.8,.9>, White) translate <0,-.6,-.2> }
  union { cone { 0, .24, y*.24, .15 texture { Soot } } torus { .23, .04 texture { Gilt } }
    rotate x*-25 translate <0,.66,-.15> }
  rotate y*8*cos(Cycle) translate y*-.05*sin(Cycle)
}
