"""Checks the program's forecasts against every target, and against the models that were fitted.

usage: check.py ODDSMITH FOLDER

FOLDER is as for fit.py. It fails if a target is missed, if the program differs from the Python
models, or if fitting does not give the shipped constants.
"""

import sys
from pathlib import Path

import made_up
import numpy as np
import samples
import shipped
import steady
import trend
from curve import Floats, at_chances
from fit import ESTABLISHED, Fitted, fit_all
from histories import Case, History, cases, read_all, splits_file
from program import ANSWERED, Program, Question, listed
from score import CHANCES, Judge, percentages

TAILS = (CHANCES == 0.01) | (CHANCES == 0.99)
# The most that each chance may be missed by.
MOST_MISS = np.where(TAILS, 0.015, 0.03)
MOST_MISS_AFTER_FEW = np.where(TAILS, 0.015, 0.07)
MOST_MISS_FROM_BEST = np.where(CHANCES <= 0.41, 0.04, np.inf)
MOST_MISS_STEADY, MOST_MISS_BACKTEST = 0.04, 0.03
MOST_LOSS = {"list": 0.94, "splits": 0.92}
MOST_LOSS_LEFT_OUT = 0.98


def report(name: str, figures: object, passed: bool | np.bool_) -> bool:
    print(f"{'ok' if passed else 'FAILED':7}{name:24}{figures}", flush=True)
    return bool(passed)


def within(met: Floats, most: Floats | float) -> bool:
    return bool((np.abs(met - CHANCES) <= most).all())


def agrees(name: str, program_logs: Floats, curves: Floats) -> bool:
    distance = np.abs(program_logs - at_chances(curves, ANSWERED)).max()
    return report(f"{name}, as in Python", f"differs by {distance:.1g}", distance < 1e-6)


def as_list(case: Case) -> Question:
    return listed(case.times())


def as_splits(case: Case) -> Question:
    return Question(["-"], splits_file(case))


def check_trend(program: Program, corpus: list[History], constants: trend.Constants) -> list[bool]:
    replayed = list(cases(corpus))
    judge = Judge(replayed)
    made = {"list": program.forecasts(replayed, as_list), "splits": program.forecasts(replayed, as_splits)}
    passed = []
    for given, logs in made.items():
        score, few = judge.score(logs, judge.everyone), judge.score(logs, judge.few)
        passed.append(report(given, score, within(score.met, MOST_MISS) and score.loss <= MOST_LOSS[given]))
        passed.append(report(f"{given}, few", few, within(few.met, MOST_MISS_AFTER_FEW)))

    lists, splits = made_up.lists(), [made_up.with_resets()]
    from_lists = np.concatenate([made["list"], program.forecasts(list(cases(lists)), as_list)])
    from_splits = program.forecasts(list(cases(splits)), as_splits)
    return [
        *passed,
        agrees("list", from_lists, trend.outlooks(trend.features(corpus + lists), constants)[0]),
        agrees("splits", from_splits, trend.outlooks(trend.features(splits), constants)[1]),
    ]


def check_from_best(program: Program, corpus: list[History], from_best: Floats) -> list[bool]:
    established = [case for case in cases(corpus) if case.known >= ESTABLISHED]
    bests, place = np.unique([min(case.times()) for case in established], return_inverse=True)
    logs = program.forecasts(list(bests), lambda best: Question(["--pb", str(best)]))
    judge = Judge(established)
    score = judge.score(logs[place], judge.everyone)
    return [
        report("pb", score, within(score.met, MOST_MISS_FROM_BEST)),
        agrees("pb", logs, np.log(bests)[:, None] + from_best),
    ]


def check_steady(program: Program, solves: Floats, constants: steady.Constants) -> list[bool]:
    drawn = samples.draw(solves[-samples.SOLVES :], range(3, 11), 100)
    awkward = [np.array(times[:size]) for times in made_up.LISTS for size in (1, 2, 5, len(times))]
    every = [sample.times for sample in drawn] + awkward
    logs = program.forecasts(every, lambda times: listed(times, "--model", "steady"))
    met = samples.met(drawn, logs[: len(drawn)])
    figures = f"{len(drawn):5} samples,{'':15}met {percentages(met)}"
    return [
        report("steady", figures, within(met, MOST_MISS_STEADY)),
        agrees("steady", logs, steady.outlooks(steady.features(every), constants)),
    ]


def check_backtest(program: Program, file: Path) -> bool:
    met = {
        row["chance"]: row["trend"]["met"]
        for row in program.ask("backtest", Question([str(file)]))["chances"]
    }
    figures = ", ".join(f"{chance:.0%} met {share:.1%}" for chance, share in met.items())
    return report(
        "cubing", figures, max(abs(share - chance) for chance, share in met.items()) <= MOST_MISS_BACKTEST
    )


def check_fit(histories: list[History], solves: Floats, constants: Fitted) -> list[bool]:
    fitted, left_out = fit_all(histories, solves)
    # Another machine's optimiser may round the second digit the other way.
    same = np.allclose(np.concatenate(fitted), np.concatenate(constants), rtol=0.1, atol=0)
    worst = max(score.loss for score in left_out)
    print()
    return [
        report("constants", "the shipped beside the fitted", same),
        report("each owner left out", f"loss up to {worst:.3f}", worst <= MOST_LOSS_LEFT_OUT),
    ]


def main(program: Program, folder: Path) -> None:
    histories, solves, constants = read_all(folder), samples.solves(folder), shipped.constants()
    corpus = [history for history in histories if history.in_corpus]
    passed = [
        *check_fit(histories, solves, constants),
        *check_trend(program, corpus, constants.trend),
        *check_from_best(program, corpus, constants.from_best),
        *check_steady(program, solves, constants.steady),
        check_backtest(program, folder / samples.CUBING),
    ]
    if not all(passed):
        sys.exit("a check failed")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Program(sys.argv[1]), Path(sys.argv[2]))
