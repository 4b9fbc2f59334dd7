"""Fails if the program's curves differ from those of models.py, which fit.py fits.

usage: agree.py ODDSMITH

It needs no data. The runners are made up: steady or improving, with disasters and a misfire.
"""

import math
import random
import sys

import models
import numpy as np
import score_forecasts
import score_matches
from fit import BEGINNER, LATEST, STEADY
from models import Floats, Form

MOST_DISTANCE = 1e-6
# The program keeps this many times, so it answers for a chance half a step lower.
QUANTILES = 10_000


def distance(program: str, curve: Floats, *words: object, text: str | None = None) -> float:
    points = score_forecasts.ask(program, "runs", *words, text=text)["finish_forecast"]
    expected = np.interp([point["chance"] - 0.5 / QUANTILES for point in points], models.KNOTS, curve)
    return float(abs(np.log([point["time"] for point in points]) - expected).max())


def trend(form: Form, is_from_the_start: bool = False, paced: float | None = None) -> Floats:
    return models.trend(models.measure_trend(form, is_from_the_start, paced), LATEST, BEGINNER)


def distances(program: str, rng: random.Random, count: int, progress: float) -> dict[str, float]:
    def segment(run: int) -> float:
        disaster = rng.choice([1] * 19 + [1.5])
        return round(150 * rng.lognormvariate(-progress * run, 0.05) * disaster, 3)

    splits = [[segment(run), segment(run)] for run in range(count)]
    times = [round(sum(own), 3) for own in splits]
    attempts = [[None, None, time, own] for time, own in zip(times, splits, strict=True)]
    file = score_forecasts.lss(attempts, attempts[np.argmin(times)])
    form = Form(times)
    paced = models.pace(list(zip(*splits[-form.level :], strict=True)))
    best = round(min(times) * rng.uniform(0.9, 1), 3)
    typed = [*times[: count // 2], 0.2, *times[count // 2 :]]

    results = [*times, math.inf, times[0]]
    failing = score_forecasts.ask(program, "runs", "--times", *score_matches.spelled(results))["fail_chance"]
    steady = models.steady(models.measure_steady(typed), STEADY)
    return {
        "a split timer's file": distance(program, trend(form, True, paced), "-", text=file),
        "typed times": distance(program, trend(Form(typed)), "--times", *typed),
        "with a best": distance(program, trend(Form(times, best)), "--pb", best, "--times", *times),
        "steady": distance(program, steady, "--model", "steady", "--times", *typed),
        "failing": abs(failing - models.fail_chance(results)),
    }


def main(program: str) -> None:
    rng, worst = random.Random(1), dict[str, float]()
    for count in [1, 2, 3, 5, 9, 14, 30, 60]:
        for progress in [0, 0, 0.01, 0.03]:
            for name, apart in distances(program, rng, count, progress).items():
                worst[name] = max(apart, worst.get(name, 0))
    for name, apart in worst.items():
        print(f"{name}: the program and tests/model differ by {apart:.1g}")
    if max(worst.values()) >= MOST_DISTANCE:
        sys.exit("they must agree")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
