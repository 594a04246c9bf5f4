// Part 0 is a link of an arm, 1 an arm's tip, 2 the tip clenched to strike, 3 an eye, 4 an eye under a guarding arm.
#include "octopus.inc"
Frame(<0,0,0>, Span)

#switch (Part)
  #case (0)
    sphere { 0, .5 texture { Skin } }
    #for (Side, -1, 1, 2) object { Sucker scale .17 translate z*-.5 rotate <-16, Side*24, 0> } #end
  #break
  #case (1) object { Tentacle(3, .5, 440 + 45*sin(Cycle)) rotate z*-22 translate <-.05,-.6,0> } #break
  #case (2)
    sphere { 0, .75 scale <1,1,.3> texture { Skin } }
    object { Tentacle(4.6, .46, 560) rotate z*-100 scale .85 translate <-.78,-.3,-.5> }
    #for (Ray, 0, 9)
      cone { y*.6, .36, y*(1.35 - .1*mod(Ray, 2)), 0 scale <1,1,.2> rotate z*Ray*36 translate z*.7 Paint(<1,.9,.25>, Lit) }
    #end
  #break
  #else
    sphere { 0, .62 scale <1,1,.3> translate z*.1 texture { Skin } }
    #if (Part = 3)
      object { Eye(.47, .47, <1,.78,.1>, <-.12 + .16*sin(Cycle), -.08, 0>) translate z*-.1 }
    #else
      object { Tentacle(3.3, .3, 600) rotate z*-85 translate <-.35,-.45,-.4> }
    #end
    #for (Hair, 0, 2)
      object {
        Strand(<-.55,.22,0>, <-.2,.38,0>, <.2, .5 + Hair*.04, 0>, <.72 - Hair*.13, .55 + Hair*.12, 0>, .07, .12, .02)
        translate z*-.6 + y*.08 Paint(Ink, finish { Lacquer specular .2 })
      }
    #end
#end
