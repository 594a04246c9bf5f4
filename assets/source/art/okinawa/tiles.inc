// The red tiled roofs of the Ryukyus, with white mortar in every joint.
#include "islet.inc"

// A hipped roof whose eaves are at y = 0.
#macro TiledRoof(Half, Deep, Rise)
  #local Ridge = Half - Deep*.8;
  union {
    intersection {
      box { <-Half,0,-Deep>, <Half,Rise,Deep> }
      plane { <0,Deep,-Rise>, 0 translate y*Rise }
      plane { <Rise,Deep*.8,0>, 0 translate x*Half }  plane { <-Rise,Deep*.8,0>, 0
        translate -x*Half }
      Paint(<1,.9,.78>, Chalk)
    }
    #for (Step, -floor(Half/.24), floor(Half/.24))
      #local Share = min(1, (Half - abs(Step*.24))/(Deep*.8)) + .01;
      cylinder { <Step*.24,0,-Deep>, <Step*.24, Rise*Share, Deep*(Share - 1)>, .09 }
      sphere { <Step*.24,0,-Deep>, .095 }
    #end
    union {
      cylinder { <-Ridge,Rise,0>, <Ridge,Rise,0>, .14 }
      #for (Side, -1, 1, 2)
        Strand(<Side*Ridge,Rise,0>, <Side*(Ridge + Half)/2, Rise*.5, -Deep/2>, <Side*Half,0,-Deep>,
          <Side*(Half + .22), .24, -Deep>, .14, .13, .08)
      #end
      Paint(Cream, Chalk)
    }
    Glazed(<.95,.33,.14>)
  }
#end
