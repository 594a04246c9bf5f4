"""Measures the shipped files, and lists what is wrong with them."""

from pathlib import Path

import numpy as np
from audio import RATE, Audio, burst_loudness, decibels, decode, gain, loudness, peak
from effects import Effect
from notation import BAR
from render import MUSIC_LUFS
from scipy import linalg, signal
from score import Score

PEAK_LIMIT = -1.0
LOUDNESS_TOLERANCE = 1.0  # either way, so that any two tunes are within 2 dB
SHORTEST_LOOP = 45
CLICK_LIMIT = 3.0  # ordinary drum strokes inside a tune reach nearly this
ONSET_LIMIT_MS = 10
FULL_VOLUME = 0.9  # the game's gain with both volumes at 100; see src/app/output.c
PILE_UP = ["blast", "pop", "gust", "hurt", "enemy_shot", "shot"]


def loop_click(audio: Audio) -> float:
    """How far the join stands out, in dB, from the sharpest event within 10 ms of it.

    Linear prediction takes away the steady tones, and leaves a jump in the waveform as a spike.
    """
    order, half, near = 32, 4096, RATE // 100
    worst = -np.inf
    for channel in np.concatenate([audio[-half:], audio[:half]]).T:
        tapered = channel * np.hanning(2 * half)
        lags = signal.correlate(tapered, tapered)[2 * half - 1 :][: order + 1]
        lags[0] = lags[0] * 1.0001 + 1e-9
        predictor = np.append(1, -linalg.solve_toeplitz(lags[:-1], lags[1:]))
        residue = np.abs(signal.lfilter(predictor, 1, channel))
        around = np.append(residue[half - near : half - 1], residue[half + 6 : half + near])
        worst = max(worst, decibels(residue[half - 1 : half + 3].max()) - decibels(around.max()))
    return worst


def check_tune(name: str, score: Score, audio: Audio) -> list[str]:
    seconds, level = len(audio) / RATE, loudness(audio)
    written = score.seconds(score.bars * BAR) + (score.ring or 0)
    faults = {
        f"peaks above {PEAK_LIMIT} dBFS": peak(audio) > PEAK_LIMIT,
        f"is {level:.1f} LUFS, not {MUSIC_LUFS}": abs(level - MUSIC_LUFS) > LOUDNESS_TOLERANCE,
        f"lasts {seconds:.4f} s, but its score {written:.4f} s": abs(seconds - written) > 2 / RATE,
    }
    if score.ring is None:
        click = loop_click(audio)
        ending = f"join {click:+.1f} dB"
        faults["clicks at the loop"] = click > CLICK_LIMIT
        faults[f"loops in under {SHORTEST_LOOP} s"] = seconds < SHORTEST_LOOP
    else:
        ending = "not looped"
        faults["is cut off"] = peak(audio[-100:]) > -50
    print(f"{name:12}{seconds:6.2f} s {level:6.1f} LUFS  peak {peak(audio):5.1f} dBFS  {ending}")
    return [f"{name} {fault}" for fault, found in faults.items() if found]


def check_effect(name: str, effect: Effect, audio: Audio) -> list[str]:
    level = burst_loudness(audio)
    onset = 1000 * np.argmax(np.abs(audio) >= gain(peak(audio) - 30)) / RATE
    print(
        f"{name:12}{len(audio) / RATE:6.2f} s {level:6.1f} LUFS  peak {peak(audio):5.1f} dBFS"
        f"  onset {onset:.1f} ms"
    )
    faults = {
        f"peaks above {PEAK_LIMIT} dBFS": peak(audio) > PEAK_LIMIT,
        f"is {level:.1f} LUFS, not {effect.level}": abs(level - effect.level) > LOUDNESS_TOLERANCE,
        "starts with silence": onset > ONSET_LIMIT_MS,
        "is cut off": peak(audio[-16:]) > -50,
    }
    return [f"{name} {fault}" for fault, found in faults.items() if found]


def check_headroom(tunes: list[Audio], effects: list[Audio]) -> list[str]:
    """Starts the effects on one sample, at every quarter second of every tune."""
    pile = np.zeros((max(map(len, effects)), 1))
    for effect in effects:
        pile[: len(effect)] += effect
    worst = max(
        peak(FULL_VOLUME * (tune[start : start + len(pile)] + pile))
        for tune in tunes
        for start in range(0, max(len(tune) - len(pile), 0), RATE // 4)
    )
    print(f"{', '.join(PILE_UP)} at once: peak {peak(pile):.1f} dBFS, {worst:.1f} over music")
    return ["six effects over the music clip"] if worst >= 0 else []


def check(assets: Path, scores: dict[str, Score], effects: dict[str, Effect]) -> list[str]:
    tunes = {name: decode(assets / f"music/{name}.ogg", 2) for name in scores}
    sounds = {name: decode(assets / f"sounds/{name}.ogg", 1) for name in effects}
    faults = [fault for n in scores for fault in check_tune(n, scores[n], tunes[n])]
    faults += [fault for n in effects for fault in check_effect(n, effects[n], sounds[n])]
    if tunes and all(name in sounds for name in PILE_UP):
        faults += check_headroom(list(tunes.values()), [sounds[name] for name in PILE_UP])
    return faults
