// Slabs of drift ice, heaped by the wind and capped with snow.
#include "ice.inc"
Frame(y*1.36, 3.4)

#for (Slab, -3, 3)
  #local Tall = (2.5 - abs(Slab + FrameIndex - .5)*.55)*(.75 + .25*rand(Dice));
  union {
    intersection {
      box { <-1,-.3,-1>, <1,Tall,1> }
      #for (Facet, 0, 6)
        plane { <1, rand(Dice)*.14, 0>, .6 + rand(Dice)*.12 rotate y*Facet*51.4 }
      #end
      texture { Ice }
    }
    blob {
      threshold 1 Lump(y*Tall, <.6,.2,.6>)
      #for (Drip, 0, 4)
        Lump(vrotate(<.48, Tall - .08, 0>, y*Drip*45), <.14, .1 + .2*rand(Dice), .14>)
      #end
      texture { Snow }
    }
    rotate <-6, 0, Slab*-4 + rand(Dice)*14 - 7> translate <Slab*.62, 0, -.4*abs(Slab)*rand(Dice)>
    clipped_by { plane { -y, 0 } }
  }
#end
object { union { Drift(2.2) } scale <1.25,.6,.7> translate z*-.7 }
