// A cluster of glowing calcite, which shots can break.
#include "../tottori/toys.inc"
Frame(y*1.6, 4.2)

#declare Deep = (FrameIndex ? <.1,.3,.85> : <.03,.55,.55>);
#declare Bright = (FrameIndex ? <.6,.88,1> : <.6,1,.8>);
#macro Point(Length, Girth)
  intersection {
    #for (Facet, 0, 5)
      plane { x, Girth rotate y*Facet*60 }
      plane { <1,.6,0>, 0 translate y*Length rotate y*Facet*60 }
    #end
    plane { -y, 0 }
    bounded_by { cylinder { 0, y*Length, Girth*1.2 } }
    pigment { gradient y scale Length*1.01 color_map { [.1 srgb Deep] [.9 srgb Bright] } }
    finish { emission .42 diffuse .7 specular .6 } no_shadow rotate y*rand(Dice)*60
  }
#end
object { Point(3.5, .38) rotate z*(4 - FrameIndex*9) }
#for (Side, -1, 1, 2) #for (Shard, 1, 3)
  object { Point(2.9 - Shard*.55 + rand(Dice)*.4, .32 - Shard*.04) rotate z*Side*-Shard*14
    translate <Side*.25, .1, -.22*Shard> }
#end #end
#for (Stone, -2, 2) object { Ball(<Stone*.33,.1,-.8>, <.3, .18 + rand(Dice)*.1, .3>)
  Glazed(<.3,.3,.5>) } #end
