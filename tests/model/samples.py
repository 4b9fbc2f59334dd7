"""Random samples from runners who are not improving, each with the finishes that it should foretell."""

import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np
from curve import Floats
from histories import History

CUBING = "histories/cubing.csv"
# The steady model is checked on this many of the last solves, and fitted to as many before them.
SOLVES = 1000
# A speedrunner with this many finishes counts as steady over the last half of that number.
VETERAN = 30


class Sample(NamedTuple):
    times: Floats
    # The finishes that were not drawn.
    others: Floats


def solves(folder: Path) -> Floats:
    def seconds(time: str) -> float:
        minutes, _, rest = time.rstrip("+").rpartition(":")
        return 60 * float(minutes or 0) + float(rest)

    with (folder / CUBING).open(encoding="utf-8", newline="") as file:
        return np.array([seconds(row["Time"]) for row in csv.DictReader(file, delimiter=";")])


def draw(times: Floats, sizes: range, each: int) -> list[Sample]:
    rng = np.random.default_rng(len(times))
    shuffled = [(size, rng.permutation(times)) for size in sizes for _ in range(each)]
    return [Sample(order[:size], order[size:]) for size, order in shuffled]


def of_veterans(histories: list[History], sizes: range, each: int) -> list[Sample]:
    """From each owner's longest history."""
    longest = {history.owner: history.times() for history in sorted(histories, key=lambda h: len(h.finishes))}
    latest = [np.array(times[-VETERAN // 2 :]) for times in longest.values() if len(times) >= VETERAN]
    return [sample for times in latest for sample in draw(times, sizes, each)]


def met(samples: list[Sample], logs: Floats) -> Floats:
    """How often the finishes that were not drawn met each column of log times."""
    pairs = zip(samples, logs, strict=True)
    return np.asarray(np.mean([(np.log(others)[:, None] <= row).mean(0) for (_, others), row in pairs], 0))
