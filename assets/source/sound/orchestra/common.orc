; Every instrument takes p4 amplitude, p5 frequency in Hz, and p6 and p7 as it describes.
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 1985

; White noise that differs from note to note but not from render to render.
opcode White, a, 0
  aNoise rand 1, random:i(0.01, 0.99), 1
  xout aNoise
endop

; A click-free strike that falls by 60 dB in iTime seconds.
opcode Decay, a, i
  iTime xin
  xout expon:a(1, iTime, 0.001) * linseg:a(0, 0.001, 1, 1, 1)
endop

; Lets a drum or a bell ring for iTime seconds, whatever its written length.
opcode Ring, a, i
  iTime xin
  p3 = iTime
  xout linseg:a(1, iTime * 0.8, 1, iTime * 0.2, 0)
endop

; Holds for the written length, then releases.
opcode Gate, a, ii
  iAttack, iRelease xin
  iAttack min iAttack, p3 / 2
  iHold = p3 - iAttack
  p3 = p3 + iRelease
  xout transeg:a(0, iAttack, -2, 1, iHold, 0, 1, iRelease, -4, 0)
endop

; Two-operator FM, done as phase modulation so that the pitch stays true. The index is in radians.
opcode Fm, a, kia
  kHz, iRatio, aIndex xin
  aModulator poscil aIndex / 6.2832, kHz * iRatio
  xout tablei:a(phasor:a(kHz) + aModulator, -1, 1, 0, 1)
endop

; A fundamental to lay under Fm. It is a quarter cycle out of step, so no index can cancel it.
opcode Core, a, ik
  iLevel, kHz xin
  xout poscil:a(iLevel, kHz, -1, 0.25)
endop

; A frequency with a scoop from iScoop semitones below and a vibrato that grows as it is held.
opcode Sung, k, iiii
  iHz, iScoop, iScoopTime, iVibratoDepth xin
  kScoop transeg -iScoop, iScoopTime, -2, 0, 1, 0, 0
  kDepth linseg 0, 0.2, 0, 0.35, iVibratoDepth, 1, iVibratoDepth
  xout iHz * 2 ^ ((kScoop + poscil:k(kDepth, random:i(5.2, 5.8))) / 12)
endop

; One mode of a drum skin, which starts sharp and settles as the skin relaxes.
opcode Skin, a, iii
  iHz, iSharp, iTime xin
  xout poscil:a(Decay(iTime), iHz * (1 + expon:a(iSharp, 0.1, iSharp / 30)))
endop

opcode Mono, 0, ia
  iLevel, aSignal xin
  outs aSignal * iLevel, aSignal * iLevel
endop
