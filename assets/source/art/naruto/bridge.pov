// One bay of the bridge: a pier under 10 units of truss. Bays set 1000 apart make the whole span.
#include "shapes.inc"
Stand(11.4)

#declare Steel = texture { Rimmed(<.97,.98,1>, <.55,.64,.8>) finish { Glaze emission .38 } }
#declare Concrete = texture {
  pigment { gradient y scale 9 color_map {
    [.05 srgb <.25,.42,.42>] [.06 srgb <.8,.78,.72>] [.1 srgb <.8,.78,.72>] [.1 srgb <.9,.88,.82>]
  } }
  finish { Matte emission .3 }
}

cylinder { 0, y*.95, .92 texture { Concrete } }
cylinder {
  y*.95, y*1.45, .95
  pigment { radial frequency 9 color_map { [.5 srgb <1,.8,.15>] [.5 srgb Ink] } } finish { Glaze }
}
union {
  #for (Side, -1, 1, 2)
    superellipsoid { <.3,.1> scale <.23,.3,3.5> rotate x*90 translate <Side*.56,4.8,0> }
    #for (Panel, 0, 4) cylinder { <Side*.5, 1.6 + Panel*1.3, 0>, <-Side*.5, 2.9 + Panel*1.3, 0>, .09 } #end
  #end
  #for (Panel, 0, 5) box { <-.82,-.09,-.34>, <.82,.09,.34> translate y*(1.55 + Panel*1.3) } #end
  texture { Steel }
}
union {
  box { <-5,8.15,-.2>, <5,8.35,.2> }  box { <-5,9.1,-.2>, <5,9.3,.2> }
  #for (Panel, -5, 4)
    cylinder { <Panel,8.25,0>, <Panel + .5,9.2,0>, .075 }  cylinder { <Panel + 1,8.25,0>, <Panel + .5,9.2,0>, .075 }
  #end
  #for (Side, -1, 1, 2) cylinder { <Side*.6,6.9,0>, <Side*2,8.25,0>, .11 } #end
  Paint(<.95,.27,.13>, Glaze)
}
box { <-5,9.3,-.3>, <5,9.48,.3> texture { Steel } }
cylinder { y*9.4, y*10.2, .04 texture { Steel } }
sphere { y*10.25, .14 Paint(<1,.9,.4>, Lit) }
Surf(1, 1, .24)
