// The buildings of heaven. Piece 0 is a pavilion, 1 a pillar and 2 a pine, each on its own cloud.
#include "heaven.inc"
Stand(Span)

// A square roof whose eaves sweep up at the corners.
#macro Eave(Across, Down, Reach, Rise)
  #local Out = Reach*(.25 + .75*Down);
  (<Across*Out, Rise*pow(1 - Down, 1.8) + Reach*.2*pow(abs(Across)*Down, 3), -Out>)
#end
#macro Roof(Base, Reach, Rise)
  #for (Face, 0, 3)
    union {
      #for (Rib, -10, 10) #for (Step, 0, 4)
        cylinder {
          Eave(Rib/10, Step/5, Reach, Rise), Eave(Rib/10, Step/5 + .2, Reach, Rise), Reach*.058
          #if (abs(Rib) = 10) texture { Brass } #else Enamel(Malachite) #end
        }
      #end sphere { Eave(Rib/10, 1, Reach, Rise), Reach*.055 texture { Brass } } #end
      rotate y*Face*90 translate y*Base
    }
  #end
#end
#macro Storey(Base, Half, Height)
  box { <-Half, Base, -Half>, <Half, Base + Height, Half> Enamel(Cream) }
  #for (Face, 0, 3)
    union {
      #for (Post, -1, 1, 2/3)
        cylinder { <Post*Half, Base, -Half>, <Post*Half, Base + Height, -Half>, .11 }
        cylinder { <Post*Half*1.3, Base, -Half*1.3>, <Post*Half*1.3, Base + .45, -Half*1.3>, .06 }
      #end
      box { <-Half*1.3, Base - .1, -Half*1.3>, <Half*1.3, Base + .08, 0> }
      cylinder { <-Half*1.4, Base + .42, -Half*1.3>, <Half*1.4, Base + .42, -Half*1.3>, .05 }
      box { <-Half, Base + Height*.7, -Half - .05>, <Half, Base + Height*.8, 0> }
      box { <-Half/3, Base, -Half - .03>, <Half/3, Base + Height*.7, 0> Enamel(Lapis) }
      rotate y*Face*90 Enamel(Red)
    }
  #end
#end
#macro Footing(Size)
  object { CloudBank(<1,.97,.86>, <.85,.58,.16>) scale Size translate <0, Size*.85, -Size*2> }
#end

#switch (Piece)
#case (0)
  union {
    Storey(1.5, 1.5, 1.9)  Roof(3.2, 2.5, 1.2)  Storey(4.2, 1, 1.3)  Roof(5.4, 1.9, 1.4)
    cone { y*6.4, .6, y*7, .2 texture { Brass } }
    cone { y*7, .1, y*8.1, .02 texture { Brass } }  sphere { y*7.3, .26 texture { Brass } }
    rotate y*24
  }
  Footing(1.35)
#break
#case (1)
  cylinder { y*.5, y*6.4, .46 Enamel(Red) }
  #for (Step, 0, 150)
    sphere { <.44, 1.2 + Step*.031, 0>, .085 rotate y*Step*9 texture { Brass } }
  #end
  cone { y*6, .5, y*6.5, .72 Enamel(Lapis) }
  torus {
    .5, .09 translate y*6 texture { Brass } }  torus { .7, .1 translate y*6.5 texture { Brass }
  }
  sphere { y*6.95, .42 Bulb(Teal) }  cone { y*7.2, .3, y*7.6, 0 Bulb(Teal) }
  Footing(.6)
#break
#else
  union {
    Strand(<0,.6,0>, <-1.4,2.2,0>, <1.5,2.8,0>, <.1,4.9,0>, .42, .3, .14)
    Strand(<-.3,2,0>, <-.8,2.8,0>, <-1.4,2.2,0>, <-1.9,2.9,0>, .2, .14, .08)
    Strand(<.4,3,0>, <1,3.4,0>, <1.4,2.8,0>, <1.9,3.4,0>, .18, .13, .08)
    Enamel(<.45,.24,.14>)
  }
  #declare Boughs = array[4] { <-1.7,3,0>, <1.7,3.5,0>, <-.7,4.2,.2>, <.3,5,0> };
  #for (Bough, 0, 3) #for (Tuft, 0, 6)
    #local Low = (Tuft < 4);
    union {
      intersection {
        Ball(0, <.46,.42,.3>) plane { -y, .06 } Rimmed(Malachite, <.02,.3,.26>)
        finish { Glaze specular 0 }
      }
      #for (Needle, -2, 2)
        cylinder { z*-.32, <0,.33,-.22>, .014 rotate z*Needle*30 Lit(<.7,.9,.45>) }
      #end
      translate Boughs[Bough] + (Low ? <(Tuft - 1.5)*.6, 0, -.5> : <(Tuft - 5)*.58, .28, -.1>)
    }
  #end #end
  Footing(.9)
#end
