// A thread ball stitched with a chrysanthemum, which the game spins. Indigo = 1 recolours it.
#include "toys.inc"
Frame(<0,0,0>, 2.16)

#declare Ground = (Indigo ? <.1,.17,.6> : <.85,.08,.1>);
#declare Petal = (Indigo ? <.1,.72,.75> : <1,.5,.1>);
#declare Leaf = (Indigo ? <.95,.25,.12> : <.05,.5,.36>);
#declare Yellow = <1,.83,.2>;

// Distance from the pole, zigzagged eight times around it.
#declare Zigzag = function(x, y, z, Turn) {
  acos(min(1, abs(z)))/(1 - .42*abs(mod(atan2(y, x)*4/pi + 8 + Turn, 1)*2 - 1))/2.8
}
#declare Outer = pigment {
  function { Zigzag(x, y, z, .5) }
  color_map {
    [.36 srgb Leaf*.7] [.43 srgb Leaf] [.43 srgb White] [.455 srgb White] [.455 srgb Yellow]
    [.48 srgb Yellow] [.48 srgb Ground*.6] [.54 srgb Ground]
  }
}
union {
  sphere {
    0, 1
    pigment {
      function { Zigzag(x, y, z, 0) }
      pigment_map {
        [.07 srgb Yellow] [.07 srgb Ground] [.14 srgb Ground] [.14 srgb White] [.19 srgb Cream]
        [.19 srgb Yellow] [.24 srgb Yellow] [.24 srgb Petal] [.29 srgb Petal] [.29 srgb Ground]
        [.345 srgb Ground] [.345 srgb White] [.37 srgb White] [.37 Outer]
      }
    }
    normal { function { sin(Zigzag(x, y, z, 0)*230)*.5 + .5 } .1 accuracy .004 }
    finish { Glaze specular .35 roughness .04 }
  }
  torus { .97, .06 rotate x*90 texture { Gilt } }
  rotate <14,16,0>
}
