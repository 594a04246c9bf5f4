// A two-tiered Ryukyu gate. The opening (x within 2.4, y below 4.7) is kept clear for the hero.
#include "tiles.inc"
Stand(8.2)

#declare Red = Glazed(<.85,.12,.1>)
#for (Side, -1, 1, 2)
  union {
    cylinder { 0, y*5.2, .3 texture { Red } }
    cone { 0, .48, y*.7, .36 Paint(<.85,.82,.78>, Chalk) }
    torus { .3, .05 translate y*.76 texture { Gilt } }
    torus { .3, .05 translate y*4.5 texture { Gilt } }
    Foam(.6)
    translate x*Side*2.7
  }
  cylinder { <Side*1.5,5.6,0>, <Side*1.5,6.7,0>, .14 texture { Red } }
#end
box { <-3.3,4.72,-.32>, <3.3,5.2,.3> texture { Red } }
#for (Stud, -5, 5)
  object {
    Blossom(Shu) scale .17 rotate x*-90 translate <Stud*.52,4.9,-.36>
    Glazed((mod(Stud, 2) = 0 ? <1,.82,.25> : <.2,.8,.7>))
  }
#end
object { TiledRoof(3.8, .8, .6) translate y*5.3 }
box { <-1.5,5.8,0>, <1.5,6.7,.2> texture { Red } }
object { TiledRoof(2.3, .7, .6) translate y*6.75 }
box { <-.85,6.05,-.3>, <.85,6.62,0> texture { Gilt } }
box { <-.76,6.13,-.32>, <.76,6.54,0> Paint(<.1,.2,.45>, Glaze) }
#for (Crest, -1, 1)
  object { Whorl(<1,.82,.25>, Ink) scale .16 translate <Crest*.46,6.33,-.34> }
#end
