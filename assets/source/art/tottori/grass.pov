// Dune grass bent by the sea wind; the second frame is rakkyo in flower.
#include "toys.inc"
Stand(1.5)

#for (Blade, -6, 6)
  object {
    Lock(.75 + rand(Dice)*.45 - abs(Blade)*.04, .06, -.25, Blade, <.12,.45,.25>, <.6,.8,.3>)
    rotate z*Blade*8 translate <-Blade*.025, 0, rand(Dice)*.2>
  }
#end
#if (FrameIndex)
  #for (Head, -1, 1) #for (Floret, 1, 12)
    sphere { <Head*.36 - .05, .95 - abs(Head)*.2, -.2> + Scatter()*.1, .065 Glazed(<.6,.52,.98>) }
  #end #end
#end
