// Enamel, metal and clockwork for the tin toys. One scene unit is 100 field units.
#include "../fuji/shapes.inc"

#declare Glaze = finish { Lacquer emission .36 diffuse .7 }
#declare Red = <.95,.17,.12>;
#declare Yellow = <1,.82,.15>;
#declare Teal = <.1,.76,.8>;
#declare Navy = <.12,.2,.5>;

#macro Enamel(Colour) texture { Rimmed(Colour, Colour*<.62,.58,.74>) finish { Glaze } } #end
#macro Lit(Colour) texture { pigment { srgb Colour } finish { emission 1 diffuse .1 } } #end
#macro Bulb(Colour)
  texture {
    pigment {
      slope { <-.15,.3,-1> } color_map { [.6 srgb Colour*.8] [.75 srgb Colour] [.95 rgb 1] }
    }
    finish { emission 1 diffuse .1 }
  }
#end

// Bands that follow the surface's slope stand in for reflections.
#macro Metal(Dark, Middle, Light)
  texture {
    pigment { slope { <-.4,.55,-.75> }
      color_map { [.3 srgb Middle] [.5 srgb Dark] [.64 srgb Middle] [.7 srgb (Dark + Middle)/2]
        [.78 srgb Middle] [.92 srgb Light] } }
    finish { emission .36 diffuse .66 specular 1 roughness .03 }
  }
#end
#declare Chrome = Metal(<.3,.36,.52>, <.7,.78,.9>, White)
#declare Brass = Metal(<.7,.38,.06>, <1,.76,.18>, <1,.97,.7>)
#declare Copper = Metal(<.5,.18,.08>, <.92,.48,.24>, <1,.82,.6>)

#macro Block(Centre, Half, Round) superellipsoid { <Round,Round> scale Half translate Centre } #end
#macro Disc(Centre, Radius) cylinder { Centre - z*.03, Centre + z*.03, Radius } #end
#macro Hoop(Centre, Radius, Girth) torus { Radius, Girth rotate x*90 translate Centre } #end

// A lamp in a chrome rim, facing the camera.
#macro Lamp(Centre, Radius, Colour)
  union {
    object { Ball(Centre, <1,1,.5>*Radius) Bulb(Colour) }
    object { Hoop(Centre, Radius, Radius*.2) texture { Chrome } }
  }
#end

#macro Rivets(From, To, Count, Radius)
  union {
    #for (Rivet, 0, Count - 1) sphere { From + (To - From)*Rivet/(Count - 1), Radius } #end
    texture { Chrome }
  }
#end

// A spoked wheel that advances by one tooth in a cycle, forwards or back as Way is 1 or -1.
#macro Gear(Centre, Radius, Teeth, Way)
  union {
    object { Hoop(<0,0,0>, Radius*.72, Radius*.16) }
    object { Ball(0, <.24,.24,.2>*Radius) }
    #for (Tooth, 1, Teeth)
      box { <.75, -1.5/Teeth, -.08>*Radius, <1.05, 1.5/Teeth, .08>*Radius rotate z*Tooth*360/Teeth }
      #if (mod(Tooth, 2)) cylinder { 0, x*Radius*.7, Radius*.07 rotate z*Tooth*360/Teeth } #end
    #end
    rotate z*Way*clock*360/Teeth translate Centre
  }
#end

#macro Spring(From, To, Radius, Turns)
  union {
    #for (Turn, 0, Turns)
      torus { Radius, Radius*.24 rotate z*10 translate y*vlength(To - From)*Turn/Turns }
    #end
    Towards(To - From) translate From texture { Chrome }
  }
#end

// A winding key that sticks out along x, turned about its shaft.
#macro WindingKey(Turn)
  union {
    cylinder { -x, x*.2, .13 }  torus { .15, .07 rotate z*90 translate x*-.45 }
    object { Ball(x*.25, <.3,.34,.14>) }
    Hoop(<.45,.5,0>, .38, .16)  Hoop(<.45,-.5,0>, .38, .16)
    rotate x*Turn texture { Brass }
  }
#end

#macro Jet(Root, Length, Girth)
  union {
    object { Ball(-y*Length*.4, <Girth, Length*.6, Girth*.3>) Lit(<1,.5,.1>) }
    object { Ball(<0, -Length*.25, -Girth*.3>, <Girth*.6, Length*.42, Girth*.2>) Lit(<1,.96,.7>) }
    no_shadow translate Root
  }
#end
