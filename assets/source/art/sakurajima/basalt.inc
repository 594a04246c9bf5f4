// Volcanic rock, still hot in its cracks, and the glow of the lava below.
#include "../tottori/toys.inc"

light_source { <15,-25,-14> srgb <1,.4,.1>*.8 shadowless }

#declare Molten = Lit(<1,.85,.3>)
#declare Cooling = Lit(<.95,.25,.05>)
#declare Scorched = Paint(<.3,.1,.12>, Matte)
#declare Cold = Paint(<.36,.32,.44>, Matte)
#macro Basalt(Grain, Crack)
  texture {
    crackle scale Grain turbulence .12
    texture_map { [Crack*.3 Molten] [Crack Cooling] [Crack*1.5 Scorched] [Crack*1.5 + .15 Cold] }
  }
#end

// A ball of radius 1, knapped at random.
#macro Boulder()
  intersection {
    #for (Facet, 1, 26) plane { vnormalize(Scatter()), .74 + rand(Dice)*.16 } #end
    sphere { 0, 1 }
    bounded_by { sphere { 0, 1 } }
  }
#end
