// Paper lanterns, and the people who have come to watch.
#include "../okinawa/toy.inc"

#declare Timber = Paint(<.5,.3,.2>, Matte)
#macro Lit(Middle, Edge)
  texture {
    pigment { slope { <0,.13,-1> } color_map { [.6 srgb Edge] [.98 srgb Middle] } }
    finish { emission 1 diffuse 0 }
  }
#end

// A ribbed lantern of radius 1.
#macro Chochin(Red)
  union {
    sphere {
      0, 1 scale <1,1.2,1>
      #if (Red) Lit(<1,.7,.3>, <.9,.1,.08>) #else Lit(<1,1,.85>, <1,.62,.2>) #end
    }
    cylinder { y*-1.3, y*1.3, .45 Paint(Ink, Matte) }
    no_shadow
  }
#end

// A kokeshi doll in a summer kimono, 1.5 tall, with a round fan.
#macro Watcher(Tint)
  union {
    cone { 0, .27, y*.85, .22 Glazed(Tint) }
    sphere { y*.8, .23 Glazed(Tint) }
    cylinder { y*.45, y*.62, .265 Glazed(<1,.82,.3>) }
    sphere { y*1.18, .27 Paint(<1,.86,.7>, Chalk) }
    sphere { <0,1.25,.07>, .29 Paint(<.14,.12,.22>, Lacquer) }
    #if (rand(Dice) < .5) sphere { y*1.58, .13 Paint(<.14,.12,.22>, Lacquer) } #end
    #for (Side, -1, 1, 2) sphere { <Side*.1,1.19,-.24>, .03 Paint(Ink, Matte) } #end
    sphere { <0,1.07,-.23>, .035 Paint(Shu, Chalk) }
    cylinder { <.18,.75,-.1>, <.36,.95,-.2>, .07 Glazed(Tint) }
    object { Ball(<.42,1.12,-.22>, <.15,.15,.02>) Paint(Cream, Chalk) }
  }
#end
#declare Dyes = array[5] { <.25,.4,.9>, <1,.4,.35>, <.9,.92,1>, <.2,.72,.62>, <1,.62,.2> };
