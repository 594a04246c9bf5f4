// A rice bale, end on, or (Cask = 1) a sake cask in its straw jacket. Both stack in rows.
#include "shapes.inc"
Stand(2.1)

#if (Cask)
  #declare Picture = pigment { srgb <1,.95,.8> }
  #declare Dye = FiveColours[(FrameIndex = 2 ? 4 : FrameIndex)];
  PaintDot(0, .88, .5, .5, Dye)
  #for (Petal, 0, 2) PaintDot(.22*sin(Petal*.4*pi), .88 + .22*cos(Petal*.4*pi), .14, .14, White) #end
  PaintDot(0, .88, .11, .11, <1,.75,.15>)
  superellipsoid { <1,.45> rotate x*90 scale <.86,.85,.8> translate y*.87 pigment { Picture } finish { Glaze } }
  #for (Hoop, 0, 1)
    #macro Course(T) <.82*cos(T*pi), .26 + Hoop*1.28, -.76*sin(T*pi)> #end
    Rope(6, .085, Straw, Straw*.8)
  #end
  #for (Side, -1, 1, 2) cylinder { <Side*.62,.26,-.56>, <Side*.62,1.54,-.56>, .05 Paint(Straw*.85, Paper) } #end
#else
  union {
    superellipsoid {
      <1,.5> scale .84
      pigment { radial frequency 26 rotate x*90 color_map { [0 srgb Straw*.75] [.4 srgb Straw] [1 srgb <1,.86,.5>] } }
      finish { Paper }
    }
    torus { .52, .055 rotate x*90 translate z*-.82 Paint(Shu, Paper) }
    #for (Tie, 0, 7)
      object { Strand(<0,.52,-.83>, <0,.8,-.8>, <0,.87,-.5>, <0,.85,.5>, .04, .04, .04) rotate z*Tie*45 Paint(Shu, Paper) }
    #end
    object { Blossom(Shu) scale .3 rotate x*-90 translate z*-.87 texture { Gilt } }
    rotate y*14 translate y*.9
  }
#end
