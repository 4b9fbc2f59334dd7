"""Scores the program's forecasts on real results, and fails if one misses its target.

usage: check.py ODDSMITH FOLDER

FOLDER is as for fit.py.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import score_forecasts
import score_matches
import score_splits
import score_steadiness

# A name, its figures, and whether they are good enough.
Checks = Iterator[tuple[str, str, bool]]


def most_misses(how: str, row: str) -> dict[float, float]:
    """How far each chance may be from the share of runs that met it."""
    if how == "latest":
        return {0.41: 0.15} if row.endswith(", 1") else {0.41: 0.1, 0.75: 0.06}
    if how == "sheet":
        return dict.fromkeys([0.41, 0.75], 0.08 if row.startswith("cube") else 0.04)
    return {0.41: 0.1 if how == "best" else 0.05}


def matches(program: str, corpus: Any, results: Any) -> Checks:
    for how in ["latest", "best", "sheet", "attempts"]:
        for row, score in score_matches.score(
            score_matches.forecaster(program), how, corpus, results
        ).items():
            passed = all(
                abs(score["met"][chance] - chance) <= most for chance, most in most_misses(how, row).items()
            )
            yield f"{how}, {row}", score_matches.show(score), passed
    for row, score in score_matches.duels(program, results).items():
        yield f"duels, {row}", score_matches.show(score), score["won"] >= score["promised"] - 0.025


def speedruns(program: str, corpus: Any) -> Checks:
    for given, most in [("splits", 0.03), ("pb", 0.05)]:
        for row, score in score_forecasts.score(program, corpus, given).items():
            worst = max(abs(met - chance) for chance, met in score["met"].items())
            yield f"{given}, {row}", score_forecasts.show(score), worst <= (most if row == "all" else 0.07)


def mid_run(program: str, corpus: Any) -> Checks:
    score = score_splits.score(program, corpus)
    worst = max(abs(met - chance) for chance, met in score["met"].items())
    yield "mid-run", score_splits.show(score), score["brier"] <= 0.88 * score["peer"] and worst <= 0.04


def steadiness(program: str, corpus: Any, results: Any) -> Checks:
    score = score_steadiness.score(program, corpus, results)
    yield "steadiness", score_steadiness.show(score), score["by best"] < 0.02 and score["by oldest"] <= 0.05


def main(program: str, folder: Path) -> None:
    corpus, results = score_matches.read_folder(folder)
    failed = False
    for checks in [
        steadiness(program, corpus, results),
        matches(program, corpus, results),
        speedruns(program, corpus),
        mid_run(program, corpus),
    ]:
        for name, figures, passed in checks:
            print(f"{'ok' if passed else 'FAILED':7}{name}: {figures}", flush=True)
            failed |= not passed
    if failed:
        sys.exit("a check failed")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
