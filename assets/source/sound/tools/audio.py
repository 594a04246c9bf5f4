"""Samples in and out of files, and their loudness. Audio is an array of frames by channels."""

import subprocess
from pathlib import Path

import numpy as np
from notation import SoundError
from numpy.typing import NDArray
from scipy import signal

Audio = NDArray[np.float64]
RATE = 44100
# The K-weighting of ITU-R BS.1770 at 44.1 kHz: a high shelf, then a high-pass.
K_WEIGHTING = [
    [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
]


def run(command: list[str], directory: Path | None = None, stdin: bytes = b"") -> bytes:
    try:
        result = subprocess.run(command, cwd=directory, input=stdin, capture_output=True)
    except FileNotFoundError:
        raise SoundError(f"{command[0]} is not installed; see docs/sound.md") from None
    if result.returncode:
        raise SoundError(f"{command[0]} failed:\n{result.stderr.decode(errors='replace')[-1500:]}")
    return result.stdout


def encode(audio: Audio, path: Path, quality: int) -> None:
    """A fixed stream serial number makes the file the same from run to run."""
    pcm = np.round(np.clip(audio, -1, 1) * 32767).astype("<i2").tobytes()
    raw = ["--raw", f"--raw-chan={audio.shape[1]}", f"--raw-rate={RATE}"]
    ogg = run(["oggenc", "-Q", *raw, f"-q{quality}", "--serial=1", "-"], stdin=pcm)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ogg)


def decode(path: Path, channels: int) -> Audio:
    if not path.is_file():
        raise SoundError(f"{path.name} is missing")
    wav = run(["oggdec", "-Q", "-o", "-", str(path)])
    found = int.from_bytes(wav[22:24], "little"), int.from_bytes(wav[24:28], "little")
    if found != (channels, RATE):
        raise SoundError(f"{path.name}: channels and rate are {found}, not {(channels, RATE)}")
    return np.frombuffer(wav[44:], "<i2").reshape(-1, channels) / 32768


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def gain(db: float) -> float:
    return 10 ** (db / 20)


def peak(audio: Audio) -> float:
    return decibels(np.abs(audio).max())


def block_powers(audio: Audio, seconds: float, hop: float) -> Audio:
    """K-weighted power of overlapping blocks. Mono counts twice, as it plays on both speakers."""
    size = round(seconds * RATE)
    power = (signal.sosfilt(K_WEIGHTING, audio, axis=0) ** 2).mean(axis=1) * 2
    total = np.cumsum(np.pad(power, (1, max(0, size - len(power)))))
    return (total[size:] - total[:-size])[:: round(hop * RATE)] / size


def lufs(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-18)) - 0.691)


def loudness(audio: Audio) -> float:
    """Gated programme loudness. The gates skip rests, so a part is measured while it plays."""
    powers = block_powers(audio, 0.4, 0.1)
    powers = powers[powers > 10 ** (-69.309 / 10)]
    return lufs(powers[powers > powers.mean() / 10].mean()) if len(powers) else -70.0


def burst_loudness(audio: Audio) -> float:
    """The loudest 100 ms, since most effects are too short for the gated measure."""
    return lufs(block_powers(audio, 0.1, 0.002).max())
