"""What every layer of the skyline shares: the haze that it stands in."""

from pipeline.painting import Array, colour, mix, ramp, smoothstep

HAZE = "#ffe2c4"


def hazed(pigment: Array, height: Array, depth: float) -> Array:
    """Melts into rose mist below `depth`, and into exactly the haze colour at the horizon."""
    mist = ramp(height / depth, {0: HAZE, 0.45: "#ffb4c8", 1: "#e498dc"})
    misted = mix(pigment, mist, (1 - height / depth).clip(0, 1) ** 1.3)
    return mix(misted, colour(HAZE), smoothstep(depth * 0.2, 1, height))
