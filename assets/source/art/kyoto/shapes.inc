// Fuji's modelling tools, and a few more that Naruto and the carp ride share.
#include "../fuji/shapes.inc"

#declare Glaze = finish { Lacquer emission .32 diffuse .7 }
#declare Paper = finish { emission .42 diffuse .62 specular .12 }
#declare Lit = finish { emission 1 diffuse 0 }
#declare Gilt = texture {
  Rimmed(<1,.8,.25>, <.72,.36,.08>) finish { emission .36 diffuse .66 specular .9 roughness .025 }
}

// A doll's eye facing -z. Look moves the iris, as a share of the eye's size.
#macro Eye(Wide, Tall, Iris, Look)
  union {
    object { Ball(0, <1.15,1.15,.3>) Paint(Ink, Matte) }
    object { Ball(z*-.1, <1,1,.42>) Paint(White, finish { Lacquer emission .6 diffuse .5 }) }
    object { Ball(Look - z*.42, <.6,.6,.16>) Paint(Iris, finish { Lacquer emission .55 }) }
    object { Ball(Look - z*.52, <.39,.39,.12>) Paint(Ink, Matte) }
    sphere { Look + <-.2,.17,-.6>, .13 Paint(White, Lit) }
    scale <Wide, Tall, min(Wide, Tall)>
  }
#end

// A smooth surface through the scene's Form(U, V), both from 0 to 1, painted with Picture in U and V.
#macro Sheet(Cols, Rows, Surface)
  #local Wide = Cols + 1;
  #local Points = Wide*(Rows + 1);
  #local Spots = array[Points];
  #for (Index, 0, Points - 1)
    #local Spots[Index] = Form(mod(Index, Wide)/Cols, div(Index, Wide)/Rows);
  #end
  mesh2 {
    vertex_vectors { Points #for (Index, 0, Points - 1) , Spots[Index] #end }
    normal_vectors { Points
      #for (Row, 0, Rows) #for (Col, 0, Cols)
        , vcross(Spots[Row*Wide + min(Col + 1, Cols)] - Spots[Row*Wide + max(Col - 1, 0)],
          Spots[min(Row + 1, Rows)*Wide + Col] - Spots[max(Row - 1, 0)*Wide + Col]) + z*1e-7
      #end #end
    }
    uv_vectors { Points
      #for (Index, 0, Points - 1) , <mod(Index, Wide)/Cols, div(Index, Wide)/Rows>*.998 + .001 #end
    }
    face_indices { 2*Cols*Rows
      #for (Row, 0, Rows - 1) #for (Col, 0, Cols - 1)
        #local At = Row*Wide + Col;
        , <At, At + 1, At + Wide + 1>, <At, At + Wide + 1, At + Wide>
      #end #end
    }
    uv_mapping pigment { Picture } finish { Surface }
  }
#end

// Paints Shape once, where Coat would paint its mirror image too.
#macro Daub(Shape, Colour)
  #declare Picture = pigment { object { object { Shape } pigment { Picture } pigment { srgb Colour } } }
#end

// Two twisted cords along the scene's Course(T), T from 0 to 1.
#macro Rope(Turns, Girth, First, Second)
  union {
    #for (Step, 0, Turns*22)
      #local T = Step/Turns/22;
      #local Here = Course(T);
      #local Along = vnormalize(Course(T + .001) - Here);
      #local Out = vaxis_rotate(vnormalize(vcross(Along, <.01,.3,1>)), Along, T*Turns*360)*Girth*.6;
      sphere { Here + Out, Girth*.75 Paint(First, Paper) }
      sphere { Here - Out, Girth*.75 Paint(Second, Paper) }
    #end
  }
#end

// A zigzag paper streamer that hangs from the origin, one unit long.
#declare Shide = union {
  #for (Fold, 0, 2)
    box { <-.15,-.42,0>, <.15,0,.01> rotate z*-18 translate <.11*Fold, -.29*Fold, -.03*Fold> }
  #end
  Paint(White, finish { Matte emission .55 })
}
