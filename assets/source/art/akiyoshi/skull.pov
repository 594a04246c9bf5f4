// The skull, wreathed in ghost fire. Howl = 1 drops the jaw and turns the fire red.
#include "bone.inc"
Frame(y*.1, 5.6)

#declare Skull = blob {
  threshold 1
  Lump(<0,.6,.2>, <1.42,1.2,1.2>)
  Lump(<0,-.62,-.35>, <.74,.42,.62>)
  sphere { 0, 1, -9 scale <.26,.4,.8> translate <0,-.38,-1.1> }
  #for (Side, -1, 1, 2)
    Lump(<Side*1.02,-.36,-.42>, <.36,.22,.4>)
    sphere { 0, 1.414, 4 scale <.52,.14,.26> rotate z*Side*22 translate <Side*.6,.58,-.9> }
    sphere { 0, 1, -12 scale <.62,.5,.9> rotate z*Side*20 translate <Side*.58,.08,-1> }
    sphere { 0, 1, -4 scale <.45,.55,.7> translate <Side*1.45,.2,-.3> }
  #end
}
#declare Void = <.07,.03,.14>;
#declare Picture = pigment { OldBone }
#declare Socket = object { Dot(0, 0, .47, .36) rotate z*20 translate <.58,.1,0> }
Coat(Socket, Void)
PaintStroke(<0,-.1>, <.04,-.3>, <.14,-.45>, <.1,-.64>, .1, Void)
#for (Mark, 0, 1)
  PaintStroke(<.22 + Mark*.3, .78 + Mark*.12>, <.3 + Mark*.35, 1.05>, <.45 + Mark*.4, 1.2>,
    <.42 + Mark*.5, 1.62 - Mark*.2>, .06, Shu)
#end
PaintStroke(<.5,-.44>, <.8,-.42>, <1.05,-.35>, <1.3,-.15>, .055, Shu)
object { Skull pigment { Picture } finish { Polish specular .2 } }

// A paper charm, which has failed to hold it.
#declare Picture = pigment { srgb <1,.85,.3> }
PaintDot(0, 1.5, .11, .11, Shu)  PaintDot(0, 1.5, .06, .06, <1,.85,.3>)
PaintStroke(<0,1.38>, <0,1.2>, <0,1>, <0,.72>, .03, Ink)
#for (Bar, 0, 2)
  PaintStroke(<0, 1.27 - Bar*.16>, <.05, 1.26 - Bar*.16>, <.1, 1.22 - Bar*.16>,
    <.15, 1.14 - Bar*.16>, .025, Ink)
#end
box { <-.19,.66,-1.3>, <.19,1.68,-1.29> pigment { Picture } finish { emission .5 diffuse .5 } }

#macro Teeth(Level)
  #for (Tooth, 0, 4)
    superellipsoid { <.5,.5> scale <.085, .17 + (Tooth = 2)*.06, .08> translate <0, Level, -.75>
      rotate y*-(7 + Tooth*14) translate z*-.22
      #if (Tooth = 1 & Level < 0) texture { Gilt } #else texture { Ivory } #end }
  #end
#end
#declare Drop = (Howl ? .62 : .06 + .06*sin(Cycle));
#declare Half = union {
  sphere { 0, .2 + Howl*.04
    pigment { slope { <0,.13,-1> }
      color_map { [.6 srgb Fire[0]] [.8 srgb Fire[1]] [.93 srgb Fire[2]] } }
    finish { emission 1 diffuse 0 } no_shadow translate <.54,.02,-.95> }
  object { Ball(<.53, 0, -1.16 - Howl*.04>, <.04,.13,.02>) Lit(Ink) }
  Teeth(-1.02)
  union {
    Teeth(.01)
    object { Strand(<0,-.32,-.9>, <.5,-.32,-.85>, <.85,-.2,-.4>, <.95,.1,0>, .25, .2, .19)
      texture { Bone } }
    translate y*-(1.34 + Drop)
  }
  object { Rod(<.95, -1.25 - Drop, 0>, <1.08,-.4,.1>, .16) texture { Bone } }
}
Paired(Half)
object { Ball(<0, -1 - Drop/2, .2>, <.92, .55 + Drop/2, .3>) Lit(Void) }
#if (Howl) object { Flame(1, .42, 0, 0, Fire) translate <0,-1.95,-.4> } #end
#for (Side, -1, 1, 2) #for (Tongue, 0, 5)
  object {
    #if (Howl) Flame(1.6 - Tongue*.06, .42, -.07*Tongue, Tongue*2, Fire)
    #else Flame(1.55 - Tongue*.06 - .2*mod(Tongue, 2), .42, -.07*Tongue, Cycle + Tongue*2 + Side,
      GhostFire) #end
    translate y*.85 rotate z*-(10 + Tongue*21) scale <Side,1,1>
      translate <0, .25, 1.6 - Tongue*.03 + Side*.01>
  }
#end #end
