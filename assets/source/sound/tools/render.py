"""Plays scores and effects through Csound, then mixes and levels them."""

import tempfile
from pathlib import Path

import numpy as np
from audio import RATE, Audio, burst_loudness, gain, loudness, run
from effects import Effect
from notation import BAR, SoundError, hertz
from scipy import ndimage, signal
from scipy.io import wavfile
from score import SOURCE, Part, Score

MUSIC_LUFS = -17.0
MUSIC_CEILING = -6.0
EFFECT_CEILING = -13.5
TAIL_SECONDS = 6
STEM_LUFS = -24.0
ORCHESTRA = ["common", "melodic", "drums", "effects", "room"]


def csound(events: list[str], frames: int, sends: Audio | None = None) -> Audio:
    with tempfile.TemporaryDirectory(prefix="make-sound-") as name:
        directory = Path(name)
        orchestra = [(SOURCE / f"orchestra/{file}.orc").read_text() for file in ORCHESTRA]
        (directory / "all.orc").write_text("\n".join(orchestra))
        (directory / "all.sco").write_text("\n".join(events) + "\ne\n")
        if sends is not None:
            wavfile.write(directory / "sends.wav", RATE, sends.astype(np.float32))
        run(["csound", "-d", "-m0", "-h", "-f", "-o", "out.raw", "all.orc", "all.sco"], directory)
        audio = np.fromfile(directory / "out.raw", np.float32).reshape(-1, 2)[:frames]
    if not np.isfinite(audio).all() or not audio.any():
        raise SoundError(f"Csound made no usable sound from: {events[:1]}")
    return np.pad(audio.astype(np.float64), ((0, frames - len(audio)), (0, 0)))


def room(sends: Audio, echo_seconds: float, feedback: float) -> Audio:
    return csound([f'i "room" 0 {len(sends) / RATE} {echo_seconds} {feedback}'], len(sends), sends)


def high_pass(audio: Audio, hz: float) -> Audio:
    return signal.sosfilt(signal.butter(2, hz, "high", fs=RATE, output="sos"), audio, axis=0)


def fade_out(audio: Audio, seconds: float) -> Audio:
    return audio * np.minimum(np.arange(len(audio))[::-1] / (seconds * RATE), 1)[:, None] ** 2


def limit(audio: Audio, ceiling: float, seconds: float, looped: bool) -> Audio:
    """A look-ahead limiter; on a loop it looks round the join."""
    mode, size = "wrap" if looped else "nearest", round(seconds * RATE) | 1
    allowed = gain(ceiling) / np.maximum(np.abs(audio).max(axis=1), gain(ceiling))
    curve = ndimage.minimum_filter1d(allowed, 2 * size + 1, mode=mode)
    for _ in range(2):
        curve = ndimage.uniform_filter1d(curve, size, mode=mode)
    return audio * curve[:, None]


def wrap(audio: Audio, frames: int) -> Audio:
    """Adds whatever rings on past the end to the start."""
    return np.pad(audio, ((0, -len(audio) % frames), (0, 0))).reshape(-1, frames, 2).sum(axis=0)


def render_part(score: Score, part: Part, frames: int) -> Audio:
    """The dry part, set by measurement to its written level."""
    events = [
        f'i "{part.instrument}" {score.seconds(note.start):.6f} {score.seconds(note.length):.6f} '
        f"{note.velocity} {hertz(note.key):.4f} {note.variant} 0"
        for note in part.notes
    ]
    angle = (part.pan + 1) * np.pi / 4
    stem = high_pass(csound(events, frames), 32) * [np.cos(angle), np.sin(angle)]
    return stem * gain(STEM_LUFS + part.level - loudness(stem))


def render_tune(score: Score) -> tuple[Audio, dict[str, list[float]]]:
    """Returns the finished tune, and each part's loudness in each section."""
    body = round(score.seconds(score.bars * BAR) * RATE)
    frames = body + round((TAIL_SECONDS if score.ring is None else score.ring) * RATE)
    edges = [round(score.seconds(bar * BAR) * RATE) for _, bar in score.sections] + [body]
    mix, sends = np.zeros((frames, 2)), np.zeros((frames, 2))
    balance = {}
    for name, part in score.parts.items():
        stem = render_part(score, part, frames)
        mix += stem
        sends += stem.mean(axis=1, keepdims=True) * [part.reverb, part.echo]
        balance[name] = [loudness(stem[a:b]) - STEM_LUFS for a, b in zip(edges, edges[1:])]
    mix += room(sends, score.seconds(3), 0.8)
    mix = wrap(mix, body) if score.ring is None else fade_out(mix, 0.8)
    for _ in range(2):
        mix = limit(mix * gain(MUSIC_LUFS - loudness(mix)), MUSIC_CEILING, 0.005, not score.ring)
    return mix, balance


def render_effect(effect: Effect) -> Audio:
    audio = csound(effect.events, TAIL_SECONDS * RATE)
    if effect.reverb:
        audio += room(audio * [effect.reverb, 0], 0.1, 0.68)
    audio = high_pass(audio.mean(axis=1, keepdims=True), 45)
    size = np.abs(audio[:, 0]) / np.abs(audio).max()
    start = max(0, np.flatnonzero(size > gain(-50))[0] - 8)
    audio = audio[start : np.flatnonzero(size > gain(-48))[-1]]
    audio = fade_out(audio, len(audio) / RATE / 10)
    for _ in range(5):
        audio = audio * gain(effect.level - burst_loudness(audio))
        audio = limit(audio, EFFECT_CEILING, 0.002, False)
    return audio
