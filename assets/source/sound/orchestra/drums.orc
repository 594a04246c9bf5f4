; Drums. p6 is the stroke: 0 for the usual one, or the digit written in the grid.

instr kick
  aRing Ring 0.3
  aClick = butbp(White(), 3200, 3000) * Decay(0.025)
  Mono p4, (tanh(1.7 * Skin(54, 2.6, 0.36)) + 0.55 * aClick) * aRing
endin

instr snare
  aRing Ring 0.26
  aWires = butlp(buthp(White(), 1100), 8500) * (Decay(0.22) + 0.3 * Decay(0.9))
  Mono p4, tanh(Skin(186, 0.5, 0.2) + 0.4 * Skin(332, 0.3, 0.12) + 1.2 * aWires) * aRing
endin

; Stroke 1 is open.
instr hat
  aRing Ring (p6 == 1 ? 0.2 : 0.08)
  aMetal Fm 3370, 1.483, a(5)
  aSizzle = butlp(buthp(White() + 0.3 * aMetal, 7000), 13000)
  Mono p4, aSizzle * Decay(p6 == 1 ? 0.6 : 0.09) * aRing
endin

; Strokes 1 to 3 run from high to low, and from left to right.
instr tom
  aRing Ring 0.45
  iHz = 196 * 0.75 ^ max(p6 - 1, 0)
  aStick = butbp(White(), 1800, 2000) * Decay(0.07)
  aDrum = tanh(1.3 * Skin(iHz, 0.7, 0.5) + 0.3 * Skin(iHz * 1.6, 0.5, 0.2) + 0.7 * aStick)
  aLeft, aRight pan2 aDrum * aRing * p4, 0.25 * max(p6, 1)
  outs aLeft, aRight
endin

instr crash
  aRing Ring 2
  aLevel = p4 * aRing * (Decay(2.8) + 0.6 * Decay(0.25))
  aMetal = 0.15 * (Fm(k(2110), 1.413, a(6)) + Fm(k(1370), 1.731, a(7)))
  aLeft = butlp(buthp(White() + aMetal, 3600), 11000)
  aRight = butlp(buthp(White() + aMetal, 3600), 11000)
  outs aLeft * aLevel, aRight * aLevel
endin

; Stroke 1 is on the rim, and stroke 2 is on a smaller drum.
instr taiko
  if p6 == 1 then
    aRing Ring 0.09
    aDrum = 0.35 * Skin(1180, 0.05, 0.06) + 0.25 * Skin(1930, 0.05, 0.04)
    aDrum += 0.6 * butbp(White(), 2600, 2000) * Decay(0.03)
  else
    aRing Ring 0.8
    iHz = (p6 == 2 ? 110 : 73.4) * random:i(0.99, 1.01)
    aSkin = Skin(iHz, 0.6, 0.8) + 0.6 * Skin(iHz * 1.59, 0.4, 0.4)
    aSkin += 0.45 * Skin(iHz * 2.14, 0.4, 0.3) + 0.35 * Skin(iHz * 2.92, 0.3, 0.2)
    aDrum = tanh(0.8 * aSkin + 2.2 * butbp(White(), 650, 900) * Decay(0.1))
  endif
  Mono p4, aDrum * aRing
endin

; The small, tight drum that keeps time for the taiko.
instr shime
  aRing Ring 0.14
  aStick = butbp(White(), 2400, 2400) * Decay(0.04)
  Mono p4, (Skin(440, 0.15, 0.13) + 0.5 * Skin(705, 0.1, 0.08) + 1.1 * aStick) * aRing
endin

instr gong
  aRing Ring max(p3, 1.9)
  aBloom linseg 1.2, 0.3, 3.4, p3, 0.4
  aLow = Fm(k(146.8), 1.41, aBloom) + 0.6 * poscil:a(1, 73.4)
  aHigh = Fm(k(221.3), 2.76, aBloom) + 0.4 * Fm(k(523), 1.19, aBloom * 1.5)
  aWash = butbp(White(), 2800, 3000) * aBloom * 0.16
  Mono p4, (aLow + 0.55 * aHigh + aWash) * Decay(p3 * 2) * aRing
endin
