// A bony hand with red talons and a gilt bracelet. Grip curls the fingers, from 0 to 1.
#include "bone.inc"
Frame(y*.25, 3.9)

#macro Finger(Knuckle, Splay, Length)
  #local From = Knuckle;
  #for (Joint, 1, 3)
    #local Bend = Joint*(14 + Grip*46 + 7*sin(Cycle + Splay*.06));
    #local To = From + vrotate(y*Length*(.62 - Joint*.07), <-Bend, 0, -Splay*(1 - Grip*.7)>);
    #if (Joint < 3) object { Shaft(From, To, .16 - Joint*.015) texture { Bone } }
    #else object { Horn(From, To + (To - From)*.3, 0*x, .14) Glazed(Shu) } #end
    #local From = To;
  #end
#end
#for (Digit, 0, 3)
  #local Knuckle = <-.52 + Digit*.39, .45 - .07*pow(Digit - 1.2, 2), 0>;
  object { Shaft(<-.24 + Digit*.18, -.5, 0>, Knuckle - y*.1, .16) texture { Bone } }
  Finger(Knuckle, -17 + Digit*15, 1.08 - .06*pow(Digit - 1.2, 2))
  sphere { <-.3 + Digit*.21, -.72, -.06>, .17 texture { Bone } }
#end
object { Shaft(<-.3,-.6,-.1>, <-.85,-.25,-.15>, .17) texture { Bone } }
Finger(<-.85,-.25,-.15>, -42, .75)
union {
  cylinder { y*-1.2, y*-.92, .48 Glazed(Shu) }
  torus { .48, .07 translate y*-.92 } torus { .48, .07 translate y*-1.2 }
  #for (Stud, -1, 1) sphere { <0,-1.06,-.48>, .07 rotate y*Stud*42 } #end
  texture { Gilt }
}
#for (Tongue, -2, 2)
  object { Flame(2.1 - abs(Tongue)*.2, .42, Tongue*-.1, Cycle + Tongue*2, GhostFire)
    rotate z*Tongue*-20 translate <0, -1.15, .6 + abs(Tongue)*.03> }
#end
