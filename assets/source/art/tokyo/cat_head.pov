// The lucky cat's head: its china face, or with Bare = 1 the works behind it. Yowl = 1 attacks.
#include "tin.inc"
Frame(<0,.25,0>, 3.9)

#declare Skull = blob {
  threshold 1 Lump(<0,.1,0>, <1.42,1.15,1.05>)
  Lump(<-.85,-.42,-.1>, <.66,.56,.7>)  Lump(<.85,-.42,-.1>, <.66,.56,.7>)
}
#macro On(X, Y) trace(Skull, <X, Y, -5>, z) #end

#if (Bare)
  #declare Hide = Metal(<.14,.17,.32>, <.42,.5,.68>, <.85,.92,1>)
  difference {
    object { Skull texture { Hide } }
    object { Ball(<0,.82,-1>, <.85,.42,.75>) Paint(<.3,.05,.05>, finish { emission .8 }) }
    scale .96
  }
  object { Gear(<-.36,.8,-.75>, .38, 10, 1) texture { Brass } }
  object { Gear(<.3,.88,-.7>, .33, 8, -1) texture { Copper } }
  object { Gear(<0,1.28,0>, .48, 12, 1) texture { Brass } }
#else
  #declare Picture = Rimmed(<1,.98,.94>, <.72,.7,.86>)
  #declare Picture = pigment {
    object { sphere { <-1,1,-.5>, .85 } pigment { Picture } pigment { srgb <1,.6,.14> } }
  }
  #declare Picture = pigment {
    object { sphere { <1.15,1.05,-.4>, .7 } pigment { Picture } pigment { srgb <.2,.17,.27> } }
  }
  PaintDot(1.08, -.42, .26, .17, <1,.66,.62>)
  PaintStroke(<0,.62>, <0,.8>, <0,1>, <0,1.2>, .07, <1,.7,.1>)
  PaintStroke(<.2,.68>, <.22,.8>, <.26,1>, <.3,1.15>, .05, <1,.7,.1>)
  PaintStroke(<.3,.5>, <.5,.7>, <.8,.78>, <1.05,.66>, .05, Red)
  #declare Hide = texture { pigment { Picture } finish { Glaze diffuse .62 } }
  object { Skull texture { Hide } }
#end

// Nose, mouth and chin.
#declare Gape = (Yowl ? .42 : Bare ? .24 : .14);
object { Ball(On(0, -.2) - z*.2, <.16,.11,.12>) Enamel((Bare ? Yellow : <1,.35,.4>)) }
object {
  Ball(On(0, -.55) - y*Gape*.5, <.3 + Gape*.7, Gape, .17>) Lit((Bare ? <1,.4,.05> : <.5,.03,.1>))
}
object { Ball(On(0, -.55) - <0, Gape*1.05, .12>, <.22, Gape*.4, .08>) Enamel(<1,.4,.4>) }

#for (Side, -1, 1, 2)
  union {
    union {
      cone { 0, .62, y*1.05, .09 }  sphere { y*1.03, .095 }
      #if (Bare) texture { Hide }
      #else Enamel((Side < 0 ? <1,.6,.14> : <.24,.2,.32>)) #end
      scale <1,1,.45> rotate z*-24 translate <.88,.85,-.1> scale 1 - Bare*.05
    }
    cone {
      0, .4, y*.72, .02 scale <1,1,.3> rotate z*-24 translate <.94,.98,-.36> scale 1 - Bare*.05
      Enamel((Bare ? Yellow : Red))
    }
    union {
      object { Ball(0, <.44,.36,.1>) Paint(Ink, Matte) }
      #if (Bare)
        Lamp(z*-.1, .32, (Yowl ? Yellow : <1,.15,.08>))
      #else
        object { Ball(<0,-.015,-.05>, <.38,.3,.12>) Bulb((Yowl ? <1,.3,.1> : <1,.8,.1>)) }
      #end
      object {
        Ball(<-.03,0,-.2 - Bare*.07>, <(Yowl | Bare ? .05 : .12), .25, .04>) Paint(Ink, Matte)
      }
      sphere { <-.1*Side,.08,-.25>, .05 Lit(White) }
      object {
        Strand(<-.44,.02,-.15>, <-.2,.26 - Yowl*.1,-.3>, <.2,.36,-.3>, <.58,.26,0>, .03, .075, .025)
        Paint(Ink, Matte)
      }
      rotate z*12 rotate y*-16 translate On(.62, .14) - z*.03
    }
    object {
      Ball(On(.24, -.4) - z*.04, <.3,.21,.2>)
      #if (Bare) texture { Chrome } #else Enamel(<1,.98,.94>) #end
    }
    #for (Tooth, 0, Bare*2)
      cone {
        0, .085, -y*(.2 + Yowl*.12 - Tooth*.04), 0 Enamel(White)
        translate On(.3, -.55) + <.06 - Tooth*.14, 0, -.2>
      }
    #end
    #for (Hair, -1, 1)
      object {
        Strand(On(.5, -.36 + Hair*.08) - z*.12, <1, -.3 + Hair*.16, -1.1>, <1.4, -.3 + Hair*.24,
          -1>,
          <1.85, -.38 + Hair*(.34 + Yowl*.12), -.8>, .03, .028, .016)
        texture { Brass }
      }
    #end
    #if (Bare)
      object { Gear(<1.12,-.5,-.72>, .36, 10, 1) texture { Copper } }
      #for (Rivet, 0, 5)
        sphere { On(1.05 + Rivet*.05, .62 - Rivet*.14)*.96, .05 texture { Brass } }
      #end
    #end
    scale <Side,1,1>
  }
#end
