"""What the models share. It mirrors outlook.rs and strays.rs in core/src/armageddon/forecast."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

KNOTS = np.array([0, 0.01, 0.04, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 0.96, 0.99, 1])
# The two ends stand for these chances.
TAIL_KNOTS = np.clip(KNOTS, 0.002, 0.998)
# The logistic quantiles, scaled to 1 at 90%.
SPREADS = np.round(np.log(TAIL_KNOTS / (1 - TAIL_KNOTS)) / np.log(9), 2)


def at_chances(curves: Floats, chances: Floats) -> Floats:
    """Reads curves that are given at KNOTS, one a row."""
    shares: Floats = np.array([np.interp(chances, KNOTS, unit) for unit in np.eye(len(KNOTS))])
    return curves @ shares


def lower_median(ascending: Floats) -> float:
    return float(ascending[(len(ascending) - 1) // 2])


def count_strays(ascending: Floats) -> int:
    """How many of the fastest log times are cut off from the rest."""
    for strays in range(min((len(ascending) - 1) // 2, 7), 0, -1):
        rest = ascending[strays:]
        allowed = max(0.1, 2 * strays / len(rest)) + 2 * (lower_median(rest) - rest[0])
        if rest[0] - ascending[strays - 1] > allowed:
            return strays
    return 0
