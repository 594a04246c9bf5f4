// A stack of six-sided basalt columns, glowing at the foot.
#include "basalt.inc"
Stand(6.4)

#declare Hot = Basalt(.6, .07)
#declare Warm = Basalt(<.9,1.1,.9>, .02)
#declare Ashen = Paint(<.5,.46,.62>, Matte)
#for (Row, 0, 2) #for (Col, -2 + div(Row, 2), 2 - Row + div(Row, 2))
  #local Across = (Col + mod(Row, 2)*.5)*.56;
  #local Tall = (1.3 + Row*2 + rand(Dice)*.6)*(1 - abs(Across)*(.2 + rand(Dice)*.25));
  prism {
    0, Tall, 7 #for (Corner, 0, 6) , <sin(mod(Corner, 6)*pi/3), cos(mod(Corner, 6)*pi/3)>*.31 #end
    rotate y*12 translate <Across, 0, Row*.5 - .5>
    texture {
      function { min(.99, max(0, y/6.5)) }
      texture_map { [.02 Hot] [.3 Warm] [.7 Ashen] }
    }
  }
#end #end
