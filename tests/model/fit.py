"""Fits the constants of core/src/armageddon/forecast/fitted.rs, and prints them beside the shipped ones.

usage: fit.py FOLDER [latest] [beginner] [steady] [best]

FOLDER holds corpus/OWNER/NAME.lss, results/NAME.csv, histories/NAME.lss and histories/cubing.csv. A fit seeks
the least quantile loss plus the squared misses of the chances. Each set of data is then scored with constants
fitted to the others.
"""

import csv
import math
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import models
import numpy as np
import score_forecasts
import score_matches
from models import KNOTS, TAIL_KNOTS, Constants, Floats, Form, Measures
from scipy.optimize import minimize

SOURCE = Path(__file__).parents[2] / "core/src/armageddon/forecast/fitted.rs"
CHANCES = np.array(score_forecasts.CHANCES)
# What a squared miss of each chance costs, beside the loss.
MISS_COST = np.array([0.15, 0.5, 0.5, 1, 1, 0.5, 0.15]) / (CHANCES * (1 - CHANCES))
# The corpus is one set to the fit of the latest finishes. To the beginner's, its owners make so many.
FOLDS = 5
# A failed run counts as taking this many seconds.
NEVER = 1e6

Model = Callable[[Measures, Constants], Floats]


class Case(NamedTuple):
    owner: str
    measures: Measures
    # In seconds. A failed run is infinite.
    actual: float
    fail_chance: float = 0


class Row:
    """Cases that should be calibrated together. An owner weighs as much as their cases, up to 100."""

    def __init__(self, name: str, cases: Sequence[Case], weight: float = 1) -> None:
        self.name, self.weight, self.owners = name, weight, np.array([case.owner for case in cases])
        self.measures: Measures = {
            key: np.array([np.atleast_1d(case.measures[key]) for case in cases]) for key in cases[0].measures
        }
        self.actual = np.log([[min(case.actual, NEVER)] for case in cases])
        counts = Counter(self.owners)
        self.weights = np.array([min(1, 100 / counts[owner]) for owner in self.owners])
        # A finish must meet a higher chance, where runs can fail. Past 1 it is out of reach.
        needed = CHANCES / (1 - np.array([[case.fail_chance] for case in cases]))
        self.in_reach = needed <= 1
        self.shares = np.array([np.interp(needed, KNOTS, unit) for unit in np.eye(len(KNOTS))])

    def errors(self, curves: Floats) -> Floats:
        """How much slower the next run was than each time."""
        logs = np.einsum("kcp,ck->cp", self.shares, curves)
        return np.asarray((self.actual - logs) * self.in_reach)

    def met(self, within: Floats, weights: Floats) -> Floats:
        return np.asarray(weights @ (within * self.in_reach) / (weights @ self.in_reach + 1e-9))


def fit(model: Model, rows: Sequence[Row], start: Constants, left_out: Sequence[str] = ()) -> Constants:
    """No constant may be negative: the order of the quantiles depends on that."""
    used = []
    for row in rows:
        weights = row.weights * ~np.isin(row.owners, left_out)
        # Each owner's errors count in units of their own usual error.
        sizes, owner = abs(row.errors(model(row.measures, start)))[:, 1:-1].clip(max=1).mean(1), row.owners
        units = {name: sizes[owner == name].mean() for name in set(owner)}
        if weights.any():
            used.append((row, weights / weights.sum(), np.array([[units[name]] for name in owner])))

    def cost(factors: Floats) -> float:
        constants = {
            name: value * factor for (name, value), factor in zip(start.items(), factors, strict=True)
        }
        total = 0.0
        for row, weights, unit in used:
            errors = row.errors(model(row.measures, constants)) / unit
            # This rounds the corners of the loss and of "met", for the optimiser.
            sizes = np.sqrt(errors**2 + 0.03**2)
            loss = weights @ ((CHANCES - 0.5) * errors + sizes / 2).sum(1) / 2
            total += row.weight * (
                loss + MISS_COST @ (row.met(0.5 - errors / sizes / 2, weights) - CHANCES) ** 2
            )
        return total

    bounds = [(0, None)] * len(start)
    found = minimize(cost, np.ones(len(start)), method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-7})
    return {name: float(f"{start[name] * factor:.2g}") for name, factor in zip(start, found.x, strict=True)}


def report(model: Model, rows: Sequence[Row], shipped: Constants, sets: Sequence[Sequence[str]]) -> None:
    """Each of `sets` is a group of owners who are left out together."""
    for name, value in fit(model, rows, shipped).items():
        print(f"{name} = {value}, and {shipped[name]} is shipped")
    without = [(owners, fit(model, rows, shipped, owners)) for owners in sets]
    print(f"\n{'Met, with the shipped constants | with each set left out':62}{percentages(CHANCES)}")
    for row in rows:
        curves = model(row.measures, shipped)
        as_shipped = row.met((row.errors(curves) <= 0).astype(float), row.weights)
        for owners, constants in without:
            curves = np.where(np.isin(row.owners, owners)[:, None], model(row.measures, constants), curves)
        left_out = row.met((row.errors(curves) <= 0).astype(float), row.weights)
        print(f"{row.name:25}{percentages(as_shipped)} | {percentages(left_out)}")


def percentages(shares: Floats) -> str:
    return " ".join(f"{100 * share:4.1f}" for share in shares)


def shipped(start: str, end: str) -> Constants:
    """The constants that stand between two marks in the source."""
    text = SOURCE.read_text(encoding="utf-8").partition(start)[2].partition(end)[0]
    return {name: float(value) for name, value in re.findall(r"const (\w+): f64 = ([\d.]+);", text)}


LATEST = shipped("mod latest", "mod beginner")
BEGINNER = shipped("mod beginner", "steady sample")
STEADY = shipped("steady sample", "FROM_BEST")


def fit_latest(corpus: Any, results: Any) -> None:
    def row(name: str, cases: Any, count: int, with_best: bool, weight: float) -> Row:
        def case(owner: str, given: list[float], actual: float) -> Case:
            form = Form(score_matches.finishes(given)[-count:], min(given) if with_best else None)
            # Only a sheet is scored on failed runs too.
            failing = models.fail_chance(given) if count == models.MEMORY else 0
            return Case(owner, models.measure_trend(form), actual, failing)

        its_set = name.split(", ")[1]
        return Row(name, [case(owner or its_set, given, then[0]) for owner, given, _, then in cases], weight)

    kinds = [("latest", 10, 1), ("best", 1, 0.5), ("best", 3, 0.5), ("sheet", models.MEMORY, 2)]
    rows = [
        row(f"{how}, {name}" + (f", {count}" if how == "best" else ""), cases, count, how == "best", weight)
        for how, count, weight in kinds
        for name, cases in score_matches.cases(how, corpus, results).items()
        # The fastest practice solves are often misfires, which nobody would give as a best.
        if (how, name) != ("best", "cube-practice")
    ]
    sets = [[name.split("/")[0] for name in corpus], *([name] for name in results)]
    report(lambda measures, latest: models.trend(measures, latest, BEGINNER), rows, LATEST, sets)


def fit_beginner(histories: Any) -> None:
    cases = []
    for owner, earlier, finishes, actual in score_forecasts.cases(histories):
        form = Form([attempt[2] for attempt in finishes])
        before_level = finishes[-form.level - 1] if form.start else None
        since = next((place + 1 for place, attempt in enumerate(earlier) if attempt is before_level), 0)
        # A false finish has no true segments, and a segment after a skipped one is not its own.
        true = [a[3] for a in earlier[since:] if not a[2] or a[3][-1] and a[2] >= finishes[-1][2] / 3]
        segments = [
            [own[k] for own in true if own[k] and (k == 0 or own[k - 1])] for k in range(len(finishes[0][3]))
        ]
        cases.append(Case(owner, models.measure_trend(form, True, models.pace(segments)), actual))
    few = [case for case in cases if case.measures["finishes"] < 5]
    owners = sorted({case.owner for case in cases})
    rows = [Row("splits", cases), Row("splits, 1 to 4 finishes", few, 0.2)]
    sets = [owners[fold::FOLDS] for fold in range(FOLDS)]
    report(lambda measures, beginner: models.trend(measures, LATEST, beginner), rows, BEGINNER, sets)


def fit_steady(folder: Path) -> None:
    """To random samples of a cuber's last 2,000 solves."""
    with (folder / "histories/cubing.csv").open(encoding="utf-8", newline="") as file:
        spelled = [row["Time"].rstrip("+").rpartition(":") for row in csv.DictReader(file, delimiter=";")]
    solves, rng = [60 * float(minutes or 0) + float(rest) for minutes, _, rest in spelled], random.Random(1)

    def case(half: str, size: int) -> Case:
        actual, *sample = rng.sample(solves[-2000:-1000] if half == "earlier" else solves[-1000:], size + 1)
        return Case(half, models.measure_steady(sample), actual)

    halves = ["earlier", "later"]
    rows = [Row(f"{size} solves", [case(half, size) for half in halves * 1000]) for size in (1, 2, 3, 5, 10)]
    report(models.steady, rows, STEADY, [[half] for half in halves])


def fit_best(histories: Any) -> None:
    cases = [
        Case(owner, {"best": math.log(min(attempt[2] for attempt in finishes))}, actual)
        for owner, _, finishes, actual in score_forecasts.cases(histories)
        if len(finishes) >= 10
    ]
    row = Row("best", cases)
    distances = (row.actual - row.measures["best"])[:, 0]
    curve = np.quantile(distances, TAIL_KNOTS, weights=row.weights, method="inverted_cdf")
    print(f"FROM_BEST = {curve.round(4).tolist()}")


def main(folder: Path, wanted: Sequence[str]) -> None:
    corpus, results = score_matches.read_folder(folder)
    # Each further history is another runner's. One is a second copy, in an older format.
    more = [path for path in sorted(folder.glob("histories/*.lss")) if "old-format" not in path.name]
    histories = corpus | {path.name: score_forecasts.read(path) for path in more}
    fits: dict[str, Callable[[], None]] = {
        "latest": lambda: fit_latest(corpus, results),
        "beginner": lambda: fit_beginner(histories),
        "steady": lambda: fit_steady(folder),
        "best": lambda: fit_best(histories),
    }
    for name in wanted or fits:
        print(f"\n# {name}")
        fits[name]()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
