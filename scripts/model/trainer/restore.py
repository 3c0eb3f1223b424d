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
from .gating import Gate
from .network import Judge, Tagger
from .sifting import Sifter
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


def fill_dense(model: nn.Module, shipped: Path) -> None:
    """The reverse of the export's `dense`."""
    numbers = torch.frombuffer(bytearray(shipped.read_bytes()), dtype=torch.float32)
    layers = [layer for layer in model.children() if isinstance(layer, nn.Linear)]
    sizes = [layer.weight.numel() + layer.out_features for layer in layers]
    for layer, share in zip(layers, numbers.split(sizes), strict=True):
        rows = share.view(-1, layer.out_features)
        layer.load_state_dict({"weight": rows[:-1].T, "bias": rows[-1]})


@torch.no_grad()
def restore(work: Path) -> None:
    prepare(work, Vocabulary.load(ASSETS / "vocabulary.tsv"))
    shipped = onnx.load(ASSETS / "network.onnx").graph
    base = Base(work)
    tagger, judge = Tagger(base), Judge(base)
    graph.build(Reader(base, shipped), tagger, judge)
    small: dict[str, nn.Module] = {"gate": Gate(base), "sifter": Sifter()}
    for name, model in small.items():
        fill_dense(model, ASSETS / f"{name}.bin")
    for name, model in {"tagger": tagger, "judge": judge, **small}.items():
        torch.save(model.state_dict(), work / f"{name}.pt")
