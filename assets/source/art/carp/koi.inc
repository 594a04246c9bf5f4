// A carp streamer that runs from its mouth at the origin to its tail at z = -1.
#include "shapes.inc"

// The middle of the body, and its radius, V of the way to the tail.
#macro Spine(V, Phase) <.075*V*sin(V*5.5 - Phase), .02*V*cos(V*4 - Phase), -V> #end
#macro Girth(V) (.05 + .115*sin(pi*pow(min(V/.92, 1)*.92 + .04, .72))) #end

#macro Koi(Dye, Pale, Phase)
  union {
    #local Plate = sphere {
      0, 1
      pigment { cylindrical scale 1.02 color_map {
        [.08 srgb Dye*.45] [.1 srgb <1,.85,.3>] [.24 srgb <1,.85,.3>] [.26 srgb White] [.38 srgb Pale] [.6 srgb Dye]
      } }
      finish { Paper emission .5 diffuse .55 } scale <1,.1,1.15> no_shadow
    }
    #for (Step, 0, 40)
      #local V = .1 + Step*.0185;
      sphere { Spine(V, Phase), Girth(V)*.97 Rimmed(Dye, Dye*.6) finish { Glaze } }
    #end
    #for (Row, 0, 8) #for (Col, 0, 11)
      #local V = .29 + Row*.066;
      object {
        Plate scale .022 + Girth(V)*.2 rotate x*(10 - Row) translate y*Girth(V)*1.02
        rotate z*(Col + Row/2)*30 translate Spine(V, Phase)
      }
    #end #end
    torus { Girth(.24), .016 rotate x*90 translate Spine(.24, Phase) Paint(White, Paper) }
    torus { .085, .02 rotate x*90 translate z*.005 texture { Gilt } }
    #for (Side, -1, 1, 2)
      union {
        object { Eye(.062, .062, <.1,.45,.9>, <0,0,0>) translate z*-.145 rotate x*EyeLift rotate y*-EyeTurn translate z*-.11 }
        #for (Ray, 0, 3)
          object {
            Lock(.24 - Ray*.02, .04, .1, Phase + Ray, Dye, <1,.88,.4>)
            rotate z*(-100 - Ray*15 + 10*sin(Phase)) rotate x*FinTilt translate <.13, Ray*-.004, -.28>
          }
        #end
        scale <Side,1,1>
      }
    #end
    #for (Ray, -4, 4)
      object {
        Lock(.2 + abs(Ray)*.035, .045, 0, Phase, Dye, <1,.88,.4>)
        translate z*abs(Ray)*.003 rotate z*(180 + Ray*11 + 16*cos(5 - Phase)) rotate x*90 rotate z*TailRoll
        translate Spine(.85, Phase)
      }
    #end
  }
#end
