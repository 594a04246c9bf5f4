// The face at the hub: a bald monk with a black beard. Roar = 1 fills his mouth with fire.
#include "../tottori/toys.inc"
Frame(y*-.2, 4.2)

#declare Flesh = <1,.8,.62>;
#declare Head = blob {
  threshold 1
  Lump(y*.35, <1.08,1.05,.9>)  Lump(<0,-.5,-.1>, <1,.72,.75>)
  #for (Side, -1, 1, 2)
    Lump(<Side*.66,-.22,-.62>, <.28,.2,.2>)
    sphere { 0, 1.414, 4 scale <.4,.13,.2> rotate z*Side*24 translate <Side*.45,.56,-.78> }
  #end
}
#declare Open = .19 + Roar*.19 + .02*sin(Cycle);
#declare Picture = Rimmed(Flesh, <.8,.36,.28>)
PaintStroke(<.1,.1>, <.4,.1>, <.8,.25>, <1.1,.8>, .27, Shu)
#for (Vein, 0, 1)
  PaintStroke(<.07 + Vein*.2, .6 + Vein*.15>, <.1 + Vein*.25, .9>, <.3 + Vein*.3, 1>,
    <.25 + Vein*.4, 1.42 - Vein*.15>, .06, Shu)
#end
PaintStroke(<.25,-.15>, <.6,-.3>, <.8,-.45>, <.8,-.9>, .06, Shu)
PaintDot(0, -.52 - Open, .66, Open + .07, <.7,.08,.1>)
PaintDot(0, -.52 - Open, .59, Open, <.16,.02,.06>)
object { Head pigment { Picture } finish { Glaze specular .45 } }
object { Ball(<0,-.04,-1.02>, <.2,.25,.22>) Glazed(Flesh) }
#declare Hair = <.1,.08,.2>;
#declare Sheen = <.3,.3,.52>;
#declare Half = union {
  object { Eye(.29, .22 + Roar*.04, White, <1,.68,.1>, -.14) rotate z*14 translate <.47,.2,-1> }
  object { Ball(<.22,-.14,-.96>, .135) Glazed(Flesh) }
  object { Ball(<.17,-.25,-1.1>, <.07,.04,.04>) texture { Soot } }
  #for (Tuft, 0, 3)
    object { Lock(.95 - Tuft*.1, .13, -.2, Cycle + Tuft, Hair, Sheen) rotate z*-(70 - Tuft*4)
      translate <.12 + Tuft*.17, .32 + Tuft*.085, -1.2 + Tuft*.03> }
  #end
  object { Lock(1.25, .12, -.32, Cycle, Hair, Sheen) rotate z*-112 translate <.08,-.4,-1.1> }
  #for (Tuft, 0, 9)
    object { Lock(.85 - .15*mod(Tuft, 2), .24, -.2, Cycle + Tuft, Hair, Sheen) translate y*.85
      rotate z*-(84 + Tuft*10.3) translate <0, -.2 - Roar*Tuft*.02, -.25 - Tuft*.02> }
  #end
  object { Ball(<1.17,.2,-.3>, <.16,.36,.12>) Glazed(Flesh) }
  torus { .2, .05 rotate x*90 translate <1.25,-.25,-.6> texture { Gilt } }
  #for (Tooth, 0, 2)
    superellipsoid { <.4,.4> scale <.075,.09,.05>
      translate <.08 + Tooth*.16, -.62 - Tooth*Tooth*.012, -.92> texture { Ivory } }
  #end
  object { Horn(<.42, -.5 - Open*1.7, -.85>, <.52, -.08 - Open*1.7, -1.05>, x*.04, .1)
    texture { Ivory } }
}
Paired(Half)
#if (Roar) object { Flame(.75, .36, 0, 0, Fire) translate <0,-1.33,-.9> } #end
