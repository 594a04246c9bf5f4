// A tuft of grass with yellow or white blossoms.
#include "shapes.inc"
Stand(.76)

#declare Bloom = (FrameIndex = 0 ? <1,.86,.15> : White);
#for (Blade, -5, 5)
  #local Tip = <Blade*.07, .46 - abs(Blade)*.05 - rand(Dice)*.1, 0>;
  object {
    Strand(<Blade*.02,.03,0>, <Blade*.025,.15,0>, Tip*<.6,.9,1>, Tip, .025, .028, .006)
    translate z*rand(Dice)*.1 Paint(<.3 + .25*rand(Dice), .76, .25>, finish { Matte emission .4 })
  }
#end
#for (Stem, -1, 1)
  #local Head = <Stem*.2, .48 - abs(Stem)*.16 + Stem*(FrameIndex - .5)*.08, -.12>;
  cylinder { y*.03, Head + z*.03, .015 Paint(<.2,.6,.2>, Matte) }
  object {
    Blossom(<1,.55,.1>) scale .125 rotate <-70, -Stem*20, Stem*25> translate Head
    Paint(Bloom, finish { emission .5 diffuse .55 })
  }
#end
