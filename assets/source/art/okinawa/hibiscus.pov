// A hibiscus bush, flowering red or yellow.
#include "islet.inc"
Frame(y*.63, 2.1)

#declare Bloom = (FrameIndex = 0 ? <1,.14,.12> : <1,.8,.12>);
#declare Flower = union {
  #for (Petal, 0, 4)
    sphere { 0, 1 scale <.52,.07,.44> rotate <14,0,16> translate x*.52 rotate y*Petal*72 }
  #end
  cylinder { 0, <.3,.9,.3>, .06 Paint(Cream, Chalk) }
  sphere { <.3,.9,.3>, .15 Paint(<1,.9,.2>, Chalk) }
  pigment { cylindrical scale 1.1 color_map { [.55 srgb Bloom] [.8 srgb <.55,0,.1>] } }
  finish { emission .6 diffuse .45 } no_shadow
}

Islet(1.25)
Leafage(<0,.15,0>, <1.05,1.05,.65>, 260, .19)
#declare Spots = array[7] {
  <0,.95,-.6>, <-.62,.78,-.55>, <.64,.8,-.55>, <-.3,.42,-.8>, <.34,.4,-.8>, <-.92,.36,-.5>,
    <.95,.36,-.5>
};
#for (Index, 0, 6)
  #local Facing = Spots[Index]*<.6,.5,2>;
  object { Flower scale .3 rotate y*Index*50 Towards(Facing) translate Spots[Index] }
#end
