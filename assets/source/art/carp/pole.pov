// A family of carp on a pole, under a wind wheel and a five-coloured streamer.
#declare EyeLift = 8; #declare EyeTurn = 90; #declare FinTilt = 10; #declare TailRoll = 90;
#include "koi.inc"
Stand(9)

cylinder { 0, y*7.9, .075 Paint(<.9,.75,.42>, Glaze) }
union {
  #for (Vane, 0, 7) cone { 0, .02, y*.36, .085 rotate z*(Vane + clock)*45 } #end
  translate <0,7.95,-.1> texture { Gilt }
}
#for (Ribbon, 0, 4)
  object {
    Lock(2.7, .13, 0, Cycle + Ribbon*.5, FiveColours[Ribbon], FiveColours[Ribbon])
    rotate z*(-88 - Ribbon*2) translate <.1, 7.45 - Ribbon*.12, -Ribbon*.05>
  }
#end
#declare Dyes = array[3] { <.16,.18,.32>, <.95,.16,.1>, <.1,.45,.95> };
#for (Fish, 0, 2)
  object {
    Koi(Dyes[Fish], Dyes[Fish]*.5 + .5, Cycle + Fish*2) scale 3.3 - Fish*.45
    rotate y*-90 rotate z*(-7 + 4*sin(Cycle + Fish*2)) translate <.18, 6.2 - Fish*1.25, 0>
  }
#end
