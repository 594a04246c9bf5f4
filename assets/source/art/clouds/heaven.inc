// What the sky's figures share: an ogre's head, scrolled clouds and the thunder drum.
#include "../tokyo/tin.inc"

#declare Lapis = <.14,.26,.72>;
#declare Malachite = <.08,.62,.42>;

// A billow with a scroll drawn on it; Way is the direction of the scroll.
#macro Billow(Centre, Radius, Way, Colour, Line)
  union {
    object {
      Ball(0, <1.2,.9,.5>) Rimmed(Colour, Colour*.68) finish { Matte emission .45 diffuse .6 }
    }
    union {
      #for (Step, 0, 36)
        #local Reach = .8 - Step*.019;
        #local Here = <1.2*Way*Reach*cos(Step*.27), .9*Reach*sin(Step*.27),
          -.5*sqrt(1 - Reach*Reach)>;
        #if (Step) cylinder { Last, Here, .06 } #end
        #local Last = Here;
      #end
      Lit(Line) no_shadow
    }
    scale Radius translate Centre
  }
#end

// A bank of billows about four units wide.
#macro CloudBank(Colour, Line)
  union {
    #for (Side, -1, 1, 2)
      Billow(<Side*1.75, .1 + .05*sin(Cycle + Side), .3>, .42, Side, Colour, Line)
      Billow(<Side*1.15, -.05, 0>, .55, Side, Colour, Line)
      Billow(<Side*.42, -.2 + .04*Side*cos(Cycle), -.3 + Side*.1>, .56, -Side, Colour, Line)
    #end
  }
#end

// Three commas that chase each other round a drum skin of radius 1.
#macro Tomoe(Turn)
  union {
    #for (Comma, 0, 2) #for (Step, 0, 20)
      #local T = Step/20;
      #local Girth = .25*pow(1 - T, 2.2) + .015;
      sphere { x*(.37 + .41*pow(T, .6)), Girth rotate z*(Comma*120 + T*125 + Turn) }
    #end #end
    scale <1,1,.12>
  }
#end

#macro Drum(Turn)
  union {
    intersection { Ball(0, <1.2,1.2,1.3>) box { <-2,-2,-.7>, <2,2,.7> } Enamel(Red) }
    cylinder { z*-.76, z*-.6, .98 Paint(Cream, finish { Glaze specular .1 }) }
    object { Hoop(z*-.72, .98, .08) Paint(Ink*2, Lacquer) }
    object { Tomoe(Turn) translate z*-.78 Paint(Lapis*.8, Glaze) }
    #for (Stud, 0, 15) sphere { <1.1,0,-.54>, .085 rotate z*Stud*22.5 texture { Brass } } #end
  }
#end

// A head of radius about 1. Gape runs from 0, a grin, to 1, a bellow.
#macro OgreHead(Skin, Shade, HairRoot, HairTip, Horns, Gape, Sweep)
  #local Skull = blob {
    threshold 1 Lump(<0,.2,0>, <.84,.74,.72>)
      Lump(<0, -.5 - Gape*.14, -.12>, <.66,.44 + Gape*.1,.55>)
    #for (Side, -1, 1, 2)
      Lump(<Side*.62,-.14,-.38>, <.27,.22,.24>)  Lump(<Side*.33,.5,-.55>, <.27,.13,.15>)
    #end
  }
  #macro On(X, Y) trace(Skull, <X, Y, -5>, z) #end
  #local Flesh = texture { Rimmed(Skin, Shade) finish { Glaze specular .45 } }
  #local Chin = -.7 - Gape*.32;
  #local Mouth = intersection { Dot(0, -.3, .6, -.3 - Chin) plane { y, -.32 } }
  union {
    object {
      Skull finish { Glaze specular .45 }
      pigment { object { Mouth Rimmed(Skin, Shade) pigment { srgb <.4,.02,.07> } } }
    }
    union {
      #for (Step, 0, 40)
        sphere { On(.6*cos(Step*pi/40), -.3 + (.3 + Chin)*sin(Step*pi/40)), .05 }
        sphere { On(Step*.03 - .6, -.31 - .035*sin(Step*pi/40)), .045 }
      #end
      Enamel(<.92,.2,.16>)
    }
    object { Ball(On(0, Chin + .13), <.22, .06 + Gape*.1, .06>) Enamel(<1,.4,.36>) }
    object { Ball(On(0, -.02) - z*.08, <.19,.17,.2>) texture { Flesh } }
    #for (Side, -1, 1, 2)
      union {
        object { Ball(On(.2, -.1) - z*.03, <.14,.115,.13>) texture { Flesh } }
        object { Ball(On(.15, -.16) - z*.14, <.06,.04,.04>) Paint(Ink, Matte) }
        #for (Tooth, 0, 2)
          object { Block(On(.065 + Tooth*.125, -.43), <.055,.07,.04>, .4) Lit(Cream) }
        #end
        cone {
          On(.4, Chin*.72 - .1) - z*.05, .085, On(.5, -.26 - Gape*.2) - z*.16, .005 Lit(Cream)
        }
        union {
          object { Ball(0, <.27,.24,.08>) Paint(Ink, Matte) }
          object { Ball(z*-.04, <.23,.2,.12>) Lit(White) }
          object { Ball(<-.03,-.01,-.15>, <.135,.135,.04>) Lit((Gape > .5 ? Red : <1,.7,.08>)) }
          object { Ball(<-.03,-.01,-.18>, <.08,.08,.03>) Paint(Ink, Matte) }
          rotate y*-14 translate On(.36, .23) - z*.04
        }
        object {
          Strand(<.08,.27,-.98>, <.25,.46,-1.05>, <.45,.5,-.95>, <.68,.56,-.7>, .04, .075, .04)
          Paint(Ink, Matte)
        }
        #for (Hair, 0, 2)
          object {
            Lock(.62 - Hair*.08, .1, -.2, Cycle + Hair, HairRoot, HairTip)
            rotate z*(-66 + Hair*12) translate <.46 - Hair*.15, .54 - Hair*.05, -.85 - Hair*.04>
          }
        #end
        object { Ball(0, <.17,.36,.1>) rotate z*-24 translate <.98,.1,0> texture { Flesh } }
        object { Hoop(<.98,-.36,-.1>, .15, .04) texture { Brass } }
        #if (Horns = 2)
          object {
            Strand(<.42,.76,-.3>, <.65,.95,-.4>, <.75,1.2,-.4>, <.62,1.52,-.4>, .17, .12, .015)
            texture { Brass }
          }
        #end
        scale <Side,1,1>
      }
    #end
    #if (Horns = 1)
      object {
        Strand(<0,.78,-.4>, <0,1,-.55>, <0,1.2,-.6>, <.04,1.5,-.5>, .19, .12, .015)
          texture { Brass }
      }
    #end
    #for (Layer, 0, 1) #for (Hair, -6, 6)
      object {
        Lock((1.15 - Layer*.35 - abs(Hair)*.04)*(1 + Gape*.12), .24, Sweep - Hair*.03,
          Cycle + Hair*1.3, HairRoot*(.8 + Layer*.2), HairTip)
        translate y*.62 rotate z*-(Hair + Layer/2 - .25)*18
          translate <0, .1, .6 - Layer*.3 + Hair*.01>
      }
    #end #end
  }
#end

#macro Tiger()
  texture {
    pigment { gradient x scale .34 warp { turbulence .22 octaves 2 } rotate z*15
      color_map { [.68 srgb <1,.72,.12>] [.72 srgb Ink] } }
    finish { Glaze specular .2 }
  }
#end

// A bent limb with a bangle before its end.
#macro Limb(Root, Joint, End, Girth, Flesh)
  union {
    Strand(Root, Root*.7 + Joint*.3, Root*.3 + Joint*.7, Joint, Girth, Girth*1.1, Girth*.74)
    Strand(Joint, Joint*.7 + End*.3, Joint*.3 + End*.7, End, Girth*.76, Girth*.86, Girth*.56)
    torus {
      Girth*.7, Girth*.2 Towards(End - Joint) translate End*.76 + Joint*.24 texture { Brass }
    }
    texture { Flesh }
  }
#end

#macro Fist(At, Size, Flesh)
  union {
    sphere { 0, .9 }
    #for (Finger, -1.5, 1.5) Ball(<0, Finger*.46, -.6>, <.7,.26,.45>) #end
    scale Size translate At texture { Flesh }
  }
#end
