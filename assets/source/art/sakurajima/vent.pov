// The mouth of a geyser.
#include "basalt.inc"
Frame(y*.25, 1.92)

union {
  #for (Stone, 0, 10)
    object { Boulder() scale <.42, .3 + rand(Dice)*.15, .42> translate <1,.15,0>
      rotate y*Stone*360/11
      Basalt(.5, .04) }
  #end
  cylinder { 0, y*.3, .9
    pigment { cylindrical color_map { [.1 srgb Fire[0]] [.4 srgb Fire[1]] [.7 srgb Fire[2]] } }
    finish { emission 1 diffuse 0 } }
  rotate x*-12
}
