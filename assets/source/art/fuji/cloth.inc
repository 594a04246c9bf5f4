// A painted sheet of cloth or paper. The scene defines Drape(X, Y), which places each point.
#macro Cloth(Left, Bottom, Right, Top, Cols, Rows)
  #local Points = (Cols + 1)*(Rows + 1);
  #local Flat = array[Points];
  #for (Index, 0, Points - 1)
    #local Flat[Index] = <Left + (Right - Left)*mod(Index, Cols + 1)/Cols,
      Bottom + (Top - Bottom)*div(Index, Cols + 1)/Rows>;
  #end
  mesh2 {
    vertex_vectors { Points #for (Index, 0, Points - 1) , Drape(Flat[Index].u, Flat[Index].v) #end }
    uv_vectors { Points #for (Index, 0, Points - 1) , Flat[Index] #end }
    face_indices { 2*Cols*Rows
      #for (Row, 0, Rows - 1) #for (Col, 0, Cols - 1)
        #local At = Row*(Cols + 1) + Col;
        , <At, At + 1, At + Cols + 2>, <At, At + Cols + 2, At + Cols + 1>
      #end #end
    }
    uv_mapping pigment { Picture } finish { emission .36 diffuse .72 }
  }
#end
