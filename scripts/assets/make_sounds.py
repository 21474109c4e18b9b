#!/usr/bin/env python3
"""Synthesises assets/sounds. The results are committed, so building the game never runs this."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 32_000
FOLDER = Path(__file__).parent.parent.parent / "assets" / "sounds"

Sound = list[float]


def render(seconds: float, sample: Callable[[float], float]) -> Sound:
    return [sample(index / RATE) for index in range(round(seconds * RATE))]


def struck(seconds: float, modes: list[tuple[float, float, float]], attack: float = 0.0006) -> Sound:
    """A struck object: each mode is a frequency, a loudness and a decay time."""

    def sample(time: float) -> float:
        ring = sum(
            gain * math.sin(math.tau * hertz * time) * math.exp(-time / decay) for hertz, gain, decay in modes
        )
        return ring * (1 - math.exp(-time / attack))

    return render(seconds, sample)


def rustle(seconds: float, hertz: Callable[[float], float], envelope: Callable[[float], float]) -> Sound:
    """Noise through a band-pass filter. Both functions take the share of the time that has passed."""
    noise = random.Random(1)
    low = band = 0.0

    def sample(time: float) -> float:
        nonlocal low, band
        tuning = 2 * math.sin(math.pi * hertz(time / seconds) / RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.6 * band)
        return band * envelope(time / seconds)

    return render(seconds, sample)


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is a start in seconds, a loudness and a sound."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for index, value in enumerate(sound, round(start * RATE)):
            mixed[index] += gain * value
    return mixed


def wood(pitch: float) -> Sound:
    body = struck(
        0.14,
        [
            (pitch * 0.41, 0.5, 0.022),
            (pitch, 1, 0.016),
            (pitch * 2.3, 0.5, 0.008),
            (pitch * 3.9, 0.25, 0.004),
        ],
    )
    return mix((0, 1, body), (0, 0.5, rustle(0.012, lambda _: 3200, lambda share: (1 - share) ** 2)))


def slate() -> Sound:
    ring = struck(
        0.14, [(410, 0.35, 0.012), (1850, 1, 0.011), (3120, 0.7, 0.008), (4900, 0.35, 0.005)], attack=0.0002
    )
    return mix((0, 1, ring), (0, 0.5, rustle(0.008, lambda _: 4400, lambda share: (1 - share) ** 2)))


def paper() -> Sound:
    thud = struck(0.12, [(170, 1, 0.014), (310, 0.5, 0.009)], attack=0.0015)
    return mix(
        (0, 1, thud),
        (0, 0.45, rustle(0.05, lambda share: 2300 - 900 * share, lambda share: (1 - share) ** 3)),
    )


def pad(hertz: float, seconds: float) -> Sound:
    """A slow swell of tones that beat gently against each other."""
    partials = [(1, 1), (1.004, 0.8), (1.5, 0.25), (2.003, 0.3), (3.01, 0.06)]

    def sample(time: float) -> float:
        swell = math.sin(math.pi * (time / seconds) ** 0.6) ** 2
        return swell * sum(gain * math.sin(math.tau * hertz * ratio * time) for ratio, gain in partials)

    return render(seconds, sample)


def marimba(hertz: float, seconds: float) -> Sound:
    return struck(
        seconds, [(hertz, 1, seconds / 5), (hertz * 4, 0.14, 0.04), (hertz * 2, 0.08, 0.1)], attack=0.003
    )


def write(name: str, peak: float, sound: Sound, thinning: int = 1) -> None:
    """A sound with no high tones needs only every so many of its samples."""
    scale = 32767 * peak / max(map(abs, sound))
    fade = 0.02 * RATE
    samples = [
        round(value * scale * min(1, (len(sound) - index) / fade)) for index, value in enumerate(sound)
    ][::thinning]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE // thinning, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main() -> None:
    write("wood", 0.7, wood(620))
    write("slate", 0.5, slate())
    write("paper", 0.6, paper())
    write("flat", 0.5, struck(0.12, [(520, 1, 0.016), (1040, 0.2, 0.008)], attack=0.002))
    # The game lets this one sound at random pitches of a scale, each into the next.
    write("pad", 0.12, pad(196, 4.5), thinning=4)
    write("undo", 0.35, wood(980))
    slide = rustle(0.42, lambda share: 500 + 1100 * share, lambda share: math.sin(math.pi * share) ** 2)
    write("swap", 0.5, mix((0, 0.35, slide), (0.42, 1, wood(560))))
    write("refusal", 0.45, struck(0.14, [(150, 1, 0.028), (235, 0.5, 0.018)], attack=0.002))
    # The game plays this note at rising pitches, in step with the light on the winning chain.
    write("note", 0.4, marimba(392, 0.7))
    fall = [(0.2 * step, 1.0, marimba(hertz, 0.8)) for step, hertz in enumerate([392.0, 329.6, 261.6])]
    write("loss", 0.35, mix(*fall))


if __name__ == "__main__":
    main()
