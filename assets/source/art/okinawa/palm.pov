// A coconut palm on its own hump of sand. The frames lean opposite ways.
#include "islet.inc"
Stand(7.6)

#declare Lean = (FrameIndex = 0 ? 1 : -1);
#macro Trunk(T) <Lean*(.55*sin(T*2.6) - .3*T*T), 5.3*T, 0> #end
#declare Crown = Trunk(1);

Islet(1.35)
#for (Joint, 0, 17)
  cone {
    Trunk(Joint/18), .25 - Joint*.006, Trunk((Joint + 1.1)/18), .31 - Joint*.0075
    Paint(<.74,.52,.3> - mod(Joint, 2)*.08, Chalk)
  }
#end
#for (Nut, 0, 3)
  sphere { Crown + vrotate(<.3,-.28,0>, y*(15 + Nut*50)), .21 Glazed(<.95,.62,.14>) }
#end

#macro Rib(T, Rise) <2.45*T*(1 - Rise*.09), Rise*T*1.05 - 1.65*T*T, 0> #end
#for (Frond, 0, 14)
  #local Rise = .5 + mod(Frond, 3)*1.15 + rand(Dice)*.25;
  union {
    #for (Step, 1, 15)
      #local T = Step/15;
      #local Long = .2 + .62*sin(pi*pow(T, .8)*.92);
      cylinder { Rib(T - 1/15, Rise), Rib(T, Rise), .04 Paint(<.75,.88,.3>, Chalk) }
      #for (Side, -1, 1, 2)
        sphere {
          y*-.5, .5 scale <.21, Long, .05> rotate z*(14 + T*26) rotate x*Side*42
          translate Rib(T, Rise)
        }
      #end
    #end
    pigment { srgb <.04,.5,.26> + Rise*<.13,.1,-.02> } finish { Glaze emission .42 specular .2 }
    rotate y*(Frond*24*7 + 8 + FrameIndex*20) translate Crown
  }
#end
Leafage(<-Lean*.55,.15,-.2>, <.45,.4,.35>, 60, .17)
