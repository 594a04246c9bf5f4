; Layers for effects. Each glides from p5 Hz to p6 Hz over its length.

; Peaks after the given share of the layer's length, then dies away.
opcode Swell, a, i
  iShare xin
  iAttack max p3 * iShare, 0.0015
  xout transeg:a(0, iAttack, 0, 1, p3 - iAttack, -3.5, 0)
endop

; A sine. p7 is the share of its length spent fading in.
instr sine
  Mono p4, poscil:a(Swell(p7), expon:a(p5, p3, p6))
endin

; A hollow FM tone. p7 is its brightness.
instr blip
  aLevel Swell 0
  Mono p4, aLevel * Fm(expon:k(p5, p3, p6), 2, p7 * (0.4 + 0.6 * aLevel))
endin

; Struck metal or stone. p7 is the modulator's ratio.
instr metal
  aLevel Swell 0
  Mono p4, aLevel * aLevel * Fm(expon:k(p5, p3, p6), p7, 1.8 * aLevel)
endin

; A sine with a vibrato p7 semitones deep.
instr warble
  kHz = expon:k(p5, p3, p6) * 2 ^ (poscil:k(p7, 19) / 12)
  Mono p4, linen:a(Fm(kHz, 1, a(0.5)), 0.008, p3, p3 * 0.4)
endin

; A saturated drop in pitch, whose harmonics carry on small speakers. p7 is the drive.
instr thump
  Mono p4, tanh(p7 * poscil:a(Swell(0), transeg:a(p5, p3, -6, p6))) * linseg:a(1, p3, 0)
endin

; A band of noise. p7 is the share of its length spent fading in.
instr air
  kHz expon p5, p3, p6
  Mono p4, butlp(butbp(White(), kHz, kHz * 0.6), kHz * 2.5) * sqrt(30000 / kHz) * Swell(p7)
endin

; Rough low-passed noise. p7 is the drive.
instr fire
  kHz expon p5, p3, p6
  aNoise = butlp(White(), kHz) * sqrt(9000 / kHz) * (1 + randi:k(0.5, 45))
  Mono p4, butlp(tanh(p7 * aNoise), kHz * 2.5) * Swell(0)
endin

; Splinters and debris, p7 grains a second.
instr crackle
  kHz expon p5, p3, p6
  aGrains = tone:a(dust:a(1, p7), 60) * 110
  Mono p4, tanh(butbp(White() * aGrains, kHz, kHz * 0.7) * 7) * linseg:a(1, p3, 0)
endin

; A throat: a rough FM buzz through a mouth that opens and closes. p7 is the rattle in Hz.
instr growl
  kHz = expseg:k(p5 * 0.7, p3 * 0.2, p5, p3 * 0.8, p6) * (1 + randi:k(0.07, 60))
  aBuzz = (Fm(kHz, 0.5, a(9)) + 0.9 * White()) * (1 + poscil:a(0.6, p7))
  kMouth linseg 380, p3 * 0.25, 820, p3 * 0.75, 330
  aVoice = butbp(aBuzz, kMouth, 320) + butbp(aBuzz, kMouth * 2.1, 500) + 0.4 * butlp(aBuzz, 250)
  Mono p4, butlp(tanh(2.5 * aVoice), 4200) * linen:a(a(1), 0.04, p3, p3 * 0.55)
endin
