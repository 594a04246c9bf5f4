"""Reads a .score file: its parts, its sections and the order they play in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from notation import BAR, Note, SoundError, key_of, read_chords, read_grid, read_notes, split_bars

SOURCE = Path(__file__).resolve().parent.parent
PART_OPTIONS = {"level": "0", "pan": "0", "reverb": "0.2", "echo": "0", "low": "c4", "shift": "0"}


def instruments(family: str) -> list[str]:
    return re.findall(r"^instr (\w+)", (SOURCE / f"orchestra/{family}.orc").read_text(), re.M)


@dataclass
class Part:
    instrument: str
    level: float
    pan: float
    reverb: float
    echo: float
    low: int
    shift: int
    notes: list[Note] = field(default_factory=list)

    @property
    def is_drum(self) -> bool:
        return self.instrument in instruments("drums")


@dataclass
class Score:
    tempo: float = 0
    ring: float | None = None  # seconds after the last bar; a loop has none
    parts: dict[str, Part] = field(default_factory=dict)
    sections: list[tuple[str, int]] = field(default_factory=list)  # name and first bar
    bars: int = 0

    def seconds(self, sixteenths: float) -> float:
        return sixteenths * 15 / self.tempo


@contextmanager
def located(place: str) -> Iterator[None]:
    try:
        yield
    except (SoundError, ValueError) as error:
        raise SoundError(f"{place}: {error}") from None


def source_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Yields the place and the words of each line, without its comment."""
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if words := re.sub(r"(^|\s)#.*", "", line).split():
            yield f"{path.name}:{number}", words


def read_options(words: list[str], defaults: dict[str, str]) -> dict[str, str]:
    options = dict(defaults)
    for word in words:
        name, _, value = word.partition("=")
        if name not in defaults or not value:
            raise SoundError(f"'{word}' is not one of {', '.join(f'{n}=' for n in defaults)}")
        options[name] = value
    return options


def read_part(instrument: str, words: list[str]) -> Part:
    known = instruments("melodic") + instruments("drums")
    if instrument not in known:
        raise SoundError(f"unknown instrument '{instrument}'; there are {', '.join(known)}")
    options = read_options(words, PART_OPTIONS)
    level, pan, reverb, echo = (float(options[n]) for n in ("level", "pan", "reverb", "echo"))
    if not -1 <= pan <= 1:
        raise SoundError(f"pan={pan} is outside -1 to 1")
    return Part(instrument, level, pan, reverb, echo, key_of(options["low"]), int(options["shift"]))


class Reader:
    def __init__(self) -> None:
        self.score = Score()
        self.phrases: dict[str, str] = {}
        self.sections: dict[str, dict[str, str]] = {}
        self.inherited: dict[str, str] = {}
        self.own: dict[str, str] = {}
        self.current = ""

    def read(self, path: Path) -> None:
        for place, words in source_lines(path):
            with located(place):
                self.statement(words)

    def statement(self, words: list[str]) -> None:
        match words:
            case ["tempo", tempo]:
                self.score.tempo = float(tempo)
            case ["once", ring]:
                self.score.ring = float(ring)
            case ["part", name, instrument, *options]:
                self.score.parts[name] = read_part(instrument, options)
            case ["let", name, *phrase]:
                self.phrases[name] = self.expand(phrase)
            case ["section", name]:
                self.begin(name, {})
            case ["section", name, "from", parent]:
                self.begin(name, self.section(parent))
            case ["play", *order]:
                for entry in order:
                    self.play(entry)
            case [names, *bars] if self.current:
                for name in names.split(","):
                    self.add_bars(name, self.expand(bars))
            case _:
                raise SoundError(f"cannot read '{' '.join(words)}' outside a section")

    def expand(self, words: list[str]) -> str:
        for word in words:
            if word.startswith("$") and word[1:] not in self.phrases:
                raise SoundError(f"no 'let' defines {word}")
        return " ".join(self.phrases[w[1:]] if w.startswith("$") else w for w in words)

    def section(self, name: str) -> dict[str, str]:
        if name not in self.sections:
            raise SoundError(f"unknown section '{name}'")
        return self.sections[name]

    def begin(self, name: str, inherited: dict[str, str]) -> None:
        if name in self.sections:
            raise SoundError(f"section '{name}' is defined twice")
        self.current, self.inherited, self.own = name, inherited, {}
        self.sections[name] = dict(inherited)

    def add_bars(self, name: str, text: str) -> None:
        if name != "chords" and name not in self.score.parts:
            raise SoundError(f"unknown part '{name}'")
        self.own[name] = f"{self.own[name]} | {text}" if name in self.own else text
        self.sections[self.current] = self.inherited | self.own

    def play(self, entry: str) -> None:
        name, *transposition = re.split(r"(?=[+-]\d+$)", entry)
        semitones = int(transposition[0]) if transposition else 0
        with located(f"section {name}"):
            lines = {}
            for part, text in self.section(name).items():
                with located(part):
                    if text != "off":
                        lines[part] = split_bars(text)
            count = max((len(bars) for bars in lines.values()), default=0)
            for part, bars in lines.items():
                if count % len(bars):
                    raise SoundError(f"{part}: {len(bars)} bars do not repeat to fill {count}")
                lines[part] = bars * (count // len(bars))
            self.append(lines, semitones)
        self.score.sections.append((entry, self.score.bars))
        self.score.bars += count

    def append(self, lines: dict[str, list[str]], semitones: int) -> None:
        with located("chords"):
            chords = read_chords(lines.pop("chords", []))
        offset = self.score.bars * BAR
        for name, bars in lines.items():
            part = self.score.parts[name]
            with located(name):
                notes = read_grid(bars) if part.is_drum else read_notes(bars, chords, part.low)
            shift = semitones + part.shift
            part.notes += [replace(n, start=n.start + offset, key=n.key + shift) for n in notes]


def read_score(path: Path) -> Score:
    reader = Reader()
    reader.read(SOURCE / "band.score")
    reader.read(path)
    score = reader.score
    score.parts = {name: part for name, part in score.parts.items() if part.notes}
    if not 30 <= score.tempo <= 300:
        raise SoundError(f"{path.name}: needs a 'tempo' from 30 to 300")
    if not score.parts:
        raise SoundError(f"{path.name}: plays no notes; it needs a 'play' line")
    return score
