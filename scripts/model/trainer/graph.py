"""Writes the network as one ONNX graph, whose two paths share the encoder's weights."""

from collections.abc import Sequence

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .base import HEADS, LAYER_STEPS, WIDTH, Base, round_rows
from .network import EPSILON, MASKED, WORDING_LAYER, Adapted, Alignment, Encoder, Judge, Layer, Tagger


class Graph:
    def __init__(self, base: Base) -> None:
        self.base = base
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[tuple[object, ...], TensorProto] = {}

    def constant(self, value: Tensor | float | Sequence[int]) -> str:
        """Equal values are stored once."""
        array = torch.as_tensor(value).detach().contiguous().numpy()
        key = array.dtype, array.shape, array.tobytes()
        return str(self.constants.setdefault(key, numpy_helper.from_array(array, f"c{len(self.constants)}")).name)

    def op(self, kind: str, *inputs: str | Tensor | float | Sequence[int], **attributes: object) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        node = helper.make_node(kind, names, [f"v{len(self.nodes)}"])
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        self.nodes.append(node)
        return str(node.output[0])

    def name(self, value: str, name: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))

    def times(self, states: str, weight: Tensor) -> str:
        """A product in floats, with weights stored as bytes and widened on loading."""
        steps, scale = round_rows(weight.detach(), 127)
        return self.op("MatMul", states, self.op("Mul", self.op("Cast", steps.T, to=TensorProto.FLOAT), scale))

    def linear(self, states: str, layer: nn.Linear) -> str:
        return self.op("Add", self.times(states, layer.weight), layer.bias)

    def frozen(self, states: str, name: str) -> str:
        """Rounds each token by its own range, so that a text's result does not depend on its batch."""
        extent = self.op("ReduceMax", self.op("Abs", states), [-1])
        # Adding a half and casting rounds several times faster than the runtime's QuantizeLinear.
        shifted = self.op("Add", self.op("Mul", states, self.op("Div", 127.0, extent)), 128.5)
        rounded = self.op("Cast", shifted, to=TensorProto.UINT8)
        steps, scale = self.base.weights[f"{name}.steps"], self.base.weights[f"{name}.scale"]
        assert int(steps.abs().max()) <= LAYER_STEPS
        # With both zero points given, the runtime fuses the product with the cast and the scale.
        zeros = torch.tensor(128, dtype=torch.uint8), torch.tensor(0, dtype=torch.int8)
        product = self.op("MatMulInteger", rounded, steps.T, *zeros)
        return self.op("Mul", self.op("Mul", self.op("Cast", product, to=TensorProto.FLOAT), scale / 127), extent)

    def adapted(self, states: str, layer: Adapted) -> str:
        change = self.op("Add", self.times(self.times(states, layer.down), layer.up), layer.bias)
        return self.op("Add", self.frozen(states, layer.name), change)

    def norm(self, states: str, layer: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", states, layer.weight, layer.bias, epsilon=EPSILON)

    def layer(self, states: str, hidden: str, layer: Layer) -> str:
        heads = self.op("Reshape", self.adapted(states, layer.attend), [0, 0, 3 * HEADS, WIDTH // HEADS])
        query, key, value = (
            self.op("Transpose", self.op("Slice", heads, [n * HEADS], [(n + 1) * HEADS], [2]), perm=order)
            for n, order in enumerate(([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]))
        )
        scores = self.op("Mul", self.op("MatMul", query, key), (WIDTH // HEADS) ** -0.5)
        attended = self.op("MatMul", self.op("Softmax", self.op("Add", scores, hidden), axis=-1), value)
        attended = self.op("Reshape", self.op("Transpose", attended, perm=[0, 2, 1, 3]), [0, 0, WIDTH])
        states = self.norm(self.op("Add", self.adapted(attended, layer.mix), states), layer.mixed)
        widened = self.op("Gelu", self.adapted(states, layer.widen))
        return self.norm(self.op("Add", self.adapted(widened, layer.narrow), states), layer.narrowed)

    def hidden(self, mask: str, axes: Sequence[int]) -> str:
        return self.op("Unsqueeze", self.op("Mul", self.op("Sub", 1.0, mask), MASKED), axes)

    def encoder(self, encoder: Encoder) -> tuple[str, str]:
        length = self.op("Shape", "mask", start=1)
        positions = self.op("Slice", encoder.positions, [0], length, [0])
        states = [self.norm(self.op("Add", "words", positions), encoder.norm)]
        hidden = self.hidden("mask", [1, 2])
        for layer in encoder.layers:
            assert isinstance(layer, Layer)
            states.append(self.layer(states[-1], hidden, layer))
        return states[WORDING_LAYER], states[-1]

    def mean(self, states: str, mask: str) -> str:
        total = self.op("ReduceSum", self.op("Mul", states, self.op("Unsqueeze", mask, [2])), [1], keepdims=0)
        return self.op("Div", total, self.op("ReduceSum", mask, [1]))

    def unit(self, vectors: str) -> str:
        return self.op("Div", vectors, self.op("ReduceL2", vectors, [-1]))

    def aligned(self, align: Alignment, own: str, mask: str, other: str, other_mask: str) -> list[str]:
        cosines = self.op("MatMul", self.unit(own), self.op("Transpose", self.unit(other), perm=[0, 2, 1]))
        cosines = self.op("Add", cosines, self.hidden(other_mask, [1]))
        match = self.op(
            "MatMul", self.op("Softmax", self.op("Mul", cosines, self.op("Exp", align.sharpness)), axis=-1), other
        )
        joined = self.op("Concat", own, self.op("Sub", own, match), self.op("Mul", own, match), axis=2)
        distance = self.op("Sub", 1.0, self.op("ReduceMax", cosines, [2]))
        distance = self.op("Mul", distance, self.op("Squeeze", align.closeness.weight, [1]))
        features = self.op("Gelu", self.op("Add", self.linear(joined, align.compare), distance))
        peak = self.op("ReduceMax", self.op("Add", features, self.hidden(mask, [2])), [1], keepdims=0)
        return [self.mean(features, mask), peak]

    def tagger(self, tagger: Tagger) -> None:
        states = self.encoder(tagger.encoder)[1]
        self.name(self.linear(states, tagger.tokens), "tags")
        self.name(self.linear(self.mean(states, "mask"), tagger.frame), "frames")

    def judge(self, judge: Judge) -> None:
        """In two halves, so that a statement is encoded once however many pairs it is in."""
        wording, meaning = self.encoder(judge.encoder)
        self.name(self.op("Concat", wording, meaning, axis=2), "states")
        self.name(self.unit(self.mean(meaning, "mask")), "embeddings")

        def layer(side: str, n: int) -> tuple[str, str]:
            return self.op("Slice", side, [n * WIDTH], [(n + 1) * WIDTH], [2]), f"{side}_mask"

        layers = [(layer("held", n), layer("incoming", n)) for n in range(2)]
        both = [self.op("Mul", self.unit(self.mean(*meaning)), WIDTH**0.5) for meaning in layers[1]]
        features = [self.op("Abs", self.op("Sub", *both)), self.op("Mul", *both)]
        for align, (held, incoming) in zip((judge.wording, judge.meaning), layers, strict=True):
            features += self.aligned(align, *held, *incoming) + self.aligned(align, *incoming, *held)
        weighed = self.op("Gelu", self.linear(self.op("Concat", *features, axis=1), judge.weigh))
        self.name(self.linear(weighed, judge.verdict), "verdicts")
        self.name(self.linear(weighed, judge.link), "links")


def build(graph: Graph, tagger: Tagger, judge: Judge) -> onnx.ModelProto:
    graph.tagger(tagger)
    graph.judge(judge)
    describe = helper.make_tensor_value_info
    inputs = [
        describe("words", TensorProto.FLOAT, ["texts", "tokens", WIDTH]),
        describe("mask", TensorProto.FLOAT, ["texts", "tokens"]),
    ]
    for side in ("held", "incoming"):
        inputs.append(describe(side, TensorProto.FLOAT, ["pairs", f"{side}_tokens", 2 * WIDTH]))
        inputs.append(describe(f"{side}_mask", TensorProto.FLOAT, ["pairs", f"{side}_tokens"]))
    names = ("embeddings", "tags", "frames", "states", "verdicts", "links")
    outputs = [describe(name, TensorProto.FLOAT, None) for name in names]
    whole = helper.make_graph(graph.nodes, "handoff", inputs, outputs, list(graph.constants.values()))
    return helper.make_model(whole, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
