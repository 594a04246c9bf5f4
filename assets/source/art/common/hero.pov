// The traveller, in any pose of hero_poses.inc. One scene unit is 40 field units.
#include "studio.inc"
#include "cloth.inc"
#include "hero_poses.inc"
#include "hero_parts.inc"
Frame(<0, 0, 0>, 5)
#declare ViewAxis = vnormalize(<0, -1.6, 12>);
#declare ScreenUp = vcross(ViewAxis, x);

// On foot the lower sole stands on the ground, 55 field units below the anchor.
#if (OnFoot)
  #declare Lowest = 0;
  #for (Side, 0, 1) #for (Toe, -1, 1, 2)
    #declare Sole = Ankle(Side)+vrotate(<0, -.15, .07+.21*Toe>, FootTurn(Side));
    #declare Lowest = min(Lowest, vdot(vrotate(Sole, Lean), ScreenUp)-.04);
  #end #end
  #declare Shift = ScreenUp*(-55/40-Lowest);
#end

#macro Figure()
  union {
    union {
      Coat()
      union { Head() rotate Nod translate <0, 1.03, .04> }
      #for (Side, 0, 1) Arm(Side) WholeLeg(Side) #end
      object { Fan() rotate FanTurn translate Hand[1] }
      rotate Lean
    }
    #local Outward = (cos(radians(Tails.x)) > 0 ? 1 : -1);
    #local Knot = vrotate(<(FacingCamera ? -.2 : .2)*Outward, .58, -.33>, Lean);
    union {
      sphere { Knot, .13 Dye(Vermilion, Silk) }
      object { Streamer(Knot, Tails.x, Tails.y, Tails.z, .16, 0) Wear(ScarfCloth) }
      object {
        Streamer(Knot-z*.03, Tails.x-14*Outward, -10*Outward, Tails.z*.76, .13, 2.2) Wear(ScarfCloth)
      }
      // Seen from the front, the tails stream away from the camera.
      #if (FacingCamera) translate -Knot scale <1, 1, -.4> translate Knot #end
    }
    translate Shift
  }
#end

#declare Inking = false;
Figure()

// Ink copies, nudged aside and set back, show only where one part passes in front of another.
#declare Inking = true;
#declare LineWork = object { Figure() Paint(<30, 20, 48>/255, finish { emission 1 diffuse 0 }) no_shadow }
#for (Turn, 0, 315, 45)
  object { LineWork translate vaxis_rotate(x*.02, ViewAxis, Turn)+ViewAxis*.13 }
#end
