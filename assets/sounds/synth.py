"""Makes every sound from the recipes.toml beside it: `python -m assets.sounds.synth [FOLDER...]`.

A recipe is a list of voices that are mixed together:

    [hop]
    level = -6                      # dB below the common loudness, for sounds that repeat a lot
    voices = [
        { wave = "sine", pitch = [300, 620], length = 0.12 },
        { wave = "noise", length = 0.03, low_pass = 1800, gain = 0.4, at = 0.1 },
        { wave = "bell", notes = ["C5", "E5", "G5"], every = 0.08, length = 0.5 },
    ]
"""

import math
import sys
import tomllib
import wave
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, repeat
from pathlib import Path
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

RATE = 22050
LOUDNESS = -17.0  # dB of full scale, over the loudest tenth of a second

Wave = Literal["sine", "triangle", "square", "saw", "noise", "bell", "pluck", "wood"]

# (multiple of the pitch, strength, how much faster than the note it dies away)
_PARTIALS: dict[str, list[tuple[float, float, float]]] = {
    "sine": [(1, 1, 0)],
    "triangle": [(n, (-1) ** (n // 2) / n**2, 0) for n in (1, 3, 5, 7)],
    "square": [(n, 1 / n, 0) for n in (1, 3, 5, 7, 9)],
    "saw": [(n, 1 / n, 0) for n in range(1, 10)],
    "bell": [(1, 1, 0), (2, 0.4, 2), (2.76, 0.3, 4), (5.4, 0.15, 8)],
    "pluck": [(n, 1 / n, 2.5 * (n - 1)) for n in range(1, 8)],
    "wood": [(1, 1, 1), (2.57, 0.5, 5), (4.1, 0.3, 9)],
}


class Voice(Struct, forbid_unknown_fields=True):
    wave: Wave
    length: float  # seconds
    pitch: float | tuple[float, float] = 440  # in Hz, or a slide from one to another
    notes: tuple[str, ...] = ()  # such as "F#4": played in turn, instead of `pitch`
    times: int = 1  # or repeat the one pitch
    every: float = 0.1  # seconds between notes or repeats. 0 makes a chord
    at: float = 0
    gain: float = 1
    attack: float = 0.004
    decay: float = 4  # 0 holds the note, and more is more like a knock
    vibrato: float = 0  # a share of the pitch
    low_pass: float = 0  # in Hz
    high_pass: float = 0


class Recipe(Struct, forbid_unknown_fields=True):
    voices: tuple[Voice, ...]
    level: float = 0


def read_recipes(folder: Path) -> dict[str, Recipe]:
    text = (folder / "recipes.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Recipe])


def render(recipe: Recipe) -> list[float]:
    mix: list[float] = []
    noise = Random(0).random
    for voice in recipe.voices:
        pitches: Iterable[float | tuple[float, float]]
        pitches = [*map(_hertz, voice.notes)] if voice.notes else repeat(voice.pitch, voice.times)
        for index, pitch in enumerate(pitches):
            start = int((voice.at + index * voice.every) * RATE)
            samples = list(_filtered(voice, _note(voice, pitch, noise)))
            mix += [0.0] * (start + len(samples) - len(mix))
            for offset, sample in enumerate(samples, start):
                mix[offset] += sample * voice.gain
    gain = 10 ** ((LOUDNESS + min(recipe.level, 0) - loudness(mix)) / 20)
    return [math.tanh(sample * gain) for sample in mix]


def loudness(samples: list[float]) -> float:
    window = RATE // 10
    energy = list(accumulate((s * s for s in samples + [0.0] * window), initial=0.0))
    loudest = max(b - a for a, b in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(loudest / window)


def _hertz(note: str) -> float:
    semitone = "C D EF G A B".index(note[0]) + {"#": 1, "b": -1}.get(note[1], 0)
    return float(440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4))


def _note(
    voice: Voice, pitch: float | tuple[float, float], noise: Callable[[], float]
) -> Iterator[float]:
    first, last = pitch if isinstance(pitch, tuple) else (pitch, pitch)
    count, phase = int(voice.length * RATE), 0.0
    for index in range(count):
        t, seconds = index / count, index / RATE
        hertz = first * (last / first) ** t * (1 + voice.vibrato * math.sin(seconds * 40))
        phase += math.tau * hertz / RATE
        if voice.wave == "noise":
            sample = noise() * 2 - 1
        else:
            sample = sum(
                strength * math.exp(-fading * t) * math.sin(phase * multiple)
                for multiple, strength, fading in _PARTIALS[voice.wave]
                if hertz * multiple < RATE / 2
            )
        edges = min(1, seconds / max(voice.attack, 0.0005), (1 - t) * 8)  # no click at either end
        yield sample * edges * math.exp(-voice.decay * t)


def _filtered(voice: Voice, samples: Iterator[float]) -> Iterator[float]:
    keep = 1 - math.exp(-math.tau * voice.low_pass / RATE) if voice.low_pass else 1
    drop = 1 - math.exp(-math.tau * voice.high_pass / RATE)
    once = twice = rumble = 0.0
    for sample in samples:
        once += keep * (sample - once)
        twice += keep * (once - twice)
        rumble += drop * (twice - rumble)
        yield twice - rumble


def main() -> None:
    here = Path(__file__).parent
    folders = [here / name for name in sys.argv[1:]]
    for folder in folders or [path.parent for path in here.glob("*/recipes.toml")]:
        for name, recipe in read_recipes(folder).items():
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(array("h", (round(s * 32767) for s in render(recipe))).tobytes())


if __name__ == "__main__":
    main()
