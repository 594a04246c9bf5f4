// Mossy granite masonry, shared by everything that shots cannot break.
#include "shapes.inc"

#declare Granite = pigment {
  granite scale .9 color_map { [0 srgb <.78,.77,.78>] [.7 srgb <.6,.61,.66>] }
}
#declare Mossy = pigment {
  bozo scale .28 turbulence .5 pigment_map { [.58 Granite] [.68 srgb <.42,.58,.3>] }
}
#declare Stone = texture {
  pigment { slope y pigment_map { [.58 Granite] [.7 Mossy] } }
  normal { granite .12 scale .4 }
  finish { Matte emission .22 specular .12 }
}

#macro Block(Bottom, Top, Half)
  superellipsoid { <.14,.14> scale <Half, (Top - Bottom)/2, Half> translate y*(Top + Bottom)/2 }
#end

// A hollow-curved roof with upturned corners.
#macro Roof(Sides, Eave, Reach, Rise)
  #local Rim = function(Along) { .15*Reach*pow(abs(Along), 2.5) }
  #local Face = mesh {
    #for (Col, -4, 3) #for (Row, -2, 5)
      #local Corner = array[4];
      #for (Index, 0, 3)
        #local Along = (Col + mod(Index, 2))/4;
        #local Level = Row + div(Index, 2);
        #local Out = (Level = -2 ? .2 : 1 - max(Level, 0)/7);
        #local Corner[Index] = <Along*Out*Reach*sin(pi/Sides),
          Eave + Rim(Along)*Out*Out + (Level < 0 ? -.11 : Rise*pow(Level/6, 1.6)),
          -Out*Reach*cos(pi/Sides)>;
      #end
      triangle { Corner[0], Corner[1], Corner[3] } triangle { Corner[0], Corner[3], Corner[2] }
    #end #end
  }
  #for (Turn, 1, Sides)
    object { Face rotate y*Turn*360/Sides }
    object {
      Strand(<0, Eave + Rise, -Reach*.14>, <0, Eave + Rise*.3, -Reach*.45>,
        <0, Eave + .06, -Reach*.8>, <0, Eave + Reach*.18, -Reach*.97>, .04, .04, .06)
      rotate y*(Turn + .5)*360/Sides
    }
  #end
#end

#macro Jewel(Height, Size)
  sphere { y*Height, Size }
  cone { y*(Height + Size*.6), Size*.78, y*(Height + Size*1.7), 0 }
#end
