// A mushroom of limestone, undercut by the tide, with a cap of scrub.
#include "islet.inc"
Stand(6.4)

#declare Rock = texture {
  pigment {
    gradient y turbulence .18 scale .9
    color_map { [0 srgb <.62,.58,.6>] [.12 srgb <.84,.8,.72>] [.9 srgb <.72,.68,.66>] }
  }
  finish { Matte emission .36 }
}
#macro Girth(Level) (.55 + .85*pow(abs(Level - .9)/3.2, 1.2)) #end
union {
  #for (Boulder, 0, 110)
    #local Level = Boulder*.039;
    superellipsoid {
      <.5,.5> scale <.42,.3,.4>*(.8 + .5*rand(Dice)) rotate Scatter()*16
      translate <Girth(Level) - .25, Level + .2, 0> rotate y*mod(Boulder*77, 200) - y*10
    }
  #end
  cone { 0, .4, y*4.4, 1 }
  texture { Rock }
}
Leafage(<-.55,4.45,-.2>, <.95,.75,.9>, 150, .22)
Leafage(<.55,4.5,-.2>, <.95,1,.9>, 170, .22)
#for (Vine, 0, 4) #for (Leaf, 0, 2 + mod(Vine*3, 5))
  object {
    Ball(0, <.15,.1,.04>) rotate z*(mod(Leaf, 2)*100 - 50) Glazed(<.25,.7,.25>)
    translate <Vine*.5 - 1, 4.4 - Leaf*.17, -1.5>
  }
#end #end
Foam(1)
