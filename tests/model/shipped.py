"""The constants that the core ships."""

import ast
import re
from pathlib import Path

import numpy as np
import steady
import trend
from fit import Fitted

SOURCE = Path(__file__).parents[2] / "core/src/armageddon/forecast/fitted.rs"


def constants() -> Fitted:
    found = re.findall(r"const (\w+): \w+ =\s*([^;]+);", SOURCE.read_text(encoding="utf-8"))
    values = {name.lower(): ast.literal_eval(value) for name, value in found}
    return Fitted(
        trend.Constants(*(values[name] for name in trend.Constants._fields)),
        steady.Constants(*(values[name] for name in steady.Constants._fields)),
        np.array(values["from_best"]),
    )
