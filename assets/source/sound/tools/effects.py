"""Reads effects.txt, where each effect is a stack of layers."""

from dataclasses import dataclass, field

from notation import SoundError, hertz, key_of
from score import SOURCE, instruments, located, read_options, source_lines


@dataclass
class Effect:
    level: float
    reverb: float
    events: list[str] = field(default_factory=list)


def number(word: str) -> float:
    return hertz(key_of(word)) if word[0].isalpha() else float(word)


def read_effects() -> dict[str, Effect]:
    known = instruments("melodic") + instruments("drums") + instruments("effects")
    effects: dict[str, Effect] = {}
    for place, words in source_lines(SOURCE / "effects.txt"):
        with located(place):
            match words:
                case ["effect", name, *rest]:
                    options = read_options(rest, {"level": "-24", "reverb": "0"})
                    effect = Effect(float(options["level"]), float(options["reverb"]))
                    effects[name] = effect
                case [instrument, start, length, gain, *rest] if effects and instrument in known:
                    if instrument in instruments("effects") and len(rest) != 3:
                        raise SoundError(f"{instrument} needs two frequencies and a shape")
                    fields = [float(start), float(length), 10 ** (float(gain) / 20)]
                    fields += ([number(word) for word in rest] + [0, 0, 0])[:3]
                    effect.events.append(f'i "{instrument}" ' + " ".join(map(str, fields)))
                case _:
                    raise SoundError("expected 'effect NAME' or 'INSTRUMENT START LENGTH DB ...'")
    return effects
