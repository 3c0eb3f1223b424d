"""Trains the gate, which guesses in microseconds whether a message is worth the network's time.

Each token and each hashed pair of tokens has a weight, and a message scores its best run of tokens.
One score is for a fact about the writer, the other for a mark such as the start of role-play.
"""

import random
import re
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .augment import Augmenter, alone
from .base import WIDTH, Base
from .corpus import FIRST_PERSON, Line, Source, own_statements
from .fit import Run, fit
from .network import padded
from .vocabulary import PAD

RUN = 8
PAIRS = 1 << 15
PAIR_MIXER = 40_507
STEPS_A_NAT = 24
LONGEST = 300


class Gate(nn.Module):
    def __init__(self, base: Base) -> None:
        super().__init__()
        # Weights come from the word vectors, so that words absent from our text have fitting ones.
        self.words = functional.normalize(base.words) * WIDTH**0.5
        self.weigh = nn.Sequential(nn.Dropout(0.2), nn.Linear(WIDTH, 48), nn.GELU(), nn.Linear(48, 2))
        self.pairs = nn.Parameter(torch.zeros(PAIRS, 2))
        self.bias = nn.Parameter(torch.zeros(2))

    def forward(self, ids: Tensor) -> Tensor:
        pairs = self.pairs[(ids[:, :-1] * PAIR_MIXER + ids[:, 1:]) % PAIRS]
        weights = self.weigh(self.words[ids[:, 1:]]) + 8 * functional.dropout(pairs, 0.5, self.training)
        real = (ids[:, 1:] != PAD)[..., None]
        runs = functional.pad(weights * real, (0, 0, RUN - 1, 0)).unfold(1, RUN, 1).sum(3)
        return runs.masked_fill(~real, -1e4).amax(1) + self.bias

    def table(self) -> bytes:
        """Two signed bytes for the bias, then for each piece, then for each hashed pair."""
        weights = torch.cat([self.bias[None], self.weigh(self.words), 8 * self.pairs]).detach()
        return (weights * STEPS_A_NAT).round().clamp(-127, 127).to(torch.int8).numpy().tobytes()


def is_borrowed_voice(line: Line) -> bool:
    is_marked = line.clauses or line.frame or line.source is Source.PROMPT
    return not is_marked and bool(re.search(r"""[:："“\n].*(?:\b(?:I|[Mm]y|[Ii]ch)\b|我)""", line.text, re.DOTALL))


def train(base: Base, lines: list[Line], work: Path) -> None:
    rng, gate = random.Random(0), Gate(base)
    lines = [line for line in lines if line.source is not Source.NAME and not line.framed]
    training = [line for line in lines if not line.held_out]
    augmenter = Augmenter(training, rng)
    clauses = [(line, span) for line in training for span in line.clauses if FIRST_PERSON.match(line.text, span.start)]
    # Telling a pasted or translated "I am…" from the writer's own is the tagger's job; here it would blur the weights.
    training = [line for line in training if not is_borrowed_voice(line)] + own_statements()
    training += [alone(line, span, rng) for line, span in clauses]
    training += [line for line in training if line.source is Source.PROMPT]

    def batched(chosen: list[Line]) -> list[tuple[Tensor, Tensor]]:
        rows = [(base.vocabulary.ids(line.text, LONGEST), [bool(line.clauses), bool(line.frame)]) for line in chosen]
        rows.sort(key=lambda row: len(row[0]) * rng.uniform(0.5, 1.5))
        chunks = [rows[at : at + 48] for at in range(0, len(rows), 48)]
        rng.shuffle(chunks)
        return [(padded([ids for ids, _ in chunk]), torch.tensor([flags for _, flags in chunk])) for chunk in chunks]

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        return functional.binary_cross_entropy_with_logits(gate(batch[0]), batch[1].float())

    def report() -> str:
        facts = batched([line for line in lines if line.held_out and line.clauses])
        prompts = batched([line for line in lines if line.held_out and line.source is Source.PROMPT])
        kept, passed = (torch.cat([gate(ids)[:, 0] for ids, _ in batches]) for batches in (facts, prompts))
        shares = ((floor, (kept > floor).float().mean(), (passed > floor).float().mean()) for floor in (-5, -4, -3, -2))
        return "; ".join(f"above {floor}: {fact:.3f} of facts, {task:.3f} of prompts" for floor, fact, task in shares)

    run = Run(work / "gate.pt", epochs=4, rate=3e-3, seed=0)
    run.checkpoint.unlink(missing_ok=True)
    fit(gate, run, lambda: batched([augmenter.vary(line) for line in training]), loss, report)
