// Night-light mushrooms.
#include "../tottori/toys.inc"
Frame(y*.53, 1.4)

#declare Shine = (FrameIndex ? <1,.75,.25> : <.5,1,.45>);
#for (Cap, -1, 1)
  #local Top = <Cap*.42, .92 - abs(Cap)*.35 + Cap*.1, -abs(Cap)*.2>;
  #local Size = .4 - abs(Cap)*.13;
  object { Horn(x*Cap*.15, Top, x*Cap*.08, .09) texture { Ivory } }
  sphere { 0, Size clipped_by { plane { -y, 0 } } scale <1,.75,1>
    Rimmed(Shine, Shine*<.4,.7,.6>) finish { emission .75 diffuse .35 } rotate z*-Cap*20
      translate Top - y*.1 }
#end
