// Silver grass.
#include "shapes.inc"
Stand(2)

#for (Blade, -5, 5)
  #local Tip = <Blade*.17, .95 - abs(Blade)*.12, 0>;
  object {
    Strand(x*Blade*.03, <Blade*.04,.4,0>, Tip*<.55,1.15,1>, Tip, .03, .035, .008)
    translate z*rand(Dice)*.1 Paint(<.45 + .3*rand(Dice), .62, .28>, Paper)
  }
#end
#for (Stem, -2, 2)
  #local Head = <Stem*.2, 1.2 - abs(Stem)*.17, -.1>;
  cylinder { 0, Head, .016 Paint(<.8,.7,.35>, Paper) }
  object { Lock(.62, .1, .35, Stem, <1,.82,.6>, <1,.97,.88>) rotate z*-Stem*11 translate Head }
#end
