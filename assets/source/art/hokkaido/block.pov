// A block of clear ice, 1.6 wide and 1.44 tall. One frame has a fish frozen into it.
#include "ice.inc"
camera { orthographic location <0,.72,-12> look_at y*.72 right x*1.76 up y*1.6 }

#declare Picture = pigment {
  gradient <-.5,1,0> scale 2.4 translate y*-.5
  color_map { [.1 srgb <.22,.55,.92>] [.8 srgb <.62,.93,1>] }
}
#macro Mark(Shape, Tint)
  #declare Picture = pigment { object { Shape pigment { Picture } pigment { srgb Tint } } }
#end
#local Gleam = union {
  Stroke(<-.66,.6>, <-.4,.85>, <-.3,.95>, <0,1.3>, .08)
  Stroke(<-.5,.5>, <-.2,.8>, <-.1,.9>, <.2,1.25>, .03)
  Dot(.45, .35 + FrameIndex*.2, .04, .04)  Dot(.34, .26 + FrameIndex*.1, .025, .025)
}
#if (FrameIndex = 2)
  #local Fish = union {
    Stroke(<-.3,.5>, <-.1,.62>, <.2,.68>, <.52,.66>, .17)
    Stroke(<-.22,.54>, <-.3,.6>, <-.4,.66>, <-.5,.74>, .06)
    Stroke(<-.22,.54>, <-.3,.46>, <-.34,.4>, <-.4,.28>, .06)
  }
  Mark(Fish, <.2,.42,.75>)
  #local Pupil = Dot(.36, .7, .035, .035)
  Mark(Pupil, White)
#else
  Mark(Gleam, <.9,1,1>)
#end

intersection {
  box { <-.8,0,-.79>, <.8,1.44,.8> pigment { Picture } finish { emission .8 diffuse .25 } }
  #for (Side, -1, 1, 2)
    plane { <Side,0,-1>, 0 translate <Side*.66,0,-.79> }
    plane { <0,Side,-1>, 0 translate <0, .72 + Side*.58, -.79> }
    plane { <Side,1,0>, 0 translate <Side*.74,1.44,0> }
    plane { <Side,-1,0>, 0 translate <Side*.74,0,0> }
  #end
  texture { Ice }
}
