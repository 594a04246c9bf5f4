// A knot of people under a string of lanterns.
#include "festival.inc"
Stand(4)

#for (Side, -1, 1, 2) cylinder { x*Side*1.9, <Side*1.9,3.6,0>, .055 texture { Timber } } #end
object {
  Strand(<-1.9,3.55,0>, <-.7,3,0>, <.7,3,0>, <1.9,3.55,0>, .02, .02, .02) texture { Timber }
}
#for (Index, -2, 2)
  object {
    Chochin(mod(Index + 2 + FrameIndex, 2)) scale .25
      translate <Index*.72, 2.82 + Index*Index*.06, 0>
  }
  object {
    Watcher(Dyes[mod(Index + 2 + FrameIndex*2, 5)]) scale .8 + .35*rand(Dice)
    rotate <0, 50*rand(Dice) - 25, 10*rand(Dice) - 5>
      translate <Index*.68, 0, -.5*mod(Index + 2, 2)>
  }
#end
