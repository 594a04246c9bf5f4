// One iron plate of the rings that guard the face. Its top points away from the hub.
#include "../tottori/toys.inc"
Frame(y*.15, 2.1)

#declare Iron = texture { Rimmed(<.36,.46,.66>, <.12,.14,.3>) finish { Glaze specular 1 } }
superellipsoid { <.35,.35> scale <.78,.52,.15> texture { Gilt } }
superellipsoid { <.35,.35> scale <.7,.44,.15> translate z*-.06 texture { Iron } }
#for (Comma, 0, 2)
  object { Strand(<0,.15,0>, <.25,.25,0>, <.38,0,0>, <.24,-.2,0>, .115, .06, .01)
    rotate z*Comma*120 translate z*-.22 texture { Gilt } }
#end
#for (Side, -1, 1)
  object { Horn(<Side*.48,.45,0>, <Side*.62, 1.05 - abs(Side)*.15, 0>, 0*x, .17) texture { Iron } }
  #if (Side != 0)
    sphere { <Side*.54,.24,-.2>, .07 texture { Gilt } } sphere { <Side*.54,-.24,-.2>, .07
      texture { Gilt } }
  #end
#end
