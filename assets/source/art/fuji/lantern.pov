// A stone lantern with a lit paper window.
#include "stone.inc"
Stand(3.7)

union {
  cylinder { 0, y*.16, .58 }
  cone { y*.16, .46, y*.42, .26 }
  cylinder { 0, y*1.4, .235 }
  torus { .23, .05 translate y*.45 }  torus { .23, .045 translate y*.85 }
  cone { y*1.22, .24, y*1.48, .52 }
  #for (Petal, 0, 11)
    sphere { 0, 1 scale <.17,.08,.11> rotate z*-30 translate <.38,.24,0> rotate y*Petal*30 }
    sphere { 0, 1 scale <.2,.07,.11> rotate z*40 translate <.38,1.35,0> rotate y*Petal*30 }
  #end
  Block(1.47, 1.63, .52)
  difference {
    Block(1.6, 2.42, .4)
    box { <-.27,1.73,-1>, <.27,2.22,1> }  box { <-1,1.73,-.27>, <1,2.22,.27> }
  }
  Roof(6, 2.44, .93, .42)
  torus { .13, .055 translate y*2.89 }
  Jewel(3.05, .16)
  texture { Stone }
  rotate y*14
}
union {
  box {
    <-.35,1.65,-.35>, <.35,2.3,.35>
    pigment {
      spherical scale .5 translate <0,1.93,-.35>
      color_map { [.15 srgb <1,.5,.12>] [.5 srgb <1,.8,.3>] [.8 srgb <1,1,.85>] }
    }
    finish { emission 1 diffuse 0 }
  }
  #for (Bar, -1, 1, 2)
    box { <-.012,1.7,-.37>, <.012,2.3,.37> translate x*Bar*.1 }
    box { <-.37,-.012,-.37>, <.37,.012,.37> translate y*(1.97 + Bar*.1) }
  #end
  Paint(<.6,.27,.1>, Matte)
  rotate y*14
}
