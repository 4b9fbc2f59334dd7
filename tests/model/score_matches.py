"""Scores the program's default forecast and advice, from outside, on what a runner has before a match.

usage: score_matches.py ODDSMITH FOLDER [latest] [best] [sheet] [attempts] [duels]

FOLDER holds corpus/OWNER/NAME.lss and results/NAME.csv. No model is ever named, so the defaults are scored.

    latest    the latest 1, 3, 5 or 10 finishes, typed. The corpus gives those of runners with 10 or more
    best      the latest 3 of those runners, and their best as --pb
    sheet     all of a runner's earlier results, forfeits included, as a table; from 5 finishes on
    attempts  an .lss cut after a finish, from the tenth on. It is scored on every attempt up to the next
              finish that got past the first split. A reset attempt keeps its own segments and borrows the
              rest from that finish, which forgives the mistake that ended it. "Often reset" files have 4 or
              more such attempts to a finish
    duels     two runners, each with 5 earlier finishes. The safest time's promised guarantee is set beside
              what it won, on their real next results, against the program's own best reply to it. They come
              from neighbouring races, since the runners of one randomizer race share its luck

Met is how often each forecast time was met. Loss is the quantile loss on log times from 10% to 75%, times
1,000; a result counts as at most twice the median of those given. The corpus is a mean over its owners, each
weighted by its cases, up to 100.
"""

import csv
import itertools
import math
import random
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import score_forecasts as lss
from score_forecasts import ask

CHANCES = [0.1, 0.25, 0.41, 0.75]
LATEST = [1, 3, 5, 10]
MOST_CASES = 1200
MOST_DUELS = 800


def read_results(path):
    """Races in order, each a list of (runner, seconds). A failed run is infinite."""
    rows = csv.DictReader(path.open())
    return [
        [(row["Runner"], math.inf if row["Seconds"] == "DNF" else float(row["Seconds"])) for row in race]
        for _, race in itertools.groupby(rows, lambda row: row["Race"])
    ]


def finishes(results):
    return [time for time in results if time < math.inf]


def replay(races):
    """For each race, its entrants as (earlier results, this result)."""
    earlier = defaultdict(list)
    for race in races:
        yield [(list(earlier[runner]), time) for runner, time in race]
        for runner, time in race:
            earlier[runner].append(time)


def some(cases, most):
    return random.Random(1).sample(cases, min(most, len(cases)))


def spelled(results):
    return ["DNF" if time == math.inf else f"{time:.3f}" for time in results]


def forecaster(program):
    """From (how, given) to the times at CHANCES, each None if out of reach."""

    def forecast(how, given):
        if how == "latest":
            answer = ask(program, "runs", "--times", *spelled(given))
        elif how == "best":
            answer = ask(program, "runs", "--pb", min(given), "--times", *spelled(given[-3:]))
        elif how == "sheet":
            answer = ask(
                program,
                "runs",
                "-",
                text="Run,Time\n" + "".join(f"{n},{t}\n" for n, t in enumerate(spelled(given), 1)),
            )
        else:
            answer = ask(program, "runs", "-", text=lss.lss(*given))
        # Only a sheet is scored on failed runs too.
        points = answer["forecast" if how == "sheet" else "finish_forecast"]
        listed = {point["chance"]: point["time"] for point in points}
        return [listed[chance] for chance in CHANCES]

    return forecast


def completed_attempts(histories):
    """(file, what is given, the median of the last finishes, the completed times of the next attempts)."""
    for name, attempts in histories.items():
        whole = [
            i
            for i, a in enumerate(attempts)
            if a[2] and len(a[3]) > 2 and all(a[3]) and abs(sum(a[3]) - a[2]) < 1
        ]
        for n, (last, following) in list(enumerate(zip(whole, whole[1:], strict=False), 1))[9:]:
            times = []
            for *_, segments in attempts[last + 1 : following + 1]:
                done = list(itertools.takewhile(bool, segments))
                if done and not any(segments[len(done) :]):
                    times.append(sum(done) + sum(attempts[following][3][len(done) :]))
            best = min((attempts[i] for i in whole[:n]), key=lambda attempt: attempt[2])
            yield (
                name,
                (attempts[: last + 1], best),
                statistics.median(attempts[i][2] for i in whole[:n][-10:]),
                times,
            )


def cases(how, histories, results):
    """Each row's name, and its cases as (owner, what is given, a usual time, the times that followed)."""
    established = [
        (owner, [attempt[2] for attempt in before], time)
        for owner, _, before, time in lss.cases(histories)
        if len(before) >= 10
    ]
    entrants = {
        name: [("", *entrant) for race in replay(races) for entrant in race]
        for name, races in results.items()
    }
    finished = {"corpus": established} | {
        name: [(owner, finishes(before), time) for owner, before, time in own if time < math.inf]
        for name, own in entrants.items()
    }

    def typed(own, count, given):
        enough = [case for case in own if len(case[1]) >= count]
        return [
            (owner, given(before), statistics.median(finishes(given(before))), [time])
            for owner, before, time in some(enough, MOST_CASES)
        ]

    if how == "latest":
        return {
            f"{name}, {count}": typed(own, count, lambda before, count=count: before[-count:])
            for name, own in finished.items()
            for count in LATEST
        }
    if how == "best":
        return {name: typed(own, 10, list) for name, own in finished.items()}
    if how == "sheet":
        return {
            name: typed([case for case in own if len(finishes(case[1])) >= 5], 5, list)
            for name, own in entrants.items()
        }
    by_file = defaultdict(list)
    for name, *case in completed_attempts(histories):
        by_file[name].append((name.split("/")[0], *case))
    often = {name for name, own in by_file.items() if sum(len(case[3]) for case in own) >= 4 * len(own)}
    return {
        row: [case for name, own in by_file.items() if (name in often) == wanted for case in own]
        for row, wanted in (("often reset", True), ("seldom reset", False))
    }


def summary(own_cases, forecasts):
    by_owner = defaultdict(list)
    for (owner, _, usual, times), forecast in zip(own_cases, forecasts, strict=False):
        by_owner[owner].append([(usual, time, forecast) for time in times])

    def loss(usual, time, forecast):
        errors = [math.log(min(time, 2 * usual) / min(ours or math.inf, 2 * usual)) for ours in forecast]
        return 1000 * statistics.fmean(
            max(chance * error, (chance - 1) * error) for chance, error in zip(CHANCES, errors, strict=False)
        )

    def mean(of):
        owners = [
            [value for case in own for trial in case if (value := of(*trial)) is not None]
            for own in by_owner.values()
        ]
        return statistics.fmean(
            [statistics.fmean(own) for own in owners], [min(len(own), 100) for own in by_owner.values()]
        )

    met = {
        chance: mean(lambda _, time, forecast, i=i: forecast[i] and time <= forecast[i])
        for i, chance in enumerate(CHANCES)
    }
    return {"cases": len(own_cases), "met": met, "loss": mean(loss)}


def score(forecast, how, histories, results):
    with ThreadPoolExecutor(2) as pool:
        return {
            name: summary(own, list(pool.map(lambda case: forecast(how, case[1]), own)))
            for name, own in cases(how, histories, results).items()
            if len(own) >= 100
        }


def wins(declared, reply, mine, theirs):
    race = 1 if mine < theirs else 0 if mine > theirs else 0.5
    if declared < reply:
        return 1 if mine <= declared else 0 if theirs <= reply else race
    return race if declared == reply else 0 if theirs <= reply else 1 if mine <= declared else race


def duels(program, results):
    def play(pair):
        (my_past, mine), (their_past, theirs) = pair
        safest = ask(program, "advise", "--times", *spelled(my_past), "--rival-times", *spelled(their_past))[
            "safest"
        ]
        reply = ask(
            program,
            "advise",
            "--times",
            *spelled(their_past),
            "--rival-times",
            *spelled(my_past),
            "--against",
            safest["declare"],
        )["reply"]["declare"]
        return safest["guarantee"], wins(safest["declare"], reply, mine, theirs)

    scores = {}
    for name, races in results.items():
        known = [
            [
                (runner, entrant)
                for (runner, _), entrant in zip(race, entrants, strict=False)
                if len(finishes(entrant[0])) >= 5
            ]
            for race, entrants in zip(races, replay(races), strict=False)
        ]
        meetings = (
            [(mine, theirs) for (me, mine), (rival, theirs) in itertools.product(*two) if me != rival]
            for two in itertools.pairwise(known)
        )
        pairs = some([pair for meeting in meetings for pair in some(meeting, 8)], MOST_DUELS)
        if len(pairs) >= 300:
            with ThreadPoolExecutor(2) as pool:
                promised, won = zip(*pool.map(play, pairs + [pair[::-1] for pair in pairs]), strict=False)
            scores[name] = {
                "pairs": len(pairs),
                "promised": statistics.fmean(promised),
                "won": statistics.fmean(won),
            }
    return scores


def show(result):
    if "pairs" in result:
        return f"{result['pairs']} pairs, promised {result['promised']:.1%}, won {result['won']:.1%}"
    met = " ".join(f"{chance:.0%}:{share:.1%}" for chance, share in result["met"].items())
    return f"{result['cases']} cases, loss {result['loss']:.2f}, met {met}"


def read_folder(folder):
    corpus = folder / "corpus"
    return (
        {path.relative_to(corpus).as_posix(): lss.read(path) for path in sorted(corpus.glob("*/*.lss"))},
        {path.stem: read_results(path) for path in sorted(folder.glob("results/*.csv"))},
    )


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    histories, results = read_folder(Path(sys.argv[2]))
    for how in sys.argv[3:] or ["latest", "best", "sheet", "attempts", "duels"]:
        rows = (
            duels(sys.argv[1], results)
            if how == "duels"
            else score(forecaster(sys.argv[1]), how, histories, results)
        )
        for name, result in rows.items():
            print(f"{how}, {name}: {show(result)}", flush=True)
