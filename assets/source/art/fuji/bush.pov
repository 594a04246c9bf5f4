// A clipped azalea, flowering white or coral.
#include "shapes.inc"
Frame(y*.545, 1.8)

#declare Flower = Blossom(<1,.8,.2>)
#declare Bloom = (FrameIndex = 0 ? <1,.99,.95> : <1,.56,.46>);

#macro Mound(Centre, Radii, Flowers)
  object { Ball(Centre, Radii*.95) Paint(<.06,.3,.18>, Matte) clipped_by { plane { -y, 0 } } }
  #for (Leaf, 1, Flowers*26)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice), .2 - rand(Dice)*1.2>);
    #local Tone = max(0, Way.y*.7 - Way.x*.2 + rand(Dice)*.3);
    sphere {
      0, 1 scale <.095,.02,.052> rotate z*20 rotate y*360*rand(Dice) Towards(Way)
      translate Centre + Way*Radii
      pigment { srgb <.08,.45,.25> + Tone*<.4,.33,0> } finish { Lacquer emission .34 specular .2 }
    }
  #end
  // A golden-angle spiral spreads the flowers evenly.
  #for (Index, 1, Flowers*2)
    #local Way = vrotate(vrotate(x, z*degrees(asin(Index/Flowers/2.05))),
      y*(Index*137.5 + FrameIndex*70));
    #local Facing = Way - z*.7;
    object {
      Flower scale .1 + .04*rand(Dice) Towards(Facing) translate Centre + Way*(Radii + .06)
      Paint(Bloom, finish { emission .5 diffuse .55 })
    }
  #end
#end

Mound(<0,.1,0>, <.85,1,.6>, 17)
Mound(<-.66,.08,-.15>, <.46, .65 - FrameIndex*.1, .42>, 6)
Mound(<.66,.08,-.15>, <.46, .55 + FrameIndex*.1, .42>, 6)
