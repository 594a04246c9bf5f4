// A pine that the lava has killed, still alight at its tips.
#include "basalt.inc"
Stand(6.2)

#macro Bough(From, Angle, Length, Girth, Forks)
  #local To = From + vrotate(y*Length, z*Angle);
  object {
    Strand(From, (From*2 + To)/3 + Scatter()*.22, (From + To*2)/3 + Scatter()*.22, To, Girth,
      Girth*.75, Girth*.6)
    Basalt(<.3,.7,.3>, .035)
  }
  #if (Forks > 0)
    Bough(To, Angle*.7 + 30 + rand(Dice)*14, Length*.66, Girth*.6, Forks - 1)
    Bough(To, Angle*.7 - 26 - rand(Dice)*14, Length*.72, Girth*.6, Forks - 1)
  #else
    object { Flame(.7 + rand(Dice)*.3, .22, 0, rand(Dice)*6, Fire)
      translate To - <0, .2, .4 + rand(Dice)*.2> }
  #end
#end
Bough(y*.15, 4 - FrameIndex*8, 2.1, .38, 3)
#for (Side, -1, 1, 2) object { Horn(y*.5, x*Side*.85, y*-.1, .26) Basalt(.5, .035) } #end
