// A mirror of ice in a frame of gold. A gleam crosses it; Flashing = 1 lights it up.
#include "ice.inc"
Frame(<0,0,0>, 2.6)

cylinder {
  0, z*.1, .8
  #if (Flashing)
    pigment { spherical color_map { [.2 srgb <1,.7,.2>] [.6 srgb White] } }
  #else
    pigment {
      gradient <-1,1,0> scale 2.4 phase .4 + clock
      color_map {
        [0 srgb <.36,.44,.78>] [.4 srgb <.7,.82,.98>] [.4 srgb White] [.52 srgb White]
        [.52 srgb <.7,.84,1>] [.57 srgb <.7,.84,1>] [.57 srgb White] [.6 srgb White]
        [.6 srgb <.64,.8,.98>] [1 srgb <.36,.44,.78>]
      }
    }
  #end
  finish { emission 1 diffuse 0 }
}
torus { .8, .085 rotate x*90 texture { Gilt } }
#for (Petal, 0, 11)
  object { Crystal(.48 - mod(Petal, 2)*.18, .15) translate <0,.78,.15> rotate z*Petal*30 }
  #if (mod(Petal, 2) = 0) sphere { vrotate(<0,.8,-.07>, z*Petal*30), .075 Glazed(Shu) } #end
#end
