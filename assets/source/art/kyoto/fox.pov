// The fox, seated on a cloud, without its tails. Snarl = 1 opens its jaws on a ball of fox-fire.
#include "shapes.inc"
Frame(y*-.05, 5.6)

#declare Red = <.92,.13,.1>;
#declare Snow = pigment { slope { <0,.13,-1> } color_map { [.53 srgb <.7,.64,.82>] [.74 srgb <1,.98,.94>] } }
#declare Fur = finish { Glaze emission .46 diffuse .56 }
#declare Frost = <.93,.9,.96>;

#declare Skull = blob {
  threshold 1
  Lump(<0,.12,0>, <1.08,.86,.8>)
  Lump(<0,-.33,-.75>, <.36,.26,.55>)  Lump(<0,-.45,-1.35>, <.16,.13,.3>)
  #for (Side, -1, 1, 2) Lump(<Side*.72,-.22,-.05>, <.46,.32,.42>) #end
}
#declare Picture = pigment { Snow }
PaintStroke(<0,.3>, <0,.5>, <0,.7>, <0,1.02>, .11, Red)
PaintStroke(<.1,.42>, <.26,.52>, <.2,.72>, <.32,.9>, .055, Red)
PaintStroke(<.36,.44>, <.46,.48>, <.56,.6>, <.62,.76>, .075, Red)
PaintStroke(<.17,-.2>, <.35,.12>, <.75,.1>, <1.06,.56>, .22, Red)
PaintStroke(<.22,-.12>, <.4,.08>, <.7,.08>, <.94,.4>, .16 + Snarl*.02, Ink)
PaintStroke(<.29,-.08>, <.43,.04>, <.68,.06>, <.85,.28>, .1 + Snarl*.025, <1,.85,.15>)
PaintDot(.53, .07, .05 - Snarl*.015, .125, Ink)
PaintDot(.6, .12, .028, .028, White)
PaintStroke(<.6,-.24>, <.8,-.24>, <1,-.14>, <1.2,0>, .045, Red)
PaintStroke(<.62,-.36>, <.8,-.4>, <1,-.34>, <1.2,-.24>, .04, Red)
PaintStroke(<0,-.6>, <.25,-.62>, <.42,-.55>, <.56,-.34>, .035, Ink)

#declare Ear = union {
  object { Strand(0, <.05,.4,0>, <.12,.8,0>, <.1,1.3,0>, .44, .34, .02) scale <1,1,.4> pigment { Snow } finish { Fur } }
  object {
    Strand(y*.1, <.05,.4,0>, <.1,.7,0>, <.1,1.08,0>, .27, .21, .01) scale <1,1,.3> translate z*-.13
    Paint(Red, Glaze)
  }
  object { Lock(.6, .15, 0, 1, <1,.7,.2>, <1,.92,.5>) translate <0,.05,-.24> }
  rotate z*(-17 - Snarl*14 - 4*cos(Cycle)) translate <.62,.72,.05>
}

union {
  object { Skull pigment { Picture } finish { Fur } }
  object { Ball(<0,-.4,-1.66>, <.13,.09,.09>) Paint(Ink, Lacquer) }
  union {
    object { Ball(<0,-.1,-.65>, <.33,.15,.72>) pigment { Snow } finish { Fur } }
    object { Ball(<0,-.02,-.62>, <.27,.1,.66>) Paint(<.8,.08,.14>, Glaze) }
    #for (Side, -1, 1, 2) #for (Tooth, 0, 2)
      cone { 0, .05, y*(Tooth ? .13 : .22), 0 translate <Side*(.12 + Tooth*.06), .02, -1.18 + Tooth*.2> Paint(White, Paper) }
    #end #end
    rotate x*(Snarl ? -44 : -4) translate <0,-.52,-.2>
  }
  #if (Snarl)
    sphere {
      <0,-.86,-1>, .2 + .04*FrameIndex
      pigment { slope { <0,.13,-1> } color_map { [.55 srgb <.1,.7,.9>] [.7 srgb <.5,1,.95>] [.85 srgb White] } }
      finish { Lit } no_shadow
    }
  #end
  #for (Side, -1, 1, 2)
    union {
      object { Ear }
      cone { <.2,-.52,-1.15>, .06, <.19,-.72 - Snarl*.1,-1.2>, 0 Paint(White, Paper) }
      #for (Hair, 0, 3)
        object {
          Lock(.92 - Hair*.08, .24, -.22, Cycle + Hair*1.3, Frost, White)
          rotate z*(-78 - Hair*19) translate <.92 - Hair*.08, .12 - Hair*.19, .12 + Hair*.03>
        }
      #end
      scale <Side,1,1>
    }
  #end
  rotate x*(Snarl ? 12 : 3) rotate z*3*sin(Cycle) scale 1.08 translate <0,.42,-.4>
}

#declare Picture = pigment { Snow }
PaintStroke(<.75,-1.3>, <1.05,-1.3>, <1.15,-1.7>, <.85,-1.8>, .06, Red)
blob {
  threshold 1
  Lump(<0,-.95,.4>, <.72,.85,.6>)
  #for (Side, -1, 1, 2) Lump(<Side*.75,-1.65,.4>, <.48,.48,.5>) #end
  pigment { Picture } finish { Fur }
}
#for (Hair, -2, 2)
  object { Lock(.85 - abs(Hair)*.1, .2, 0, Hair, Frost, White) rotate z*(180 + Hair*10) translate <Hair*.2,-.8,-.45 + abs(Hair)*.05> }
#end
#for (Side, -1, 1, 2)
  object {
    Strand(<Side*.5,-1,-.1>, <Side*.5,-1.4,-.3>, <Side*.36,-1.7,-.4>, <Side*.36,-2,-.5>, .24, .17, .2)
    pigment { gradient y scale 3 translate y*-3 pigment_map { [.38 srgb Red] [.46 Snow] } } finish { Fur }
  }
  #for (Claw, -1, 1) cone { <Side*.36 + Claw*.11,-2,-.66>, .05, <Side*.36 + Claw*.13,-2.16,-.76>, 0 texture { Gilt } } #end
#end
#macro Course(T) <1.02*cos(T*pi), -.35 - .62*sin(T*pi), .1 - .75*sin(T*pi)> #end
Rope(5, .15, Red, <1,.82,.3>)
union {
  sphere { 0, .23 texture { Gilt } }  torus { .23, .03 texture { Gilt } }
  object { Ball(<0,-.11,-.19>, <.035,.09,.04>) Paint(Ink, Matte) }
  translate <.03*sin(Cycle),-1.25,-.85>
}
#for (Billow, -3, 3)
  union {
    #local Size = .42 - abs(Billow)*.05;
    object { Ball(0, Size*<1.25,.85,.7>) Rimmed(<1,.86,.45>, <.9,.48,.22>) finish { Paper } }
    #for (Step, 0, 40)
      #local Spot = vrotate(x*Step/58, z*Step*13);
      sphere { Size*<Spot.x*1.25, Spot.y*.85, -.7*sqrt(1 - vdot(Spot, Spot))>, .022 Paint(<.88,.42,.18>, Paper) }
    #end
    translate <Billow*.52, -2.32 + .07*mod(Billow + 4, 2) + abs(Billow)*.05, -.15 + abs(Billow)*.1>
  }
#end
