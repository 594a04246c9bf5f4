// A Noh mask of a calm young woman. Demon = 1 shows what she becomes: the horned hannya.
#include "shapes.inc"
Frame(y*.15, 2.7)

#declare Face = blob {
  threshold 1
  Lump(<0,.15,0>, <.66,.74,.45>)  Lump(<0,-.45,-.03>, <.46,.44,.36>)
  Lump(<0,-.17,-.47>, <.085 + Demon*.04,.085,.08>)  Lump(<0,0,-.43>, <.04,.17,.05>)
}
#declare Picture = pigment { slope { <0,.13,-1> } color_map {
  #if (Demon) [.55 srgb <.7,.1,.1>] [.8 srgb <1,.42,.25>] #else [.55 srgb <.85,.7,.62>] [.78 srgb <1,.96,.88>] #end
} }
PaintStroke(<0,.92>, <.3,.85>, <.66,.6>, <.7,-.25>, .17, Ink)
PaintStroke(<.02,.72>, <.3,.62>, <.5,.35>, <.56,0>, .016, Ink)
#if (Demon)
  PaintStroke(<-.5,-.25>, <-.3,-.62>, <.3,-.62>, <.5,-.25>, .22, <.5,.03,.08>)
  PaintStroke(<-.45,-.29>, <-.28,-.6>, <.28,-.6>, <.45,-.29>, .16, Ink)
  PaintStroke(<.1,-.1>, <.2,-.12>, <.32,-.16>, <.42,-.1>, .02, <.5,.03,.08>)
#else
  PaintDot(.25, .46, .11, .06, <.35,.3,.34>)
  PaintDot(.38, -.24, .13, .09, <1,.76,.7>)
  PaintStroke(<.1,.08>, <.2,.16>, <.36,.17>, <.5,.12>, .055, Ink)
  PaintStroke(<.14,.08>, <.22,.13>, <.34,.14>, <.44,.11>, .028, White)
  PaintDot(.27, .125, .045, .05, Ink)
  PaintStroke(<-.22,-.42>, <-.1,-.52>, <.1,-.52>, <.22,-.42>, .085, <.9,.1,.1>)
  PaintStroke(<-.2,-.43>, <-.1,-.5>, <.1,-.5>, <.2,-.43>, .025, Ink)
#end

union {
  object { Face pigment { Picture } finish { Glaze emission .42 diffuse .6 } }
  #for (Side, -1, 1, 2)
    union {
      #local Swing = .1*sin(Cycle + Side);
      object { Strand(<.66,.2,0>, <1,.3,0>, <.8,-.2,0>, <.92 + Swing,-.5,0>, .04, .035, .04) Paint(Shu, Paper) }
      cone { <.92 + Swing,-.5,0>, .05, <.95 + Swing*1.5,-.9,0>, .13 Paint(<1,.55,.12>, Paper) }
      sphere { <.92 + Swing,-.5,0>, .085 texture { Gilt } }
      #if (Demon)
        object { Strand(<.36,.6,-.2>, <.75,.8,-.2>, <.85,1.05,-.2>, <.68,1.42,-.2>, .15, .1, .01) texture { Gilt } }
        object { Eye(.17, .14, <1,.8,.1>, <-.1,0,0>) rotate z*15 translate <.27,.14,-.44> }
        object { Strand(<.05,.17,-.54>, <.2,.26,-.58>, <.38,.34,-.5>, <.55,.46,-.3>, .04, .07, .02) Paint(Ink, Matte) }
        union {
          cone { <.29,-.3,-.42>, .065, <.27,-.62,-.48>, 0 }  cone { <.16,-.68,-.36>, .05, <.18,-.46,-.48>, 0 }
          Ball(<.06,-.38,-.43>, <.06,.06,.04>)
          Paint(White, Paper)
        }
        #for (Hair, 0, 3)
          object { Lock(.75, .18, .1, Cycle + Hair, <.7,.7,.85>, White) rotate z*(-45 - Hair*27) translate <.4,.35 - Hair*.2,.3> }
        #end
      #end
      scale <Side,1,1>
    }
  #end
  rotate x*6 rotate y*13*cos(Cycle) rotate z*6*sin(Cycle)
}
