// A guardian lion on a cloud. Twin 0 is red and open-mouthed; twin 1 is blue and grins.
// Pose 0 is at rest, 1 roars, and 2 shelters behind a drum that bears the royal crest.
#include "toy.inc"
Frame(<0,-.1,0>, 5.7)

#declare Clay = (Twin ? <.16,.36,.9> : <.98,.33,.1>);
#declare Mane = (Twin ? <1,.8,.22> : <.1,.68,.45>);
#declare Muzzle = (Twin ? <.6,.85,1> : <1,.72,.4>);
#declare Gape = (Pose = 1 ? .85 : (Twin ? .06 : .36) + .06*FrameIndex);
#declare Curl = Whorl(Mane, Mane*.35)
#declare GoldCurl = Whorl((Twin ? White : <1,.82,.25>), <.5,.25,.1>)
#declare Ivory = Paint(<1,.98,.9>, finish { Glaze emission .6 diffuse .45 })

// Points along the lips, from the middle (0) to the corner of the mouth (1).
#macro Upper(T) <T*1.02, -.3 - .13*sin(T*pi) + .14*T*T, -1.12 + .5*T*T> #end
#macro Lower(T) <T*1.02, -.16 - (.56 + Gape)*sqrt(1.001 - pow(T, 3)), -1.05 + .43*T*T> #end

#declare HalfFace = union {
  union {
    Eye(<1,.72,.1>, <-.14,-.05,0>)
    scale .31 rotate <8,-16,0> translate <.54,.36,-.88>
  }
  object {
    Strand(<.14,.42,-1.08>, <.35, .66 - Pose*.03, -1.12>, <.6,.74,-1>, <.92,.76,-.7>, .07, .13, .1)
    Glazed((Twin ? White : <1,.82,.25>))
  }
  object { GoldCurl scale .23 translate <.98,.72,-.72> }
  object { Ball(<.27,-.04,-1.12>, <.19,.16,.16>) Glazed(Clay) }
  object { Ball(<.25,-.1,-1.25>, <.09,.07,.04>) Paint(Ink, Matte) }
  object { Ball(<.5,-.17,-.86>, <.48,.2,.26>) Glazed(Muzzle) }
  object { Ball(<1.02,-.02,-.52>, <.28,.27,.26>) Glazed(Clay) }
  union {
    #for (Step, 0, 39)
      sphere { Upper(Step/39), .085 }
      sphere { Lower(sin(Step/39*pi/2)), .1 }
    #end
    Glazed(Muzzle)
  }
  union {
    #for (Tooth, 0, 4)
      superellipsoid {
        <.5,.5> scale <.082,.12,.05> translate Upper(.085 + Tooth*.17) + <0,-.13,.03>
      }
      superellipsoid { <.5,.5> scale <.082,.1,.05> translate Lower(.085 + Tooth*.16) + <0,.13,.04> }
    #end
    cone { Upper(.62) - z*.04, .13, Upper(.62) + <.02,-.52,-.14>, .015 }
    texture { Ivory } no_shadow
  }
  union {
    object { Ball(0, <.48,.27,.12>) Glazed(Clay) }
    object { Ball(<.04,0,-.07>, <.33,.15,.08>) Glazed(Muzzle) }
    rotate z*(42 + 8*FrameIndex) translate <1.25,1.02,-.35>
  }
  #for (Tuft, 0, 6)
    object {
      Curl scale .37 rotate z*Tuft*50 translate vrotate(y*1.28, z*(-13 - Tuft*24))*<1.14,.95,1>
    }
    object {
      Lock(.85 + (Pose = 1)*.15, .3, -.25, Cycle + Tuft, Mane*.8, Mane + .2)
      translate y*1.2 rotate z*(-4 - Tuft*21) scale <1.1,.95,1> translate z*(.45 + Tuft*.02)
    }
  #end
}

#declare Head = union {
  object { Ball(0, <1.22,1.02,.92>) Glazed(Clay) }
  object { Ball(<0, -.45 - Gape*.45, -.3>, <1.05, .45 + Gape*.5, .55>) Glazed(Clay) }
  object {
    Ball(<0, -.42 - Gape*.45, -.72>, <.98, .3 + Gape*.52, .27>) Paint(<.42,.02,.08>, Chalk)
  }
  #if (Pose = 1)
    sphere {
      <0,-.95,-.85>, .36 finish { emission 1 diffuse 0 }
      pigment {
        slope { <0,.13,-1> } color_map { [.55 srgb <1,.35,.05>] [.75 srgb <1,.9,.3>]
          [.9 srgb White] }
      }
    }
  #elseif (!Twin)
    object { Ball(<0, -.45 - Gape, -.95>, <.36,.13,.1>) Glazed(<1,.35,.35>) }
  #end
  object { Ball(<0,.04,-1.16>, <.25,.21,.2>) Glazed(Clay) }
  object { GoldCurl scale .2 rotate x*25 translate <0,.8,-.66> }
  object { HalfFace }  object { HalfFace scale <-1,1,1> }
}

object {
  Head rotate <(Pose = 1 ? 6 : -3), 0, (Pose = 0 ? 6*FrameIndex - 3 : 0)>
  translate <0, (Pose = 2 ? .42 : .58), -.4>
}
object { Ball(<0,-1,.3>, <1,1.1,.8>) Glazed(Clay) }
#if (Pose = 0)
  object { Ball(<0,-1.3,-.35>, <.5,.6,.25>) Glazed(Muzzle) }
  union {
    sphere { 0, .27 texture { Gilt } }
    box { <-.025,-.26,-.28>, <.025,-.06,0> Paint(Ink, Matte) }
    translate <0,-1.05,-.9>
  }
#end

#declare Paw = union {
  Ball(0, <.38,.25,.36>)
  #for (Toe, -1, 1)
    sphere { <Toe*.22,-.04,-.26>, .15 }
    cone { <Toe*.22,-.06,-.36>, .07, <Toe*.23,-.2,-.5>, .01 texture { Ivory } }
  #end
  Glazed(Clay)
}
#for (Side, -1, 1, 2)
  union {
    object { Ball(<1.15,-1.45,.35>, <.55,.6,.6>) Glazed(Clay) }
    object { Curl scale .28 translate <1.32,-1.3,-.2> }
    object { Paw scale .85 rotate y*-30 translate <1.42,-1.95,-.2> }
    #local Wrist = (Pose = 0 ? <.62,-1.95,-.7> : Pose = 1 ? <1.65,-.7,-1> : <1.4,-.1,-2.1>);
    cone { <.68,-.8,0>, .42, Wrist, .28 Glazed(Clay) }
    object { Paw rotate x*(Pose = 0 ? 0 : Pose = 1 ? 70 : -30) translate Wrist }
    #for (Puff, 0, 3)
      object {
        Whorl(White, <.6,.78,.95>) scale <.5,.36,.4>*(1 - Puff*.1)
        translate <.38 + Puff*.54, -2.3 + Puff*Puff*.025, -.8 + Puff*.2>
      }
    #end
    scale <Side,1,1>
  }
#end

#if (Pose = 2)
  #declare Comma = union {
    #for (Step, 0, 50)
      #local Size = .33*pow(1 - Step/52, 1.9)+.02;
      sphere {
        0, Size scale <1,1,.3>
          translate vrotate(y*(1.02 - Size - .17*pow(1 - Step/50, 3)), z*Step*3)
      }
    #end
  }
  union {
    cylinder { 0, z*.3, 1.5 Paint(<.8,.84,.9>, Glaze) }
    torus { 1.42, .17 rotate x*90 texture { Gilt } }
    #for (Stud, 0, 15) sphere { vrotate(<1.42,0,-.15>, z*Stud*22.5), .075 Glazed(Clay) } #end
    #for (Turn, 0, 2) object { Comma scale 1.12 rotate z*Turn*120 Glazed(<.2,.2,.36>) } #end
    translate <0,-1.05,-1.9>
  }
#end
