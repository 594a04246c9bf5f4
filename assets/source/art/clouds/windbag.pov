// A bag of wind with a face, which holds its breath. Full = 1 is about to burst.
#include "heaven.inc"
Frame(<0,0,0>, 2.4)

#declare Cloth = (Full ? <.3,.85,.8> : <.15,.66,.62>);
#declare Sack = blob {
  threshold 1 Lump(<0,-.1,0>, <.68,.62,.6>)  Lump(<0,.42,0>, <.18,.2,.18>)
  Lump(<-.45,-.25,-.35>, <.22,.22,.22>*(1 + Full*.3))
    Lump(<.45,-.25,-.35>, <.22,.22,.22>*(1 + Full*.3))
}
#macro On(X, Y) trace(Sack, <X, Y, -5>, z) #end
#declare Picture = Rimmed(Cloth, Cloth*.5)
PaintDot(.52, -.26, .17, .15, <1,.5,.42>)
PaintStroke(<.1,-.58>, <.2,-.5>, <.35,-.52>, <.42,-.62>, .03, White)
PaintStroke(<.5,.3>, <.62,.2>, <.66,.1>, <.62,0>, .03, White)

union {
  object { Sack pigment { Picture } finish { Glaze } }
  object { Hoop(On(0, -.28), .1 - Full*.02, .055) Enamel(Red) }
  object { Ball(On(0, -.28), <.09,.09,.03>) Paint(Ink, Matte) }
  torus { .2, .06 translate y*.58 Enamel(Red) }
  #for (Frill, -2, 2)
    object {
      Lock(.4, .12, 0, Cycle + Frill, Cloth, White) rotate z*Frill*26 translate <0,.55,Frill*.02>
    }
  #end
  #for (Side, -1, 1, 2)
    union {
      object { Ball(On(.22, .08), <.18,.18,.05>) Paint(Ink, Matte) }
      object { Ball(On(.22, .08), <.15,.15,.1>) Lit(White) }
      sphere { On(.19, .06) - z*.08, .07 - Full*.025 Paint(Ink, Matte) }
      cylinder { On(.05, .16) - z*.1, On(.4, .3) - z*.12, .04 Paint(Ink, Matte) }
      Billow(<.8, .05 + .08*sin(Cycle), .2>, .2, 1, White, Lapis)
      scale <Side,1,1>
    }
  #end
  scale (Full ? 1.13 : <1 + .05*cos(Cycle), 1 - .05*cos(Cycle), 1>*.95)
}
