// A vermilion shrine lamp on a post.
#include "../fuji/stone.inc"
Stand(3.6)

union {
  object { Block(0, .25, .3) texture { Stone } }
  union {
    Block(.2, 1.8, .11)  Block(1.76, 1.88, .42)  Block(2.52, 2.6, .45)
    cone { y*1.45, .1, y*1.8, .33 }
    #for (Turn, 0, 3)
      union {
        cylinder { <.31,1.8,.31>, <.38,2.55,.38>, .045 }
        cylinder { <0,1.8,.32>, <0,2.55,.39>, .018 }
        cylinder { <-.36,2.3,.365>, <.36,2.3,.365>, .018 }
        rotate y*90*Turn
      }
    #end
    Paint(<.95,.24,.1>, Glaze)
  }
  box {
    <-.31,1.85,-.31>, <.31,2.55,.31>
    pigment {
      spherical scale .55 translate <0,2.15,-.31>
      color_map { [.1 srgb <1,.62,.18>] [.45 srgb <1,.88,.42>] [.75 srgb <1,1,.88>] }
    }
    finish { Lit }
  }
  union { Roof(4, 2.68, .92, .36) Paint(<.2,.2,.32>, Glaze) }
  union { Jewel(3.1, .1) texture { Gilt } }
  rotate y*14
}
