"""What the solvers are measured against in Python. The puzzle's board has 500 squares."""

import math

import gmpy2
import numpy as np
from filterpy import discrete_bayes
from hmmlearn.hmm import CategoricalHMM
from numpy.typing import NDArray
from scipy.optimize import linprog

SQUARES = 500
PRIME = np.array([bool(gmpy2.is_prime(square)) for square in range(1, SQUARES + 1)])
# Each square's chance of N (0) and of P (1).
SAYS = np.array([np.where(PRIME, 1 / 3, 2 / 3), np.where(PRIME, 2 / 3, 1 / 3)])
# Each square's chance of any one of its jumps.
JUMP = np.array([1.0] + [0.5] * (SQUARES - 2) + [1.0])


def croaks(length: int) -> list[int]:
    """The same string as the native benchmarks make."""
    return [pow(48_271, index, 2_147_483_647) >> 16 & 1 for index in range(length)]


def highs(declarations: int) -> float:
    """The equal-skill table's value, by the dense linear program."""
    a, b = np.meshgrid(*[np.linspace(0, 1, declarations)] * 2, indexing="ij")
    wins = np.where(a < b, 0.5 + a * b - b * b / 2, np.where(a > b, 0.5 - a * b + a * a / 2, 0.5))
    ones, zeros = np.ones(declarations), np.zeros(declarations)
    # A form of the game that HiGHS solves quickly, so that the comparison is fair to it.
    solved = linprog(
        np.r_[zeros, -1],
        np.c_[-wins.T, ones],
        zeros,
        [np.r_[ones, 0]],
        [1],
        bounds=[(0, None)] * declarations + [(None, None)],
        options={"presolve": False},
    )
    return float(-solved.fun)


def numpy_forward(string: list[int]) -> float:
    """A banded pass, rescaled only every 32 croaks and with no allocation in its loop."""
    weights = list(SAYS * JUMP)
    padded = np.zeros(SQUARES + 2)
    row, left, right, arriving = padded[1:-1], padded[:-2], padded[2:], np.empty(SQUARES)
    row[:] = weights[string[0]] / SQUARES
    log10 = 0.0
    for index, croak in enumerate(string[1:]):
        np.multiply(np.add(left, right, arriving), weights[croak], row)
        if index % 32 == 0:
            total = row.sum()
            row /= total
            log10 += math.log10(total)
    return log10 + math.log10((row / JUMP).sum())


def numpy_viterbi(string: list[int]) -> float:
    """A banded pass that keeps every row, and walks back through them."""
    weights = list(np.log10(SAYS * JUMP))
    rows = np.full((len(string), SQUARES + 2), -np.inf)
    rows[0, 1:-1] = weights[string[0]] - math.log10(SQUARES)
    for croak, row, left, right in zip(string[1:], rows[1:, 1:-1], rows[:, :-2], rows[:, 2:], strict=False):
        np.add(np.maximum(left, right, out=row), weights[croak], row)
    last = rows[-1, 1:-1] - np.log10(JUMP)
    path = [int(last.argmax()) + 1]
    for row in rows[-2::-1]:
        path.append(path[-1] - 1 if row[path[-1] - 1] >= row[path[-1] + 1] else path[-1] + 1)
    return float(last.max())


def gmpy2_forward(string: list[int]) -> float:
    weights = np.rint(6 * SAYS * JUMP).astype(int).tolist()
    row = [gmpy2.mpz(weight) for weight in weights[string[0]]]
    for croak in string[1:]:
        row = [
            (a + b) * weight for a, b, weight in zip([0, *row], [*row[1:], 0], weights[croak], strict=False)
        ]
    total = 2 * sum(row) - row[0] - row[-1]
    return float(gmpy2.log10(total)) - math.log10(SQUARES) - len(string) * math.log10(6)


def filterpy(string: list[int], squares: int) -> float:
    """A robot on a ring, whose moves differ at each step. Returns its likeliest square's chance."""
    marked = np.arange(squares) ** 2 % 7 == 1
    says = [np.where(marked, 0.1, 0.8), np.where(marked, 0.9, 0.2)]
    kernels = [np.array([1, 2, right]) / (3 + right) for right in range(1, 10)]
    belief = np.full(squares, 1 / squares)
    for index, croak in enumerate(string):
        belief = discrete_bayes.update(says[croak], discrete_bayes.predict(belief, 0, kernels[index % 9]))
    return float(belief.max())


def hmmlearn(string: list[int], moves: list[int], ring: bool) -> tuple[float, float, NDArray[np.float64]]:
    """The chance's logarithm, that of the likeliest path, and every croak's location."""
    model = CategoricalHMM(n_components=SQUARES)
    model.startprob_ = np.full(SQUARES, 1 / SQUARES)
    model.transmat_ = np.zeros((SQUARES, SQUARES))
    for square in range(SQUARES):
        for jump, weight in zip([-1, 0, 1], moves, strict=True):
            to = square + jump if ring or 0 <= square + jump < SQUARES else square - jump
            model.transmat_[square, to % SQUARES] += weight / sum(moves)
    model.emissionprob_ = SAYS.T
    column = np.array(string)[:, None]
    chance, locations = model.score_samples(column)
    return chance / math.log(10), model.decode(column)[0] / math.log(10), locations
