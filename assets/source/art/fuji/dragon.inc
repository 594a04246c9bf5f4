// The jade dragon's colours and the parts that its head and body share.
#include "shapes.inc"

#declare Jade = <.08,.68,.52>;
#declare DeepJade = <.02,.3,.34>;
#declare Glaze = finish { Lacquer emission .3 diffuse .72 }
#declare Hide = texture { Rimmed(Jade, DeepJade) finish { Glaze } }
#declare Ivory = texture {
  Rimmed(<1,.98,.9>, <.7,.6,.55>) finish { Glaze emission .5 diffuse .55 }
}
#declare Gilt = texture {
  Rimmed(<1,.8,.25>, <.72,.36,.08>) finish { emission .36 diffuse .66 specular .9 roughness .025 }
}
#declare Ember = <.9,.17,.08>;
#declare Flame = <1,.5,.08>;
#declare Spark = <1,.88,.3>;

// One scale of radius 1, facing -z, with a pale lip at the top.
#declare Plate = sphere {
  0, 1
  pigment { cylindrical rotate x*90 scale 1.02 color_map {
    [.06 srgb DeepJade*.8] [.14 srgb <.55,.92,.62>] [.3 srgb Jade] [.9 srgb <.03,.5,.46>]
  } }
  finish { Glaze specular .45 }
  scale <1,1.15,.22>
}

// A unit ball shingled in rings that run away from the camera.
#declare ScaledBall = union {
  sphere { 0, .95 Paint(DeepJade, Glaze) }
  #for (Row, 0, 11)
    #local Latitude = 84 - Row*12.5;
    #local Around = 2*ceil(9.5*cos(radians(Latitude)));
    #for (Col, 1, Around)
      object {
        Plate scale .19 rotate x*14 translate z*-.96
        rotate x*Latitude rotate y*(Col + Row/2)*360/Around
      }
    #end
  #end
}
