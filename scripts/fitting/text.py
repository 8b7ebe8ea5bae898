"""Weights as JSON with a line for each feature or unit, so that a file reads as tables."""

import json
from collections.abc import Mapping

from zootable.bots.model import Weights
from zootable.bots.network import Layers


def weights_text(weights: Weights) -> str:
    stages = f'  "stages": {json.dumps(weights.stages)}'
    tables = _table("waiting", weights.waiting), _table("to_move", weights.to_move)
    return "{\n" + ",\n".join((stages, *tables)) + "\n}\n"


def layers_text(layers: Layers) -> str:
    output = weights_text(layers.output).strip().replace("\n", "\n  ")
    return f'{{\n{_table("inputs", layers.inputs)},\n  "output": {output}\n}}\n'


def _table(name: str, rows: Mapping[str, object]) -> str:
    lines = ",\n".join(f'    "{key}": {json.dumps(row)}' for key, row in rows.items())
    return f'  "{name}": {{\n{lines}\n  }}'
