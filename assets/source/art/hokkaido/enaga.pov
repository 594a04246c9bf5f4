// A shima-enaga, the long-tailed tit of Hokkaido: a ball of white down with a beak.
#include "ice.inc"
Frame(<0,0,0>, 1.8)

#declare Dark = <.16,.13,.2>;
union {
  union {
    Ball(0, <.52,.5,.45>)
    #for (Tuft, 0, 21) sphere { vrotate(<.42,0,.05>, z*Tuft*360/22), .12 } #end
    Rimmed(White, <.8,.8,.95>) finish { emission .7 diffuse .33 }
  }
  cone { <0,.05,-.42>, .06, <0,0,-.6>, .005 Paint(Dark, Lacquer) }
  object { Fin(.86, 7, Dark, <.5,.4,.45>) rotate z*(-32 + 8*cos(Cycle)) translate <0,0,.5> }
  #for (Side, -1, 1, 2)
    union {
      sphere { <.19,.11,-.38>, .062 Paint(Ink, Lacquer) }
      cylinder { <.11,.18,-.42>, <.27,.235,-.33>, .02 Paint(<1,.72,.1>, Chalk) }
      object { Ball(<.3,-.03,-.35>, <.085,.05,.04>) Paint(<1,.68,.66>, Chalk) }
      object {
        Fin(.66, 26, <.85,.52,.4>, Dark) rotate z*(-82 + 44*sin(Cycle)) translate <.36,-.02,.1>
      }
      #for (Toe, -1, 1)
        cylinder { <.14,-.45,-.2>, <.14 + Toe*.05, -.6, -.3>, .018 Paint(Dark, Chalk) }
      #end
      scale <Side,1,1>
    }
  #end
  translate y*-.04*sin(Cycle)
}
