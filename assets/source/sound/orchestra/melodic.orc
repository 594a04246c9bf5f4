; Pitched instruments. In lead, brass, flute and koto, p6 is a scoop from that many semitones below.

instr bass
  aGate Gate 0.002, 0.04
  aBody Fm p5, 1, 1.9 + 3.2 * p4 * Decay(0.7)
  aSlap Fm p5 * 2, 3.5, 2.5 * Decay(0.2)
  aSub Core 0.65, p5
  Mono p4, (aBody + aSub + 0.5 * aSlap * Decay(0.18)) * aGate * expseg:a(1, 0.25, 0.65, 3, 0.3)
endin

; A solo trumpet-like voice: a centre pair with a detuned pair on each side.
instr lead
  aGate Gate 0.012, 0.11
  kHz Sung p5, p6, 0.09, 0.2
  aIndex = aGate * linseg:a(1.5, 0.03, 3.6, 0.18, 2.6, 1, 2.3) * (0.5 + 0.5 * p4)
  aCentre Fm kHz, 1, aIndex
  aCore Core 0.8, kHz
  aLeft Fm kHz * cent(-7), 1, aIndex * 0.6
  aRight Fm kHz * cent(7), 2, aIndex * 0.45
  aLevel = p4 * aGate * linseg:a(1, 0.15, 0.8, 1, 0.8)
  outs (aCentre + aCore + 0.4 * aLeft) * aLevel, (aCentre + aCore + 0.4 * aRight) * aLevel
endin

instr brass
  aGate Gate 0.018, 0.1
  kHz Sung p5, p6, 0.08, 0.08
  aIndex = aGate * linseg:a(1, 0.04, 4.4, 0.2, 2.4, 1, 2) * (0.4 + 0.6 * p4)
  aCore Core 0.6, kHz
  aLeft Fm kHz * cent(-6), 1, aIndex
  aRight Fm kHz * cent(6), 1, aIndex
  aLevel = p4 * aGate
  outs (aLeft + 0.3 * aRight + aCore) * aLevel, (aRight + 0.3 * aLeft + aCore) * aLevel
endin

instr pad
  aGate Gate 0.16, 0.45
  aIndex = 1.3 + poscil:a(0.35, random:i(0.2, 0.5))
  aLeft = Fm(k(p5 * cent(-8)), 1, aIndex) + 0.35 * Fm(k(p5 * 2 * cent(5)), 1, aIndex)
  aRight = Fm(k(p5 * cent(8)), 1, aIndex) + 0.35 * Fm(k(p5 * 2 * cent(-5)), 1, aIndex)
  aCore Core 0.6, p5
  aLevel = p4 * aGate
  outs (aLeft + 0.2 * aRight + aCore) * aLevel, (aRight + 0.2 * aLeft + aCore) * aLevel
endin

instr bell
  aRing Ring max(p3, 1.3)
  aTone Fm p5, 4, 1.3 * Decay(1.5)
  aStrike Fm p5, 3.5, 2 * Decay(0.4)
  aShimmer poscil 0.18, p5 * 2 + 2.5
  Mono p4, ((aTone + aShimmer) * Decay(p3 * 1.5) + 0.35 * aStrike * Decay(0.3)) * aRing
endin

; Partials iNumber and up of a stiff string plucked near the bridge; high ones die first.
opcode String, a, ki
  kHz, iNumber xin
  iRatio = iNumber * sqrt(1 + 0.00008 * iNumber ^ 2)
  iLevel = sin(iNumber * 3.1416 * 0.13) / iNumber ^ 1.05
  iTime = 2.6 * sqrt(300 / p5) / (0.7 + 0.3 * iNumber)
  aSum poscil iLevel * Decay(iTime), kHz * iRatio
  if iNumber < 16 && p5 * (iNumber + 1) < 11000 then
    aSum += String(kHz, iNumber + 1)
  endif
  xout aSum
endop

instr koto
  aGate Gate 0.001, 0.7
  kTwang expon 0.18, 0.1, 0.01
  kPress linseg -p6, 0.05, -p6, 0.08, 0, 1, 0
  aString String p5 * 2 ^ ((kTwang + kPress) / 12), 1
  aPick = butbp(White(), 3200, 2500) * Decay(0.025)
  aBody = butbp(White(), 260, 120) * Decay(0.09)
  Mono p4, (aString + 1.2 * aPick + 2 * aBody) * aGate
endin

instr flute
  aGate Gate 0.04, 0.12
  kHz Sung p5, p6, 0.15, 0.26
  aSwell linseg 0.9, 0.1, 0.8, 0.45, 1, 2, 0.7
  aTone = poscil:a(0.7, kHz) + 0.4 * Fm(kHz, 1, aSwell * 1.5) + poscil:a(0.09, kHz * 3)
  aNoise White
  aBreath = 1.6 * butbp(aNoise, kHz, kHz / 10) + 0.8 * butbp(aNoise, kHz * 2, kHz / 6)
  aAir = butlp(butbp(aNoise, 3200, 3000), 7000) * (0.14 + 0.9 * Decay(0.25))
  Mono p4, (aTone * aSwell * (1 + randi:k(0.06, 11)) + aBreath + aAir) * aGate
endin
