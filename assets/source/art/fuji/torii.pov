// A vermilion gate. The opening (x within 2.35, y below 4.7) is kept clear for the hero.
#include "shapes.inc"
Stand(7.8)

#declare Vermilion = texture { pigment { srgb <.95,.25,.1> } finish { Lacquer emission .26 } }
#declare Black = Paint(<.17,.15,.24>, Lacquer)

// A lintel whose ends sweep upwards and are cut on the slant.
#macro Lintel(Base, Reach, Height, Depth)
  prism {
    -Depth, Depth, 83
    #for (Step, 0, 82)
      #local Upper = (Step > 40 & Step < 82);
      #local Across = (Upper ? 61 - Step : mod(Step, 82) - 20)/20*(Reach + Upper*Height*.4);
      , <Across, Base + Upper*Height + .42*pow(abs(Across)/4.3, 2.6)>
    #end
    rotate x*-90
  }
#end

object { Lintel(5.9, 3.85, .36, .26) texture { Vermilion } }
object { Lintel(6.24, 4.02, .06, .33) texture { Gold } }
object { Lintel(6.3, 4.17, .27, .42) texture { Black } }
superellipsoid { <.12,.12> scale <3.65,.22,.15> translate y*5.02 texture { Vermilion } }

#for (Side, -1, 1, 2)
  union {
    cone { 0, .35, y*5.9, .32 texture { Vermilion } }
    cylinder { 0, y*.85, .36 texture { Black } }
    cylinder { y*5.72, y*5.98, .42 texture { Black } }
    torus { .33, .045 translate y*.87 texture { Gold } }
    torus { .33, .03 translate y*.14 translate z*-.02 texture { Gold } }
    torus { .31, .045 translate y*5.66 texture { Gold } }
    box { <-.58,5.22,-.12>, <.58,5.36,.12> texture { Black } }
    box { <.82,4.79,-.17>, <.97,5.25,.17> texture { Gold } }
    translate x*2.7 scale <Side,1,1>
  }
  // The sacred rope, twisted from two cords, with folded paper streamers.
  #for (Step, 0, 70) #for (Cord, 0, 1)
    #local Across = .3 + Step*.03;
    #local Twist = Step*.33*Side + Cord*pi;
    sphere {
      <Side*Across, 5.66 - .3*sin(pi*Step/70) + .06*sin(Twist), -.3 + .06*cos(Twist)>, .078
      Paint(<1, .86 - .1*Cord, .55 - .15*Cord>, Matte)
    }
  #end #end
  #for (Streamer, 0, 1) #for (Fold, 0, 2)
    box {
      <-.08,-.2,0>, <.08,0,.01> rotate z*-18
      translate <Side*(1 + Streamer*.75) + .05*Fold, 5.38 - .14*Fold, -.42 - .02*Fold>
      Paint(White, finish { Matte emission .4 })
    }
  #end #end
  #for (Crest, 1, 2)
    object { Blossom(Shu) scale .14 rotate x*-90 texture { Gold }
      translate <Side*Crest*1.35, 6.04 + .11*(Crest - 1), -.3> }
  #end
#end

// The plaque shows the mountain under the sun.
#declare Picture = pigment { srgb <.13,.2,.52> }
PaintDot(0, .24, .12, .12, <1,.35,.15>)
#declare Peak = cone { y*-.36, .33, y*.05, .06 scale <1,1,99> }
Coat(Peak, <.45,.65,.95>)
#declare Snow = intersection { object { Peak } plane { -y, .12 } }
Coat(Snow, White)
union {
  superellipsoid { <.2,.2> scale <.42,.58,.06> texture { Gold } }
  box { <-.31,-.46,-.08>, <.31,.46,0> pigment { Picture } finish { Matte emission .4 } }
  translate <0,5.58,-.5>
}
