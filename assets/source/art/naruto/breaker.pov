// A wave out of a woodblock print, curling over in claws of foam.
#include "shapes.inc"
Stand(2.7)

#declare Heave = .92 + .08*sin(Cycle);
#declare Picture = pigment { gradient x scale .2 color_map {
  [.6 srgb <.06,.3,.7>] [.6 srgb <.25,.65,.9>] [.88 srgb <.25,.65,.9>] [.88 srgb <.8,.95,1>]
} }
#macro Form(U, V)
  #local Back = <-1.9,0,0>*pow(1-V, 3) + <-.7,.3,0>*3*V*pow(1-V, 2) + <-.6,2.7,0>*3*V*V*(1-V) + <1,1.55,0>*pow(V, 3);
  #local Front = <1.7,0,0>*pow(1-V, 3) + <-.1,.1,0>*3*V*pow(1-V, 2) + <-.1,1.7,0>*3*V*V*(1-V) + <1,1.5,0>*pow(V, 3);
  ((Back + (Front - Back)*U - z*.3*sin(U*pi)*(1 - V))*<1,Heave,1>)
#end
Sheet(10, 20, Paper)
union {
  #for (Claw, 0, 8)
    #local Root = Form(.1, .56 + Claw*.055) - z*.3;
    sphere { Root, .17 + .04*sin(Claw*2 + Cycle) }
    object {
      Strand(0, <.15,.1,-.1>, <.42,0,-.1>, <.34,-.26,-.1>, .13, .08, .015)
      scale 1 + .2*sin(Claw*1.7 + Cycle) rotate z*(20 - Claw*7) translate Root
    }
  #end
  #for (Drop, 0, 3) sphere { <1.2 + .3*sin(Drop*2.2), 1.15 - .2*(Drop + clock), -.3>, .055 } #end
  texture { Foam }
}
Surf(1.7, .4, .15)
