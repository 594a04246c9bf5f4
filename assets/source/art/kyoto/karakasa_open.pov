// The same umbrella opened at the hero: a turning snake's-eye shield, with its own eye shut.
#include "shapes.inc"
Frame(<0,0,0>, 2.7)

#declare Picture = pigment { gradient y color_map {
  [.5 srgb <.13,.3,.72>] [.5 srgb <1,.8,.2>] [.53 srgb <1,.8,.2>] [.53 srgb Cream] [.73 srgb Cream]
  [.73 srgb <.13,.3,.72>] [.94 srgb <.18,.42,.85>] [.94 srgb <1,.8,.2>]
} }
#macro Form(U, V)
  #local Sag = abs(sin(U*pi*14));
  vrotate(<(.01 + 1.22*V)*(1 - .06*Sag), 0, -.5 + .5*V*V + .07*Sag*V>, z*(U + clock/14)*360)
#end
Sheet(84, 8, Glaze)
#for (Rib, 0, 13)
  union {
    #for (Step, 1, 7) cylinder { Form(Rib/14, Step/8), Form(Rib/14, (Step + 1)/8), .016 } #end
    sphere { Form(Rib/14, 1.02), .05 }
    texture { Gilt }
  }
#end
object { Ball(z*-.5, <.38,.36,.15>) Rimmed(<.5,.85,1>, <.15,.5,.9>) finish { Glaze } }
union {
  Strand(<-.3,.08,-.62>, <-.15,-.1,-.68>, <.15,-.1,-.68>, <.3,.08,-.62>, .02, .045, .02)
  #for (Lash, -1, 1) cone { <Lash*.14,-.04,-.67>, .03, <Lash*.21,-.2 + abs(Lash)*.04,-.67>, .008 } #end
  Paint(Ink, Matte)
}
