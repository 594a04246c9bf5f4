// The shared modelling tools, and the surf that everything here stands in.
#include "../kyoto/shapes.inc"

#declare Foam = texture { Rimmed(White, <.55,.82,.95>) finish { emission .62 diffuse .45 } }

// A collar of foam round something that stands in the sea.
#macro Surf(Wide, Deep, Size)
  union {
    #for (Turn, -15, 195, 34*Size/Wide)
      #local Swell = Size*(.55 + .6*rand(Dice));
      sphere { <Wide*cos(radians(Turn)), Swell*.3, -Deep*sin(radians(Turn))>, Swell }
    #end
    clipped_by { plane { -y, 0 } } texture { Foam }
  }
#end
