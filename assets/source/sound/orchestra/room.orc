; Wet signal only. Reads sends.wav: the reverb send, then the echo send. p4 is the echo's delay
; in seconds and p5 the reverb's feedback.
instr room
  aReverb, aEcho diskin2 "sends.wav"
  aRight init 0
  aLeft delay butlp(buthp(aEcho, 300), 4200) + 0.35 * aRight, p4
  aRight delay 0.7 * aLeft, p4
  aSend delay buthp(aReverb + 0.2 * aLeft, 220), 0.02
  aWetLeft, aWetRight reverbsc aSend, aSend, p5, 7500, sr, 0.4
  outs aWetLeft + aLeft + 0.2 * aRight, aWetRight + aRight + 0.2 * aLeft
endin
