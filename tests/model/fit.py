"""Fits the constants of core/src/armageddon/forecast.rs, and checks the model's calibration.

usage: fit.py ODDSMITH FOLDER

FOLDER holds speedrun histories, and may hold cubing.csv, which is judged apart. Files whose names
start with "tron" are one runner. The program reads the files; the model is written out again here,
so that its constants can vary. It fails if a target is missed, or if the program's own backtest
differs from this model with the constants just fitted.
"""

import itertools
import json
import math
import statistics
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

KNOTS = [0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98]
CHANCES = [0.25, 0.41, 0.75]
WARM_UP, POOL_WEIGHT, LONGEST_MEMORY, FIRST_SWING = 5, 25, 500, 0.03
STEADY = "cubing.csv"
TOLERANCE = 0.08


class Rates(NamedTuple):
    form_rate: float
    swing_memory: float
    learning: float


class Model(NamedTuple):
    rates: Rates
    pooled_errors: list[float]


class Score(NamedTuple):
    met: float
    loss: float


Logs = list[float]
# A finish, and what was forecast for it at each of CHANCES.
Forecast = tuple[float, list[float]]

CANDIDATES = [Rates(*rates) for rates in itertools.product([0.4, 0.55, 0.7], [0.7, 0.85], [0, 3, 6])]


def quantile(values: Iterable[float], chance: float) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[round(100 * chance) - 1]


def centres(logs: Logs, rates: Rates) -> Iterator[tuple[int, float, float]]:
    """The index of each finish from the sixth on, with the centre and swing before it."""
    form, swing_sum, swing_weight = logs[0], FIRST_SWING, 1.0
    for n in range(1, len(logs)):
        swing = swing_sum / swing_weight
        if n >= WARM_UP:
            yield n, form - rates.learning * swing / n, swing
        form += min(rates.form_rate, 2 / math.sqrt(min(n, LONGEST_MEMORY))) * (logs[n] - form)
        swing_sum = rates.swing_memory * swing_sum + abs(logs[n] - logs[n - 1])
        swing_weight = rates.swing_memory * swing_weight + 1


def between_knots(errors: list[float], chance: float) -> float:
    k = next(k for k, knot in enumerate(KNOTS) if knot >= chance)
    share = (chance - KNOTS[k - 1]) / (KNOTS[k] - KNOTS[k - 1])
    return errors[k - 1] + share * (errors[k] - errors[k - 1])


def forecasts(logs: Logs, model: Model) -> Iterator[Forecast]:
    errors = model.pooled_errors
    spans = [(max(k - 1, 0), min(k + 1, len(KNOTS) - 1)) for k in range(len(KNOTS))]
    gains = [(errors[b] - errors[a]) / (KNOTS[b] - KNOTS[a]) for a, b in spans]
    for n, centre, swing in centres(logs, model.rates):
        yield logs[n], [centre + swing * between_knots(errors, chance) for chance in CHANCES]
        weight = min(n, LONGEST_MEMORY) + POOL_WEIGHT
        moved = [
            error + gain * (knot - (logs[n] <= centre + swing * error)) / weight
            for error, gain, knot in zip(errors, gains, KNOTS, strict=True)
        ]
        errors = list(itertools.accumulate(moved, max))


def last_five(logs: Logs) -> Iterator[Forecast]:
    for n in range(WARM_UP, len(logs)):
        yield logs[n], [quantile(logs[n - 5 : n], chance) for chance in CHANCES]


def scores(made: Iterable[Forecast]) -> list[Score]:
    errors = [[actual - value for value in predicted] for actual, predicted in made]
    return [
        Score(
            statistics.fmean(error <= 0 for error in column),
            statistics.fmean(error * (chance - (error <= 0)) for error in column),
        )
        for chance, column in zip(CHANCES, zip(*errors, strict=True), strict=True)
    ]


def fit(histories: list[Logs]) -> Model:
    def with_errors(rates: Rates) -> Model:
        errors = [
            (logs[n] - centre) / swing for logs in histories for n, centre, swing in centres(logs, rates)
        ]
        return Model(rates, [round(quantile(errors, knot), 2) for knot in KNOTS])

    def loss(model: Model) -> float:
        return sum(
            score.loss for score in scores(made for logs in histories for made in forecasts(logs, model))
        )

    return min(map(with_errors, CANDIDATES), key=loss)


def report(title: str, made: list[Forecast], plain: Iterable[Forecast]) -> bool:
    print(f"\n{title}, {len(made)} forecasts\nchance    met    loss   last five: met    loss")
    rows = list(zip(CHANCES, scores(made), scores(plain), strict=True))
    for chance, ours, theirs in rows:
        print(f"{chance:6.0%} {ours.met:6.1%}  {ours.loss:.4f} {theirs.met:16.1%}  {theirs.loss:.4f}")
    return all(
        abs(ours.met - chance) <= TOLERANCE and ours.loss < theirs.loss for chance, ours, theirs in rows
    )


def main(program: str, folder: str) -> None:
    def ask(command: str, file: Path) -> Any:
        return json.loads(
            subprocess.run(
                [program, "armageddon", command, file, "--json"], capture_output=True, check=True
            ).stdout
        )

    def runner(file: Path) -> str:
        return "tron" if file.name.startswith("tron") else file.name

    files = sorted(file for file in Path(folder).iterdir() if file.suffix in (".lss", ".json", ".csv"))
    logs = {file: [math.log(time) for time in ask("runs", file)["times"]] for file in files}
    speedruns = [file for file in files if file.name != STEADY]
    model = fit([logs[file] for file in speedruns])
    print(model)

    held_out: list[Forecast] = []
    for file in speedruns:
        held_out += forecasts(
            logs[file], fit([logs[other] for other in speedruns if runner(other) != runner(file)])
        )
    passed = report(
        "Each runner left out in turn",
        held_out,
        (made for file in speedruns for made in last_five(logs[file])),
    )
    for file in set(files) - set(speedruns):
        passed &= report(file.name, list(forecasts(logs[file], model)), last_five(logs[file]))
    if not passed:
        sys.exit("a target is missed")

    for file in (file for file in files if len(logs[file]) > WARM_UP):
        shipped = [row["trend"]["loss"] for row in ask("backtest", file)["chances"]]
        for loss, score in zip(shipped, scores(forecasts(logs[file], model)), strict=True):
            if not math.isclose(loss, score.loss, rel_tol=1e-6):
                sys.exit(f"{file.name}: the program's model is not the one fitted above")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
