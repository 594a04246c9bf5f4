// A paper lantern come to life, split into a mouth. Gape = 1 shows the candle within.
#include "../tottori/toys.inc"
Frame(y*-.05, 2.5)

#declare Paper = sphere { 0, 1 scale <.68,.86,.68> }
#declare Picture = pigment {
  slope { <0,.13,-1> }
    color_map { [.55 srgb <.85,.25,.08>] [.78 srgb <1,.62,.2>] [.95 srgb <1,.92,.62>] }
}
#declare Open = .13 + Gape*.13 + .025*sin(Cycle);
PaintStroke(<-.68,-.08>, <-.3,-.4>, <.3,-.4>, <.68,-.08>, Open, <.25,.02,.08>)
#for (Tooth, 0, 2)
  PaintStroke(<.09 + Tooth*.18, -.18 + Open*.8 + Tooth*.02>, <.09 + Tooth*.18, -.2>,
    <.09 + Tooth*.18, -.22>,
    <.09 + Tooth*.18, -.42 + Open*.8 + Tooth*.05>, .065, Cream)
#end
union {
  object { Paper pigment { Picture } finish { emission .85 diffuse .2 } }
  #for (Rib, -5, 5)
    #if (Rib > -1 | Rib < -3)
      torus { .68*sqrt(1 - pow(Rib*.14/.86, 2)), .011 translate y*Rib*.14 Lit(<.7,.25,.1>) }
    #end
  #end
  #for (End, -1, 1, 2)
    cylinder { y*End*.72, y*End*.92, .38 texture { Soot } }
    torus { .38, .025 translate y*End*.76 texture { Gilt } }
  #end
  torus { .17, .03 rotate x*90 translate y*.95 texture { Gilt } }
  object { Eye(.29, .24, White, <.1,.65,.75>, .25*cos(Cycle)) translate <0,.3,-.67> }
  object { Strand(<-.42,.62,-.5>, <-.1,.5,-.85>, <.1,.5,-.85>, <.42,.62,-.5>, .02, .07, .02)
    texture { Soot } }
  #if (Gape) object { Flame(.6, .2, 0, 0, Fire) translate <0,-.55,-.9> } #end
  object {
    Strand(<0, -.4 - Gape*.15, -1.6>, <0,-.45,-3>, <.25*sin(Cycle), -.9, -2.6>,
      <.3*cos(Cycle), -1.02, -2.6>, .13, .17, .06)
    scale <1.2,1,.3> Glazed(<1,.2,.18>)
  }
  rotate z*11*sin(Cycle)
}
#declare GhostFire = array[3] { <.1,.45,.95>, <.3,.85,1>, White };
#for (Side, -1, 1, 2)
  object { Flame(.7, .17, 0, Cycle + Side, GhostFire)
    translate <Side*.92, -.3 + Side*.2*cos(Cycle), 0> }
#end
