// A fishing boat dressed in the flags of a big catch.
#include "shapes.inc"
Stand(5)

#declare Picture = pigment { gradient y color_map {
  [.3 srgb Shu] [.3 srgb White] [.8 srgb White] [.8 srgb <.1,.4,.85>] [.92 srgb <.1,.4,.85>] [.92 srgb <1,.8,.3>]
} }
#macro Form(U, V) <(U*2 - 1)*(1.8 + V*(.25 + .55*U)), V*(.85 + .75*pow(U, 3)), -sin(U*pi)*(.4 + .3*V)> #end
#declare Dyes = array[4] { <.95,.2,.12>, <1,.82,.15>, <.15,.7,.4>, <.15,.45,.95> };

union {
  Sheet(16, 6, Glaze)
  superellipsoid { <.2,.2> scale <.62,.6,.35> translate <-.85,1.25,0> Paint(Cream, Glaze) }
  superellipsoid { <.2,.2> scale <.75,.08,.45> translate <-.85,1.88,0> Paint(Shu, Glaze) }
  #for (Window, -1, 1) box { <-.14,1.35,-.37>, <.14,1.68,0> translate x*(Window*.36 - .85) Paint(<.1,.25,.5>, Glaze) } #end
  #for (Float, -2, 1) torus { .11, .06 rotate x*90 translate <Float*.65 + .2,.55,-.72> Paint(<1,.55,.1>, Glaze) } #end
  cylinder { <.4,.6,0>, <.4,4.5,0>, .055 Paint(<.6,.38,.2>, Glaze) }
  #for (Side, -1, 1, 2)
    #local Foot = (Side < 0 ? <-2,.9,.1> : <2.55,1.6,.1>);
    cylinder { <.4,3.3,.1>, Foot, .015 Paint(Ink, Matte) }
    #for (Flag, 1, 5)
      #local At = <.4,3.3,0> + (Foot - <.4,3.3,0>)*Flag/6;
      triangle { At, At + x*.36*Side - y*.3, At - <.1*Side,.55,0> Paint(Dyes[mod(Flag, 4)], finish { Lit }) }
    #end
  #end
  #declare Picture = pigment { gradient y color_map {
    [.2 srgb Dyes[3]] [.2 srgb White] [.26 srgb White] [.26 srgb Dyes[1]]
  } }
  #local Fish = union { Dot(.42, .6, .24, .24) cone { <.6,.6,0>, 0, <.85,.6,0>, .24 } }
  Daub(Fish, Dyes[0])
  #local Glint = Dot(.3, .65, .04, .06)
  Daub(Glint, White)
  #macro Form(U, V) <.35 - 1.8*U, 3.25 + 1.2*V + .09*sin(U*7), .12*sin(U*7) - .2> #end
  Sheet(14, 2, Paper)
  Surf(1.9, .55, .15)
}
