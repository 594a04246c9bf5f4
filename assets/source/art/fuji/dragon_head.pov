// The dragon's head, built facing -z. Roar = 1 throws it back and opens the jaws.
#include "dragon.inc"
Frame(<0,0,0>, 5.6)

#declare Gape = (Roar ? 47 + 4*FrameIndex : 9 + 1.5*sin(Cycle));
#declare Pitch = (Roar ? -3 : -17);
#declare Yaw = 13;
#declare Gum = Paint(<.72,.07,.12>, Glaze)
#declare Frost = <.86,.96,.96>;

#declare Skull = blob {
  threshold 1
  Lump(<0,.4,.15>, <.95,.78,.85>)
  Lump(<0,.12,-1.05>, <.47,.32,.85>)
  Lump(<0,.25,-1.92>, <.24,.2,.22>)
  #for (Side, -1, 1, 2)
    Lump(<Side*.9,0,-.1>, <.36,.36,.45>)
    Lump(<Side*.52,.82,-.5>, <.36,.17,.28>)
    Lump(<Side*.33,-.04,-1.65>, <.33,.19,.36>)
  #end
}

#macro Fang(Root, Length, Girth)
  object {
    Strand(Root, Root + <0, Length*.4, -.06>, Root + <0, Length*.7, -.06>, Root + y*Length,
      Girth, Girth*.72, .008)
    texture { Ivory }
  }
#end

#declare Eye = union {
  object { Ball(0, <.36,.25,.16>) Paint(<.5,.03,.08>, Glaze) }
  sphere {
    0, 1
    pigment { cylindrical rotate x*90
      color_map { [0 srgb <1,.5,.05>] [.35 srgb <1,.9,.2>] [.7 srgb <1,1,.75>] } }
    finish { emission .9 diffuse .15 }
    scale <.3,.2,.17> translate z*-.05
  }
  object { Ball(<-.04,0,-.2>, <(Roar ? .04 : .07), .15, .04>) rotate z*-20 Paint(Ink, Matte) }
  object {
    Strand(<-.37,.02,-.12>, <-.2,.2,-.25>, <.2,.24,-.2>, <.46,.12,0>, .04, .06, .03)
    Paint(Ink, Matte)
  }
  rotate z*22 rotate <12,-20,0> translate <.56,.56,-.74>
}

#declare HalfFace = union {
  object { Eye }
  // Brow: a gold ridge that breaks into white flames.
  object {
    Strand(<.14,.55,-1>, <.35,.82,-1.05>, <.65,.98,-.9>, <1,1,-.55>, .06, .105, .06) texture {
      Gilt
    }
  }
  #for (Hair, 0, 2)
    object {
      Lock(1.1 - Hair*.2, .15, -.14, Cycle + Hair, Frost, White)
      rotate z*(-72 + Hair*13) translate <.62 - Hair*.17, .96 - Hair*.04, -.72 - Hair*.07>
    }
  #end
  // Nostril, lip and teeth.
  union {
    torus { .125, .075 rotate x*90 texture { Hide } }
    object { Ball(0, <.13,.13,.04>) Paint((Roar ? Flame : Ink), finish { emission .9 }) }
    scale <1.15,.9,1> rotate <15,-25,20> translate <.33,.24,-2>
  }
  union {
    Strand(<0,-.08,-2.1>, <.3,-.2,-2.12>, <.6,-.08,-2>, <.68,-.08,-1.55>, .06, .07, .07)
    Strand(<.68,-.08,-1.55>, <.62,-.2,-1.1>, <1.1,-.4,-.7>, <1.12,.02,-.5>, .07, .07, .045)
    texture { Gilt }
  }
  Fang(<.1,-.14,-2.04>, -.22, .08)  Fang(<.28,-.16,-2.02>, -.22, .08)
  Fang(<.52,-.14,-1.9>, -.58, .125)
  #for (Tooth, 0, 2) Fang(<.62 + Tooth*.05, -.16 - Tooth*.03, -1.55 + Tooth*.28>, -.26, .08) #end
  // Antler.
  union {
    Strand(<.42,1,0>, <.5,1.6,.1>, <1.15,1.7,.3>, <1.2,2.5,.4>, .2, .13, .03)
    Strand(<.62,1.48,.13>, <.5,1.7,0>, <.42,1.9,0>, <.52,2.2,0>, .12, .085, .025)
    Strand(<.92,1.78,.25>, <1.25,1.8,.2>, <1.55,1.85,.2>, <1.75,2.15,.2>, .12, .085, .025)
    torus { .19, .06 rotate z*-15 translate <.46,1.2,.02> }
    texture { Gilt }
  }
  // Ear and cheek frill.
  union {
    object { Ball(0, <.46,.19,.1>) texture { Hide } }
    object { Ball(<.05,0,-.06>, <.33,.1,.07>) Paint(<1,.6,.45>, Glaze) }
    rotate z*24 translate <1.28,.66,.05>
  }
  #for (Hair, 0, 3)
    object {
      Lock(.95 - Hair*.05, .19, -.15, Cycle + Hair*1.3, Frost, White)
      rotate z*(-88 - Hair*21) translate <1.08 - Hair*.05, .2 - Hair*.18, -.15 + Hair*.02>
    }
  #end
  #local Sway = .2*sin(Cycle);
  #local Flick = .25*cos(Cycle + .6);
  union {
    Strand(<.5,.08,-1.9>, <1,.45,-1.9>, <1.15, -.5 + Sway, -1.8>, <1.7, -.6 + Sway, -1.6>,
      .065, .055, .048)
    Strand(<1.7, -.6 + Sway, -1.6>, <2.25, -.7 + Sway, -1.4>, <2.55, -.1 + Flick, -1.1>,
      <2.1 + Sway, .25 + Flick, -.9>, .048, .04, .015)
    texture { Gilt }
  }
}

#declare Jaw = union {
  blob {
    threshold 1 Lump(<0,-.14,-.5>, <.75,.24,.7>) Lump(<0,-.13,-1.3>, <.5,.18,.55>) texture { Hide }
  }
  object { Ball(<0,.02,-.9>, <.56,.1,.88>) texture { Gum } }
  object {
    Ball(<0,.12,-.95>, <.26,.09,.6>) Paint(<1,.38,.28>, finish { Glaze emission .4 + Roar*.3 })
  }
  #for (Side, -1, 1, 2)
    union {
      object {
        Strand(<0,0,-1.87>, <.7,0,-1.87>, <.55,0,-1.1>, <.92,.05,-.35>, .06, .065, .06) texture {
          Gilt
        }
      }
      Fang(<.1,.02,-1.78>, .2, .07)  Fang(<.33,.02,-1.68>, .4, .1)
      #for (Tooth, 0, 3) Fang(<.46 + Tooth*.05, .02, -1.45 + Tooth*.24>, .22, .075) #end
      scale <Side,1,1>
    }
  #end
  #for (Hair, -2, 2)
    object {
      Lock(.8 - abs(Hair)*.12 - Roar*.15, .16, 0, Cycle + Hair, Frost, White)
      rotate z*(180 + Hair*13) rotate x*(Gape - Pitch)
      translate <Hair*.13, -.15, -1.68 + abs(Hair)*.07>
    }
  #end
  rotate x*-Gape translate <0,-.25,-.05>
}

union {
  object { Skull texture { Hide } }
  // Scales are laid wherever a ray from the front meets the forehead or the cheeks.
  #for (Row, 0, 10) #for (Col, -7, 7)
    #local Facing = <0,0,0>;
    #local Aim = <(Col + mod(Row, 2)/2)*.19, 1.2 - Row*.14, -5>;
    #local Spot = trace(Skull, Aim, z, Facing);
    #if (vlength(Facing) > 0 & Spot.z > -.85)
      object { Plate scale .115 rotate x*104 rotate y*180 Towards(Facing) translate Spot }
    #end
  #end #end
  // The snarl wrinkles the bridge of the snout.
  #for (Fold, 0, 3)
    #local Along = -.98 - Fold*.2;
    #local Crown = trace(Skull, <0,3,Along>, -y).y;
    object {
      Strand(<-.42, Crown - .2, Along>, <-.2, Crown + .07, Along - .1>,
        <.2, Crown + .07, Along - .1>,
        <.42, Crown - .2, Along>, .04, .075, .04)
      Rimmed(<.45,.9,.62>, DeepJade) finish { Glaze }
    }
  #end
  union {
    object { Ball(0, <.14,.19,.1>) Paint(<1,.12,.1>, finish { Glaze emission .55 }) }
    torus { .15, .04 rotate x*90 scale <1,1.3,1> texture { Gilt } }
    rotate x*30 translate <0,1,-.68>
  }
  object { HalfFace }  object { HalfFace scale <-1,1,1> }
  object { Jaw }
  object { Ball(<0, -.35 - Roar*.2, -.2>, <.78, .35 + Roar*.25, .45>) texture { Gum } }
  #if (Roar)
    sphere {
      0, .46 + .06*FrameIndex
      pigment { slope { <0,.13,-1> }
        color_map { [.55 srgb Ember] [.66 srgb Flame] [.76 srgb Spark] [.88 srgb White] } }
      finish { emission 1 diffuse 0 } no_shadow translate <0,-.68,-.75>
    }
    light_source { <0,-.7,-1.3> srgb <1,.55,.15>*1.2 fade_distance .7 fade_power 2 shadowless }
  #end
  rotate x*Pitch rotate y*Yaw translate <.12, .04 + Roar*.03, 0>
}

// The mane is three fans of flame behind the head, darkest in front to set off the gold.
#declare ManeRoots = array[3] { <.8,.12,.08>, <.7,.08,.1>, <.55,.05,.12> };
#declare ManeTips = array[3] { <1,.52,.1>, <1,.3,.08>, <.9,.16,.1> };
#for (Layer, 0, 2) #for (Side, -1, 1, 2) #for (Hair, 0, 8)
  #local Angle = 7 + (Hair + mod(Layer, 2)/2)*17.5;
  object {
    Lock((1.8 - Layer*.33)*(1 - .16*mod(Hair, 2))*(1 + Roar*.04), .33 - Layer*.04,
      -.2*sin(radians(Angle))*(1 - Roar*.6), Cycle + Hair*1.1 + Layer*2,
        ManeRoots[Layer], ManeTips[Layer])
    translate y*.72 rotate z*-Angle scale <Side,1,1> translate <.15, 0, 1.7 - Layer*.3 + Hair*.015>
  }
#end #end #end
