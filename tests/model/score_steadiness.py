"""Measures how far small changes of a real history move the program's race chance.

usage: score_steadiness.py ODDSMITH FOLDER

FOLDER is as for score_matches.py. Each history races itself as it was, where the chance is a half and moves
most. The corpus gives split timers' files, and the results give sheets.

    by best    the most that a best 0.1% faster than the fastest finish moves it
    by oldest  the share of those with 13 to 30 finishes where the oldest moves it by 5 points or more
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import score_forecasts as lss
import score_matches
from score_forecasts import ask

CASES_OF_EACH_KIND = 150


def moves(program, text):
    """By a faster best, and by the loss of the oldest finish if there are enough."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "history")
        path.write_text(text, encoding="utf-8")
        runs = ask(program, "runs", path)

        def moved(*words):
            return abs(ask(program, "advise", path, path, *words)["race_chance"] - 0.5)

        oldest = next(attempt["number"] for attempt in runs["listing"] if attempt["counts"])
        by_oldest = moved("--leave-out", oldest) if len(runs["times"]) >= 13 else None
        return moved("--pb", f"{0.999 * runs['best']:.6f}s"), by_oldest


def score(program, histories, results):
    files = [
        (earlier, min(finishes, key=lambda attempt: attempt[2]))
        for _, earlier, finishes, _ in lss.cases(histories)
        if len(finishes) <= 30
    ]
    lists = [
        score_matches.finishes(earlier)
        for races in results.values()
        for race in score_matches.replay(races)
        for earlier, _ in race
        if 1 <= len(score_matches.finishes(earlier)) <= 30
    ]
    texts = [lss.lss(*file) for file in score_matches.some(files, CASES_OF_EACH_KIND)]
    texts += [
        "Run,Time\n" + "".join(f"{number},{time}s\n" for number, time in enumerate(times, 1))
        for times in score_matches.some(lists, CASES_OF_EACH_KIND)
    ]
    with ThreadPoolExecutor(2) as pool:
        by_best, by_oldest = zip(*pool.map(lambda text: moves(program, text), texts), strict=True)
    long = [moved for moved in by_oldest if moved is not None]
    share = sum(moved >= 0.05 for moved in long) / len(long)
    return {"cases": len(texts), "by best": max(by_best), "long": len(long), "by oldest": share}


def show(result):
    return (
        f"a faster best moves {result['cases']} histories by at most {result['by best']:.1%}, "
        f"and the oldest finish moves {result['by oldest']:.1%} of {result['long']} by 5 points"
    )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(show(score(sys.argv[1], *score_matches.read_folder(Path(sys.argv[2])))))
