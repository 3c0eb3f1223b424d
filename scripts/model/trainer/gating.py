"""Trains the gate, which guesses in microseconds whether a message is worth the network's time.

It sees each token with its two neighbours, beside the strongest signs anywhere in the message, and a message scores
its best token. One score is for a fact about the writer, the other for a mark such as the start of role-play.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .augment import Augmenter, alone
from .base import WIDTH, Base
from .corpus import FIRST_PERSON, Line, Source, is_borrowed_voice, own_statements, worth_lines
from .fit import Run, fit
from .network import MASKED, padded
from .tagging import IGNORED, Example, example
from .vocabulary import PAD

SIGNS, MIXED = 32, 16
LONGEST = 200
# A message scores its best token, so the usual token of a clause may score this much less.
BELOW_BEST = 1.5


class Gate(nn.Module):
    def __init__(self, base: Base) -> None:
        super().__init__()
        # Signs come from the word vectors, so that words absent from our text have fitting ones.
        self.words = functional.normalize(base.words) * WIDTH**0.5
        self.signs = nn.Linear(WIDTH, 3 * SIGNS)
        self.own, self.around = nn.Linear(SIGNS, MIXED), nn.Linear(SIGNS, MIXED)
        self.weigh = nn.Linear(MIXED, 2)

    def forward(self, ids: Tensor) -> Tensor:
        """Both scores for each token."""
        real = (ids != PAD)[..., None]
        words = functional.dropout(self.words[ids], 0.15, self.training)
        before, own, after = functional.pad(self.signs(words) * real, (0, 0, 1, 1)).split(SIGNS, 2)
        signs = functional.dropout((before[:, :-2] + own[:, 1:-1] + after[:, 2:]).relu(), 0.1, self.training) * real
        mixed = self.own(signs) + self.around(signs.amax(1, keepdim=True))
        scores: Tensor = self.weigh(mixed.relu())
        return scores.masked_fill(~real, MASKED)


def loss(gate: Gate, batch: Sequence[Example]) -> Tensor:
    scores, labels = gate(padded([each.ids for each in batch])), padded([each.clauses for each in batch], IGNORED)
    marks = torch.tensor([[bool(each.line.clauses), bool(each.line.frame)] for each in batch])
    known, missed = labels != IGNORED, functional.binary_cross_entropy_with_logits
    tokens = missed(scores[..., 0][known] + BELOW_BEST, (labels[known] > 0).float())
    return missed(scores.amax(1), marks.float()) + tokens


def train(base: Base, lines: list[Line], work: Path) -> None:
    rng, gate = random.Random(0), Gate(base)
    lines = [line for line in lines if line.source is not Source.NAME and not line.framed]
    training = [line for line in lines + worth_lines() if not line.held_out]
    augmenter = Augmenter(training, rng)
    clauses = [(line, span) for line in training for span in line.clauses if FIRST_PERSON.match(line.text, span.start)]
    # Telling a pasted or translated "I am…" from the writer's own is the tagger's job; here it would blur the weights.
    training = [line for line in training if not is_borrowed_voice(line)] + own_statements()
    training += [alone(line, span, rng) for line, span in clauses]
    training += [line for line in training if line.source is Source.PROMPT]

    def batched(chosen: list[Line]) -> list[list[Example]]:
        examples = [example(base.vocabulary, line, LONGEST) for line in chosen]
        examples.sort(key=lambda each: len(each.ids) * rng.uniform(0.8, 1.2))
        batches = [examples[at : at + 48] for at in range(0, len(examples), 48)]
        return rng.sample(batches, len(batches))

    def passing(kind: int, chosen: list[Line]) -> str:
        batches = batched([line for line in chosen if line.held_out])
        scores = torch.cat([gate(padded([each.ids for each in batch])).amax(1)[:, kind] for batch in batches])
        return " ".join(f"{(scores > floor).float().mean():.3f}" for floor in range(-6, -1))

    def report() -> str:
        facts, frames = [line for line in lines if line.clauses], [line for line in lines if line.frame]
        prompts = [line for line in lines if line.source is Source.PROMPT and not line.frame]
        return (
            f"above -6 to -2: facts {passing(0, facts)}, prompts {passing(0, prompts)};"
            f" frames {passing(1, frames)}, prompts {passing(1, prompts)}"
        )

    run = Run(work / "gate.pt", epochs=5, rate=2e-3, seed=0)
    run.checkpoint.unlink(missing_ok=True)
    fit(gate, run, lambda: batched([augmenter.vary(line) for line in training]), lambda it: loss(gate, it), report)
