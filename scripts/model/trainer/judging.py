"""Trains the judge on rows of five related statements."""

import random
import re
from dataclasses import dataclass

import torch
from opencc import OpenCC
from torch import Tensor
from torch.nn import functional

from . import corpus
from .base import Base
from .fit import Run, fit
from .network import Encoder, Judge, padded

SAME, COMPATIBLE, CONFLICT, ENDED = range(4)
# Held column, incoming column and verdict. Columns: base, same, conflicting, compatible, ended.
WITHIN_ROW = [
    *[(0, 1, SAME), (1, 0, SAME)] * 2,
    *[(a, b, CONFLICT) for a, b in ((0, 2), (2, 0), (1, 2), (2, 1))],
    *[(a, b, COMPATIBLE) for a, b in ((0, 3), (3, 0), (1, 3), (3, 1), (3, 4))],
    (0, 4, ENDED),
    (1, 4, ENDED),
]
ROWS_A_BATCH = 8
# Rows closer than this may be about one thing, so their statements are not known to be compatible.
SAME_SUBJECT = 0.55
TRADITIONAL = OpenCC("s2tw")


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    pairs: Tensor


def restyled(text: str, rng: random.Random) -> str:
    """The same statement as a chat or another assistant might spell it."""
    if rng.random() < 0.25:
        text = re.sub(r"^用户的?", rng.choice(["", "我"]), text)
        text = re.sub(r"^User\b", "The user", text)
    if rng.random() < 0.1:
        text = text.lower()
    if rng.random() < 0.2:
        text = text.rstrip(".。") + ("." if text[-1].isascii() else "。")
    return text


class Rows:
    def __init__(self, base: Base, rows: list[list[str]], rng: random.Random) -> None:
        self.vocabulary, self.rows, self.rng = base.vocabulary, rows, rng
        encoder = Encoder(base).eval()
        with torch.no_grad():
            chunks = (rows[at : at + 64] for at in range(0, len(rows), 64))
            bases = torch.cat(
                [encoder.embed(padded([self.vocabulary.ids(row[0]) for row in chunk])) for chunk in chunks]
            )
        self.similarity = bases @ bases.T

    def batch(self, numbers: list[int]) -> Batch:
        rng = self.rng
        texts: list[str] = []
        pairs: list[tuple[int, int, int]] = []
        for n, number in enumerate(numbers):
            share = rng.choice([0, 0, 0, 0, 0, 0, 0.5, 1])
            row = [restyled(text, rng) for text in self.rows[number]]
            texts += [TRADITIONAL.convert(text) if rng.random() < share else text for text in row]
            pairs += [(5 * n + a, 5 * n + b, verdict) for a, b, verdict in WITHIN_ROW]
            column = rng.randrange(5)
            pairs.append(rng.choice([(5 * n + column, 5 * n + column, SAME), (5 * n + 4, 5 * n, CONFLICT)]))
            others = [m for m, other in enumerate(numbers) if self.similarity[number, other] < SAME_SUBJECT]
            others.sort(key=lambda m: -float(self.similarity[number, numbers[m]]))
            for m, column in zip(others, (4, rng.randrange(4), rng.randrange(5)), strict=False):
                pairs.append((5 * n + rng.randrange(4), 5 * m + column, COMPATIBLE))
        return Batch(padded([self.vocabulary.ids(text) for text in texts]), torch.tensor(pairs))

    def batches(self) -> list[Batch]:
        """Each row comes with a near neighbour, as retrieval would propose one."""
        free = torch.ones(len(self.rows), dtype=torch.bool)
        order = []
        for number in self.rng.sample(range(len(self.rows)), len(self.rows)):
            if free[number]:
                free[number] = False
                allowed = free & (self.similarity[number] < SAME_SUBJECT)
                partner = int((self.similarity[number] + 2 * allowed).argmax())
                order += [number, partner] if allowed[partner] else [number]
                free[partner] = False
        return [self.batch(order[at : at + ROWS_A_BATCH]) for at in range(0, len(order), ROWS_A_BATCH)]


def train(base: Base, run: Run) -> None:
    rows = corpus.pair_rows()
    training = Rows(base, [row for row in rows if not corpus.is_held_out(row[0])], random.Random(run.seed))
    held_out = [row for row in rows if corpus.is_held_out(row[0])]
    judge = Judge(base)

    def loss(batch: Batch) -> Tensor:
        held, incoming, verdicts = batch.pairs.T
        return functional.cross_entropy(judge(batch.ids, held, incoming), verdicts, label_smoothing=0.03)

    def report() -> str:
        confusion = torch.zeros(4, 4, dtype=torch.int)
        for row in held_out:
            ids = padded([base.vocabulary.ids(text) for text in row])
            verdicts = judge(ids, torch.zeros(4, dtype=torch.long), torch.tensor([1, 3, 2, 4])).argmax(1)
            confusion[torch.arange(4), verdicts] += 1
        return f"held-out accuracy {confusion.trace() / confusion.sum():.3f}, confusion {confusion.tolist()}"

    fit(judge, run, training.batches, loss, report)
