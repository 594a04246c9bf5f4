// A little oni in tiger skin, on a cloud of ash. Throw = 1 lifts a burning rock.
#include "../tottori/toys.inc"
Frame(y*.08, 2.6)

#declare Blue = <.18,.52,.95>;
#declare Skin = Glazed(Blue)
#declare Head = blob { threshold 1 Lump(y*.3, <.5,.42,.4>) Lump(<0,.14,-.05>, <.5,.26,.36>) }
#declare Picture = Rimmed(Blue, Blue*.55)
PaintStroke(<-.36,.16>, <-.2,-.02>, <.2,-.02>, <.36,.16>, .09 + Throw*.04, <.4,.02,.08>)
object { Head pigment { Picture } finish { Glaze emission .4 } }
object { Ball(On(Head, 0, .2), <.1,.065,.07>) texture { Skin } }
#for (Curl, -4, 4) sphere { vrotate(y*.44, z*Curl*21) + <0,.3,.02>, .16 Glazed(<1,.85,.3>) } #end
object { Ball(y*-.3, <.34,.32,.28>) texture { Skin } }
sphere { 0, 1 scale <.4,.2,.33> translate y*-.5
  pigment { gradient x turbulence .25 scale .19 color_map { [.65 srgb <1,.75,.12>] [.65 srgb Ink] }
    } finish { Glaze } }
#declare Half = union {
  object { Eye(.135, .115, White, <1,.7,.1>, -.2) rotate z*15 translate On(Head, .21, .35) - z*.03 }
  object { Horn(<.05,.41,-.47>, <.42,.58,-.35>, 0*x, .055) texture { Soot } }
  object { Horn(<.26,.65,-.15>, <.38,1.1,-.15>, x*.07, .11) texture { Ivory } }
  object { Horn(<.2,-.02,-.42>, <.24,.2,-.48>, 0*x, .055) texture { Ivory } }
  object { Ball(<.27,-.7,-.25>, <.15,.11,.17>) texture { Skin } }
}
Paired(Half)
union {
  object { Rod(0*x, <.4,.05,-.1>, .1) texture { Skin } }
  sphere { <.42,.05,-.16>, .13 texture { Skin } }
  union {
    object { Strand(y*-.15, y*.2, y*.5, y*.85, .05, .11, .17) Glazed(<.4,.36,.5>) }
    #for (Stud, 0, 14) sphere { <0, .4 + div(Stud, 5)*.2, -.11 - div(Stud, 5)*.025>, .045
      rotate y*Stud*72 texture { Gilt } } #end
    rotate z*-12 translate <.42,.05,-.1>
  }
  rotate z*(-8 + 16*sin(Cycle)) translate <.3,-.2,0>
}
#declare Fist = (Throw ? <-.78,.3,-.2> : <-.68, -.2 + .12*cos(Cycle), -.2>);
union { Rod(<-.3,-.2,0>, Fist, .1) sphere { Fist, .13 } texture { Skin } }
#if (Throw) object { Flame(.95, .3, 0, 0, Fire) translate Fist + <0,.03,-.3> } #end
#for (Puff, -3, 3)
  sphere { <Puff*.24, -.88 + .05*sin(Cycle + Puff*2), -.1*mod(Puff, 2)>,
    .25 - abs(Puff)*.03 Glazed(<.72,.68,.8>) }
#end
