"""The curves of core/src/armageddon/forecast, with constants that can vary.

A model measures each history once, and makes the curves of many from those measures. The rules for three
equal finishes, and for a new level as fast as misfires, are in the core alone.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Constants = dict[str, float]
# Each is a number, or a value for each of KNOTS. For many histories, each has one row a history.
Measures = dict[str, Floats | float]

KNOTS = np.array([0, 0.01, 0.04, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 0.96, 0.99, 1])
# The two ends stand for these chances.
TAIL_KNOTS = np.clip(KNOTS, 0.002, 0.998)
# The logistic quantiles, scaled to 1 at 90%.
SPREADS = np.round(np.log(TAIL_KNOTS / (1 - TAIL_KNOTS)) / np.log(9), 2)
FAST, SLOW = np.maximum(-SPREADS, 0), np.maximum(SPREADS, 0)
FAST_TAIL, SLOW_TAIL = np.maximum(FAST - 1, 0), np.maximum(SLOW - 1, 0)
MEMORY, RECENT, MOST_DELAY, MOST_STEP = 64, 24, 0.4, 0.15


def median(logs: Sequence[float]) -> float:
    return sorted(logs)[(len(logs) - 1) // 2]


def ceiling(logs: Sequence[float]) -> float:
    return sorted(logs)[-2] if len(logs) > 2 else math.inf


def fading(values: Floats, memory: float, assumed: float = 0, weight: float = 0) -> float:
    """The mean of values that come oldest first, with one more that is assumed."""
    weights = memory ** np.arange(len(values))[::-1]
    return float((weights @ values + weight * assumed) / (weights.sum() + weight or 1))


def misfire_floor(logs: Sequence[float]) -> float:
    ranked, n = sorted(logs), len(logs)
    usual, slow = (n - 1) // 2 if n < 32 else n - n // 3, 1 if n == 2 else max(n - max(2, n // 8), 0)
    return max(ranked[usual] - math.log(10), min(0, ranked[slow] - math.log(10)))


def without_strays(logs: Sequence[float], vouched: float = math.inf) -> list[float]:
    ranked = sorted(logs)
    for k in range((len(logs) - 1) // 2, 0, -1):
        m = len(logs) - k
        spread = ranked[k + (m - 1) // 2] - ranked[k]
        doubt = k * (m + 4) / m**2
        if k == 1 and m >= 4:
            doubt = min(doubt, 8 * (ranked[-2] - ranked[1]))
        if ranked[k] - ranked[k - 1] > max(0.1 * min(k, 5), doubt) + 2 * spread:
            return [log for log in logs if log >= min(ranked[k], vouched)]
    return list(logs)


def level_starts(logs: Sequence[float]) -> list[int]:
    """Where each level begins. The slowest finish counts as the second slowest."""
    top = ceiling(logs)
    judged, starts = [min(log, top) for log in logs], [0]
    for five in range(1, len(logs) - 4):
        ranked, earlier = sorted(judged[five : five + 5]), judged[max(starts[-1], five - 19) : five]
        reach = max(0.06, 1.5 * (ranked[4] - ranked[0]))
        if sum(abs(log - ranked[2]) < reach for log in earlier) <= len(earlier) // 8:
            starts.append(five)
    return starts


def believed(logs: Sequence[float], best: float) -> list[float]:
    """Without misfires, and without each level's strays that are under the best."""
    floor = misfire_floor(logs)
    logs = [log for log in logs if log >= floor]
    top, cuts = ceiling(logs), [0]
    for start in level_starts(logs):
        # Fewer than five finishes are judged with the next level.
        if start - cuts[-1] >= 5:
            cuts.append(start)
    kept = []
    for start, end in itertools.pairwise([*cuts, len(logs)]):
        least = min(without_strays([min(log, top) for log in logs[start:end]], best))
        kept += [log for log in logs[start:end] if log >= least]
    return kept


class Form:
    """The believed finishes of the latest level, oldest first and within bounds."""

    def __init__(self, times: Sequence[float], best: float | None = None) -> None:
        logs = [math.log(time) for time in times[-MEMORY:]]
        self.known_best = math.log(best) if best and math.log(best) >= misfire_floor(logs) else math.inf
        logs = believed(logs, self.known_best)
        self.start = level_starts(logs)[-1]
        kept = logs[self.start :]
        self.finishes, self.level = len(logs), len(kept)
        # What a best and a file's start tell fades as the finishes mount.
        self.early = min(max((12 - len(logs)) / 8, 0), 1)
        self.older_best = min(max((min(logs) - self.known_best) / 0.04, 0), 1)

        recent = sorted(kept[-RECENT:])
        top, middle = ceiling(recent), median(recent)
        second = min(recent[:2][-1], top)
        reach = max((top - second) / 3, 0.02 - (top - second)) + 0.1 * max(8 - len(recent), 0)
        self.logs: Floats = np.clip(kept, second - reach, min(top + reach, middle + MOST_DELAY))
        self.best = float(self.logs[-RECENT:].min())
        self.but_slowest = np.minimum(self.logs, top)
        self.but_disaster = np.minimum(self.logs, 2 * top - self.best)
        mirrored = 2 * middle - self.best + 0.01 if len(recent) > 2 else math.inf
        self.but_falls = np.minimum(self.but_slowest, mirrored)


def fail_chance(results: Sequence[float]) -> float:
    """A failed run is infinite."""
    return fading(np.array([0.1, 0.1, *np.isinf(results[-MEMORY:])]), 0.95)


def own_quantiles(logs: Floats, memory: float) -> Floats:
    """Each is the mean over a band of chances, with weights that fade."""
    count, order = len(logs), np.argsort(logs)
    weights = (memory ** np.arange(count)[::-1])[order]
    ends, sums = (np.cumsum([0, *part]) / weights.sum() for part in (weights, weights * logs[order]))
    half_band = np.maximum(0.5 / count, 0.3 * np.minimum(KNOTS, 1 - KNOTS))
    low, high = np.maximum(KNOTS - half_band, 0), np.minimum(KNOTS + half_band, 1)
    return np.asarray((np.interp(high, ends, sums) - np.interp(low, ends, sums)) / (high - low))


def measure_latest(form: Form) -> Measures:
    count, quantiles = len(form.logs), own_quantiles(form.logs, 0.92)
    usual, drift = fading(form.but_slowest, 0.7), fading(form.but_falls, 0.7) - fading(form.but_falls, 0.92)
    fast_swing = fading(np.minimum(abs(np.diff(form.but_falls)), MOST_STEP), 0.92)
    return {
        "count": count,
        "own": np.maximum(quantiles + drift, np.minimum(quantiles, form.best - fast_swing)),
        "form": fading(form.but_disaster, 0.7),
        "excess": usual - form.best if count > 2 else 0,
        "fast_swing": fast_swing,
        "slow_swing": fading(abs(np.diff(form.logs)), 0.92),
        "best_say": form.early * form.older_best,
        "gap": min(max(usual - form.known_best, 0), 0.5),
    }


def latest(m: Measures, c: Constants) -> Floats:
    n, fast, slow = m["count"], m["fast_swing"], m["slow_swing"]
    gap = m["best_say"] * m["gap"]
    general = m["form"] - c["BEST_SHARE"] * m["excess"] + c["SWINGS"] * (slow * SLOW - fast * FAST)
    return np.asarray(
        ((n - 1) * m["own"] + 2 * general) / (n + 1)
        + c["TAIL"] * slow / np.sqrt(n) * SLOW_TAIL
        - np.minimum(c["TAIL"] * fast / np.sqrt(n), MOST_STEP) * FAST_TAIL
        + (c["FIRST_WIDTH"] * (1 - m["best_say"] / 2) / n + c["GAP_WIDTH"] * gap)
        / n
        * SPREADS
        * abs(SPREADS).clip(max=1)
        - c["GAP_PULL"] * (gap / n) ** 2 * (1 - 2 * SLOW).clip(min=0)
    )


def pace(segments: Sequence[Sequence[float]]) -> float | None:
    """The log of the sum of each segment's form."""
    if len(segments) < 2 or not all(segments):
        return None
    total = 0.0
    for times in segments:
        logs = [math.log(time) for time in times[-8:]]
        bounds = median(logs) - MOST_DELAY, min(ceiling(logs), median(logs) + MOST_DELAY)
        total += math.exp(fading(np.array(logs).clip(*bounds), 0.5))
    return math.log(total)


def measure_beginner(form: Form) -> Measures:
    novelty, first_weight = 100 / (100 + form.finishes), 0.9 ** (form.finishes - 1)
    recent, changes = form.but_slowest[-RECENT:], abs(np.diff(form.but_slowest))
    gains = -np.diff(np.minimum.accumulate(recent))
    return {
        "finishes": form.finishes,
        "novelty": novelty,
        "best": form.best,
        "usual": fading(recent, 1 - novelty / 2),
        "gain": fading(np.minimum(gains, MOST_STEP), 0.9, 0, first_weight),
        "mild_swing": fading(np.minimum(changes, MOST_STEP), 0.9, 0.05, first_weight),
        "swing": fading(changes.astype(float), 0.9, 0.05, first_weight),
    }


def beginner(m: Measures, c: Constants) -> Floats:
    n = m["finishes"]
    fast_width = c["FAST_SWINGS"] * m["mild_swing"] + c["FIRST_SPREAD"] / n
    excess = (1 - c["BEST_SHARE"] * m["novelty"]) * (m["usual"] - m["best"])
    return np.asarray(
        m["best"]
        - (c["GAIN_SHARE"] * m["novelty"] * m["gain"] + c["FIRST_GAIN"] / n**2)
        + excess * (1 - np.maximum(1 - 2 * KNOTS, 0) ** 2)
        - fast_width * (FAST + c["FAST_TAIL"] * FAST_TAIL**2)
        + c["SLOW_SWINGS"] * m["swing"] * (SLOW + c["SLOW_TAIL"] * SLOW_TAIL**2)
    )


def steadiness(logs: Floats) -> float:
    """Kendall's tau, in which a pair counts less if it is within half the mean change."""
    if len(logs) < 2 or np.ptp(logs) == 0:
        return 0
    falls = np.subtract.outer(logs, logs)[np.triu_indices(len(logs), 1)]
    return float(np.clip(falls / (abs(np.diff(logs)).mean() / 2), -1, 1).mean())


def measure_trend(form: Form, is_from_the_start: bool = False, paced: float | None = None) -> Measures:
    measures = measure_latest(form) | measure_beginner(form)
    by_fall = (steadiness(form.but_slowest[-RECENT:]) + 0.3 - 4.5 / form.finishes) / 0.7
    share = min(max(by_fall, is_from_the_start * form.early * (1 - form.older_best)), 1)
    usual = (1 - share) * fading(form.but_slowest, 0.7) + share * float(measures["usual"])
    lead = 0 if paced is None else min(max(paced - usual, -MOST_STEP), MOST_STEP)
    return measures | {"share": share, "lead": lead}


def trend(m: Measures, of_latest: Constants, of_beginner: Constants) -> Floats:
    blend = (1 - m["share"]) * latest(m, of_latest) + m["share"] * beginner(m, of_beginner)
    return np.asarray(blend + of_beginner["PACE_SHARE"] * m["lead"])


def measure_steady(times: Sequence[float]) -> Measures:
    logs = sorted(map(math.log, times))
    floor = misfire_floor(logs)
    logs = without_strays([log for log in logs if log >= floor])
    slowest, second = logs[-1], min(ceiling(logs), logs[-1])
    kept = np.minimum(logs, second + 0.05 + 2 * (second - logs[0]))
    middle = float(np.median(kept))
    return {
        "count": len(kept),
        "fast_gap": min(min(middle, second) - kept[0], 0.15),
        "slow_gap": min(kept[-1] - middle, 0.4),
        "slowest": slowest,
        "by_rank": np.interp(TAIL_KNOTS * (len(kept) + 1), np.arange(1, len(kept) + 1), kept),
    }


def steady(m: Measures, c: Constants) -> Floats:
    n = m["count"]

    def beyond(chances: Floats) -> Floats:
        return np.asarray(np.maximum(-np.log(chances * (n + 1)), 0) / np.log(n + 1))

    fast_width = c["FAST_SLOPE"] * (m["fast_gap"] + c["FIRST_FAST_GAP"] / n)
    slow_width = c["SLOW_SLOPE"] * (m["slow_gap"] + c["FIRST_SLOW_GAP"] / n)
    logs = m["by_rank"] - fast_width * beyond(TAIL_KNOTS) + slow_width * beyond(1 - TAIL_KNOTS)
    past_slowest = beyond((1 - TAIL_KNOTS) / 0.55)
    disaster = np.where(past_slowest > 0, m["slowest"] + slow_width * past_slowest, logs)
    return np.asarray(np.maximum(logs, disaster) + 0.005 * SPREADS / n)
