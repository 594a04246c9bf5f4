// The octopus in a fishmonger's headband. Its eyes are sprites of their own, laid at x = 0.8 over the
// screwed-up ones painted here. Blow = 1 puffs its cheeks and opens its spout.
#include "octopus.inc"
Frame(<0,0,0>, 5.8)

#declare Head = blob {
  threshold 1
  Lump(<0,1.15,.3>, <1.72, 1.5 + .03*sin(Cycle), 1.3>)  Lump(<0,-.55,0>, <1.15,.8,.9>)
  #for (Side, -1, 1, 2) Lump(<Side*1.05,-.72,-.35>, <.3,.28,.3>*(1 + Blow*.75)) #end
}
#declare Picture = pigment { slope { <0,.13,-1> } color_map { [.54 srgb <.62,.06,.12>] [.8 srgb Boiled] } }
PaintDot(.55, 2.25, .2, .12, <1,.55,.3>)  PaintDot(1.05, 1.95, .13, .1, <1,.55,.3>)  PaintDot(0, 1.95, .14, .1, <1,.55,.3>)
PaintDot(1.05, -.66, .3, .18, <1,.55,.38>)
PaintStroke(<.38,.06>, <.6,.2>, <.9,.34>, <1.15,.42>, .08, Ink)
PaintStroke(<.38,.1>, <.6,.06>, <.9,0>, <1.12,-.12>, .07, Ink)
object { Head pigment { Picture } finish { Glaze phong .3 phong_size 18 } }

union {
  cone { 0, .42, z*-.6, .3 + Blow*.1 texture { Skin } }
  torus { .3 + Blow*.14, .17 rotate x*90 translate z*-.62 Rimmed(<1,.55,.35>, <.75,.1,.12>) finish { Glaze } }
  object { Ball(z*-.62, <.3,.3,.05>*(1 + Blow*.4)) Paint(Ink, Matte) }
  rotate x*-4 translate <0,-.68,-.85>
}

#macro Course(T) <1.8*cos(T*pi), 1.42 - .16*sin(T*pi), .3 - 1.42*sin(T*pi)> #end
Rope(6, .21, White, <.12,.3,.8>)
union {
  sphere { 0, .27 Paint(White, Paper) }
  #for (End, 0, 1)
    object { Lock(1.05, .27, .15 - End*.3, Cycle + End*2, <.85,.9,1>, <.15,.35,.9>) rotate z*(-8 - End*62) }
  #end
  translate <1.38,1.5,-.95>
}

#for (Side, -1, 1, 2)
  union {
    object { Tentacle(2.9, .46, 400 + 35*sin(Cycle + Side)) rotate z*-128 translate <.8,-1.15,.1> }
    object { Tentacle(2.2, .44, 380 + 35*cos(Cycle + Side)) rotate z*-177 translate <.42,-1.35,-.55> }
    scale <Side,1,1>
  }
#end
