// A flying fish, head on, with its fins spread as wings.
#include "fish.inc"
Frame(y*.19, 1.7)

#declare Picture = pigment { gradient y translate y*-.5 scale 1.4
  color_map { [.42 srgb White] [.5 srgb <.4,.92,.85>] [.72 srgb <.05,.55,.55>] } }
union {
  object { Ball(z*.3, <.38,.4,.9>) pigment { Picture } finish { Glaze emission .4 } }
  object { Fin(.62, 60, .4, 4, <.05,.55,.55>, <1,.85,.25>) rotate z*16*cos(Cycle) translate <0,.15,1> }
  #for (Side, -1, 1, 2)
    union {
      object { Fin(1.1, 46, -.03, 6, <1,.55,.1>, <1,.97,.5>) rotate z*(-74 + 22*sin(Cycle)) translate <.22,.04,.1> }
      object { Fin(.45, 36, 0, 3, <1,.55,.1>, <1,.97,.5>) rotate z*(-132 + 10*sin(Cycle)) translate <.2,-.15,.4> }
      object { Eye(.16, .17, <1,.5,.1>, <-.2,-.05,0>) rotate y*-20 translate <.24,.13,-.44> }
      object { Strand(<.05,.2,-.6>, <.15,.26,-.6>, <.3,.33,-.55>, <.44,.38,-.4>, .02, .045, .015) Paint(Ink, Matte) }
      scale <Side,1,1>
    }
  #end
  torus { .09, .045 rotate x*90 scale <1.2,1,1> translate <0,-.1,-.62> Paint(Shu, Glaze) }
  sphere { <0,-.1,-.55>, .09 Paint(Ink, Matte) }
}
