// Finishes and features shared by the folk toys of Tottori, Akiyoshi and Sakurajima.
#include "../fuji/shapes.inc"

#declare Glaze = finish { Lacquer emission .3 diffuse .72 }
#macro Glazed(Colour) texture { Rimmed(Colour, Colour*<.6,.48,.6>) finish { Glaze } } #end
#macro Lit(Colour) texture { pigment { srgb Colour } finish { emission 1 diffuse 0 } } #end
#declare Ivory = texture {
  Rimmed(<1,.98,.9>, <.7,.6,.55>) finish { Glaze emission .5 diffuse .55 }
}
#declare Gilt = texture {
  Rimmed(<1,.8,.25>, <.72,.36,.08>) finish { emission .36 diffuse .66 specular .9 roughness .025 }
}
#declare Soot = Paint(Ink, finish { Lacquer specular .3 })

#macro Paired(Half) object { Half } object { Half scale <-1,1,1> } #end

// Where a ray from the front meets Shape.
#macro On(Shape, X, Y) trace(Shape, <X, Y, -9>, z) #end

// An inked eye that faces -z. Look moves the pupil by that share of its width.
#macro Eye(Wide, Tall, Sclera, Iris, Look)
  #local Size = min(Wide, Tall);
  union {
    object { Ball(0, <Wide + Size*.2, Tall + Size*.2, Size*.3>) Paint(Ink, Matte) }
    object { Ball(z*-Size*.1, <Wide, Tall, Size*.4>) Paint(Sclera, finish { Lacquer emission .65 })
      }
    union {
      object { Ball(0, Size*<.64,.64,.15>) Paint(Iris, finish { Lacquer emission .5 }) }
      object { Ball(z*-Size*.08, Size*<.42,.42,.15>) Paint(Ink, Matte) }
      sphere { Size*<-.2,.16,-.2>, Size*.13 Lit(White) }
      translate <Look*Wide, 0, -Size*.45>
    }
    no_shadow
  }
#end

// A horn, claw or fang that bows out by Bend on its way to a point.
#macro Horn(From, To, Bend, Girth)
  Strand(From, (From*2 + To)/3 + Bend, (From + To*2)/3 + Bend, To, Girth, Girth*.7, .008)
#end

#macro Rod(From, To, Girth)
  union { sphere { From, Girth } cylinder { From, To, Girth } sphere { To, Girth } }
#end

// A fan of pointed feathers or leaves that spring from the origin; angles are from straight up.
#macro Plumes(Count, First, Last, Length, Width, Root, Tip)
  union {
    #for (Plume, 0, Count - 1)
      object {
        Lock(Length, Width, 0, Plume*.3, Root, Tip)
        rotate z*-(First + (Last - First)*Plume/(Count - 1)) translate z*Plume*.012
      }
    #end
  }
#end

// A tongue of fire as a woodblock would print it: three flat tones, one inside another.
#macro Flame(Length, Width, Curl, Phase, Tones)
  union {
    #for (Layer, 0, 2)
      #local Share = 1 - Layer*.25;
      prism {
        0, .005, 33
        #for (Step, 0, 32)
          #local T = 1 - abs(Step - 16)/16;
          #local Up = T*Share;
          #local Half = Width*(1 - Layer*.3)*2.9*sqrt(T)*pow(1 - T, 1.6);
          , <Length*Up*(Curl*Up + .13*sin(8*Up - Phase)) + select(Step - 16, -Half, Half),
            Length*Up>
        #end
        rotate x*-90 translate z*-Layer*.006 Lit(Tones[Layer])
      }
    #end
    no_shadow
  }
#end
#declare Fire = array[3] { <.93,.2,.06>, <1,.58,.08>, <1,.93,.45> };

#declare Noise = function { internal(76) }

// The front of a column whose radius the scene gives as Section(angle, height). Angle 0 faces -z.
#macro Column(Height, Cols, Rows)
  #local Points = (Cols + 1)*(Rows + 1);
  #local Normals = array[Points];
  mesh2 {
    vertex_vectors { Points
      #for (Index, 0, Points - 1)
        #local A = (mod(Index, Cols + 1)/Cols - .5)*3.6;
        #local H = div(Index, Cols + 1)/Rows*Height;
        #local R = Section(A, H);
        #local Normals[Index] = vrotate(<(R - Section(A + .01, H))/max(R, .02),
          R - Section(A, H + .01), -.01>, -y*degrees(A));
        , <R*sin(A), H, -R*cos(A)>
      #end
    }
    normal_vectors { Points #for (Index, 0, Points - 1) , Normals[Index] #end }
    face_indices { 2*Cols*Rows
      #for (Row, 0, Rows - 1) #for (Col, 0, Cols - 1)
        #local At = Row*(Cols + 1) + Col;
        , <At, At + 1, At + Cols + 2>, <At, At + Cols + 2, At + Cols + 1>
      #end #end
    }
  }
#end
