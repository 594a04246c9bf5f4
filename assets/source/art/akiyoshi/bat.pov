// A horseshoe bat whose wings are gilt-ribbed fans.
#include "../tottori/toys.inc"
Frame(<0,0,0>, 2.1)

#declare Fur = <.42,.36,.68>;
#declare Head = sphere { 0, 1 scale <.4,.35,.33> translate <0,.1,-.1> }
#declare Picture = Rimmed(Fur, Fur*.5)
PaintDot(0, -.02, .24, .17, <1,.82,.68>)
PaintStroke(<-.2,.02>, <-.1,-.1>, <.1,-.1>, <.2,.02>, .045, <.4,.02,.08>)
object { Head pigment { Picture } finish { Glaze emission .4 } }
object { Ball(On(Head, 0, .07), <.07,.05,.04>) Glazed(Shu) }
object { Ball(y*-.33, <.26,.32,.24>) Glazed(Fur) }
object { Plumes(5, 130, 230, .32, .09, Cream, White) translate <0,-.18,-.28> }

#declare Tips = array[5] { <1.25,.12,0>, <.92,-.22,0>, <.55,-.48,0>, <.15,-.55,0>, <-.1,-.3,0> };
#declare Wrist = <.5,.36,0>;
#declare Half = union {
  object { Eye(.115, .095, <1,.92,.3>, Ink, -.2) rotate z*22 translate On(Head, .18, .19) - z*.03 }
  object { Horn(<.09,-.04,-.43>, <.08,-.22,-.45>, 0*x, .04) texture { Ivory } }
  object { Lock(.55, .17, 0, 0, <1,.55,.45>, Fur) rotate z*-22 translate <.17,.28,0> }
  object { Horn(<.1,-.55,0>, <.16,-.8,0>, x*.04, .05) texture { Gilt } }
  union {
    #for (Finger, 0, 3)
      #local A = Tips[Finger];
      #local B = Tips[Finger + 1];
      #for (Step, 0, 5)
        triangle {
          Wrist, A + (B - A)*Step/6 + (Wrist - A)*.17*sin(pi*Step/6),
          A + (B - A)*(Step + 1)/6 + (Wrist - A)*.17*sin(pi*(Step + 1)/6)
          Paint(<.9,.16,.12> + mod(Finger, 2)*<.1,.2,0>, finish { emission .6 diffuse .4 })
        }
      #end
      cone { Wrist, .04, A, .015 texture { Gilt } }
    #end
    triangle { Wrist, Tips[4], 0 Paint(<.7,.1,.12>, finish { emission .6 diffuse .4 }) }
    object { Rod(0*x, Wrist, .06) Glazed(Fur) }
    object { Horn(Wrist, Wrist + <-.05,.2,0>, x*.04, .05) texture { Ivory } }
    scale <1, 1 - .2*cos(Cycle), 1> rotate z*(4 + 32*sin(Cycle)) translate <.22,-.1,.15>
  }
}
Paired(Half)
