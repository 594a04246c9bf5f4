// A wooden spinning top. The paint spins while the face stays in front.
#include "shapes.inc"
Frame(<0,0,0>, 1.8)

#declare Wood = texture {
  pigment { gradient y scale .09 turbulence .15 sine_wave
    color_map { [0 srgb <.98,.78,.48>] [1 srgb <.88,.62,.33>] } }
  finish { Lacquer emission .36 }
}
#declare Varnish = finish { Lacquer emission .3 }
#declare Green = <.1,.62,.3>;
#declare Yellow = <1,.82,.15>;

union {
  union {
    cone { y*-.2, .72, y*-.7, .14 texture { Wood } }
    cone { y*-.42, .475, y*-.52, .36 Paint(Shu, Varnish) }
    cone { y*-.66, .13, y*-.88, .01 texture { Gold } }
    cylinder { y*-.2, y*.2, .72 Paint(<1,.62,.12>, Varnish) }
    torus { .69, .06 translate y*.21 Paint(Green, Varnish) }
    torus { .69, .05 translate y*-.22 Paint(Green, Varnish) }
    cone {
      y*.22, .7, y*.37, .05
      pigment { cylindrical scale .7 pigment_map {
        [.14 srgb Cream] [.14 srgb Shu] [.3 srgb Shu]
        [.3 radial frequency 3 color_map { [.5 srgb Yellow] [.5 srgb <.12,.35,.85>] }]
        [.58 radial frequency 3 color_map { [.5 srgb Yellow] [.5 srgb <.12,.35,.85>] }]
        [.58 srgb Cream] [.68 srgb Cream] [.68 srgb Green]
      } }
      finish { Varnish }
    }
    cylinder { y*.3, y*.72, .07 texture { Wood } }
    sphere { y*.74, .105 Paint(Shu, Varnish) }
    #for (Stud, 0, 5) sphere { <.715,.22,0>, .05 rotate y*Stud*60 Paint(Cream, Varnish) } #end
    rotate y*120*clock
  }
  #for (Side, -1, 1, 2)
    union {
      object { Ball(0, <.22,.185,.05>) Paint(Ink, Matte) }
      object { Ball(z*-.02, <.19,.155,.06>) Paint(White, finish { Lacquer emission .6 }) }
      object { Ball(<-.035,0,-.07>, <.075,.085,.03>) Paint(Ink, Lacquer) }
      object {
        Strand(<-.21,.02,-.08>, <-.1,.08,-.1>, <.1,.17,-.1>, <.27,.25,-.04>, .03, .058, .02)
        Paint(Ink, Matte)
      }
      rotate x*-12 translate <0,-.01,-.75> rotate y*-21 scale <Side,1,1>
    }
  #end
  rotate x*(-13 + 4*cos(Cycle)) rotate z*11*sin(Cycle) translate y*.04
}
