"""Turns the shipped files back into checkpoints, so that training can go on from them."""

from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from . import graph
from .base import Base, prepare
from .export import ASSETS
from .network import Judge, Tagger
from .vocabulary import Vocabulary


class Reader(graph.Graph):
    """Builds the graph again, and fills each parameter from the shipped node at the same place."""

    def __init__(self, base: Base, shipped: onnx.GraphProto) -> None:
        super().__init__(base)
        self.shipped = shipped.node
        self.values = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in shipped.initializer}

    def stored(self, node: int, place: int) -> Tensor:
        return self.values[self.shipped[node].input[place]]

    def op(self, kind: str, *inputs: str | Tensor | float | Sequence[int], **attributes: object) -> str:
        at = len(self.nodes)
        if self.shipped[at].op_type != kind:
            raise SystemExit("The shipped network was not built by this version of the trainer.")
        for place, each in enumerate(inputs):
            if isinstance(each, nn.Parameter):
                each.copy_(self.stored(at, place))
        return super().op(kind, *inputs, **attributes)

    def times(self, states: str, weight: Tensor) -> str:
        at = len(self.nodes)
        weight.copy_((self.stored(at, 0) * self.stored(at + 1, 1)).T)
        return super().times(states, weight)


@torch.no_grad()
def restore(work: Path) -> None:
    prepare(work, Vocabulary.load(ASSETS / "vocabulary.tsv"))
    shipped = onnx.load(ASSETS / "network.onnx").graph
    base = Base(work)
    tagger, judge = Tagger(base), Judge(base)
    graph.build(Reader(base, shipped), tagger, judge)
    torch.save(tagger.state_dict(), work / "tagger.pt")
    torch.save(judge.state_dict(), work / "judge.pt")
