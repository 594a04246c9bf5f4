// A two-storeyed temple hall with its paper screens lit.
#include "../fuji/stone.inc"
Stand(7.6)

#macro Storey(Floor, Height, Half, Bays, Reach, Rise)
  box {
    <-Half,Floor,-Half>, <Half,Floor + Height,Half>
    pigment { gradient y scale Height*1.01 translate y*Floor color_map {
      [.2 srgb <.5,.12,.1>] [.2 srgb <1,.92,.55>] [.7 srgb <1,.62,.22>] [.7 srgb <.62,.5,.5>]
    } }
    finish { emission .85 diffuse .15 }
  }
  #for (Turn, 0, 3)
    union {
      #for (Post, 0, Bays*3)
        cylinder {
          y*Floor, y*(Floor + Height), (mod(Post, 3) ? .02 : .11)
          translate <Half*(Post/Bays/1.5 - 1), 0, -Half>
        }
      #end
      cylinder { x*-Half, x*Half, .07 translate <0, Floor + Height*.7, -Half> }
      cylinder { x*(-Half - .4), x*(Half + .4), .05 translate <0, Floor + .4, -Half - .35> }
      box { <-Half - .4, Floor - .1, -Half - .4>, <Half + .4, Floor + .06, 0> }
      rotate y*90*Turn Paint(<.92,.24,.1>, Glaze)
    }
  #end
  union {
    Roof(4, Floor + Height, Reach, Rise)
    pigment { radial frequency 72 color_map { [.3 srgb <.16,.18,.32>] [.6 srgb <.3,.35,.52>] } }
    finish { Glaze specular .3 }
  }
#end

union {
  object { Block(0, .45, 2.7) texture { Stone } }
  Storey(.5, 2, 2.1, 5, 4.6, 1.1)
  Storey(3.3, 1.5, 1.45, 3, 3.7, 1.3)
  union { cylinder { y*5.9, y*6.2, .4 } Jewel(6.45, .26) texture { Gilt } }
  rotate y*16
}
