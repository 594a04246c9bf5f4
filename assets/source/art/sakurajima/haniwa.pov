// A dancing haniwa, fired so lately that it still glows inside.
#include "../tottori/toys.inc"
Frame(<0,0,0>, 2.5)

#declare Clay = <.93,.68,.45>;
#declare Picture = Rimmed(Clay, Clay*<.65,.5,.5>)
#for (Hole, 0, 1)
  #local Shrink = Hole*.05;
  #local Shade = (Hole ? <1,.8,.2> : <.2,.05,.08>);
  PaintDot(.19, .48, .11 - Shrink*1.3, .13 - Shrink*1.3, Shade)
  PaintDot(0, .12, .1 - Shrink*1.3, .15 + .03*sin(Cycle) - Shrink*1.6, Shade)
#end
#for (Tooth, 0, 2)
  #local Zigzag = cone { <Tooth*.2,-.72,0>, .1, <Tooth*.2,-.45,0>, 0 scale <1,1,99> }
  Coat(Zigzag, Shu)
#end
PaintStroke(<.2,.3>, <.3,.28>, <.34,.2>, <.34,.08>, .045, Shu)
union {
  union { cone { y*-.95, .52, y*.5, .42 } sphere { y*.5, .42 } pigment { Picture }
    finish { Glaze specular .2 } }
  object { Rod(<0,.5,-.42>, <0,.34,-.46>, .045) Glazed(Clay) }
  torus { .51, .06 translate y*-.8 Glazed(Clay*.85) }
  #for (Bead, -4, 4) sphere { <0, -.26 + Bead*Bead*.01, -.48>, .07
    rotate y*Bead*19 Glazed(<.1,.75,.55>) } #end
  #for (Side, -1, 1, 2)
    #local Raise = Side*cos(Cycle + .6);
    object { Strand(<.4,-.1,0>, <.8,-.1,0>, <.95, -.1 + Raise*.2, 0>, <.8, -.1 + Raise*.62, -.1>,
      .13, .12, .11)
      scale <Side,1,1> Glazed(Clay) }
  #end
  rotate z*8*cos(Cycle)
}
