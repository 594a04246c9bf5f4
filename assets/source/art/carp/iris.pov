// Irises, the flower of the festival, or (Rice = 1) a row of newly planted rice.
#include "shapes.inc"
Stand(1.4)

#macro Tuft(Across, Height, Blades, Green)
  #for (Blade, -Blades, Blades)
    object {
      Lock(Height*(1 - .12*abs(Blade)), .06, Blade*.1, Blade, Green*<.6,.85,1>, Green)
      rotate z*-Blade*7 translate <Across + Blade*.04, 0, abs(Blade)*.02>
    }
  #end
#end

#if (Rice)
  #for (Clump, -2, 2) Tuft(Clump*.85, .62, 2, <.6,.9,.25>) #end
#else
  Tuft(0, 1, 4, <.35,.78,.3>)
  #for (Stem, -1, 1)
    union {
      #for (Petal, 0, 2)
        object { Ball(y*-.12, <.085,.15,.03>) rotate z*(Petal - 1)*72 }
        object { Ball(<0,-.08,-.04>, <.022,.06,.02>) rotate z*(Petal - 1)*72 Paint(<1,.9,.3>, Lit) }
      #end
      Ball(y*.11, <.055,.13,.03>)
      translate <Stem*.33, 1.02 - abs(Stem)*.25, -.2> Paint((FrameIndex ? <1,.9,.3> : <.3,.35,.95>), Paper)
    }
  #end
#end
