// A red-crowned crane in flight, seen from behind and above. The rider sits at the origin.
#include "../okinawa/toy.inc"
Frame(<0,0,0>, 3.4)

#declare Down = texture { Rimmed(White, <.7,.74,.92>) finish { emission .55 diffuse .5 } }
#declare Black = texture { Rimmed(<.2,.2,.32>, <.36,.42,.66>) finish { Glaze specular .3 } }
#declare Beat = sin(Cycle);
#macro Feather(Length, Width, Turn, Root)
  sphere { z*-.5, .5 scale <Width,.06,Length> rotate y*-Turn translate Root }
#end

// On this crane the inner flight feathers are black and the outer ones white.
#declare Wing = union {
  union {
    #for (Quill, 0, 6) Feather(.95, .22, Quill*3, <.1 + Quill*.15, 0, .15>) #end texture { Black }
  }
  union {
    #for (Quill, 0, 7) Feather(.58, .22, Quill*4, <Quill*.15, .05, .22>) #end
    Strand(<0,.05,.2>, <.4,.07,.25>, <.8,.07,.35>, <1.15,.03,.28>, .14, .11, .09)
    texture { Down }
  }
  union {
    #for (Quill, 0, 7)
      Feather(.95 + Quill*.035, .21, 14 + Quill*11, <Quill*.03, Quill*.008, -.1 + Quill*.018>)
      Feather(.55, .2, 14 + Quill*11, <Quill*.02, .07, -.05 + Quill*.012>)
    #end
    texture { Down } rotate z*(-10 - 20*cos(Cycle)) translate <1.1,0,.26>
  }
  rotate z*(10 + 22*Beat) translate x*.22
}

union {
  object { Wing }  object { Wing scale <-1,1,1> }
  object { Ball(y*-.12, <.42,.3,.8>) texture { Down } }
  union {
    #for (Quill, -2, 2) Feather(.62, .2, Quill*15, <0,-.05,-.55>) #end
    texture { Down }
  }
  #for (Side, -1, 1, 2)
    union {
      cylinder { <.12,-.3,-.5>, <.14,-.28,-1.6>, .035 }
      #for (Toe, -1, 1) cone { <.14,-.28,-1.6>, .035, <.14 + Toe*.07, -.3, -1.85>, .012 } #end
      scale <Side,1,1> Glazed(<.5,.5,.6>)
    }
    object { Ball(<Side*.36,-.3,-.42>, <.06,.15,.06>) texture { Gilt } }
  #end
  intersection {
    Ball(y*-.11, <.45,.33,.84>) box { <-1,-.3,-.42>, <1,1,.25> } Glazed(<.9,.14,.1>)
  }
  torus { 1, .1 rotate x*90 scale <.39,.29,.4> translate <0,-.11,-.42> texture { Gilt } }
  rotate x*-36 translate y*(-.1 - .04*Beat)
}
// The neck swings out, so that the head shows beside the rider.
union {
  object { Strand(<0,.1,.6>, <.2,.3,.7>, <.4,.35,.8>, <.55,.55,.9>, .2, .14, .11) texture { Down } }
  object {
    Strand(<.55,.55,.9>, <.7,.75,.9>, <.6,.95,.9>, <.72,1.12,.9>, .11, .09, .1) texture { Black }
  }
  object { Ball(<.76,1.15,.82>, <.18,.14,.14>) texture { Down } }
  object { Ball(<.8,1.25,.8>, <.12,.07,.1>) Glazed(<1,.1,.1>) }
  cone { <.88,1.15,.82>, .06, <1.32,1.2,.9>, .008 texture { Gilt } }
  sphere { <.82,1.16,.69>, .032 Paint(Ink, Lacquer) }
  translate y*.03*Beat
}
