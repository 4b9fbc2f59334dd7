"""Times each solver and its peer in turn, checks that they agree, and prints Markdown tables."""

import json
import math
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

import peers

ROUNDS = 5
WANTED = " ".join(sys.argv[1:])
PROGRAM = "target/release/oddsmith"


class Timing(NamedTuple):
    seconds: float
    answer: float


Timer = Callable[[], Timing]


def bench_program() -> str:
    build = "cargo bench -q -p oddsmith-core --features simd --bench solvers --no-run --message-format json"
    messages = subprocess.check_output(build.split(), text=True).splitlines()
    return next(str(path) for line in messages if (path := json.loads(line).get("executable")))


BENCH = bench_program()


def native(case: str) -> Timer:
    return lambda: Timing(*map(float, subprocess.check_output([BENCH, case], text=True).split()[1:]))


def python(work: Callable[[], float]) -> Timer:
    def timer() -> Timing:
        runs: list[Timing] = []
        while sum(run.seconds for run in runs) < 1:
            start = time.process_time()
            answer = work()
            runs.append(Timing(time.process_time() - start, answer))
        return statistics.median_low(runs)

    return timer


def duration(seconds: float) -> str:
    scale, unit = next(pair for pair in [(1, "s"), (1e3, "ms"), (1e6, "µs")] if seconds * pair[0] >= 1)
    return f"{seconds * scale:.3g} {unit}"


def peak_mib(*command: str) -> str:
    """By GNU time, since a child of this large process would count its memory too."""
    ran = subprocess.run(
        ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return f"{int(ran.stderr.split()[-1]) / 1024:.1f} MiB"


def beside(work: str, ours: Timer, name: str, peer: Timer, tolerance: float = 1e-8) -> None:
    if WANTED not in work:
        return
    rounds = [(ours(), peer()) for _ in range(ROUNDS)]
    if not all(
        math.isclose(mine.answer, theirs.answer, rel_tol=1e-12, abs_tol=tolerance) for mine, theirs in rounds
    ):
        sys.exit(f"{work}: the answers differ: {rounds}")
    mine, theirs = (
        statistics.median(timing.seconds for timing in side) for side in zip(*rounds, strict=True)
    )
    print(f"| {work} | {duration(mine)} | {name} | {duration(theirs)} | {theirs / mine:,.1f}× |", flush=True)


def alone(work: str, case: str, arguments: str) -> None:
    if WANTED not in work:
        return
    seconds = statistics.median(native(case)().seconds for _ in range(1 if "digits" in case else ROUNDS))
    print(f"| {work} | {duration(seconds)} | {peak_mib(PROGRAM, *arguments.split(), '--json')} |", flush=True)


def croak_file(length: int) -> str:
    path = f"target/croaks-{length}.txt"
    with open(path, "w") as file:
        file.write("".join("NP"[croak] for croak in peers.croaks(length)))
    return path


def answer_to(question: str) -> dict[str, Any]:
    words = [PROGRAM, *question.split(), "--json"]
    return dict(json.loads(subprocess.check_output(words, stderr=subprocess.DEVNULL)))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def command(work: Callable[[], float]) -> Timer:
    """The CPU time of the processes that `work` runs, on all cores together."""

    def timer() -> Timing:
        start = children_seconds()
        answer = work()
        return Timing(children_seconds() - start, answer)

    return timer


def field_beside_matches(runners: int) -> None:
    """The made-up runners take about an hour. The answer is how uneven a pair is on average."""
    draw, path = random.Random(1), "target/field.csv"
    with open(path, "w") as file:
        file.write("Runner,Seconds\n")
        for runner in list(range(runners)) * 20:
            file.write(f"R{runner},{(3300 + 40 * runner) * draw.lognormvariate(0, 0.1):.0f}\n")

    pairs = list(combinations(range(runners), 2))

    def field() -> float:
        table = answer_to(f"armageddon field {path}")["win_chance"]
        return statistics.mean(abs(float(table[me][rival]) - 0.5) for me, rival in pairs)

    def match(me: int, rival: int) -> float:
        advice = answer_to(f"armageddon advise {path} --select R{me} --rival-select R{rival}")
        return float(advice["win_chance"])

    def matches() -> float:
        return statistics.mean(abs(match(*pair) - 0.5) for pair in pairs)

    work = f"Armageddon: a field of {runners}"
    beside(work, command(field), "`advise` for each pair", command(matches), tolerance=0.002)


def distance_from_hmmlearn(moves: list[int], ring: bool) -> float:
    chance, path, locations = peers.hmmlearn(peers.croaks(1000), moves, ring)
    walk = f"--moves {':'.join(map(str, moves))} {'--ring' if ring else ''}"
    words = f"frog --file {croak_file(1000)} {walk} --method float --path --locate --at 400 --json"
    ours = json.loads(subprocess.check_output([PROGRAM, *words.split()]))
    errors = [ours["log10"] - chance, ours["path_log10"] - path, *(ours["location"] - locations[399])]
    return float(max(map(abs, errors)))


def check_against_hmmlearn() -> None:
    walks = [[1, 0, 1], [1, 1, 8], [3, 1, 0]]
    worst = max(distance_from_hmmlearn(moves, ring) for moves in walks for ring in [False, True])
    if not worst < 1e-9:
        sys.exit(f"hmmlearn differs by {worst}")
    print(
        f"\nOn six walks of 1,000 croaks, the chance, path and location are within {worst:.0e} of hmmlearn's."
    )


def main() -> None:
    string = peers.croaks(10_000)
    print("| Work | oddsmith | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|")
    beside("Guess: C(1, 10⁸)", native("search/100000000"), "Assumed pattern", native("peer-cost/100000000"))
    for case in ["sum", "list"]:
        for size, name in [(200_000, "200,000"), (10**7, "10⁷")]:
            peer_sum = native(f"peer-sum/{size}")
            beside(f"Guess: {case} to {name}", native(f"{case}/{size}"), "Assumed pattern", peer_sum)
    beside("Guess: table, 5,000", native("table/5000"), "Square table", native("peer-table/5000"))
    table = command(lambda: float(answer_to("guess 5000 --method table")["cost"]))
    square = command(lambda: float(subprocess.check_output([BENCH, "once", "peer-table/5000"]).split()[-1]))
    beside("Guess: table, 5,000, as a whole process", table, "Square table", square)
    beside(
        "Guess: openings, 100,000", native("openings/100000"), "One by one", native("peer-openings/100000")
    )
    beside("Armageddon: 1,001 declarations", native("solve/1001"), "HiGHS", python(lambda: peers.highs(1001)))
    field_beside_matches(16)
    beside("Frog: exact, 15 croaks", native("exact/15"), "Plain i128", native("peer-exact/15"))
    for work, case, name, peer in [
        ("exact", "digits", "gmpy2", peers.gmpy2_forward),
        ("float", "float", "numpy", peers.numpy_forward),
        ("path", "path", "numpy", peers.numpy_viterbi),
    ]:
        beside(f"Frog: {work}, 10,000 croaks", native(f"{case}/10000"), name, python(partial(peer, string)))
    for squares in [100, 5000]:
        work = f"Frog: filter, 10,000 steps on {squares:,} squares"
        ours, theirs = native(f"filter/10000/{squares}"), python(partial(peers.filterpy, string, squares))
        beside(work, ours, "filterpy", theirs)

    print("\n| Work | Time | Peak memory |\n|---|--:|--:|")
    alone("Guess: C(1, 10⁸)", "search/100000000", "guess 1e8")
    alone("Guess: C(1, n), typical near 10¹²", "search-near/1000000000000", "guess 1e12")
    alone("Guess: C(1, 10¹⁷)", "search/100000000000000000", "guess 1e17")
    alone("Guess: find the secret 1 up to 10¹⁷", "lowest-secret/100000000000000000", "guess 1e17 --secret 1")
    alone("Guess: sum to 10⁸", "sum/100000000", "guess 1e8 --sum")
    for size in [10_000, 100_000]:
        alone(f"Guess: openings, {size:,}", f"openings/{size}", f"guess {size} --openings")
    alone("Guess: table, 5,000", "table/5000", "guess 5000 --method table")
    alone("Armageddon: 100,001 declarations", "solve/100001", "armageddon solve --step 0.00001")
    for case, option in [
        ("float", "--method float"),
        ("fixed", "--method fixed"),
        ("path", "--method float --path"),
        ("digits", "--method exact"),
    ]:
        for length, squares in [(10_000, 500), (100_000, 500), (10_000, 5000)]:
            work = f"Frog: {case.replace('digits', 'exact')}, {length:,} croaks on {squares:,} squares"
            alone(
                work,
                f"{case}/{length}/{squares}",
                f"frog --file {croak_file(length)} --squares {squares} {option}",
            )
    alone(
        "Frog: float, 10⁶ croaks by 1:1:8 on a ring",
        "ring-float/1000000",
        f"frog --file {croak_file(10**6)} --moves 1:1:8 --ring --method float",
    )
    if WANTED in "Guess":
        print(f"\nThe square table's peak memory is {peak_mib(BENCH, 'peer-table/5000')}.")
    if WANTED in "Frog":
        check_against_hmmlearn()


if __name__ == "__main__":
    main()
