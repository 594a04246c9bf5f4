// Snow, ice and the floes that things stand on.
#include "../okinawa/toy.inc"

#declare Snow = texture {
  pigment { slope { <-.35,.8,-.5> }
    color_map { [.4 srgb <.6,.68,.94>] [.62 srgb <.84,.9,1>] [.8 srgb White] } }
  finish { emission .58 diffuse .45 }
}
// Each facet takes its own colour, which stands in for refraction.
#declare Ice = texture {
  pigment { slope { <-.8,.45,-.4> }
    color_map {
      [.2 srgb <.2,.36,.85>] [.48 srgb <.2,.66,.95>] [.7 srgb <.55,.92,1>] [.9 srgb White] }
    }
  finish { emission .6 diffuse .4 specular .6 roughness .02 }
}

// A six-sided crystal that grows up the y axis.
#macro Crystal(Length, Girth)
  intersection {
    #for (Facet, 0, 5)
      plane { <1,-.04,0>, Girth*.8 rotate y*Facet*60 }
      plane { <1,.55,0>, 0 translate y*Length rotate y*Facet*60 }
    #end
    plane { -y, 0 }
    bounded_by { box { <-1.5*Girth - .05*Length, 0, -1.5*Girth - .05*Length>,
      <1.5*Girth + .05*Length, Length, 1.5*Girth + .05*Length> } }
    rotate y*rand(Dice)*60 texture { Ice }
  }
#end

#macro Drift(Reach)
  #for (Heap, -2, 2)
    object {
      Ball(<Heap*Reach*.32, 0, -Reach*.1*(2 - abs(Heap))>, <.4, .26 - abs(Heap)*.05, .4>*Reach)
      clipped_by { plane { -y, 0 } } texture { Snow }
    }
  #end
#end

// A snow crystal of radius 1 in the xy plane.
#declare Flake = union {
  #for (Arm, 0, 5)
    union {
      cylinder { 0, y, .07 }
      #for (Side, -1, 1, 2) cylinder { y*.55, <Side*.26,.78,0>, .06 } #end
      rotate z*Arm*60
    }
  #end
}
