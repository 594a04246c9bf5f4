// Inari's stone fox on a plinth, in a red bib.
#include "../fuji/stone.inc"
Stand(4.4)

union { Block(0, .3, .78) Block(.25, 1.1, .58) Block(1.05, 1.28, .72) texture { Stone } rotate y*14 }
union {
  union {
    blob {
      threshold 1
      Lump(<0,.35,.15>, <.45,.38,.45>)  Lump(<0,1,-.05>, <.3,.55,.3>)  Lump(<0,1.78,-.15>, <.36,.3,.32>)
    }
    Strand(<0,1.72,-.3>, <0,1.68,-.5>, <0,1.66,-.6>, <0,1.66,-.82>, .2, .12, .06)
    Strand(<0,.2,.5>, <0,.4,1>, <0,1.2,.95>, <0,1.8,.85>, .12, .3, .02)
    #for (Side, -1, 1, 2)
      cone { <Side*.2,1.92,-.1>, .17, <Side*.33,2.55,-.1>, .02 }
      Strand(<Side*.18,1,-.2>, <Side*.2,.6,-.35>, <Side*.2,.3,-.35>, <Side*.2,.08,-.42>, .13, .09, .12)
      object {
        Strand(<Side*.12,1.82,-.46>, <Side*.18,1.85,-.45>, <Side*.24,1.88,-.4>, <Side*.3,1.94,-.32>,
          .02, .04, .015)
        Paint(Ink, Matte)
      }
    #end
    Paint(<.82,.82,.86>, finish { Matte emission .28 })
  }
  cone { <0,1.5,-.12>, .27, <0,1,-.22>, .42 Paint(Shu, Paper) }
  sphere { <0,1.67,-.87>, .05 Paint(Ink, Matte) }
  rotate y*35 translate y*1.28
}
