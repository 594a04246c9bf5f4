// An island house behind its wall of coral stone.
#include "tiles.inc"
Frame(y*1.52, 3.8)

Islet(3.1)
Leafage(<-2,.3,.8>, <.85,2,.6>, 190, .25)  Leafage(<2.1,.3,.8>, <.75,1.5,.6>, 140, .25)
box { <-1.6,0,-.6>, <1.6,1.9,.8> Paint(<.62,.38,.2>, Chalk) }
#for (Bay, -1, 1)
  box { <-.38,.5,-.62>, <.38,1.6,0> translate x*Bay Paint((Bay = 0 ? <.2,.12,.15> : Cream), Chalk) }
#end
object { TiledRoof(2.1, 1.1, 1) translate y*1.8 }
#for (Side, -1, 1, 2) #for (Row, 0, 2) #for (Col, 0, 5 - mod(Row, 2))
  superellipsoid {
    <.6,.6> scale <.19,.14,.18>
      translate <Side*(.7 + (Col + mod(Row, 2)/2)*.34), .35 + Row*.25, -1.2>
    Paint(<.72,.7,.68> + rand(Dice)*.16, Chalk)
  }
#end #end #end
