// A castle keep sculpted in sand.
#include "sand.inc"
Stand(7.4)

union {
  #for (Course, 0, 3) #for (Face, 0, 3) #for (Block, -2, 1)
    #local Half = 1.2 - Course*.08;
    superellipsoid {
      <.3,.3> scale <Half/4,.17,.3> translate <(Block + .5)*Half/2, .17 + Course*.33, .3 - Half>
      rotate y*Face*90 texture { Sand }
    }
  #end #end #end
  #for (Level, 0, 3) Storey(1.3 + Level*1.12, .88 - Level*.13, .8) #end
  cone { y*5.8, .45, y*6.15, .05 texture { Tiles } }
  rotate y*24
}
cylinder { y*6, y*6.8, .035 texture { Soot } }
triangle { y*6.8, y*6.35, <.75,6.55,0> Lit(Shu) }
