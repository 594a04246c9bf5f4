"""Reads one part's bars: notes, chord symbols or a drum grid. Time is in sixteenths."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

BAR = 16
LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}
STROKES = {"X": 1.0, "x": 0.7, "-": 0.38, "1": 0.8, "2": 0.8, "3": 0.8}
CHORD = re.compile(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?")
NOTE = re.compile(
    r"(?P<marks>[>?/^~]*)"
    r"(?:(?P<name>[a-g][#b]?)(?P<octave>\d)?|(?P<degree>[013579])(?P<up>'*)|(?P<sign>[r_*]))"
    r"(?::(?P<length>[1-9]\d*(?:/[1-9]\d*)?))?(?P<short>\.)?"
)


class SoundError(Exception):
    """A mistake in a source file, or a tool that failed."""


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    key: int  # MIDI number
    velocity: float
    variant: int = 0  # semitones of scoop, or a drum's stroke


@dataclass(frozen=True)
class Chord:
    start: float
    root: int
    bass: int
    intervals: tuple[int, ...]

    def degree(self, degree: str, low: int) -> int:
        if degree == "0":
            return at_or_above(self.bass, low)
        steps = dict(zip("1357", self.intervals + (12,))) | {"9": 14}
        return at_or_above(self.root, low) + steps[degree]

    def voicing(self, low: int) -> list[int]:
        """Keeps to one octave so that voices move by step; sevenths leave the root to the bass."""
        return sorted({at_or_above(self.root + step, low) for step in self.intervals[-3:]})


def at_or_above(pitch: int, low: int) -> int:
    return low + (pitch - low) % 12


def pitch_class(name: str) -> int:
    return LETTERS[name[0].lower()] + ACCIDENTALS[name[1:]]


def key_of(text: str) -> int:
    if not re.fullmatch(r"[a-g][#b]?\d", text):
        raise SoundError(f"'{text}' is not a pitch such as f#4")
    return pitch_class(text[:-1]) + 12 * (int(text[-1]) + 1)


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def split_bars(text: str) -> list[str]:
    bars: list[str] = []
    for bar in (piece.strip() for piece in text.split("|")):
        if repeat := re.fullmatch(r"%(\d*)", bar):
            if not bars:
                raise SoundError("'%' has no bar before it to repeat")
            bars += [bars[-1]] * int(repeat[1] or 1)
        elif bar:
            bars.append(bar)
        else:
            raise SoundError(f"bar {len(bars) + 1} is empty")
    return bars


def read_chords(bars: list[str]) -> list[Chord]:
    chords = []
    for number, bar in enumerate(bars):
        symbols = bar.split()
        for index, symbol in enumerate(symbols):
            match = CHORD.fullmatch(symbol)
            if not match or match[2] not in QUALITIES:
                raise SoundError(f"bar {number + 1}: unknown chord '{symbol}'")
            start = BAR * (number + index / len(symbols))
            root, bass = pitch_class(match[1]), pitch_class(match[3] or match[1])
            chords.append(Chord(start, root, bass, QUALITIES[match[2]]))
    return chords


def read_grid(bars: list[str]) -> list[Note]:
    notes = []
    for number, bar in enumerate(bars):
        steps = bar.replace(" ", "")
        if 96 % len(steps):
            raise SoundError(f"bar {number + 1}: {len(steps)} steps do not divide a bar")
        for index, step in enumerate(steps):
            if step in STROKES:
                start = BAR * (number + index / len(steps))
                notes.append(Note(start, BAR, 38, STROKES[step], int(step) if step in "123" else 0))
            elif step != ".":
                raise SoundError(f"bar {number + 1}: unknown stroke '{step}'")
    return notes


def perform(note: Note, marks: str, short: bool) -> list[Note]:
    """Applies a note's marks, and leaves a breath before the next note."""
    velocity = 1.0 if ">" in marks else 0.5 if "?" in marks else 0.8
    if "~" in marks:
        return [
            Note(note.start + pick / 1.5, 0.5, note.key, velocity * (0.6 if pick else 1))
            for pick in range(max(1, round(note.length * 1.5)))
        ]
    length = note.length / 2 if short else max(note.length - 0.25, note.length * 0.8)
    scoop = 2 if "/" in marks else 1 if "^" in marks else 0
    return [Note(note.start, length, note.key, velocity, scoop)]


def read_notes(bars: list[str], chords: list[Chord], low: int) -> list[Note]:
    written: list[tuple[list[Note], str, bool]] = []
    octave, length = "4", Fraction(4)
    for number, bar in enumerate(bars):
        time = Fraction(number * BAR)
        for token in bar.split():
            match = NOTE.fullmatch(token)
            if not match:
                raise SoundError(f"bar {number + 1}: cannot read '{token}'")
            octave, length = match["octave"] or octave, Fraction(match["length"] or length)
            if match["sign"] == "_":
                if not written:
                    raise SoundError(f"bar {number + 1}: '_' has no note before it to hold")
                held = written[-1][0]
                held[:] = [replace(note, length=note.length + float(length)) for note in held]
            else:
                keys = keys_of(match, octave, [c for c in chords if c.start <= time], low)
                struck = [Note(float(time), float(length), key, 0) for key in keys]
                written.append((struck, match["marks"], bool(match["short"])))
            time += length
        if time != (number + 1) * BAR:
            raise SoundError(f"bar {number + 1} lasts {time - number * BAR} sixteenths, not {BAR}")
    return [n for notes, marks, short in written for w in notes for n in perform(w, marks, short)]


def keys_of(match: re.Match[str], octave: str, chords_so_far: list[Chord], low: int) -> list[int]:
    if match["name"]:
        return [key_of(match["name"] + octave)]
    if match["sign"] == "r":
        return []
    if not chords_so_far:
        raise SoundError(f"'{match[0]}' needs a chords line")
    if match["sign"] == "*":
        return chords_so_far[-1].voicing(low)
    return [chords_so_far[-1].degree(match["degree"], low) + 12 * len(match["up"])]
