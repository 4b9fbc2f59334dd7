"""Scores the program's forecasts of the next finish, from outside, on real histories.

usage: score_forecasts.py ODDSMITH FOLDER [splits] [list] [pb]

FOLDER holds OWNER/NAME.lss. For each true finish after the first, the program is given what came before it:

    splits  an .lss of all earlier attempts, with their segments, false finishes and old routes
    list    the earlier true finishes, one a line
    pb      only the best of them, as --pb, where there are 10 or more

A true finish has a time in the last segment's history, and is at least half the median of those. The .lss
has the best true finish so far as its stored best, which is kinder than some real files.
Loss is the quantile loss on log times, as a ratio to that of a fixed baseline on the list: the geometric
mean over owners, each weighted by its forecasts, up to 100. Met is weighted likewise. All is on real time.
"""

import json
import math
import re
import statistics
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

CHANCES = [0.01, 0.1, 0.25, 0.41, 0.75, 0.9, 0.99]
SCORED = [0.1, 0.25, 0.41, 0.75, 0.9]
DATE = "%m/%d/%Y %H:%M:%S"


def seconds(element):
    clock = element.find("RealTime")
    match = re.fullmatch(
        r"(?:(\d+)\.)?(\d+):(\d+):([\d.]+)", ((element if clock is None else clock).text or "").strip()
    )
    if match:
        return (
            round(
                sum(
                    float(part or 0) * unit
                    for part, unit in zip(match.groups(), (86400, 3600, 60, 1), strict=False)
                ),
                3,
            )
            or None
        )


def stamp(text):
    try:
        return int(datetime.strptime(text, DATE).replace(tzinfo=UTC).timestamp())
    except (TypeError, ValueError):
        return None


def read(path):
    """Attempts, oldest first, as [started, ended, total, segments]. A skipped segment is 0."""
    run = ET.parse(path).getroot()
    segments = run.findall("Segments/Segment")
    attempts = {
        a.get("id"): [stamp(a.get("started")), stamp(a.get("ended")), seconds(a), [None] * len(segments)]
        for a in [*run.findall("AttemptHistory/Attempt"), *run.findall("RunHistory/Time")]
    }
    for index, segment in enumerate(segments):
        for time in segment.findall("SegmentHistory/Time"):
            if time.get("id") in attempts:
                attempts[time.get("id")][3][index] = seconds(time) or 0
    return list(attempts.values())


def real_time(time):
    ms = round(time * 1000)
    days = f"{ms // 86400000}." if ms >= 86400000 else ""
    return (
        f"<RealTime>{days}{ms // 3600000 % 24:02}:{ms // 60000 % 60:02}:{ms % 60000 / 1000:010.7f}</RealTime>"
        if ms
        else ""
    )


def lss(attempts, best):
    """The file as it stood then, so that its bests tell nothing of later attempts."""
    out = [
        '<?xml version="1.0" encoding="UTF-8"?><Run version="1.7.0"><GameName>Game</GameName><AttemptHistory>'
    ]
    for number, (started, ended, total, _) in enumerate(attempts, 1):
        dates = "".join(
            f' {key}="{datetime.fromtimestamp(at, UTC).strftime(DATE)}"'
            for key, at in (("started", started), ("ended", ended))
            if at and at > 0
        )
        out.append(f'<Attempt id="{number}"{dates}>{real_time(total or 0)}</Attempt>')
    out.append("</AttemptHistory><Segments>")
    count = len(best[3])
    for k in range(count):
        whole = best[3][k] and None not in best[3][:k]
        split = best[2] if k == count - 1 else sum(best[3][: k + 1]) if whole else 0
        gold = min((a[3][k] for a in attempts if a[3][k] and (k == 0 or a[3][k - 1])), default=0)
        out.append(
            f'<Segment><Name>{k + 1}</Name><SplitTimes><SplitTime name="Personal Best">{real_time(split)}'
            f"</SplitTime></SplitTimes><BestSegmentTime>{real_time(gold)}</BestSegmentTime><SegmentHistory>"
        )
        out += [
            f'<Time id="{n}">{real_time(a[3][k])}</Time>'
            for n, a in enumerate(attempts, 1)
            if a[3][k] is not None
        ]
        out.append("</SegmentHistory></Segment>")
    return "".join(out) + "</Segments></Run>"


def baseline(times):
    """A simpler forecast at each of CHANCES: a running mean, and quantiles of its errors that adapt."""
    knots, pooled = [0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98], [-1.73, -1.24, -0.73, -0.31, 0.21, 1.18, 4.56]
    gains = [
        (pooled[min(i + 1, 6)] - pooled[max(i - 1, 0)]) / (knots[min(i + 1, 6)] - knots[max(i - 1, 0)])
        for i in range(7)
    ]
    n, form, swings, weight, errors = 1, math.log(times[0]), 0.03, 1, pooled[:]

    def log_time(error):
        return form + swings / weight * (error - 3 / max(n, 5))

    for before, time in zip(times, times[1:], strict=False):
        log, memory, floor = math.log(time), min(n, 500), -math.inf
        for i in range(7 if n >= 5 else 0):
            errors[i] = floor = max(
                floor, errors[i] + gains[i] * (knots[i] - (log <= log_time(errors[i]))) / (memory + 25)
            )
        form += min(0.55, 2 / math.sqrt(memory)) * (log - form)
        n, swings, weight = n + 1, 0.85 * swings + abs(log - math.log(before)), 0.85 * weight + 1
    lines = [next((i for i in range(5) if chance <= knots[i + 1]), 5) for chance in CHANCES]
    return [
        math.exp(
            log_time(
                errors[i] + (errors[i + 1] - errors[i]) * (chance - knots[i]) / (knots[i + 1] - knots[i])
            )
        )
        for chance, i in zip(CHANCES, lines, strict=False)
    ]


def cases(histories):
    """(owner, earlier attempts, earlier true finishes, the next true finish's time)."""
    for name, attempts in histories.items():
        whole = [i for i, a in enumerate(attempts) if a[2] and a[3] and a[3][-1]]
        middle = statistics.median(attempts[i][2] for i in whole) if whole else 0
        true = [i for i in whole if attempts[i][2] >= middle / 2]
        for n, i in enumerate(true[1:], 1):
            yield name.split("/")[0], attempts[:i], [attempts[j] for j in true[:n]], attempts[i][2]


def ask(program, *words, text=None):
    done = subprocess.run(
        [program, "armageddon", *map(str, words), "--json"],
        input=text,
        capture_output=True,
        text=True,
        timeout=60,
    )
    if done.returncode:
        raise ValueError(done.stderr.strip().splitlines()[0])
    return json.loads(done.stdout)


def if_finished(answer):
    """The time for each chance, given that the run finishes."""
    return {point["chance"]: point["time"] for point in answer["finish_forecast"]}


def forecast(program, given, earlier, finishes):
    """The program's times at each of CHANCES."""
    best = min(finishes, key=lambda attempt: attempt[2])
    words = ["--pb", str(best[2])] if given == "pb" else ["-"]
    text = lss(earlier, best) if given == "splits" else "\n".join(f"{attempt[2]:.3f}" for attempt in finishes)
    listed = if_finished(ask(program, "runs", *words, text=text))
    return [listed[chance] for chance in CHANCES]


def summary(rows):
    """From rows of (owner, ours, the baseline's, actual): how often each chance was met, and the loss."""
    by_owner = defaultdict(list)
    for owner, *row in rows:
        by_owner[owner].append(row)

    def loss(times, actual):
        errors = [
            (chance, math.log(actual / time))
            for chance, time in zip(CHANCES, times, strict=False)
            if chance in SCORED
        ]
        return sum(max(chance * error, (chance - 1) * error) for chance, error in errors)

    def mean(of):
        return statistics.fmean(map(of, by_owner.values()), [min(len(own), 100) for own in by_owner.values()])

    met = {
        chance: mean(lambda own, i=i: statistics.fmean(actual <= ours[i] for ours, _, actual in own))
        for i, chance in enumerate(CHANCES)
    }
    ratio = mean(
        lambda own: math.log(sum(loss(o, a) for o, _, a in own) / sum(loss(f, a) for _, f, a in own))
    )
    return {"forecasts": len(rows), "met": met, "loss": math.exp(ratio)}


def score(program, histories, given):
    chosen = [case for case in cases(histories) if given != "pb" or len(case[2]) >= 10]
    with ThreadPoolExecutor(2) as pool:
        ours = list(pool.map(lambda case: forecast(program, given, case[1], case[2]), chosen))
    rows = [
        (len(finishes), (owner, times, baseline([attempt[2] for attempt in finishes]), actual))
        for (owner, _, finishes, actual), times in zip(chosen, ours, strict=False)
    ]
    groups = {"all": [row for _, row in rows], "1 to 4 finishes": [row for n, row in rows if n < 5]}
    return {name: summary(group) for name, group in groups.items() if group}


def show(result):
    met = " ".join(f"{chance:.0%}:{share:.1%}" for chance, share in result["met"].items())
    return f"{result['forecasts']} forecasts, loss {result['loss']:.3f}, met {met}"


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[2])
    corpus = {path.relative_to(folder).as_posix(): read(path) for path in sorted(folder.glob("*/*.lss"))}
    for kind in sys.argv[3:] or ["splits", "list", "pb"]:
        for group, figures in score(sys.argv[1], corpus, kind).items():
            print(f"{kind}, {group}: {show(figures)}")
