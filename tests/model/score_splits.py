"""Scores the program's chances in mid-run, from outside, beside the method of LiveSplit's PB chance.

usage: score_splits.py ODDSMITH FOLDER

FOLDER holds OWNER/NAME.lss. Each finish with all of its segments, from the fourth on, is stopped at 25, 50,
75 and 90% of its splits. The program gets the file as it stood before that run, and `--split`. It gives the
chance of two goals: the best so far, and the median of the last five finishes. Only runs that went on to
finish can be scored.

The peer is our own rendering of what livesplit-core documents: each segment's past times, with weights that
fall by a quarter a run, make a curve; the curves of the segments to come are added up; the chance is the
goal's place on that sum.

Brier is the mean squared error of the chances, and lower is better. Each owner is weighted by their cases, up
to 400.
"""

import bisect
import itertools
import statistics
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import score_forecasts as lss

PLACES = [step / 200 for step in range(201)]
CHANCES = [0.1, 0.25, 0.41, 0.75, 0.9]


def cases(histories):
    """(owner, earlier attempts, earlier whole finishes, the run, the splits that it has passed)."""
    for name, attempts in histories.items():
        whole = [
            i
            for i, a in enumerate(attempts)
            if a[2] and len(a[3]) >= 4 and all(a[3]) and abs(sum(a[3]) - a[2]) < 1
        ]
        middle = statistics.median(attempts[i][2] for i in whole) if whole else 0
        whole = [i for i in whole if attempts[i][2] >= middle / 2]
        for n, i in list(enumerate(whole))[3:]:
            count = len(attempts[i][3])
            for passed in sorted(
                {max(1, min(count - 1, round(count * share))) for share in (0.25, 0.5, 0.75, 0.9)}
            ):
                yield name.split("/")[0], attempts[:i], [attempts[j] for j in whole[:n]], attempts[i], passed


def along(x, xs, ys):
    at = bisect.bisect_left(xs, x)
    if at in (0, len(xs)):
        return ys[min(at, len(xs) - 1)]
    return ys[at - 1] + (ys[at] - ys[at - 1]) * (x - xs[at - 1]) / (xs[at] - xs[at - 1])


def peer_curve(earlier, segments):
    total = [0.0] * len(PLACES)
    for k in segments:
        newest_first = [a[3][k] for a in reversed(earlier) if a[3][k] and a[3][k - 1] != 0][:30]
        times, ages = zip(*sorted((time, age) for age, time in enumerate(newest_first)), strict=False)
        sums = list(itertools.accumulate(0.75**age for age in ages))
        places = [(own - sums[0]) / (sums[-1] - sums[0]) for own in sums]
        total = [so_far + along(place, places, times) for so_far, place in zip(total, PLACES, strict=False)]
    return total


def trial(program, case):
    """For each goal (ours, the peer's, whether it was met), and whether each of CHANCES was met."""
    _, earlier, finishes, run, passed = case
    elapsed, best = sum(run[3][:passed]), min(finishes, key=lambda attempt: attempt[2])
    curve, text, goals = peer_curve(earlier, range(passed, len(run[3]))), lss.lss(earlier, best), []
    for goal in (best[2], statistics.median(attempt[2] for attempt in finishes[-5:])):
        split = ["--split", passed, f"{elapsed:.3f}s"]
        answer = lss.ask(program, "runs", "-", *split, "--time", f"{goal:.3f}s", text=text)
        goals.append((answer["chance_for_time"], along(goal - elapsed, curve, PLACES), run[2] <= goal))
    times = lss.if_finished(answer)
    return goals, [times[chance] is None or run[2] <= times[chance] for chance in CHANCES]


def score(program, histories):
    chosen = list(cases(histories))
    with ThreadPoolExecutor(2) as pool:
        trials = list(pool.map(lambda case: trial(program, case), chosen))
    counts = Counter(case[0] for case in chosen)
    weights = [min(counts[case[0]], 400) / counts[case[0]] for case in chosen]

    def brier(who):
        errors = [statistics.fmean((goal[who] - goal[2]) ** 2 for goal in goals) for goals, _ in trials]
        return statistics.fmean(errors, weights)

    met = {
        chance: statistics.fmean([row[i] for _, row in trials], weights) for i, chance in enumerate(CHANCES)
    }
    return {"cases": len(chosen), "brier": brier(0), "peer": brier(1), "met": met}


def show(result):
    met = " ".join(f"{chance:.0%}:{share:.1%}" for chance, share in result["met"].items())
    briers = f"Brier {result['brier']:.4f}, the peer's {result['peer']:.4f}"
    return f"{result['cases']} cases, {briers}, met {met}"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[2])
    print(
        show(
            score(
                sys.argv[1],
                {
                    path.relative_to(folder).as_posix(): lss.read(path)
                    for path in sorted(folder.glob("*/*.lss"))
                },
            )
        )
    )
