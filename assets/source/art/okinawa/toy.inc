// Glazes and features for toy creatures.
#include "../fuji/shapes.inc"

#declare Glaze = finish { Lacquer emission .34 diffuse .7 }
#declare Chalk = finish { emission .4 diffuse .62 }
#macro Glazed(Tint) texture { Rimmed(Tint, Tint*<.66,.5,.62>) finish { Glaze } } #end
#declare Gilt = texture { Rimmed(<1,.82,.25>, <.75,.38,.08>) finish { Glaze specular 1 } }

// An eye of radius 1 that faces -z and looks towards Gaze.
#macro Eye(Iris, Gaze)
  union {
    object { Ball(0, <1.12,1.12,.4>) Paint(Ink, Matte) }
    object { Ball(z*-.08, <1,1,.55>) Paint(White, finish { Glaze emission .62 diffuse .45 }) }
    object { Ball(Gaze - z*.52, <.62,.62,.2>) Paint(Iris, Glaze) }
    object { Ball(Gaze - z*.62, <.43,.43,.16>) Paint(Ink, Matte) }
    sphere { Gaze + <-.18,.16,-.76>, .14 Paint(White, finish { emission 1 }) }
    no_shadow
  }
#end

// A fan of rays about the y axis, Open degrees to either side.
#macro Fin(Length, Open, Root, Tip)
  union {
    #for (Ray, -3, 3)
      sphere { y*.5, .5 scale <.1 + Open/170, 1, .1> rotate z*Ray*Open/3 }
    #end
    pigment { onion color_map { [.55 srgb Root] [.8 srgb Tip] } scale 1.02 }
    finish { Glaze emission .45 } scale Length
  }
#end

// A snail-shell curl of radius 1 that faces -z.
#macro Whorl(Tint, Groove)
  union {
    object { Ball(0, <.92,.92,.55>) Paint(Groove, Glaze) }
    union {
      #for (Step, 0, 30)
        #local Out = .04 + Step*.026;
        #local Here = vrotate(x*Out, z*Step*22) - z*(.62 - .6*Out*Out);
        sphere { Here, .18 }
        #if (Step > 0) cylinder { Last, Here, .18 } #end
        #local Last = Here;
      #end
      Glazed(Tint)
    }
  }
#end
