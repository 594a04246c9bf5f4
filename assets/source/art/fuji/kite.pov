// An Edo kite painted with a kabuki face, trailing two tails.
#include "shapes.inc"
#include "cloth.inc"
Frame(<0,-.5,0>, 3.5)

#declare Indigo = <.14,.22,.68>;
#declare Yellow = <1,.82,.15>;
#declare Red = <.92,.13,.1>;

#declare Picture = pigment { radial frequency 14 rotate x*90
  color_map { [.68 srgb Indigo] [.68 srgb <.25,.45,.9>] } }
#declare Border = box { <-.82,-.82,-1>, <.82,.82,1> inverse }
Coat(Border, Yellow)
#for (Hair, 0, 3)
  PaintStroke(<.2,0>, <.5, .1 + Hair*.1>, <.6, Hair*.2 - .1>, <.84 - Hair*.04, Hair*.27 - .1>,
    .14, Ink)
#end
PaintDot(0, .03, .68, .8, Ink)
PaintDot(.2, .2, .38, .43, White)  PaintDot(0, -.16, .6, .57, White)
PaintStroke(<.05,.1>, <.06,.3>, <.12,.48>, <.27,.63>, .045, Red)
PaintStroke(<.08,.06>, <.3,-.2>, <.55,0>, <.59,.38>, .075, Red)
PaintStroke(<.14,-.14>, <.3,-.28>, <.45,-.26>, <.58,-.1>, .04, Red)
PaintStroke(<.36,-.3>, <.45,-.42>, <.4,-.55>, <.26,-.64>, .035, Red)
PaintStroke(<.07,.08>, <.2,.03>, <.42,.1>, <.52,.27>, .125, Ink)
PaintStroke(<.12,.08>, <.22,.04>, <.4,.1>, <.47,.22>, .088, Yellow)
PaintDot(.26, .1, .062, .07, Ink)
PaintStroke(<.05,.16>, <.2,.26>, <.4,.33>, <.56,.56>, .07, Ink)
PaintStroke(<0,-.2>, <.06,-.2>, <.14,-.18>, <.1,-.08>, .022, Ink)
PaintStroke(<-.33,-.56>, <-.25,-.34>, <.25,-.34>, <.33,-.56>, .125, Red)
PaintStroke(<-.29,-.53>, <-.2,-.36>, <.2,-.36>, <.29,-.53>, .085, Ink)
PaintStroke(<-.24,-.48>, <-.15,-.36>, <.15,-.36>, <.24,-.48>, .045, White)

#macro Drape(X, Y) <X*(.95 + .05*Y*Y), Y*(.95 + .05*X*X), .22*X*X + .04*sin(3*Y + Cycle)> #end
#declare Sail = Cloth(-.93, -.93, .93, .93, 16, 16)

#declare Picture = pigment { gradient y scale .5
  color_map { [.6 srgb Red] [.6 srgb White] } }
#macro Drape(X, Y)
  #local Ripple = sin(Y*5.5 + Cycle + Side);
  <Side*.55 + X*(1 + Y*.45) + Ripple*Y*.2, Y - .85, .25 + Y*Ripple*.12>
#end

union {
  object { Sail }
  #for (Side, -1, 1, 2)
    Cloth(-.15, -1.15, .15, 0, 1, 28)
    cylinder { <Side*-1,-1,.3>, <Side,1,.3>, .04 Paint(<.85,.68,.35>, Lacquer) }
  #end
  rotate y*14*cos(Cycle) rotate z*7*sin(Cycle)
}
