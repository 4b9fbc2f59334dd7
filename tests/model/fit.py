"""Fits the constants of core/src/armageddon/forecast/fitted.rs, and prints them with their scores.

usage: fit.py FOLDER

FOLDER holds corpus/OWNER/NAME.lss, histories/NAME.lss and histories/cubing.csv.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import samples
import steady
import trend
from curve import TAIL_KNOTS, Floats, Mask, at_chances
from histories import History, cases, read_all
from scipy.optimize import minimize
from score import CHANCES, Judge, Score, percentages

# What a squared miss of a chance costs, beside the loss. Misses in the tails cost more.
MISS_COST = 0.5 / (CHANCES * (1 - CHANCES))
# How much the calibration after few finishes counts, beside that of all.
FEW_WEIGHT = 0.8
# An established runner has this many finishes.
ESTABLISHED = 10


class Fitted(NamedTuple):
    trend: trend.Constants
    steady: steady.Constants
    from_best: Floats


def smooth(errors: Floats, typical_loss: Floats) -> tuple[Floats, Floats]:
    """Each forecast's loss in units of the typical, and whether it met each chance, with no corners."""
    scaled = errors / typical_loss[:, None]
    size = np.sqrt(scaled**2 + 0.04**2)
    return ((CHANCES - 0.5) * scaled + size / 2).sum(1), 0.5 - 0.5 * scaled / size


def least(cost: Callable[[Floats], float], start: Sequence[float]) -> list[float]:
    """No constant may be negative: the order of the quantiles depends on that."""
    found = minimize(cost, start, method="L-BFGS-B", bounds=[(0, None)] * len(start))
    return [float(f"{value:.2g}") for value in found.x]


class Trend:
    def __init__(self, histories: list[History]) -> None:
        self.judge = Judge(list(cases(histories)))
        self.features = trend.features(histories)

    def fit(self, among: Mask) -> trend.Constants:
        judge = self.judge
        typical_loss = judge.owner_mean(judge.released_loss, judge.everyone)
        of_all, of_few = judge.weights(among), judge.weights(among & judge.few)

        def cost(values: Floats) -> float:
            constants = trend.Constants(*values)
            logs = at_chances(trend.pooled(self.features, constants), CHANCES)
            total = 0.0
            for shift in (0, constants.pace_share * self.features.lead[:, None]):
                loss, met = smooth(judge.actual - logs - shift, typical_loss)
                misses = (of_all @ met - CHANCES) ** 2 + (FEW_WEIGHT * (of_few @ met - CHANCES)) ** 2
                total += of_all @ loss + MISS_COST @ misses
            return total

        return trend.Constants(*least(cost, [0.3, 1, 0.05, 0.3, 0.1, 2, 1, 1, 0.5]))

    def forecasts(self, constants: trend.Constants) -> Floats:
        """From lists, and from splits."""
        return at_chances(np.array(trend.outlooks(self.features, constants)), CHANCES)

    def left_out(self) -> Floats:
        """The forecasts for each owner, by constants fitted to the others."""
        made = np.zeros((2, len(self.judge.owner), len(CHANCES)))
        for owner in np.unique(self.judge.owner):
            own = self.judge.owner == owner
            made[:, own] = self.forecasts(self.fit(~own))[:, own]
        return made


class FromBest:
    def __init__(self, histories: list[History]) -> None:
        established = [case for case in cases(histories) if case.known >= ESTABLISHED]
        self.judge = Judge(established)
        self.best = np.log([min(case.times()) for case in established])[:, None]

    def fit(self, among: Mask) -> Floats:
        distances, weights = (self.judge.actual - self.best)[:, 0], self.judge.weights(among)
        curve: Floats = np.quantile(distances, TAIL_KNOTS, weights=weights, method="inverted_cdf")
        return curve.round(4)

    def left_out(self) -> Score:
        owners = self.judge.owner
        curves = np.array([self.fit(owners != owner) for owner in np.unique(owners)])
        return self.judge.score(self.best + at_chances(curves[owners], CHANCES), self.judge.everyone)


def fit_steady(histories: list[History], solves: Floats) -> steady.Constants:
    """To a cuber and to veteran speedrunners, who have a sixth of the weight."""
    sizes = range(1, 11)
    earlier_solves = solves[-2 * samples.SOLVES : -samples.SOLVES]
    groups = [samples.draw(earlier_solves, sizes, 450), samples.of_veterans(histories, sizes, 8)]
    drawn = [sample for group in groups for sample in group]
    features = steady.features([sample.times for sample in drawn])
    actual = np.log([[sample.others[0]] for sample in drawn])
    typical_loss = np.array([np.log(np.concatenate(sample)).std() for sample in drawn])
    # Each size of sample should be calibrated by itself.
    by_size = np.array([[len(sample.times) == size for sample in drawn] for size in sizes], dtype=float)
    by_size /= by_size.sum(1, keepdims=True)

    def cost(values: Floats) -> float:
        logs = at_chances(steady.outlooks(features, steady.Constants(*values)), CHANCES)
        loss, met = smooth(actual - logs, typical_loss)
        return float(loss.mean() + ((by_size @ met - CHANCES) ** 2 @ MISS_COST).mean())

    return steady.Constants(*least(cost, [1, 1, 0.05, 0.05]))


def fit_all(histories: list[History], solves: Floats) -> tuple[Fitted, list[Score]]:
    """Prints the constants and their scores. Gives the corpus's scores with each owner left out."""
    by_trend, from_best = Trend(histories), FromBest(histories)
    judge = by_trend.judge
    fitted = Fitted(
        by_trend.fit(judge.everyone), fit_steady(histories, solves), from_best.fit(from_best.judge.everyone)
    )
    for name, value in (fitted.trend._asdict() | fitted.steady._asdict()).items():
        print(f"{name.upper()} = {value}")
    print(f"FROM_BEST = {fitted.from_best.tolist()}")

    print(f"\n{'Chances':64}{percentages(CHANCES)}")
    left_out = by_trend.left_out()
    groups = {"corpus": judge.in_corpus, "corpus, few": judge.in_corpus & judge.few, "all": judge.everyone}
    for how, made in (("fitted", by_trend.forecasts(fitted.trend)), ("left out", left_out)):
        for given, logs in zip(("list", "splits"), made, strict=True):
            for group, among in groups.items():
                print(f"{f'{given}, {how}, {group}':31}{judge.score(logs, among)}")
    print(f"{'pb, left out, all':31}{from_best.left_out()}")
    veterans = samples.of_veterans(histories, range(3, 11), 30)
    logs = steady.outlooks(steady.features([sample.times for sample in veterans]), fitted.steady)
    print(
        f"{'steady, fitted, veterans':60}met {percentages(samples.met(veterans, at_chances(logs, CHANCES)))}"
    )
    return fitted, [judge.score(logs, judge.in_corpus) for logs in left_out]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    fit_all(read_all(Path(sys.argv[1])), samples.solves(Path(sys.argv[1])))
