// What comes off the lucky cat. Piece 0 is the paw, 1 the coin, 2 the bell and 3 the key.
#include "tin.inc"
Frame(<0,0,0>, Span)

#macro Brush(A, B) object { Strand(A, A*.67 + B*.33, A*.33 + B*.67, B, .055, .045, .05) } #end

#switch (Piece)
#case (0)
  union {
    object { Strand(<.3,-1.05,.3>, <0,-.9,.3>, <0,-.5,.2>, <0,0,0>, .38, .44, .5) Enamel(White) }
    torus { .45, .09 rotate <-12,0,14> translate <.06,-.76,.25> texture { Brass } }
    union {
      object { Ball(y*.15, <.68,.62,.45>) Enamel(White) }
      object { Ball(<0,0,-.38>, <.34,.26,.12>) Enamel(<1,.42,.45>) }
      #for (Toe, -1.5, 1.5)
        union {
          object { Ball(<0,.56,-.14>, <.21,.27,.27>) Enamel(White) }
          object { Ball(<0,.5,-.38>, <.11,.14,.07>) Enamel(<1,.42,.45>) }
          cone { <0,.75,-.15>, .09, <0, .92 + Claws*.38, -.3>, .005 texture { Brass } }
          rotate z*Toe*(30 + Claws*5) translate y*.08
        }
      #end
      rotate x*(Claws ? 0 : -22 + 24*cos(Cycle))
    }
  }
#break
#case (1)
  union {
    superellipsoid { <.8,.3> scale <.86,1.18,.1> texture { Brass } }
    #for (Groove, -7, 7)
      #local Half = .74*pow(1 - pow(abs(Groove)/8, 2.5), .4);
      cylinder { <-Half, Groove*.135, -.09>, <Half, Groove*.135, -.09>, .028 texture { Brass } }
    #end
    // A thousand ryo: 千両.
    union {
      Brush(<.26,.88,0>, <-.26,.76,0>)  Brush(<-.42,.5,0>, <.42,.52,0>)  Brush(<0,.8,0>, <0,.14,0>)
      Brush(<-.42,-.08,0>, <.42,-.08,0>)  Brush(<-.38,-.3,0>, <.38,-.3,0>)
      Brush(<-.38,-.3,0>, <-.38,-.86,0>)  Brush(<.38,-.3,0>, <.38,-.86,0>)
      Brush(<0,-.08,0>, <0,-.66,0>)  Brush(<-.18,-.66,0>, <.18,-.66,0>)
      Brush(<-.19,-.47,0>, <-.19,-.66,0>)  Brush(<.19,-.47,0>, <.19,-.66,0>)
      translate z*-.14 Paint(Ink, Matte)
    }
    rotate y*14*cos(Cycle)
  }
#break
#case (2)
  union {
    sphere { 0, .5 texture { Brass } }
    torus { .5, .05 translate y*.08 texture { Brass } }
    object { Hoop(y*.55, .1, .045) Enamel(Red) }
    union {
      Ball(<0,-.14,-.46>, <.1,.1,.05>)  cylinder { <0,-.14,-.47>, <0,-.42,-.28>, .04 }
      Paint(Ink, Matte)
    }
    rotate z*20*sin(Cycle)
  }
#break
#else
  object { WindingKey(clock*180 + 10) rotate y*18 }
#end
