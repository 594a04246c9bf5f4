// The hero's poses, chosen by Pose (0 fly, 1 run, 2 trip, 3 fall, 4 cheer) and Bank (-2 to 2).
// The body faces +z; index 0 is its left side and 1 its right. Angles are in degrees.
//   Lean: pitch forward, yaw right, roll left.   Nod: the same for the head.
//   Leg: hip swing back, knee bend, splay to the right.   Tails: the scarf's heading, curl, reach.
#ifndef (Bank) #declare Bank = 0; #end
#declare Elbow = array[2];
#declare Hand = array[2];
#declare Leg = array[2];
#declare Sway = sin(Beat);
#declare Surge = cos(Beat);
#declare Shift = <0, 0, 0>;
#declare HatTilt = <-20, 0, 7>;
#declare HatLift = 0;
#declare Billow = 1;
#declare Drift = <0, 0, 0>;

#switch (Pose)
#case (0)
  #declare Lean = <24, 13*Bank-6, -14*Bank-3>;
  #declare Nod = <-22, 6+7*Bank, -Bank>;
  #declare HatTilt = <-19+1.5*Surge, 0, 7-2*Bank+1.5*Sway>;
  #declare Elbow[0] = <-.72, .12, -.04>;
  #declare Hand[0] = <-1.14, -.14+.04*Sway-.06*min(Bank, 0), -.1>;
  #declare Elbow[1] = <.8, .36, .1>;
  #declare Hand[1] = <1.14, .68+.03*Surge, .16>;
  #declare FanTurn = <-22, 8-11*Bank, -20+4*Sway+4*Bank>;
  #declare Leg[0] = <-58+5*Sway, 112+8*Surge, -20-5*Bank>;
  #declare Leg[1] = <-10-5*Sway, 22-9*Surge, 5-7*Bank>;
  #declare Drift = -x*.07*Bank;
  #declare Streams = array[5] {
    <-4, 20, 2.15>, <-12, 10, 2.05>, <170, -26, 1.95>, <172, -18, 2.05>, <170, -10, 2.2> };
  #declare Tails = Streams[Bank+2];
#break
#case (1)
  #declare Lean = <24, 11*Sway, 3*Sway>;
  #declare Nod = <-18, -8*Sway, -2*Sway>;
  #declare HatTilt = <-19+3*sin(2*Beat), 0, 6>;
  #declare Elbow[0] = <-.74, .1+.08*Sway, .2*Sway>;
  #declare Hand[0] = <-1.08, .02+.3*Sway, .05+.42*Sway>;
  #declare Elbow[1] = <.74, .22-.08*Sway, .05-.16*Sway>;
  #declare Hand[1] = <1, .42-.2*Sway, .25-.25*Sway>;
  #declare FanTurn = <-22, 0, -28-10*Sway>;
  #for (Side, 0, 1)
    #declare Stride = Beat+pi*Side;
    #declare Kick = pow(.5-.5*cos(Stride+.35), 1.3);
    #declare Leg[Side] = <-30+42*sin(Stride), 16+106*Kick, (2*Side-1)*(3+13*Kick)>;
  #end
  #declare Tails = <168, -20, 1.85>;
#break
#case (2)
  #declare Lurch = sin(pi*(FrameIndex+.7)/4.4);
  #declare Lean = <22+24*Lurch, 14*Surge, -17*Sway-6>;
  #declare Nod = <-30*Lurch, 0, 10*Sway>;
  #declare HatTilt = <-22, 0, 20*Surge>;
  #declare HatLift = .24*Lurch;
  #declare Elbow[0] = <-.82, .3+.2*Surge, -.05-.12*Sway>;
  #declare Hand[0] = <-1.24, .3+.5*Surge, -.15-.3*Sway>;
  #declare Elbow[1] = <.76, .38-.2*Surge, .15*Sway>;
  #declare Hand[1] = <1.06, .45-.48*Surge, .4*Sway>;
  #declare FanTurn = <-35, 0, -45-35*Surge>;
  #declare Leg[0] = <-28-24*Lurch, 22, -10>;
  #declare Leg[1] = <-20+30*Lurch, 30+50*Lurch, 12+26*Lurch>;
  #declare Tails = <128, 10, 1.45>;
  #declare Billow = 1.3;
#break
#case (3)
  #declare Lean = <-22, 152, 0>;
  #declare Nod = <6, 8*Sway, 6*Surge>;
  #declare HatTilt = <-26, 0, 12*Sway>;
  #declare HatLift = .14+.04*Surge;
  #declare Elbow[0] = <-.76, .42+.08*Sway, .1>;
  #declare Hand[0] = <-1.1, .66+.22*Sway, .3>;
  #declare Elbow[1] = <.76, .32-.08*Sway, .1>;
  #declare Hand[1] = <1.1, .4-.22*Sway, .3>;
  #declare FanTurn = <15, 20, -35-14*Sway>;
  #declare Leg[0] = <-38+18*Surge, 36, -30>;
  #declare Leg[1] = <-38-18*Surge, 36, 28>;
  #declare Tails = <-25, 20, 1.9>;
  #declare Billow = 1.3;
#break
#case (4)
  #declare Lean = <0, 172, -4+2*Sway>;
  #declare Nod = <-3, 6, -7+3*Sway>;
  #declare HatTilt = <-31, 0, 6>;
  #declare Shift = y*.03*Surge;
  #declare Elbow[0] = <-.76, .14, .08>;
  #declare Hand[0] = <-1.04, .3+.04*Surge, .38>;
  #declare Elbow[1] = <.76+.03*Sway, .46, .15>;
  #declare Hand[1] = <1.12+.09*Sway, .76-.08*Sway, .42>;
  #declare FanTurn = <0, 0, -30-15*Sway>;
  #declare Leg[0] = <-40+5*Surge, 88, -22>;
  #declare Leg[1] = <-4, 8+4*Surge, 8>;
  #declare Tails = <0, 22, 2>;
  #declare Billow = .55;
#break
#else
  #error "Pose must be 0 (fly), 1 (run), 2 (trip), 3 (fall) or 4 (cheer)."
#end
#declare OnFoot = (Pose = 1 | Pose = 2);
#declare Dazed = (Pose = 3);
#declare FacingCamera = (Pose >= 3);
