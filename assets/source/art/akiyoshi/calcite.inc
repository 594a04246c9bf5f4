// Wet limestone, lit from the right by the river.
#include "../tottori/toys.inc"

light_source { <40,-6,-8> srgb <.1,.9,.85>*.75 shadowless }

#macro Flowstone(Dark, Pale)
  texture {
    pigment { bozo turbulence .3 scale <.16,1.3,.16> color_map { [.2 srgb Dark] [.75 srgb Pale] } }
    finish { emission .17 diffuse .78 specular .4 roughness .02 }
  }
#end

#declare Gloom = Lit(<.14,.155,.31>)

// Stone that darkens into the colour of the roof between two heights, so that the join is hidden.
#macro IntoRoof(Stone, Bright, Dark)
  texture {
    function { min(.99, max(0, (y - Bright)/(Dark - Bright))) }
      texture_map { [0 Stone] [.95 Gloom] }
  }
#end

// Tiers that swell and are undercut, each hung with narrow folds.
#declare Tier = function(A, H) { mod(H + .45*Noise(A*3, H*.4, FrameIndex*7) + .13*abs(sin(A*9)) + 9,
  1) }
#declare Drapery = function(A, H) {
  .15*min(Tier(A, H)*9, sqrt(1 - Tier(A, H))) + .07*abs(sin(A*9 + 2*Noise(A*2, H*.5, 3)))
}
