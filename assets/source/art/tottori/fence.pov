// A low bamboo fence that holds back the sand.
#include "toys.inc"
Frame(y*.6, 1.8)

#for (Cane, -7, 7)
  union {
    cylinder { 0, y*(1 + rand(Dice)*.25), .085 }
    torus { .075, .025 translate y*(.45 + rand(Dice)*.15) }
    rotate z*(rand(Dice)*8 - 4) translate x*Cane*.18
    Glazed(<.45,.55,.2> + rand(Dice)*<.25,.12,.08>)
  }
#end
#for (Rail, 0, 1)
  object { Rod(<-1.4, .28 + Rail*.5, -.12>, <1.4, .3 + Rail*.5, -.12>, .055) Glazed(<.5,.28,.14>) }
  #for (Knot, -1, 1) sphere { <Knot, .29 + Rail*.5, -.16>, .085 texture { Soot } } #end
#end
