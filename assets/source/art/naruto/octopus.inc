// The octopus's skin and arms.
#include "shapes.inc"

#declare Boiled = <1,.3,.16>;
#declare Skin = texture { Rimmed(Boiled, <.62,.06,.12>) finish { Glaze } }
#declare Sucker = union {
  torus { .7, .3 rotate x*90 Paint(<1,.92,.75>, Glaze) }
  object { Ball(0, <.7,.7,.2>) Paint(<.9,.45,.35>, Paper) }
}

// An arm that starts up the y axis and curls to the left through Bend degrees, tightest at its tip.
#macro Tentacle(Length, Girth, Bend)
  union {
    #local Here = <0,0,0>;
    #local Next = 0;
    #for (Step, 0, 69)
      #local T = Step/70;
      #local Radius = Girth*(1 - .84*T);
      #local Way = vrotate(y, z*Bend*T*T);
      sphere { Here, Radius texture { Skin } }
      #if (T*Length >= Next)
        object { Sucker scale Radius*.46 translate Here + vrotate(Way, z*90)*Radius*.42 - z*Radius*.92 }
        #local Next = Next + Radius*1.15;
      #end
      #local Here = Here + Way*Length/70;
    #end
  }
#end
