"""Asks the real program for forecasts."""

import json
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import numpy as np
from curve import Floats
from score import CHANCES

# The program keeps 10,000 times, so it answers for a chance half a step lower.
ANSWERED = CHANCES - 0.5 / 10_000

Item = TypeVar("Item")


class Question(NamedTuple):
    """The words after `armageddon runs`, and the standard input."""

    words: list[str]
    text: str = ""


def listed(times: Sequence[float] | Floats, *words: str) -> Question:
    return Question(["-", *words], "\n".join(f"{time:.3f}" for time in times))


class Program(NamedTuple):
    path: str

    def ask(self, command: str, question: Question) -> Any:
        words = [self.path, "armageddon", command, *question.words, "--json"]
        done = subprocess.run(words, input=question.text, capture_output=True, text=True, timeout=60)
        if done.returncode:
            raise SystemExit(f"{' '.join(words)}: {done.stderr}")
        return json.loads(done.stdout)

    def forecasts(self, items: Sequence[Item], question: Callable[[Item], Question]) -> Floats:
        """The log times at CHANCES, one row for each item."""

        def forecast(item: Item) -> list[float]:
            times = {point["chance"]: point["time"] for point in self.ask("runs", question(item))["forecast"]}
            return [times[chance] for chance in CHANCES]

        with ThreadPoolExecutor(2) as pool:
            return np.log(list(pool.map(forecast, items)))
