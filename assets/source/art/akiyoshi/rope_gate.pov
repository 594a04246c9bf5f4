// A sacred rope slung between two stalagmites. The opening (x within 2.3, y below 3.9) is clear.
#include "calcite.inc"
Stand(5.9)

#declare Section = function(A, H) {
  (.4*pow(max(0, 1 - H/5.3), .3) + .2*exp(-H*2))*(.85 + 1.7*Drapery(A, H*1.1))
}
#declare Half = union {
  object { Column(5.3, 36, 90) Flowstone(<.66,.5,.48>, <1,.9,.74>) translate x*2.75 }
  torus { .3, .11 translate <2.75,4.75,0> Glazed(Shu) }
  #for (Step, 0, 50) #for (Cord, 0, 1)
    #local Girth = .15 - Step*.0014;
    #local Twist = Step*.3 + Cord*pi;
    sphere { <Step*.05, 4.35 + .4*pow(Step/50, 2) + Girth*.7*sin(Twist), Girth*.7*cos(Twist)>, Girth
      Glazed((Cord ? Shu : Cream)) }
  #end #end
  #for (Streamer, 0, 1) #for (Fold, 0, 2)
    box { <-.1,-.22,0>, <.1,0,.01> rotate z*-18
      translate <.65 + Streamer*1.05 + .06*Fold, 4.3 + Streamer*.15 - .15*Fold, -.3 - .02*Fold>
        Lit(White) }
  #end #end
}
Paired(Half)
sphere { <0,4.15,-.35>, .22 texture { Gilt } }
