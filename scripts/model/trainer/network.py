"""One frozen encoder, with a low-rank adapter and a head for each job."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .base import HEADS, LAYERS, WIDTH, Base
from .corpus import CLAUSES, FRAMES, NAMES
from .vocabulary import PAD

RANK = 16
TAG_LAYERS = 8
# The judge compares the wording at an early layer, and the meaning at the last.
WORDING_LAYER = 3
COMPARED = 128
EPSILON = 1e-12
MASKED = -1e4
# A token's clause class, whether it opens a clause, and its name class.
TOKEN_OUTPUTS = (len(CLAUSES) + 1, 1, len(NAMES) + 1)


def padded(rows: Sequence[Sequence[int]], filler: int = PAD) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])


def mean(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def peak(states: Tensor, mask: Tensor) -> Tensor:
    return (states + (1 - mask[..., None]) * MASKED).amax(1)


def rounded(states: Tensor) -> Tensor:
    """Rounds each token to bytes by its own range, as the shipped graph does."""
    extent = states.abs().amax(1, keepdim=True).clamp(min=1e-20) / 127
    return (states / extent).round() * extent


class Dropout(nn.Module):
    """Cuts its masks from one stock, since drawing them afresh costs as much as a layer."""

    stock = (torch.rand(1 << 22, generator=torch.Generator().manual_seed(0)) > 0.1) / 0.9

    def forward(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        start = int(torch.randint(len(self.stock) - states.numel(), ()))
        return states * self.stock[start : start + states.numel()].view_as(states)


class Adapted(nn.Module):
    def __init__(self, base: Base, name: str) -> None:
        super().__init__()
        self.name = name
        self.frozen = base.weights[f"{name}.steps"] * base.weights[f"{name}.scale"][:, None]
        self.halved = self.frozen.bfloat16()
        outputs, inputs = self.frozen.shape
        self.bias = nn.Parameter(base.weights[f"{name}.bias"].clone())
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, states: Tensor) -> Tensor:
        weight = self.halved if torch.is_autocast_enabled("cpu") else self.frozen
        states = states.to(weight.dtype)
        frozen = torch.addmm(self.bias, states if self.training else rounded(states), weight.T)
        return frozen.addmm_(states @ self.down.T, self.up.T.to(weight.dtype))


def norm(base: Base, name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(WIDTH, eps=EPSILON)
    layer.load_state_dict({kind: base.weights[f"{name}.{kind}"] for kind in ("weight", "bias")})
    return layer


class Layer(nn.Module):
    def __init__(self, base: Base, n: int) -> None:
        super().__init__()
        self.attend, self.mix = Adapted(base, f"{n}.attend"), Adapted(base, f"{n}.mix")
        self.widen, self.narrow = Adapted(base, f"{n}.widen"), Adapted(base, f"{n}.narrow")
        self.mixed, self.narrowed = norm(base, f"{n}.mixed"), norm(base, f"{n}.narrowed")
        self.drop = Dropout()

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        """States hold the real tokens only: padding exists just for attention."""
        spread = states.new_zeros(*real.shape, 3 * WIDTH).index_put((real,), self.attend(states).float())
        query, key, value = spread.view(*real.shape, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        with torch.autocast("cpu", enabled=False):
            attended = functional.scaled_dot_product_attention(query, key, value, real[:, None, None])
        states = self.mixed(states + self.drop(self.mix(attended.transpose(1, 2)[real].flatten(1))))
        result: Tensor = self.narrowed(states + self.drop(self.narrow(functional.gelu(self.widen(states)))))
        return result


class Encoder(nn.Module):
    """Untrained, it is the base itself."""

    def __init__(self, base: Base, depth: int = LAYERS) -> None:
        super().__init__()
        self.words, self.positions = base.words, base.weights["positions"]
        self.norm = norm(base, "norm").requires_grad_(False)
        self.layers = nn.ModuleList(Layer(base, n) for n in range(depth))
        self.drop = Dropout()

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The states at the wording layer and at the last."""
        real = ids != PAD
        states = [self.drop(self.norm((self.words[ids] + self.positions[: ids.shape[1]])[real]))]
        for layer in self.layers:
            states.append(layer(states[-1], real))
        blank = torch.zeros(*ids.shape, WIDTH)
        return blank.index_put((real,), states[WORDING_LAYER]), blank.index_put((real,), states[-1])


class Tagger(nn.Module):
    def __init__(self, base: Base) -> None:
        super().__init__()
        self.encoder = Encoder(base, TAG_LAYERS)
        self.tokens = nn.Linear(WIDTH, sum(TOKEN_OUTPUTS))
        self.frame = nn.Linear(WIDTH, len(FRAMES) + 1)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(ids)[1]
        return self.tokens(states).float(), self.frame(mean(states, (ids != PAD).float())).float()


class Alignment(nn.Module):
    """Sets each token beside what best matches it in the other statement."""

    def __init__(self) -> None:
        super().__init__()
        self.sharpness = nn.Parameter(torch.tensor(3.0))
        self.compare = nn.Linear(3 * WIDTH, COMPARED)
        self.closeness = nn.Linear(1, COMPARED, bias=False)

    def forward(self, own: Tensor, mask: Tensor, other: Tensor, other_mask: Tensor) -> Tensor:
        cosines = functional.normalize(own, dim=2) @ functional.normalize(other, dim=2).mT
        cosines = cosines + (1 - other_mask[:, None]) * MASKED
        match = (cosines * self.sharpness.exp()).softmax(2) @ other
        features = self.compare(torch.cat([own, own - match, own * match], 2))
        features = functional.gelu(features + self.closeness(1 - cosines.amax(2, keepdim=True)))
        return torch.cat([mean(features, mask), peak(features, mask)], 1)


class Encoded(NamedTuple):
    mask: Tensor
    wording: Tensor
    meaning: Tensor
    # Of length one, and close for statements that are worth comparing.
    embedding: Tensor


class Judge(nn.Module):
    """Encodes each statement alone, as the base was trained to, then compares token by token."""

    def __init__(self, base: Base) -> None:
        super().__init__()
        self.encoder = Encoder(base)
        self.wording, self.meaning = Alignment(), Alignment()
        self.weigh = nn.Linear(8 * COMPARED + 2 * WIDTH, COMPARED)
        self.verdict = nn.Linear(COMPARED, 4)
        self.link = nn.Linear(COMPARED, 3)
        self.drop = Dropout()

    def encode(self, ids: Tensor) -> Encoded:
        mask = (ids != PAD).float()
        wording, meaning = self.encoder(ids)
        return Encoded(mask, wording, meaning, functional.normalize(mean(meaning, mask)))

    def forward(self, encoded: Encoded, held: Tensor, incoming: Tensor) -> tuple[Tensor, Tensor]:
        """For pairs of row numbers, the logits of the verdicts and of the links."""
        mask, pooled = encoded.mask, encoded.embedding * WIDTH**0.5
        features = [(pooled[held] - pooled[incoming]).abs(), pooled[held] * pooled[incoming]]
        for align, states in ((self.wording, encoded.wording), (self.meaning, encoded.meaning)):
            for own, other in ((held, incoming), (incoming, held)):
                features.append(align(states[own], mask[own], states[other], mask[other]))
        weighed = functional.gelu(self.weigh(self.drop(torch.cat(features, 1))))
        return self.verdict(weighed).float(), self.link(weighed).float()
