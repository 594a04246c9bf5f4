// The traveller's head and shoulders. The frame is the whole of an adaptive icon's layer.
#include "studio.inc"
#include "cloth.inc"
#declare Pose = 4;
#include "hero_poses.inc"
#include "hero_parts.inc"
Frame(<.05, 1.5, 0>, 3.5)
light_source { <2, -3, -20> srgb <1, .85, .7>*.4 shadowless }

#declare HatTilt = <-16, 0, 3>;
#declare HatLift = .03;
#for (Side, 0, 1)
  #declare Elbow[Side] = <Side*1.24-.62, -.1, .05>;
  #declare Hand[Side] = <Side*1.5-.75, -.6, .1>;
#end

#macro Bust()
  union {
    union {
      Coat() Arm(0) Arm(1)
      union { Head() rotate <-3, 0, -7> translate <0, 1.03, .04> }
      rotate y*172
    }
    #local Knot = <.2, .56, .33>;
    object { Streamer(Knot, 0, 18, 1.05, .12, 0) Wear(ScarfCloth) translate z*.5 }
  }
#end

#declare Inking = false;
Bust()

// Ink copies, as in hero.pov, but finer.
#declare Inking = true;
#declare LineWork = object { Bust() Paint(<30, 20, 48>/255, finish { emission 1 diffuse 0 }) no_shadow }
#for (Turn, 0, 330, 30)
  object { LineWork translate vrotate(x*.012, z*Turn)+<0, -1.6, 12>*.011 }
#end
