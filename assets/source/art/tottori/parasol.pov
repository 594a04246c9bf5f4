// A belled umbrella of the Shan-shan festival, planted in the sand.
#include "toys.inc"
Stand(5.2)

#declare Main = (FrameIndex ? <.1,.35,.85> : <.92,.15,.12>);
#declare Other = (FrameIndex ? <.92,.15,.12> : <.1,.35,.85>);
union {
  cylinder { 0, y*4.3, .07
    pigment { gradient y scale .5 color_map { [.5 srgb White] [.5 srgb Shu] } } finish { Glaze } }
  union {
    cone { 0, 1.7, y*.6, .05 open
      pigment { cylindrical scale 1.71 color_map {
        [.2 srgb Main] [.2 srgb White] [.32 srgb White] [.32 srgb Other] [.52 srgb Other]
        [.52 srgb <1,.8,.2>] [.64 srgb <1,.8,.2>] [.64 srgb Main]
      } }
      finish { Glaze emission .4 }
    }
    #for (Rib, 1, 20)
      union {
        cylinder { y*.61, <1.72,.01,0>, .016 Paint(Main*.45, Matte) }
        sphere { <1.74,-.06,0>, .09 texture { Gilt } }
        rotate y*Rib*18
      }
    #end
    object { Plumes(5, -60, 60, .5, .1, Cream, White) translate y*.55 }
    rotate x*-38 translate <0,3.55,-.3>
  }
  #for (Strip, -3, 3)
    object { Lock(.7, .08, .3, Strip, (mod(Strip, 2) ? Main : Cream), White) rotate z*190
      translate <Strip*.45, 2.5 + Strip*Strip*.045, -.4> }
  #end
  rotate z*(FrameIndex*8 - 4)
}
