// Cloth as smooth meshes. Every wave goes round a whole number of times per `clock`, so it loops.
#declare Beat = 2*pi*clock;
#macro Mix(From, To, Share) (From+(To-From)*Share) #end

// The mesh through a grid of points; u runs along a row and v down the rows.
#macro Cloth(Grid)
  #local Rows = dimension_size(Grid, 1);
  #local Cols = dimension_size(Grid, 2);
  mesh2 {
    vertex_vectors { Rows*Cols #for (R, 0, Rows-1) #for (C, 0, Cols-1) , Grid[R][C] #end #end }
    normal_vectors { Rows*Cols
      #for (R, 0, Rows-1) #for (C, 0, Cols-1)
        , vnormalize(y*1e-9+vcross(Grid[min(R+1, Rows-1)][C]-Grid[max(R-1, 0)][C],
                                   Grid[R][min(C+1, Cols-1)]-Grid[R][max(C-1, 0)]))
      #end #end }
    uv_vectors { Rows*Cols
      #for (R, 0, Rows-1) #for (C, 0, Cols-1) , <C/(Cols-1), R/(Rows-1)> #end #end }
    face_indices { 2*(Rows-1)*(Cols-1)
      #for (R, 0, Rows-2) #for (C, 0, Cols-2)
        #local I = R*Cols+C;
        , <I, I+Cols, I+1>, <I+1, I+Cols, I+Cols+1>
      #end #end }
  }
#end

// A limb's covering from Root to Tip, curving towards Joint. Girth is a spline whose x is the
// radius; Bag pulls one side out like a kimono sleeve, and Flutter ripples the far end.
#macro Tube(Root, Joint, Tip, Girth, Bag, Pleat, Flutter, Lag)
  #local Grid = array[15][37];
  #local Pull = Mix((Root+Tip)/2, Joint, 1.7);
  #for (R, 0, 14)
    #local V = R/14;
    #local Centre = Root*(1-V)*(1-V)+Pull*2*V*(1-V)+Tip*V*V;
    #local Along = vnormalize((Pull-Root)*(1-V)+(Tip-Pull)*V);
    #if (R = 0) #local Out = vcross(Along, <.3, .2, 1>); #end
    #local Out = vnormalize(Out-Along*vdot(Out, Along));
    #for (C, 0, 36)
      #local Spoke = vaxis_rotate(Out, Along, C*10);
      #local Turn = radians(C*10);
      #local Hang = pow(max(0, vdot(Spoke, vnormalize(Bag+y*1e-6))), 2)*pow(V, .8);
      #local Ripple = Pleat*cos(Turn*7)*sin(pi*V)+Flutter*V*sin(Turn*3+V*6-Beat+Lag);
      #local Grid[R][C] = Centre+Spoke*Girth(V).x*(1+Ripple)
        +(Bag*(1+.25*sin(V*4-Beat+Lag))+Along*.12*vlength(Bag)*cos(Beat-Lag))*Hang;
    #end
  #end
  Cloth(Grid)
#end

// A swallow-tailed streamer that leaves Root at Heading degrees on screen and bends by Curl. It
// widens as it nears the camera, standing in for the perspective that the studio lacks.
#macro Streamer(Root, Heading, Curl, Reach, Width, Lag)
  #local Grid = array[33][7];
  #local Centre = Root;
  #for (R, 0, 32)
    #local V = R/32;
    #local Wave = V*8.5-Beat+Lag;
    #local Along = vrotate(x, z*(Heading+Curl*V+(12+44*V)*sin(Wave)));
    #local Across = vaxis_rotate(vcross(z, Along), Along, 38*V*cos(Wave+.6));
    #for (C, 0, 6)
      #local U = C/3-1;
      #local Grid[R][C] = Centre+Across*U*Width*(.45+.6*V)
        +z*.04*cos(U*4+V*3)+Along*pow(V, 8)*.17*(abs(U)-.5);
    #end
    #local Centre = Centre+(Along-z*(1.3*(1-V)+.5*cos(Wave)))*Reach/32;
  #end
  Cloth(Grid)
#end
