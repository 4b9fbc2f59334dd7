"""The steady model, with constants that can vary. It mirrors steady.rs."""

from typing import NamedTuple

import numpy as np
from curve import SPREADS, TAIL_KNOTS, Floats, count_strays

MOST_FAST_GAP, MOST_SLOW_GAP = 0.15, 0.4
LEAST_REACH, DISASTER_SHARE, BLUR = 0.05, 0.55, 0.005


class Constants(NamedTuple):
    fast_slope: float
    slow_slope: float
    first_fast_gap: float
    first_slow_gap: float


class Features(NamedTuple):
    """As columns, or rows of KNOTS, for many samples."""

    size: Floats
    fast_gap: Floats
    slow_gap: Floats
    slowest: Floats
    by_rank: Floats


def measure(sample: Floats) -> tuple[float, float, float, float, Floats]:
    logs = np.sort(np.log(sample))
    slowest, second = logs[-1], logs[-2 if len(logs) > 2 else -1]
    logs = logs[count_strays(logs) :]
    count = len(logs)
    logs = np.minimum(logs, second + LEAST_REACH + 2 * (second - logs[0]))
    median = float(np.median(logs))
    return (
        count,
        min(min(median, second) - logs[0], MOST_FAST_GAP),
        min(logs[-1] - median, MOST_SLOW_GAP),
        slowest,
        np.interp(TAIL_KNOTS * (count + 1), np.arange(1, count + 1), logs),
    )


def features(samples: list[Floats]) -> Features:
    count, fast_gap, slow_gap, slowest, by_rank = map(np.array, zip(*map(measure, samples), strict=True))
    return Features(count[:, None], fast_gap[:, None], slow_gap[:, None], slowest[:, None], by_rank)


def outlooks(f: Features, c: Constants) -> Floats:
    """The log times at KNOTS."""

    def beyond(chances: Floats) -> Floats:
        return np.maximum(-np.log(chances * (f.size + 1)), 0) / np.log(f.size + 1)

    fast_width = c.fast_slope * (f.fast_gap + c.first_fast_gap / f.size)
    slow_width = c.slow_slope * (f.slow_gap + c.first_slow_gap / f.size)
    logs = f.by_rank - fast_width * beyond(TAIL_KNOTS) + slow_width * beyond(1 - TAIL_KNOTS)
    past_slowest = beyond((1 - TAIL_KNOTS) / DISASTER_SHARE)
    disaster = np.where(past_slowest > 0, f.slowest + slow_width * past_slowest, logs)
    return np.asarray(np.maximum(logs, disaster) + BLUR * SPREADS / f.size)
