// Modelling tools for this sheet. One scene unit is 100 field units.
#include "studio.inc"

#declare Cycle = 2*pi*clock;
#declare Dice = seed(11 + FrameIndex);
#declare White = <1,1,1>;

// Frames a standing object so that the ground is 94% of the way down the canvas.
#macro Stand(Size) Frame(y*Size*.444, Size) #end

#macro Scatter() (<rand(Dice), rand(Dice), rand(Dice)>*2 - 1) #end

#macro Ball(Centre, Radii) sphere { 0, 1 scale Radii translate Centre } #end

// A component whose surface has these radii in a blob of threshold 1.
#macro Lump(Centre, Radii) sphere { 0, 1.414, 4 scale Radii translate Centre } #end

// Turns an object's y axis to point along Way.
#macro Towards(Way)
  rotate x*degrees(atan2(vlength(Way*<1,0,1>), Way.y))
  rotate y*degrees(atan2(Way.x, Way.z + 1e-6))
#end

// A tube along a Bezier curve, with radii given at its root, middle and tip.
#macro Strand(P0, P1, P2, P3, Root, Middle, Tip)
  union {
    #for (Step, 0, 16)
      #local T = Step/16;
      #local Here = P0*pow(1-T, 3) + P1*3*T*pow(1-T, 2) + P2*3*T*T*(1-T) + P3*pow(T, 3);
      #local Girth = Root*(1-T)*(1-2*T) + Middle*4*T*(1-T) + Tip*T*(2*T-1);
      sphere { Here, Girth }
      #if (Step > 0) cone { Last, LastGirth, Here, Girth } #end
      #local Last = Here;
      #local LastGirth = Girth;
    #end
  }
#end

// A brush stroke in the xy plane, pointed at both ends and deep in z, for use with Coat.
#macro Stroke(P0, P1, P2, P3, Width)
  prism {
    -9, 9, 25
    #for (Step, 0, 24)
      #local T = 1 - abs(Step - 12)/12;
      #local Here = P0*pow(1-T, 3) + P1*3*T*pow(1-T, 2) + P2*3*T*T*(1-T) + P3*pow(T, 3);
      #local Along = (P1-P0)*pow(1-T, 2) + (P2-P1)*2*T*(1-T) + (P3-P2)*T*T;
      #local Edge = Here + vnormalize(<Along.v, -Along.u, 0>)
        * select(Step - 12, -1, 1)*Width*pow(4*T*(1-T), .7);
      , <Edge.x, Edge.y>
    #end
    rotate x*-90
  }
#end

#macro Dot(X, Y, Wide, Tall)
  cylinder { -9*z, 9*z, 1 scale <Wide, Tall, 1> translate <X, Y, 0> }
#end

// Paints the global Picture inside Shape and inside its mirror image.
#macro Coat(Shape, Colour)
  #declare Picture = pigment {
    object {
      union { object { Shape } object { Shape scale <-1,1,1> } }
      pigment { Picture } pigment { srgb Colour }
    }
  }
#end
#macro PaintStroke(P0, P1, P2, P3, Width, Colour)
  #local Mark = Stroke(P0, P1, P2, P3, Width)
  Coat(Mark, Colour)
#end
#macro PaintDot(X, Y, Wide, Tall, Colour)
  #local Mark = Dot(X, Y, Wide, Tall)
  Coat(Mark, Colour)
#end

// Darkens towards the silhouette, which separates overlapping parts of one colour.
#macro Rimmed(Face, Rim)
  pigment { slope { <0,.13,-1> } color_map { [.56 srgb Rim] [.76 srgb Face] } }
#end

// A flame-shaped lock of hair that grows up the y axis and ripples as Phase advances.
#macro Lock(Length, Width, Curl, Phase, Root, Tip)
  mesh2 {
    vertex_vectors { 75
      #for (Row, 0, 14)
        #local T = Row/14;
        #local Half = Width*(.001 + pow(sin(pi*(.2 + .7999*T)), 1.5));
        #local Sway = Length*T*(Curl*T + .11*sin(7*T - Phase));
        #for (Col, -2, 2) , <Sway + Half*sin(Col*.75), Length*T, -.6*Half*cos(Col*.75)> #end
      #end
    }
    normal_vectors { 75 #for (Index, 0, 74) , <(mod(Index, 5) - 2)*.45, .15, -1> #end }
    uv_vectors { 75 #for (Index, 0, 74) , <mod(Index, 5)/4.01, div(Index, 5)/14.01> #end }
    face_indices { 112
      #for (Row, 0, 13) #for (Col, 0, 3)
        #local At = Row*5 + Col;
        , <At, At+1, At+6>, <At, At+6, At+5>
      #end #end
    }
    #local Shine = pigment { gradient y color_map { [.2 srgb Root] [.85 srgb Tip] } }
    #local Shade = pigment { srgb Root*<.62,.5,.62> }
    uv_mapping
    pigment { gradient x pigment_map {
      [.04 Shade] [.22 Shine] [.44 Shine] [.5 srgb Root*.9] [.56 Shine] [.78 Shine] [.96 Shade]
    } }
    finish { emission .42 diffuse .62 specular .25 roughness .03 }
  }
#end

// Five petals of radius 1, facing up the y axis; the caller colours them.
#macro Blossom(Heart)
  union {
    #for (Petal, 0, 4) sphere { 0, 1 scale <.46,.14,.38> translate x*.56 rotate y*Petal*72 } #end
    sphere { y*.04, .2 Paint(Heart, finish { emission .6 diffuse .4 }) }
  }
#end
