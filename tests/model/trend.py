"""The trend model, with constants that can vary. It mirrors trend.rs, recent.rs and segments.rs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from curve import KNOTS, SPREADS, Floats, count_strays, lower_median
from histories import SKIPPED, History

WINDOW, NEW_LEVEL, LEAST_JUMP = 24, 5, 0.06
FORM_RATE, SWING_MEMORY = 0.5, 0.9
HALF_LEARNED, MOST_EXPERIENCE = 100, 500
FIRST_SWING, MOST_STEP, MOST_DELAY = 0.05, 0.15, 0.4
WARM_UP, POOL_WEIGHT, LONGEST_MEMORY = 5, 40, 1000
SEGMENT_WINDOW, ROOM = 8, 0.0004


class Constants(NamedTuple):
    best_share: float
    gain_share: float
    first_gain: float
    fast_swings: float
    first_spread: float
    slow_swings: float
    fast_tail: float
    slow_tail: float
    pace_share: float


class Features(NamedTuple):
    """Of one forecast, or as columns of many."""

    finishes: Floats
    novelty: Floats
    best: Floats
    form: Floats
    gain: Floats
    swing: Floats
    mild_swing: Floats
    # Pace less form, or 0 without segments.
    lead: Floats
    # The time of the last three finishes if they are equal, or NaN.
    repeated: Floats
    restarted: Floats
    latest: Floats


def without_slowest(values: Floats) -> Floats:
    return np.minimum(values, np.sort(values)[-2]) if len(values) > 2 else values


def recent_mean(values: Floats, memory: float, first: float = 0, first_weight: float = 0) -> float:
    weights = memory ** np.arange(len(values))[::-1]
    return float((weights @ values + first_weight * first) / (weights.sum() + first_weight))


def at_new_level(window: Floats) -> bool:
    if len(window) <= NEW_LEVEL:
        return False
    logs = without_slowest(window)
    latest = np.sort(logs[-NEW_LEVEL:])
    near = np.abs(logs[:-NEW_LEVEL] - lower_median(latest)) < max(LEAST_JUMP, 1.5 * (latest[-1] - latest[0]))
    return bool(8 * near.sum() <= len(near))


def own_segments(history: History) -> Floats:
    """Each attempt's own segment times, or NaN. False finishes have none."""
    times = np.array([attempt.segments for attempt in history.attempts], dtype=float)
    times[:, 1:][times[:, :-1] == SKIPPED] = np.nan
    times[times == SKIPPED] = np.nan
    false = [place for place, attempt in enumerate(history.attempts) if attempt.total]
    times[sorted(set(false) - set(history.finishes))] = np.nan
    return times


def pace(segments: Floats) -> float | None:
    """The log of the sum of each segment's recent mean."""
    total = 0.0
    for column in segments.T:
        logs = np.log(column[~np.isnan(column)][-SEGMENT_WINDOW:])
        if not len(logs):
            return None
        middle = lower_median(np.sort(logs))
        logs = np.clip(without_slowest(logs), middle - MOST_DELAY, middle + MOST_DELAY)
        total += np.exp(recent_mean(logs, 1 - FORM_RATE))
    return float(np.log(total)) if segments.shape[1] > 1 else None


def replay(history: History) -> Iterator[list[float]]:
    """The features before each true finish after the first."""
    window = np.array([])
    segments = own_segments(history)
    for finishes, latest in enumerate(np.log(history.times()[:-1]), 1):
        window = np.append(window, latest)[-WINDOW:]
        if restarted := at_new_level(window):
            window = window[-NEW_LEVEL:]
        logs = without_slowest(window)
        repeated = logs[-1] if finishes >= 3 and np.ptp(logs[-3:]) == 0 else np.nan

        ascending = np.sort(logs)
        ascending = ascending[count_strays(ascending) :]
        logs = np.minimum(logs[logs >= ascending[0]], lower_median(ascending) + MOST_DELAY)
        novelty = HALF_LEARNED / (HALF_LEARNED + min(finishes, MOST_EXPERIENCE))
        form, first_weight = recent_mean(logs, 1 - FORM_RATE * novelty), SWING_MEMORY ** (finishes - 1)
        changes, records = np.abs(np.diff(logs)), -np.diff(np.minimum.accumulate(logs))
        gain = recent_mean(np.minimum(records, MOST_STEP), SWING_MEMORY, 0, first_weight)
        swing = recent_mean(changes, SWING_MEMORY, FIRST_SWING, first_weight)
        mild_swing = recent_mean(np.minimum(changes, MOST_STEP), SWING_MEMORY, FIRST_SWING, first_weight)

        forgotten = finishes - len(window)
        since = history.finishes[forgotten - 1] + 1 if forgotten else 0
        paced = pace(segments[since : history.finishes[finishes]]) or form
        lead = np.clip(paced - form, -MOST_STEP, MOST_STEP)
        measures = [logs.min(), form, gain, swing, mild_swing, lead]
        yield [finishes, novelty, *measures, repeated, restarted, latest]


def features(histories: list[History]) -> Features:
    """In the order of their cases."""
    rows = [row for history in histories if len(history.finishes) > 1 for row in replay(history)]
    return Features(*np.array(rows).T)


def pooled(f: Features, c: Constants) -> Floats:
    """The log times at KNOTS that runners in general would meet."""
    fast, slow = np.maximum(-SPREADS, 0), np.maximum(SPREADS, 0)
    return np.asarray(
        (f.best - c.gain_share * f.novelty * f.gain - c.first_gain / f.finishes**2)[:, None]
        + np.outer((1 - c.best_share * f.novelty) * (f.form - f.best), 1 - np.maximum(1 - 2 * KNOTS, 0) ** 2)
        - np.outer(
            c.fast_swings * f.mild_swing + c.first_spread / f.finishes,
            fast + c.fast_tail * np.maximum(fast - 1, 0) ** 2,
        )
        + np.outer(c.slow_swings * f.swing, slow + c.slow_tail * np.maximum(slow - 1, 0) ** 2)
    )


def calibrated(f: Features, c: Constants) -> Floats:
    """The pooled curves, read at the chances that each runner's own finishes gave them."""
    curves = pooled(f, c)
    own = curves.copy()
    met, weight = KNOTS.copy(), POOL_WEIGHT
    for row in range(len(curves)):
        if f.finishes[row] <= WARM_UP or f.restarted[row]:
            met, weight = KNOTS.copy(), POOL_WEIGHT
            continue
        weight = min(weight + 1, LONGEST_MEMORY)
        met[1:-1] += ((f.latest[row] <= curves[row - 1]) - met)[1:-1] / weight
        own[row] = np.interp(KNOTS, met, curves[row])
    return own


def outlooks(f: Features, c: Constants) -> tuple[Floats, Floats]:
    """The log times at KNOTS, from the list of finishes alone and with segments."""

    def bounded(curves: Floats) -> Floats:
        bounds = f.repeated[:, None] + ROOM * SPREADS
        curves = np.where(KNOTS <= 0.25, np.fmin(curves, bounds), curves)
        return np.where(KNOTS >= 0.75, np.fmax(curves, bounds), curves)

    curves = calibrated(f, c)
    return bounded(curves), bounded(curves + c.pace_share * f.lead[:, None])
