"""Public histories: read from LiveSplit files, replayed finish by finish, and written out again."""

import re
import statistics
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SKIPPED = 0.0
# The same attempts as tron.lss, in an older format.
DUPLICATE = "tron-old-format.lss"


class Attempt(NamedTuple):
    total: float | None
    # Seconds, SKIPPED, or None where the attempt has no entry.
    segments: list[float | None]


class History(NamedTuple):
    owner: str
    in_corpus: bool
    attempts: list[Attempt]
    # Where the true finishes stand among the attempts.
    finishes: list[int]

    def times(self) -> list[float]:
        return [self.attempts[place].total or 0 for place in self.finishes]


class Case(NamedTuple):
    """A true finish, to be forecast from the `known` ones before it."""

    history: History
    known: int

    def times(self) -> list[float]:
        return self.history.times()[: self.known]

    def actual(self) -> float:
        return self.history.times()[self.known]

    def attempts(self) -> list[Attempt]:
        return self.history.attempts[: self.history.finishes[self.known]]


def seconds(element: ET.Element) -> float | None:
    clock = element.find("RealTime")
    text = (element if clock is None else clock).text or ""
    match = re.fullmatch(r"(?:(\d+)\.)?(\d+):(\d+):([\d.]+)", text.strip())
    if not match:
        return None
    parts = zip(match.groups(), (86400, 3600, 60, 1), strict=True)
    return round(sum(float(part or 0) * unit for part, unit in parts), 3) or None


def read(path: Path, owner: str, in_corpus: bool) -> History:
    """A true finish has a time in the last segment, and is at least half the median of those."""
    run = ET.parse(path).getroot()
    segments = run.findall("Segments/Segment")
    by_id = {
        attempt.get("id"): Attempt(seconds(attempt), [None] * len(segments))
        for attempt in [*run.findall("AttemptHistory/Attempt"), *run.findall("RunHistory/Time")]
    }
    for index, segment in enumerate(segments):
        for time in segment.findall("SegmentHistory/Time"):
            if attempt := by_id.get(time.get("id")):
                attempt.segments[index] = seconds(time) or SKIPPED
    attempts = list(by_id.values())
    whole = {place: total for place, (total, own) in enumerate(attempts) if total and own and own[-1]}
    middle = statistics.median(whole.values()) if whole else 0
    return History(owner, in_corpus, attempts, [place for place in whole if whole[place] >= middle / 2])


def read_all(folder: Path) -> list[History]:
    """corpus/OWNER/NAME.lss, then histories/NAME.lss, where each file is another runner's."""
    corpus = [read(path, path.parent.name, True) for path in sorted(folder.glob("corpus/*/*.lss"))]
    more = [path for path in sorted(folder.glob("histories/*.lss")) if path.name != DUPLICATE]
    return corpus + [read(path, path.name, False) for path in more]


def cases(histories: list[History]) -> Iterator[Case]:
    for history in histories:
        yield from (Case(history, known) for known in range(1, len(history.finishes)))


def real_time(time: float | None) -> str:
    if not time:
        return ""
    whole, millis = divmod(round(time * 1000), 1000)
    days = f"{whole // 86400}." if whole >= 86400 else ""
    clock = f"{whole // 3600 % 24:02}:{whole // 60 % 60:02}:{whole % 60:02}"
    return f"<RealTime>{days}{clock}.{millis:03}</RealTime>"


def splits_file(case: Case) -> str:
    """The file as it stood before the finish, so that its bests tell nothing of later attempts."""
    attempts = case.attempts()
    finishes = (attempts[place] for place in case.history.finishes[: case.known])
    best = min(finishes, key=lambda attempt: attempt.total or 0)
    parts = ['<?xml version="1.0" encoding="UTF-8"?><Run version="1.7.0"><AttemptHistory>']
    parts += [f'<Attempt id="{n}">{real_time(total)}</Attempt>' for n, (total, _) in enumerate(attempts, 1)]
    parts.append("</AttemptHistory><Segments>")
    for index, own_time in enumerate(best.segments):
        so_far = best.segments[: index + 1]
        split = sum(time or 0 for time in so_far) if own_time and None not in so_far else None
        alone = (own[index] for _, own in attempts if index == 0 or own[index - 1])
        parts.append(
            f'<Segment><Name>{index + 1}</Name><SplitTimes><SplitTime name="Personal Best">'
            f"{real_time(best.total if so_far == best.segments else split)}</SplitTime></SplitTimes>"
            f"<BestSegmentTime>{real_time(min(filter(None, alone), default=None))}</BestSegmentTime>"
            "<SegmentHistory>"
        )
        parts += [
            f'<Time id="{n}">{real_time(own[index])}</Time>'
            for n, (_, own) in enumerate(attempts, 1)
            if own[index] is not None
        ]
        parts.append("</SegmentHistory></Segment>")
    return "".join(parts) + "</Segments></Run>"
