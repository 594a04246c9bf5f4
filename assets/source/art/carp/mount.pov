// The carp that the hero rides, from behind and above.
#declare EyeLift = 44; #declare EyeTurn = 72; #declare FinTilt = 80; #declare TailRoll = 0;
#include "koi.inc"
camera { perspective location <0,1.25,-1.95> look_at <0,0,-.66> right x*image_width/image_height angle 26.5 }
Koi(<.95,.16,.1>, <1,.55,.35>, Cycle)
