"""Made-up histories that reach the rules that real ones seldom do."""

import numpy as np
from histories import Attempt, History

STEADY = [3010.0, 2995, 3020, 3005, 2988, 3015, 3002, 2998, 3011, 3007]
LISTS = [
    [*STEADY, 4, 3003, 30_000, 1200, 3009, 3001],
    [*STEADY, 2400, 2410, 2395, 2405, 2402, 2407, 3600, 3610, 3590, 3605, 3602, 3601],
    [*STEADY, 1200, 1200, 1200, 3000, 3000, 3000, 3000, 3000],
    [450.0, 420, 250, 2600, 2550, 255, 251],
]


def lists() -> list[History]:
    return [
        History("made up", False, [Attempt(time, [time]) for time in times], list(range(len(times))))
        for times in LISTS
    ]


def with_resets() -> History:
    """A learner over four segments, who finishes about one attempt in three."""
    rng = np.random.default_rng(1)
    attempts = []
    for number in range(1, 120):
        own = np.round(np.array([60, 200, 90, 140]) * number**-0.03 * (1 + rng.exponential(0.04, 4)), 2)
        reached = min(int(rng.integers(6)), 4)
        total = round(float(own.sum()), 2) if reached == 4 else None
        attempts.append(Attempt(total, [*own[:reached], *[None] * (4 - reached)]))
    return History("made up", False, attempts, [place for place, (total, _) in enumerate(attempts) if total])
