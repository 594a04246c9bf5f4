// A stand of slim bamboo behind a brushwood fence.
#include "bamboo.inc"
Stand(13)

#for (Cane, 0, 11)
  #local Across = (Cane - 5.5)*.43 + .2*rand(Dice);
  #local Near = mod(Cane*5, 3)/2;
  #local Height = 10.8 - abs(Across)*.65 + .9*rand(Dice);
  #local Lean = -Across*1.3 + 3*rand(Dice) - 1.5;
  object {
    Culm(Height, .085 + .05*Near, 1, <.1,.4,.3> + Near*<.22,.24,0>)
    rotate z*Lean translate <Across, 0, 1 - Near*1.4>
  }
  #for (Count, 1, 15)
    #local Rise = rand(Dice);
    Spray(vrotate(<1.3*rand(Dice) - .65, Height - 3.6*(1 - Rise) + .3, 0>, z*Lean)
      + <Across, 0, .6 - Near*1.4 - .4*rand(Dice)>, 1.05, Rise*.5 + Near*.3)
  #end
#end
#for (Twig, -22, 22)
  cylinder {
    0, y*(1.15 + .16*rand(Dice)), .075 translate <Twig*.13,0,-.9>
    Paint(<.55,.36,.22> + rand(Dice)*<.16,.13,.06>, Paper)
  }
#end
#for (Rail, 0, 1)
  cylinder { x*-3, x*3, .065 translate <0, .35 + Rail*.5, -1> Paint(<.9,.75,.4>, Glaze) }
#end
