// The Hundred Plates: rimstone pools that spill into one another.
#include "calcite.inc"
Frame(y*.9, 3.6)

#macro Pool(Centre, Size)
  union {
    cylinder { y*-.42, 0, Size*.98 }
    #for (Fold, 0, 25)
      #local Out = vrotate(x*Size*(1 + .05*sin(Fold*1.1 + Size*20)), y*(Fold*8.4 - 15));
      sphere { Out, .1 }
      cone { Out, .1, Out*1.05 - y*.42, .06 }
    #end
    torus { Size, .07 }
    cylinder { 0, y*.02, Size*.96
      pigment { cylindrical scale Size color_map { [.1 srgb <.05,.55,.75>] [.7 srgb <.45,1,.92>] } }
      finish { emission .95 diffuse .05 } }
    Flowstone(<.66,.52,.48>, <1,.9,.72>) translate Centre
  }
#end
union {
  #for (Level, 0, 3) #for (Place, 0, 3 - Level)
    Pool(<(Place - (3 - Level)/2)*1.45 + rand(Dice)*.3 - .15, .4 + Level*.4,
      Level*.75 + rand(Dice)*.35>,
      .72 + rand(Dice)*.22)
  #end #end
  rotate x*-11
}
