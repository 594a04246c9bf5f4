// The snow woman, whose hem melts into the wind.
// Breathing = 1 lifts her sleeves and wakes her eyes.
#include "ice.inc"
#include "../fuji/cloth.inc"
Frame(y*-.64, 6.4)

#declare Hair = <.1,.1,.3>;
#declare Indigo = <.2,.3,.8>;
#declare Silk = finish { emission .55 diffuse .5 specular .2 }

// The face, painted on an egg.
#declare Picture = pigment { srgb <.97,.97,1> }
PaintDot(.42, -.27, .15, .08, <.88,.86,1>)
PaintStroke(<.1,-.04>, <.25,.14>, <.5,.17>, <.66,.16>, .085, <.5,.7,1>)
PaintStroke(<.1,-.07>, <.25,-.06 - Breathing*.02>, <.48,-.05>, <.6,.1>, .085 + Breathing*.03, White)
PaintDot(.33, -.035, .088, .1, (Breathing ? <1,.2,.1> : <1,.72,.1>))
PaintDot(.33, -.025, .035, .07, Ink)
PaintStroke(<.08,-.07>, <.25,.07>, <.45,.08>, <.68,.14>, .042, Ink)
PaintStroke(<.16,-.11>, <.3,-.17>, <.48,-.15>, <.58,.04>, .014, <.8,.15,.2>)
PaintStroke(<.12, .2 - Breathing*.05>, <.25,.26>, <.38,.31>, <.5,.32>, .022, Hair)
PaintStroke(<-.04,-.3>, <-.02,-.32>, <.02,-.32>, <.04,-.3>, .014, <.55,.58,.8>)
#if (Breathing)
  PaintDot(0, -.52, .1, .11, <.85,.1,.2>)  PaintDot(0, -.52, .055, .065, Ink)
#else
  PaintStroke(<-.15,-.46>, <-.05,-.53>, <.05,-.53>, <.15,-.46>, .05, <.85,.1,.2>)
  PaintStroke(<-.17,-.45>, <-.05,-.52>, <.05,-.52>, <.17,-.45>, .01, <.4,0,.15>)
#end

#declare Gloss = texture {
  Rimmed(Hair*1.5, <.3,.42,.8>) finish { Glaze specular .45 roughness .03 }
}
union {
  object { Ball(0, <.74,.8,.62>) pigment { Picture } finish { emission .72 diffuse .3 } }
  object { Ball(<0,.16,.3>, <.9,.9,.65>) texture { Gloss } }
  #for (Side, -1, 1, 2)
    union {
      #for (Tress, 0, 2)
        Strand(<.02, .72 + Tress*.08, -.42 + Tress*.1>, <.45, .62 + Tress*.16, -.62 + Tress*.1>,
          <.8 + Tress*.1, .35, -.45>, <.72 + Tress*.1, -.45, -.3>, .1, .15, .11)
        Strand(<.72 + Tress*.1, -.45, -.3>, <.68 + Tress*.1, -.8, -.4>,
          <.62 + Tress*.15, -1.1, -.6>,
          <.7 + Tress*.14 + .06*sin(Cycle), -1.55 + Tress*.15, -.6>, .11, .08, .01)
      #end
      scale <Side,1,1> texture { Gloss }
    }
  #end
  #for (Point, -3, 3)
    object { Crystal(.85 - abs(Point)*.11, .12) translate <0,.85,.1> rotate z*Point*17 }
  #end
  object { Flake scale .27 translate <0,.86,-.62> Paint(White, finish { emission 1 }) }
  rotate <-3, 0, 3*sin(Cycle)> translate <0,.5,-.3> no_shadow
}

// The sleeves hang from her outstretched arms, white above and indigo below.
#declare Picture = pigment {
  gradient y scale 2.2 translate y*-2.1
  color_map { [.05 srgb Indigo] [.35 srgb <.45,.75,1>] [.7 srgb White] }
}
#declare Flakes = union {
  object { Flake scale .26 translate <1.3,-1.5,0> }
  object { Flake scale .18 translate <.7,-1.65,0> }
  object { Flake scale .15 translate <.95,-1.1,0> }
}
Coat(Flakes, White)
#declare Cuff = box { <1.68,-9,-1>, <2,1,1> }
Coat(Cuff, <.85,.12,.2>)
#declare Lift = (Breathing ? .42 : -.12 + .05*sin(Cycle));
#macro Drape(X, Y)
  <.45 + X*(1 - .1*Y) + .05*Y*sin(Cycle + Y*2),
    -.5 + Lift*X + Y*(.55 + .4*sin(X*1.05)), -.1 + .1*min(1, -Y*2)*sin(X*8 + Y + Cycle)>
#end

#for (Side, -1, 1, 2)
  union {
    Cloth(0, -2, 1.8, 0, 48, 20)
    cone { <.4,-.55,0>, .22, <2.2, -.52 + Lift*1.8, -.1>, .1 texture { Snow } }
    union {
      Ball(x*.1, <.17,.11,.07>)
      #for (Finger, 0, 3) cone { x*.15, .055, vrotate(x*.47, z*(Finger*15 - 15)), .015 } #end
      Paint(<.95,.96,1>, Silk) rotate z*(25 + Breathing*25) translate <2.25, -.53 + Lift*1.8, -.1>
    }
    #for (Tress, 0, 5)
      object {
        Lock(2.3 - abs(Tress - 2)*.1, .36, -.22, Cycle + Tress*1.2, Hair*1.4, <.3,.5,.95>)
        rotate z*(-66 - Tress*15 + Breathing*16) translate <.4, .75 - Tress*.08, .9 + Tress*.04>
      }
    #end
    #for (Wisp, 0, 2)
      object {
        Lock(1.5 - Wisp*.14, .32, .22, Cycle + Wisp*2 + Side, <.85,.93,1>, <.35,.75,1>)
        rotate z*(184 + Wisp*12) translate <.08 + Wisp*.2, -2.15, -.3 + Wisp*.1>
      }
    #end
    // The collar, red beneath white.
    cylinder { <.34,-.3,-.38>, <-.04,-.88,-.56>, .07 Paint(<.85,.12,.2>, Silk) }
    cylinder { <.46,-.32,-.38>, <-.04, -1.05, -.58 + Side*.02>, .075 Paint(<.6,.82,1>, Silk) }
    scale <Side,1,1>
  }
#end
union {
  Ball(y*-.85, <.68,.62,.5>)  cone { y*-1.2, .55, y*-2.5, .8 scale <1,1,.6> }
  texture { Snow }
}
cylinder { y*-1.62, y*-1.12, .63 scale <1,1,.9> Paint(Indigo, Silk) }
torus { .63, .035 scale <1,1,.9> translate y*-1.37 texture { Gilt } }
object { Flake scale .2 translate <0,-1.37,-.64> texture { Gilt } }
