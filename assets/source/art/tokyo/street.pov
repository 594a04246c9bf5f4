// Street furniture. Piece 0 is a drinks machine, 1 a crossing signal, 2 a row of cones.
#include "tin.inc"
Stand(Span)

#switch (Piece)
#case (0)
  #declare Drinks = array[4] { Red, <.2,.75,.3>, <1,.6,.1>, <.15,.45,1> };
  union {
    object { Block(y*1.5, <.9,1.45,.5>, .12) Enamel((FrameIndex ? <.15,.5,1> : Red)) }
    box { <-.74,1.3,-.52>, <.74,2.72,0> Lit(<.85,.97,1>) }
    #for (Row, 0, 2)
      box { <-.74,0,-.6>, <.74,.08,0> translate y*(1.3 + Row*.47) Enamel(Navy) }
      #for (Col, 0, 4)
        cylinder {
          0, y*.28, .095 translate <Col*.28 - .56, 1.39 + Row*.47, -.54>
          Enamel(Drinks[mod(Col + Row*3, 4)])
        }
      #end
    #end
    object { Block(<0,.42,-.5>, <.55,.15,.04>, .3) Paint(Ink, Matte) }
    box { <-.74,.78,-.52>, <.2,1.12,0> Lit(Cream) }
    Lamp(<.52,.95,-.5>, .12, Yellow)
    rotate y*14
  }
#break
#case (1)
  #declare Stripes = texture {
    pigment { gradient y scale .6 rotate z*30 color_map { [.5 srgb Yellow] [.5 srgb Ink*2] } }
    finish { Glaze emission .55 }
  }
  cylinder { 0, y*6.6, .2 texture { Stripes } }
  cone { 0, .45, y*.7, .3 texture { Chrome } }
  sphere { y*6.7, .28 texture { Chrome } }
  cylinder { <-.7,4.4,-.2>, <.7,4.4,-.2>, .08 texture { Chrome } }
  #for (Side, -1, 1, 2)
    box {
      <-.17,-1.1,0>, <.17,1.1,.05> texture { Stripes } rotate z*Side*55
      translate <0, 5.75, -.35 + Side*.04>
    }
    object { Disc(<Side*.58,4.4,-.3>, .46) Paint(Ink*2, Lacquer) }
    #if (Side = FrameIndex*2 - 1) Lamp(<Side*.58,4.4,-.36>, .33, <1,.2,.1>)
    #else object { Ball(<Side*.58,4.4,-.36>, <.3,.3,.1>) Paint(<.4,.05,.08>, Lacquer) } #end
  #end
#break
#else
  #for (Side, -1, 1, 2)
    union {
      cone { 0, .3, y*1.1, .06 }  box { <-.36,0,-.36>, <.36,.07,.36> }
      pigment { gradient y scale 1.2
        color_map { [.35 srgb <1,.4,.08>] [.35 rgb 1] [.58 rgb 1] [.58 srgb <1,.4,.08>] } }
      finish { Glaze emission .55 } translate <Side*.8,.03,0>
    }
  #end
  cylinder {
    <-.9,.95,0>, <.9,.95,0>, .07 finish { Glaze emission .55 }
    pigment { gradient x scale .4 color_map { [.5 srgb Yellow] [.5 srgb Ink] } }
  }
#end
