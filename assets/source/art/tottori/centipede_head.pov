// A helmeted head with a war mask and poison claws. Bite = 1 throws the claws wide.
#include "centipede.inc"
Frame(<0,0,0>, 5.4)

#declare Mask = blob {
  threshold 1
  Lump(<0,0,0>, <1.15,.85,.75>)  Lump(<0,-.6,-.2>, <.75,.5,.55>)  Lump(<0,-.12,-.7>, <.2,.26,.2>)
  Lump(<.62,-.32,-.45>, <.32,.24,.25>)  Lump(<-.62,-.32,-.45>, <.32,.24,.25>)
}
#declare Picture = Rimmed(<.95,.17,.08>, <.5,.04,.1>)
PaintStroke(<.1,-.1>, <.4,.2>, <.8,.35>, <1.25,.3>, .33, Ink)
PaintStroke(<.3,-.3>, <.55,-.2>, <.85,-.25>, <1,-.5>, .04, <1,.8,.25>)
PaintDot(0, -.72, .56, .22 + Bite*.14, <.16,.02,.08>)
object { Mask pigment { Picture } finish { Glaze } }
#if (Bite)
  sphere { <0,-.74,-.62>, .3 scale <1.2,1,1>
    pigment { slope { <0,.13,-1> } color_map { [.6 srgb <.3,.8,.1>] [.9 srgb <1,1,.6>] } }
    finish { emission 1 diffuse 0 } }
#end

// The bowl of the helmet, ribbed and riveted.
union {
  sphere { 0, 1 texture { Shell } }
  #for (Rib, -3, 3) torus { 1, .022 rotate z*90 rotate y*Rib*24 texture { Gilt } } #end
  clipped_by { plane { -y, 0 } } scale <1.15,.95,.9> translate y*.5
}
union {
  cylinder { 0, z*.1, .33 texture { Shell } }
  torus { .34, .07 rotate x*90 texture { Gilt } }
  object { Ball(0, <.2,.2,.14>) Paint(<.2,.95,.55>, finish { Glaze emission .6 }) }
  translate <0,.98,-1.1>
}
#declare Sway = .14*sin(Cycle);
#declare Half = union {
  object { Eye(.32, .21, <1,.9,.2>, <.3,.85,.2>, -.15) rotate z*20 translate <.52,.1,-.82> }
  object { Ball(<.98,.1,-.55>, .09) Lit(<1,.85,.2>) }
  object { Strand(<0,.2,-1>, <.3,.35,-1.1>, <.8,.65,-.9>, <1.3,.6,-.3>, .09, .12, .08)
    texture { Gilt } }
  object { Horn(<.2,.8,-1>, <.75,2.35,-.8>, x*.42, .15) texture { Gilt } }
  // Neck guards.
  #for (Row, 0, 3)
    object { Lame scale <.62,.3,.5> rotate z*-(18 + Row*9)
      translate <1.1 + Row*.1 - Row*Row*.02, .62 - Row*.32, .1 + Row*.16> }
    sphere { <1.42 + Row*.07 - Row*Row*.02, .47 - Row*.37, -.16 + Row*.16>, .08 texture { Red } }
  #end
  // A beaded feeler.
  #for (Bead, 0, 17)
    #local T = Bead/17;
    sphere {
      <.8 + 1.65*T + Sway*T*T, 1.05 + 1.05*sin(T*2.5) + Sway*T + Bite*.25*T, 0>, .15 - T*.085
      #if (mod(Bead, 3) = 2) texture { Gilt } #else texture { Red } #end
    }
  #end
  #for (Tooth, 0, 2)
    object { Horn(<.09 + Tooth*.17, -.52 + Bite*.1, -.8>,
      <.08 + Tooth*.16, -.76 + Bite*.1 - mod(Tooth + 1, 3)*.01, -.85>, 0*x, .085)
      texture { Ivory } }
    object { Horn(<.17*Tooth + .04, -.95 - Bite*.12 + Tooth*.03, -.68>,
      <.17*Tooth, -.78 - Bite*.12, -.8>, 0*x, .07)
      texture { Ivory } }
  #end
  union {
    object { Ball(<.2,-.15,0>, <.36,.4,.3>) texture { Shell } }
    torus { .3, .07 rotate z*12 translate <.28,-.4,0> texture { Gilt } }
    object { Horn(<.28,-.42,0>, <-.62,-1.45,-.2>, <.35,-.3,0>, .29) texture { Amber } }
    #for (Barb, 0, 2)
      object { Horn(<.25 - Barb*.14, -.72 - Barb*.22, -.05>, <-.25 - Barb*.07, -.66 - Barb*.2, -.1>,
        0*x, .09)
        texture { Ivory } }
    #end
    rotate z*(Bite ? 42 : 4 + 7*sin(Cycle)) translate <.8,-.55,-.5>
  }
  Leg(<1.25,-.5,.9>, -8 + 12*sin(Cycle), .95)
}
Paired(Half)
