"""The numbers fitted to self-play. `python -m benchmarks.tune_matkalippu` writes them to `weights.json`."""

import json
from importlib.resources import files

WEIGHTS: dict[str, dict[str, float]] = json.loads(
    files("engine.matkalippu.computer").joinpath("weights.json").read_text(encoding="utf-8")
)
