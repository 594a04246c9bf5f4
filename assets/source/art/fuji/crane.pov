// An origami crane seen from above and to one side. It is built facing -z.
#include "shapes.inc"
Frame(<0,0,0>, 2.3)

#declare Paper = finish { emission .5 diffuse .58 specular .15 }
#declare Sky = <.22,.62,1>;
#declare Deep = <.12,.45,.92>;
#declare Pale = <.72,.88,1>;

// One flat facet, with its creases drawn in.
#macro Facet(A, B, C, Colour)
  triangle { A, B, C Paint(Colour, Paper) }
  union {
    cylinder { A, B, .008 } cylinder { B, C, .008 } cylinder { C, A, .008 }
    Paint(<.14,.25,.55>, Paper)
  }
#end

#declare Flap = 10 + 28*sin(Cycle);
#macro Wing(Out, Along, Bend) (vrotate(<Out,0,Along>, z*(Flap + Bend)) + <.16,.02,0>) #end
#declare Lag = -12*cos(Cycle);
#declare Nape = <0,1.12,-1.02>;

#declare Half = union {
  Facet(<0,.3,0>, <.17,0,-.28>, <.17,0,.28>, <1,.8,.25>)
  Facet(<0,.3,0>, <.17,0,-.28>, <0,-.05,-.34>, <1,.86,.4>)
  Facet(<0,.3,0>, <.17,0,.28>, <0,-.05,.34>, <1,.86,.4>)
  Facet(<.17,0,-.28>, <.17,0,.28>, <.06,-.34,0>, Sky)
  Facet(<.17,0,-.28>, <.06,-.34,0>, <.07,-.32,-.38>, Pale)
  Facet(<.17,0,.28>, <.06,-.34,0>, <.07,-.32,.38>, Pale)
  // Neck, head and tail.
  Facet(<.07,-.32,-.38>, <.13,-.02,-.26>, Nape + <.03,0,.05>, White)
  Facet(<.07,-.32,-.38>, <0,-.16,-.56>, Nape + <.03,0,.05>, White)
  Facet(<0,-.16,-.56>, Nape - <0,.06,.05>, Nape + <.03,0,.05>, White)
  Facet(<0,-.05,-.24>, <.13,-.02,-.26>, Nape + <.03,0,.05>, Pale)
  Facet(Nape + <0,.07,.03>, Nape + <.1,-.12,.02>, Nape + <0,-.24,-.36>, <1,.25,.15>)
  Facet(<.07,-.32,.38>, <.13,-.02,.26>, <0,.66,1.12>, White)
  Facet(<.07,-.32,.38>, <0,-.16,.58>, <0,.66,1.12>, Pale)
  Facet(<0,0,.24>, <.13,-.02,.26>, <0,.66,1.12>, Pale)
  #for (Edge, -1, 1, 2)
    #local Elbow = Wing(.32, Edge*.42, 0);
    #local Crease = Wing(.4, 0, -7);
    #local Tip = Wing(1.22, 0, Lag);
    Facet(Wing(0, Edge*.28, 0), Wing(0, 0, 0), Crease, White)
    Facet(Wing(0, Edge*.28, 0), Elbow, Crease, Pale)
    Facet(Elbow, Crease, Crease*.5 + Tip*.5, (Edge < 0 ? Sky : Deep))
    Facet(Elbow, Tip, Crease*.5 + Tip*.5, (Edge < 0 ? Sky : Deep))
  #end
}

union {
  object { Half }  object { Half scale <-1,1,1> }
  rotate y*54 rotate x*-24 translate <.06, -.12 - .05*sin(Cycle), 0>
}
