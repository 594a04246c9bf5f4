// The great ring of reeds that pilgrims step through. Its opening has a radius of 2.5.
#include "bamboo.inc"
Stand(7.4)

#macro Course(T) <2.8*sin(T*2*pi), 2.95 - 2.8*cos(T*2*pi), 0> #end
Rope(11, .25, <1,.85,.42>, <.86,.64,.26>)
#for (Band, 0, 7)
  torus { .28, .075 rotate z*90 translate y*2.8 rotate z*(22.5 + Band*45) translate y*2.95 Paint(Shu, Glaze) }
#end
#for (Side, -1, 1, 2)
  object { Culm(6.4, .13, .9, <.5,.8,.28>) translate <Side*3.1,0,.3> }
  #for (Count, 0, 3) Spray(<Side*(2.9 + .12*Count), 6.75 - .15*Count, 0>, .7, .4 + .15*Count) #end
  #for (Streamer, 0, 1) object { Shide scale <Side,1,1>*.75 translate <Side*(1.75 + Streamer*.7), 6.1, -.4> } #end
#end
object { Culm(6.8, .11, .9, <.5,.8,.28>) rotate z*90 translate <3.4,6.15,.1> }
