// A clipped black pine: a winding trunk and cloud pads of needle tufts.
#include "shapes.inc"
Stand(7)

#declare Bark = texture {
  pigment {
    crackle scale <.2,.38,.2> color_map { [.03 srgb <.17,.11,.14>] [.2 srgb <.48,.34,.27>] }
  }
  normal { crackle .7 scale <.2,.38,.2> }
  finish { Matte emission .28 }
}
#declare Tuft = union {
  #for (Needle, 0, 12) cone {
    0, .035, y*.24, .008 rotate x*(12 + Needle*5) rotate y*Needle*137.5
  } #end
}

#macro Pad(From, Centre, Size)
  object {
    Strand(From, (From*2 + Centre)/3 + y*.2, Centre - y*.6, Centre, .16, .1, .07) texture { Bark }
  }
  sphere { 0, Size*.92 scale <1,.3,.7> translate Centre + y*.1 Paint(<.04,.28,.22>, Matte) }
  #for (Count, 1, 230*Size)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice), .3 - 1.3*rand(Dice)>);
    #local Tone = max(0, Way.y*.85 - Way.x*.15 + rand(Dice)*.2);
    #local Billow = 1 + .16*cos(Way.x*8);
    object {
      Tuft rotate <Way.z*45, 0, -Way.x*50> translate Centre + Way*Size*<.92,.42*Billow,.7>
      pigment { srgb <.04,.36,.29> + Tone*<.38,.36,.02> } finish { emission .4 diffuse .65 }
    }
  #end
#end

union {
  Strand(0, <-.1,.9,0>, <.75,1.4,0>, <.4,2.4,0>, .44, .33, .29)
  Strand(<.4,2.4,0>, <.1,3.1,0>, <-.7,3.3,0>, <-.3,4.2,0>, .29, .25, .2)
  Strand(<-.3,4.2,0>, <0,4.7,0>, <.4,4.9,0>, <.1,5.5,0>, .2, .16, .1)
  #for (Root, 0, 3)
    object { Strand(y*.7, <.2,.2,0>, <.4,.08,0>, <.68,0,0>, .22, .18, .05) rotate y*Root*60 }
  #end
  texture { Bark } clipped_by { plane { -y, .04 } }
}
Pad(<.4,1.7,0>, <-1.35,2.3,-.3>, .95)  Pad(<.4,2.4,0>, <1.4,2.95,-.2>, .92)
Pad(<-.3,3.4,0>, <-1.35,3.85,0>, .85)  Pad(<-.3,4,0>, <1.1,4.3,-.2>, .88)
Pad(<0,4.6,0>, <-.8,4.9,.5>, .65)      Pad(<.2,5,0>, <.1,5.5,-.1>, 1)
