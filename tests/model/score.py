"""How good forecasts are: how often each chance is met, and the loss beside release 0.1's."""

import math
from typing import NamedTuple

import numpy as np
from curve import Floats, Mask
from histories import Case

CHANCES = np.array([0.01, 0.1, 0.25, 0.41, 0.75, 0.9, 0.99])
# The loss leaves out the two tails.
IN_LOSS = np.array([0, 1, 1, 1, 1, 1, 0])
# An owner weighs as much as their forecasts, up to this many.
MOST_WEIGHT = 100
# Fewer finishes than this are judged apart too.
FEW = 5


class Score(NamedTuple):
    forecasts: int
    loss: float
    met: Floats

    def __str__(self) -> str:
        return f"{self.forecasts:5} forecasts, loss {self.loss:.3f}, met {percentages(self.met)}"


def percentages(shares: Floats) -> str:
    return " ".join(f"{share:5.1%}" for share in shares)


def first_release(times: list[float]) -> Floats:
    """Release 0.1's log times at CHANCES, after each of `times`."""
    knots = np.array([0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98])
    errors = np.array([-1.73, -1.24, -0.73, -0.31, 0.21, 1.18, 4.56])
    gains = np.gradient(errors) / np.gradient(knots)
    line = np.clip(np.searchsorted(knots, CHANCES) - 1, 0, 5)
    along = (CHANCES - knots[line]) / np.diff(knots)[line]
    logs = np.log(times)
    form, swings, weight = logs[0], 0.03, 1.0
    made = []
    for n, (before, log) in enumerate(zip(logs, [*logs[1:], math.nan], strict=True), 1):
        at_knots = form + swings / weight * (errors - 3 / max(n, 5))
        made.append(at_knots[line] + along * np.diff(at_knots)[line])
        memory = min(n, 500)
        if n >= 5:
            errors = np.maximum.accumulate(errors + gains * (knots - (log <= at_knots)) / (memory + 25))
        form += min(0.55, 2 / math.sqrt(memory)) * (log - form)
        swings, weight = 0.85 * swings + abs(log - before), 0.85 * weight + 1
    return np.array(made)


class Judge:
    """Scores log times at CHANCES, one row for each of its cases."""

    def __init__(self, cases: list[Case]) -> None:
        self.actual = np.log([case.actual() for case in cases])[:, None]
        self.owner = np.unique([case.history.owner for case in cases], return_inverse=True)[1]
        self.in_corpus = np.array([case.history.in_corpus for case in cases])
        self.few = np.array([case.known < FEW for case in cases])
        self.everyone = np.ones(len(cases), dtype=bool)
        histories = {id(case.history): case.history for case in cases}
        released = {key: first_release(history.times()) for key, history in histories.items()}
        self.released_loss = self.loss(np.array([released[id(c.history)][c.known - 1] for c in cases]))

    def loss(self, logs: Floats) -> Floats:
        errors = self.actual - logs
        return np.asarray(np.maximum(CHANCES * errors, (CHANCES - 1) * errors) @ IN_LOSS)

    def owner_mean(self, values: Floats, among: Mask) -> Floats:
        """For each case, the mean of its owner's values."""
        counts = np.maximum(np.bincount(self.owner, among), 1)
        return np.asarray((np.bincount(self.owner, values * among) / counts)[self.owner])

    def weights(self, among: Mask) -> Floats:
        counts = np.maximum(np.bincount(self.owner, among), 1)[self.owner]
        weights = among * np.minimum(counts, MOST_WEIGHT) / counts
        return np.asarray(weights / weights.sum())

    def score(self, logs: Floats, among: Mask) -> Score:
        """The loss is the geometric mean, over owners, of their ratio to release 0.1's."""
        weights = self.weights(among)
        ours, theirs = (self.owner_mean(loss, among)[among] for loss in (self.loss(logs), self.released_loss))
        ratio = math.exp(weights[among] @ np.log(ours / theirs))
        return Score(int(among.sum()), ratio, weights @ (self.actual <= logs))
