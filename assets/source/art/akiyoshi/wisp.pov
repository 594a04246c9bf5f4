// A hitodama: a soul that burns blue, with the white headband of the dead.
#include "../tottori/toys.inc"
Frame(y*.3, 2.1)

#declare GhostFire = array[3] { <.1,.4,.95>, <.25,.78,1>, <.7,1,1> };
object { Flame(1.72, .56, 0, Cycle, GhostFire) translate <0,-.55,.6> }
#for (Side, -1, 1, 2)
  object { Flame(1.15, .26, -Side*.25, Cycle + Side*2, GhostFire) rotate z*Side*-32
    translate <Side*.12,-.4,.7> }
#end
#declare Picture = Rimmed(<.9,1,1>, <.3,.8,1>)
PaintStroke(<.05,-.1>, <.14,-.1>, <.28,-.02>, <.36,.1>, .075, <.08,.1,.35>)
PaintDot(.19, -.04, .03, .035, <1,.9,.3>)
PaintDot(0, -.29, .1, .09 + .03*sin(Cycle), <.08,.1,.35>)
sphere { y*-.06, .47 pigment { Picture } finish { emission .9 diffuse .1 } }
triangle { <-.26,.08,-.5>, <.26,.08,-.5>, <0,.45,-.5> Lit(<.1,.2,.55>) }
triangle { <-.2,.11,-.52>, <.2,.11,-.52>, <0,.39,-.52> Lit(White) }
