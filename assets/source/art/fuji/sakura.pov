// A cherry tree in full bloom: boughs, each ending in a cloud of single flowers.
#include "shapes.inc"
Stand(8)

#declare Flower = Blossom(<1,.42,.5>)
#declare Petals = finish { emission .52 diffuse .5 }
#declare Bark = texture {
  pigment { bozo scale <.07,.5,.07> color_map { [.2 srgb <.27,.15,.17>] [.8 srgb <.5,.3,.25>] } }
  normal { bumps .9 scale <.07,.5,.07> }
  finish { Lacquer specular .15 emission .28 }
}

#macro Puff(Centre, Size, Light)
  sphere {
    0, Size*.84 scale <1,.7,1> translate Centre
    Paint(<.9,.42,.54> + Light*<.1,.2,.16>, Petals)
  }
  #for (Count, 1, 330*Size*Size + 12)
    #local Way = vnormalize(<rand(Dice)*2 - 1, rand(Dice)*2 - 1, .25 - rand(Dice)*1.25>);
    #local Tone = min(1, max(0, Light - .12 + .55*Way.y - .18*Way.x + .46*(rand(Dice) - .5)));
    #local Facing = Way + <0,.25,-.7>;
    object {
      Flower scale .115 + .06*rand(Dice) rotate y*72*rand(Dice)
      rotate x*degrees(acos(vnormalize(Facing).y)) rotate y*degrees(atan2(Facing.x, Facing.z))
      translate Centre + Way*<1,.72,1>*Size*(.86 + .36*pow(rand(Dice), 4))
      pigment { srgb <.87 + .13*sqrt(Tone), .4 + .56*Tone, .54 + .42*Tone> } finish { Petals }
      no_shadow // Shadows this small would only speckle the crown with grey.
    }
  #end
#end

#declare Fork = <.06,2,0>;
#macro Bough(End, Size, Light)
  #local Tip = End*<.89,.935,1> + Scatter()*<.1,.14,0>;
  object {
    Strand(Fork - y*.4, Fork + <select(Tip.x, -.9, .9), .9, Tip.z*.3>,
      Tip + <-Tip.x*.4, -1.2, -.3> + Scatter()*.4,
      Tip, .24, .085, .05)
    texture { Bark }
  }
  Puff(Tip, Size*.8, Light)
  #for (Twig, 0, 2)
    #local Spray = Tip + vrotate(x*Size, z*(Twig*100 - 35 + 50*rand(Dice)))*<.72,.45,0> + z*.2;
    Puff(Spray, Size*(.4 + .17*rand(Dice)), Light + .06)
  #end
#end

object {
  #if (FrameIndex = 0) Strand(y*.2, <-.2,.9,0>, <.25,1.4,0>, Fork, .52, .43, .36)
  #else Strand(y*.2, <.25,.8,0>, <-.25,1.5,0>, Fork, .52, .43, .36) #end
  texture { Bark } clipped_by { plane { -y, 0 } }
}
#for (Root, 0, 4)
  object {
    Strand(<.1,.9,0>, <.25,.3,0>, <.4,.08,0>, <.7,.02,0>, .25, .19, .05)
    rotate y*(Root*47 - 4) texture { Bark }
  }
#end

// The far side is darker and shows through the gaps.
Bough(<-1.6,4.5,1.3>, 1.15, .1)  Bough(<1.6,4.6,1.3>, 1.15, .1)  Bough(<0,5,1.5>, 1.2, .1)
Puff(<-.9,3.7,1.5>, .85, .15)     Puff(<.7,3.6,1.5>, .8, .15)      Puff(<2,3.6,1.3>, .7, .2)
#if (FrameIndex = 0)
  Bough(<-.35,6.4,.4>, 1.1, .78)   Bough(<1.35,6.2,.4>, 1, .72)  Bough(<-1.95,5.85,.1>, 1.05, .75)
  Bough(<2.45,5.25,0>, 1, .62)     Bough(<-2.7,4.55,0>, .9, .64)  Bough(<.35,5.4,-1.1>, 1.05, .72)
  Bough(<-1.15,4.6,-1.3>, .9, .66) Bough(<2.8,3.85,-.3>, .75, .55) Bough(<1.4,4.1,-1.3>, .8, .6)
  Bough(<-2.35,3.55,-.7>, .72, .55)
#else
  Bough(<.5,6.4,.4>, 1.1, .76)     Bough(<-1.3,6.25,.4>, 1, .8)    Bough(<2.05,5.7,.1>, 1.05, .66)
  Bough(<-2.3,5.1,0>, 1, .7)       Bough(<2.75,4.4,0>, .85, .56)  Bough(<-.55,5.25,-1.1>, 1, .74)
  Bough(<1,4.8,-1.3>, .95, .66)    Bough(<-2.8,3.95,-.3>, .78, .6) Bough(<-1.55,3.85,-1.3>, .75, .6)
  Bough(<2,3.55,-.8>, .75, .55)
#end
