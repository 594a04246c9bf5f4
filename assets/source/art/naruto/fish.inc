// Fins for the fish.
#include "shapes.inc"

// A ribbed fan that grows up the y axis. Fork shortens its middle rays.
#macro Fin(Length, Spread, Fork, Rays, Root, Tip)
  union {
    #for (Ray, 0, Rays)
      #local End = vrotate(y*Length*(1 - Fork*sin(pi*Ray/Rays)), z*Spread*(Ray/Rays - .5));
      cone { 0, .022, End, .014 Paint(Root*.75, Glaze) }
      #if (Ray > 0)
        #local Notch = (End + Before)*.465;
        triangle { 0, Before, Notch } triangle { 0, Notch, End }
      #end
      #local Before = End;
    #end
    pigment { onion scale Length*1.02 color_map { [.25 srgb Root] [.9 srgb Tip] } }
    finish { Paper emission .6 diffuse .45 }
  }
#end
