// The thunder god (Wind = 0) and the wind god (Wind = 1), each on a storm cloud. Rage = 1 attacks.
#include "heaven.inc"
Frame(<0,-.2,0>, 7.2)

#declare Skin = (Wind ? <.2,.72,.42> : <.98,.95,.9>);
#declare Shade = (Wind ? <.04,.34,.3> : <.58,.56,.74>);
#declare Flesh = texture { Rimmed(Skin, Shade) finish { Glaze specular .45 } }
#declare Beat = (Rage ? 0 : cos(Cycle));

#macro Sash(P0, P1, P2, P3, Tip, Colour)
  union {
    object { Strand(P0, P1, P2, P3, .13, .17, Tip) Enamel(Colour) }
    object { Strand(P0, P1, P2, P3, .03, .04, Tip/4) translate z*-.15 texture { Brass } }
  }
#end

object {
  #if (Wind) OgreHead(Skin, Shade, <.9,.3,.08>, <1,.8,.25>, 1, Rage, .28)
  #else OgreHead(Skin, Shade, <.75,.08,.1>, <1,.42,.12>, 2, Rage, 0) #end
  scale 1.08 rotate z*(Wind ? -7 : 6) rotate x*(Rage ? 0 : -6) translate <0,.62,-.7>
}

// Chest, belly and belt.
blob {
  threshold 1 Lump(<0,-.65,.2>, <1,.6,.55>)  Lump(<0,-1.35,0>, <.78,.58,.66>)
  Lump(<-.46,-.72,-.3>, <.4,.28,.24>)  Lump(<.46,-.72,-.3>, <.4,.28,.24>)
  texture { Flesh }
}
object { Ball(<0,-1.42,-.66>, <.06,.07,.04>) Paint(Shade*.6, Matte) }
#for (Bead, -7, 7)
  sphere {
    <.85*sin(Bead*.2), -.35 - .72*cos(Bead*.2), -.72 + abs(Bead)*.025>, .095
    #if (mod(Bead, 2)) texture { Brass } #else Enamel((Wind ? Red : Lapis)) #end
  }
#end
torus { .8, .14 rotate x*-10 translate y*-1.68 Enamel((Wind ? Red : Lapis)) }
object { Ball(<0,-2,0>, <.95,.45,.7>) #if (Wind) Enamel(Lapis) #else Tiger() #end }
object { Ball(<0,-1.84,-.92>, <.22,.2,.1>) texture { Brass } }

#for (Side, -1, 1, 2)
  #local High = (Side = (Wind ? 1 : -1));
  #local Knee = (High ? <1.4,-1.6,-.6> : <1.25,-2.2,-.4>);
  #local Foot = (High ? <1.15,-2.55,-.9> : <2.05,-2.5,-.6>);
  #if (Wind)
    #local Elbow = <1.85,-.55,-.1>;
    #local Hand = <2.3, .4 + .08*Side*Beat, -.3>;
  #else
    #local Elbow = <1.8, -.7 + .2*Side*Beat + Rage*.7, -.1>;
    #local Hand = <2.3 - Rage*.2, .05 + .55*Side*Beat + Rage*1.15, -.6>;
  #end
  union {
    Limb(<.95,-.5,.1>, Elbow, Hand, .38, Flesh)  Fist(Hand, .32, Flesh)
    Limb(<.5,-1.95,-.1>, Knee, Foot, .38, Flesh)
    object {
      Strand(<.5,-1.95,-.1>, <.6,-1.95,-.2>, <.7,-1.95,-.2>, Knee*.7 + <.15,-.58,0>, .45, .48, .47)
      #if (Wind) Enamel(Lapis) #else Tiger() #end
    }
    union {
      Ball(0, <.38,.18,.3>)
      #for (Toe, 0, 3) sphere { <Toe*.16 - .2, -.04, -.28>, .1 } #end
      translate Foot + <.12,-.1,-.1> texture { Flesh }
    }
    #if (Wind)
      // The bag of winds arches over his head, and its neck hangs from his fist.
      union {
        #for (Fold, -1, 1)
          Strand(Hand + z*.3, <3 + Fold*.2, 1.5, .9>, <1.9 + Fold*.2, 2.5 + Fold*.3, 1.2>,
            <0, 2.45 + Fold*.28, 1.2>, .12, .36 + Rage*.1, .42 + Rage*.1 + .03*Beat)
          Strand(Hand, Hand + <.1,-.3,.2>, Hand + <.3 + Fold*.15, -.5, .2>,
            Hand + <.5 + Fold*.25, -.8 + Fold*.14, .2>, .1, .13, .17)
        #end
        Rimmed(White, <.6,.68,.86>) finish { Matte emission .45 diffuse .6 }
      }
    #else
      union {
        cylinder { y*-.55, y*.55, .07 }  sphere { y*-.6, .2 }  sphere { y*.6, .2 }
        rotate z*(-14 + 20*Side*Beat) translate Hand texture { Brass }
      }
      Sash(<0,2.75,1.4>, <1.6,2.9,1.4>, <2.3,1.4,1>, <1.4,-.3,.6>, .13, Malachite)
    #end
    #local Silk = (Wind ? Red : Malachite);
    Sash(<1.3,-.2,-.35>, <1.5,-1.3,-.7>, <2.1,-1.7,0>, <2.6, -1.3 + .1*Beat, .3>, .13, Silk)
    Sash(<2.6, -1.3 + .1*Beat, .3>, <3,-1,.4>, <3.2,-1.7,.4>, <2.9, -2.1 - .15*Beat, .4>, .02, Silk)
    scale <Side,1,1>
  }
#end

object { CloudBank(<.3,.3,.52>, <1,.82,.4>) scale 1.15 translate <0,-2.85,.1> }
