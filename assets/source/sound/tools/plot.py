"""Draws piano rolls and spectrograms."""

from pathlib import Path

import numpy as np
from audio import RATE, Audio
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from notation import BAR
from scipy import signal
from score import Score


def draw_spectrogram(axes: Axes, audio: Audio, window: int) -> None:
    mono = np.pad(audio.mean(axis=1), window)
    hz, times, power = signal.spectrogram(mono, RATE, "hann", window, window // 2)
    levels = 10 * np.log10(power[1:] + 1e-16)
    top = levels.max()
    axes.pcolormesh(times - window / RATE, hz[1:], levels, vmin=top - 70, vmax=top, cmap="magma")
    axes.set(yscale="log", ylim=(40, 18000), xlim=(0, len(audio) / RATE))


def plot_tune(score: Score, audio: Audio, path: Path) -> None:
    figure = Figure(figsize=(20, 12), layout="tight")
    roll, spectrum = figure.subplots(2, sharex=True)
    pitched = {name: part for name, part in score.parts.items() if not part.is_drum}
    for index, (name, part) in enumerate(pitched.items()):
        starts = [score.seconds(note.start) for note in part.notes]
        ends = [score.seconds(note.start + note.length) for note in part.notes]
        keys = [note.key for note in part.notes]
        roll.hlines(keys, starts, ends, f"C{index}", label=name, lw=4, zorder=part.level / 100 + 2)
    for name, bar in score.sections:
        roll.axvline(score.seconds(bar * BAR), color="grey")
        roll.text(score.seconds(bar * BAR), 1.01, name, transform=roll.get_xaxis_transform())
    roll.set_ylim(24, 100)
    roll.legend(loc="lower right", ncol=12)
    draw_spectrogram(spectrum, audio, 4096)
    figure.savefig(path)


def plot_effect(audio: Audio, path: Path) -> None:
    figure = Figure(figsize=(4, 3), layout="tight")
    wave, spectrum = figure.subplots(2, sharex=True, height_ratios=(1, 3))
    wave.plot(np.arange(len(audio)) / RATE, audio, lw=0.4)
    wave.set_title(path.stem)
    draw_spectrogram(spectrum, audio, 512)
    figure.savefig(path)
