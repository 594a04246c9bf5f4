// The pieces of the hero. While Inking is set they come out bare, to be coloured as line work.
#declare Indigo = <.15, .27, .8>;
#declare Vermilion = <.98, .22, .09>;
#declare White = <1, .98, .93>;
#declare Hair = <.15, .1, .2>;
#declare Silk = finish { emission .32 diffuse .7 specular .22 roughness .035 }
#declare Flat = finish { emission .6 diffuse .42 }
#declare Skin = texture { pigment { srgb <1, .8, .64> } finish { emission .52 diffuse .5 } }
#macro Wear(Surface) #if (!Inking) texture { Surface } #end #end
#macro Dye(Colour, Finish) #if (!Inking) Paint(Colour, Finish) #end #end

#macro Rod(From, FromRadius, To, ToRadius)
  sphere { From, FromRadius } cone { From, FromRadius, To, ToRadius } sphere { To, ToRadius }
#end

// Indigo with a white mountain-range border.
#macro Bordered(Peaks, Start, Height)
  texture {
    uv_mapping
    pigment {
      function { select(y-Start-Height*abs(2*mod(x*Peaks, 1)-1), 0, .9) }
      color_map { [.4 srgb Indigo] [.5 srgb White] }
    }
    finish { Silk }
  }
#end
#declare CuffCloth = Bordered(7, .72, .16)
#declare HemCloth = Bordered(11, .5, .32)

// The wind crest: one gust winding out from its eye.
#declare Crest = union {
  #for (Step, 0, 70)
    #declare Wound = Step/70;
    cylinder { -z, 0, .018+.03*sin(pi*pow(Wound, .6))+.03*pow(1-Wound, 8)
      translate vrotate(x*.235*pow(Wound, .85), z*(Wound*640+150)) }
  #end
  translate y*.12
}
#declare CoatCloth = texture {
  pigment { object { Crest color srgb Indigo color srgb White } } finish { Silk }
}
#declare ScarfCloth = texture {
  uv_mapping
  pigment { gradient y scale 1.01 color_map {
    [.8 srgb Vermilion] [.8 srgb <1, .84, .3>] [.85 srgb <1, .84, .3>] [.85 srgb Vermilion] } }
  finish { Silk emission .4 }
}
#declare Straw = texture {
  pigment { radial frequency 22 color_map {
    [0 srgb <.82, .6, .24>] [.22 srgb <1, .86, .48>] [.8 srgb <.98, .8, .4>] [1 srgb <.82, .6, .24>] } }
  finish { Silk emission .4 diffuse .5 }
}

#macro Hat()
  union {
    lathe { quadratic_spline 6 <1.1, -.1>, <.94, 0>, <.7, .15>, <.4, .3>, <.15, .42>, <0, .5> Wear(Straw) }
    torus { .93, .04 Dye(<.66, .38, .14>, Lacquer) }
    torus { .43, .04 translate y*.275 Dye(Vermilion, Silk) }
    cone { y*.41, .18, y*.53, .03 Dye(<.66, .38, .14>, Lacquer) }
  }
#end

// Lays a flat feature on the face, Across degrees to the side and Up degrees above the nose.
#macro OnFace(Across, Up) translate z*.5 rotate <-Up, Across, 0> no_shadow #end

#macro Face()
  #for (Side, -1, 1, 2)
    #if (Dazed)
      union { Rod(<-Side*.06, 0, 0>, .024, <Side*.07, .07, 0>, .02)
              Rod(<-Side*.06, 0, 0>, .024, <Side*.07, -.06, 0>, .02)
              OnFace(Side*24, -2) Dye(Ink, Flat) }
    #else
      union {
        sphere { 0, 1 scale <.078, .108, .025> Dye(Ink, Flat) }
        sphere { 0, 1 scale <.05, .04, .02> translate <0, -.05, .012> Dye(<.6, .32, .16>, Flat) }
        sphere { <.024, .04, .012>, .032 Dye(White, finish { emission 1 }) }
        OnFace(Side*24, -3)
      }
    #end
    union {
      Rod(<-Side*.055, 0, 0>, .013, <0, .016, 0>, .016)
      Rod(<0, .016, 0>, .016, <Side*.06, -.004, 0>, .01)
      OnFace(Side*25, 16) Dye(Hair, Flat)
    }
    sphere { 0, 1 scale <.085, .055, .02> OnFace(Side*41, -19) Dye(<1, .52, .48>, Flat) }
  #end
  sphere { 0, .03 OnFace(0, -11) Dye(<1, .68, .54>, Flat) }
  union {
    sphere { 0, 1 scale <.14, .15, .03> Dye(<.45, .06, .12>, Flat) }
    sphere { 0, 1 scale <.07, .045, .02> translate <0, -.08, .016> Dye(<1, .48, .48>, Flat) }
    #if (Dazed) scale .62 translate -y*.05 #else clipped_by { plane { y, 0 } } #end
    OnFace(0, -20)
  }
#end

#macro Head()
  union {
    sphere { 0, .5 Wear(Skin) }
    #if (!Inking) Face() #end
    sphere { <0, .05, -.09>, .5 Dye(Hair, Silk) }
    #for (Side, -1, 1, 2)
      sphere { 0, 1 scale <.08, .11, .07> translate <Side*.5, -.08, .04> Wear(Skin) }
      union { Rod(<Side*.38, .22, .2>, .11, <Side*.46, -.12, .2>, .015) Dye(Hair, Silk) }
    #end
    #for (Lock, -2, 2)
      union {
        Rod(<0, .36, .27>, .15, <.07, .21+.01*abs(Lock), .46>, .012) rotate y*Lock*23 Dye(Hair, Silk)
      }
      union {
        Rod(<0, 0, -.4>, .17, <.05*sin(Beat+Lock), -.27, -.6>, .015) rotate y*Lock*30 Dye(Hair, Silk)
      }
    #end
    scale <1.06, .96, 1>
  }
  object { Hat() translate y*(.25+HatLift) rotate HatTilt }
#end

// A gold folding fan with a vermilion sun, its pivot at the origin.
#declare FanPaper = texture {
  pigment { object { cylinder { <0, .44, -1>, <0, .44, 1>, .14 }
    pigment { onion color_map { [.62 srgb White] [.62 srgb <1, .74, .14>] } }
    pigment { srgb Vermilion } } }
  finish { emission .45 diffuse .6 }
}
#macro Fan()
  union {
    #for (Fold, -6, 5)
      #local Near = vrotate(<0, .72, .022*cos(pi*Fold)>, z*Fold*10);
      #local Far = vrotate(<0, .72, -.022*cos(pi*Fold)>, z*(Fold+1)*10);
      triangle { 0, Near, Far Wear(FanPaper) }
    #end
    #for (Rib, -2, 2)
      cylinder { -y*.08, y*(abs(Rib) = 2 ? .73 : .24), .02 rotate z*Rib*30 Dye(<.6, .14, .1>, Lacquer) }
    #end
  }
#end

#macro Coat()
  #local Outline = spline { natural_spline
    0, <.12, .62>  .2, <.4, .48>  .45, <.5, .22>  .75, <.48, -.08>  1, <.41, -.3> }
  #local Grid = array[13][33];
  #for (R, 0, 12) #for (C, 0, 32)
    #local Grid[R][C] = vrotate(<0, Outline(R/12).y, Outline(R/12).x>, y*C*360/32)*<1, 1, .8>;
  #end #end
  object { Cloth(Grid) Wear(CoatCloth) }

  // The skirt is open at the front and lifts most at the back, where the wind gets under it.
  #local Grid = array[8][61];
  #for (R, 0, 7) #for (C, 0, 60)
    #local V = R/7;
    #local Turn = 24+C*312/60;
    #local Gust = Billow*V*sin(radians(Turn)*5+V*2.5-Beat);
    #local Grid[R][C] = Drift*V*V+<1, 1, .85>*vrotate(
      <0, -.28-(.46-.08*Billow)*V+.055*Gust*V, .42+(.14+.14*Billow)*pow(V, .8)+.06*Gust>, y*Turn);
  #end #end
  object { Cloth(Grid) Wear(HemCloth) }

  torus { .4, .065 scale <1, 1.5, .84> translate -y*.26 Dye(<1, .74, .16>, Silk) }
  #for (Side, -1, 1, 2)
    union {
      Rod(<Side*.24, .44, .29>, .06, <Side*.13, .17, .39>, .06)
      Rod(<Side*.13, .17, .39>, .06, <-Side*.03, -.17, .36>, .05)
      Dye(White, Silk)
    }
    union {
      Rod(<.2, -.26, -.38>, .04, <.2+Side*.14-.05*Sway, -.44+.04*Side*Surge, -.62>, .06)
      Dye(<1, .74, .16>, Silk)
    }
  #end
  sphere { <.2, -.25, -.36>, .095 Dye(<1, .74, .16>, Silk) }
  torus { .28, .125 scale <1.08, .9, 1> rotate x*7 translate y*.57 Dye(Vermilion, Silk) }
#end

#declare SleeveGirth = spline { natural_spline 0, x*.15  .3, x*.2  .7, x*.22  1, x*.24 }
#macro Arm(Side)
  #local Shoulder = <Side*.6-.3, .34, 0>;
  #local Wrist = Mix(Elbow[Side], Hand[Side], .62);
  object {
    Tube(Shoulder, Mix(Shoulder, Elbow[Side], .85), Wrist, SleeveGirth,
         <0, -.24, -.16>+Drift, 0, .1*Billow, Side*2)
    Wear(CuffCloth)
  }
  sphere { Mix(Elbow[Side], Wrist, .1), .18 Dye(Vermilion*.8, Silk) }
  union { Rod(Elbow[Side], .1, Hand[Side], .095) Dye(Hair, Silk) }
  union {
    sphere { Hand[Side], .135 }
    sphere { Hand[Side]+<.07-.14*Side, .08, .03>, .065 }
    Wear(Skin)
  }
#end

#macro Hip(Side) <Side*.4-.2, -.42, 0> #end
#macro Knee(Side) (Hip(Side)+vrotate(-y*.55, <Leg[Side].x, 0, Leg[Side].z>)) #end
#macro Ankle(Side) (Knee(Side)+vrotate(-y*.5, <Leg[Side].x+Leg[Side].y, 0, Leg[Side].z*.3>)) #end
#macro FootTurn(Side) <Leg[Side].x+Leg[Side].y+(OnFoot ? 0 : 32), Side*20-10, Leg[Side].z*.3> #end

#declare HakamaGirth = spline { natural_spline 0, x*.2  .35, x*.26  .7, x*.28  .9, x*.22  1, x*.12 }
#macro WholeLeg(Side)
  #local Garter = Mix(Knee(Side), Ankle(Side), .34);
  object {
    Tube(Hip(Side), Mix(Hip(Side), Knee(Side), .8), Garter, HakamaGirth, <0, 0, 0>, .06, .04, Side*3)
    Dye(<1, .96, .87>, finish { Silk emission .52 diffuse .5 })
  }
  union { Rod(Garter, .15, Ankle(Side), .105) Dye(<.15, .14, .34>, Lacquer) }
  cone { Mix(Knee(Side), Ankle(Side), .44), .16, Mix(Knee(Side), Ankle(Side), .56), .15 Dye(Vermilion, Silk) }
  union {
    sphere { 0, 1 scale <.135, .11, .22> translate <0, -.06, .07> Dye(White, Silk) }
    torus { .125, .025 rotate x*80 scale <1, .8, 1> translate <0, -.05, .1> Dye(Vermilion, Silk) }
    superellipsoid { <.8, .5> rotate x*90 scale <.155, .04, .26> translate <0, -.15, .07>
      Dye(<.93, .68, .3>, Silk) }
    #for (Plait, -1, 1)
      cylinder { -x*.11, x*.11, .014 translate <0, -.185, .07+Plait*.11> Dye(<.66, .42, .16>, Silk) }
    #end
    rotate FootTurn(Side) translate Ankle(Side)
  }
#end
