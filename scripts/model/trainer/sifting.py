"""Trains the sifter, which says from a clause alone whether it is worth a line in a profile.

It reads the judge's states, averaged over the clause, so it must be trained again whenever the judge is.
"""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .augment import TRADITIONAL, script
from .base import WIDTH, Base
from .corpus import Line, Source, is_borrowed_voice, own_statements, worth_lines
from .fit import Run, fit
from .network import Judge, mean, padded

HIDDEN = 48
STRETCH = re.compile(r"[^,.;:!?\n()\"“”，。；：！？（）]{4,}")
SELF = re.compile(r"(?i)\b(i|im|my|we|our|ich|meine?|mi|je|mon|eu|meu)\b|我|私")


class Clause(NamedTuple):
    text: str
    is_worthy: bool
    held_out: bool
    weight: float = 1.0


class Sifter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.widen, self.weigh = nn.Linear(2 * WIDTH, HIDDEN), nn.Linear(HIDDEN, 1)

    def forward(self, pooled: Tensor) -> Tensor:
        hidden = self.widen(functional.dropout(pooled, 0.25, self.training)).relu()
        result: Tensor = self.weigh(hidden)[:, 0]
        return result


def pooled(judge: Judge, ids: Tensor) -> Tensor:
    encoded = judge.encode(ids)
    return mean(torch.cat([encoded.wording, encoded.meaning], 2), encoded.mask)


def unmarked_stretches(line: Line, rng: random.Random) -> Iterator[str]:
    """What the tagger might take by mistake: stretches between punctuation marks, some of them cut short."""
    for found in STRETCH.finditer(line.text[:800]):
        if any(span.start < found.end() and found.start() < span.end for span in line.clauses):
            continue
        joint = " " if script(found.group()) == "latin" else ""
        words = found.group().split() if joint else list(found.group())
        if len(words) > 16 or (len(words) > 4 and rng.random() < 0.35):
            start = rng.choice([0, rng.randrange(len(words) - 3)])
            words = words[start : start + rng.randint(3, 12)]
        yield joint.join(words).strip()


def clauses(lines: Sequence[Line], rng: random.Random) -> Iterator[Clause]:
    yield from (Clause(line.text, bool(line.clauses), line.held_out, weight=3.0) for line in worth_lines())
    yield from (Clause(line.text, True, False) for line in own_statements() if rng.random() < 0.3)
    for line in lines:
        yield from (Clause(line.text[span.start : span.end], True, line.held_out) for span in line.clauses)
        # Out of its context, another voice's "I am a dentist" is as worthy as the writer's.
        if line.source is Source.NAME or line.framed or is_borrowed_voice(line):
            continue
        for text in unmarked_stretches(line, rng):
            if rng.random() < (0.7 if SELF.search(text) else 0.22):
                yield Clause(text, False, line.held_out)


def as_shown(text: str, rng: random.Random) -> str:
    """As the app tidies it."""
    text = re.sub(r"\bi\b", "I", re.sub(r"\bim\b(?= [a-z])", "I'm", text.rstrip(".。")))
    text = TRADITIONAL.convert(text) if script(text) == "han" and rng.random() < 0.1 else text
    return text[:1].upper() + text[1:]


@torch.no_grad()
def encoded(base: Base, judge: Judge, texts: Sequence[str]) -> Tensor:
    rows = [base.vocabulary.ids(text) for text in texts]
    order = torch.tensor([len(ids) for ids in rows]).argsort()
    batches = [pooled(judge, padded([rows[at] for at in chunk])) for chunk in order.split(48)]
    return torch.cat(batches)[order.argsort()]


def train(base: Base, lines: list[Line], work: Path) -> None:
    rng, judge, sifter = random.Random(0), Judge(base), Sifter()
    judge.eval().load_state_dict(torch.load(work / "judge.pt"))
    chosen = [clause for clause in clauses(lines, rng) if clause.text]
    states = encoded(base, judge, [as_shown(clause.text, rng) for clause in chosen])
    worthy, held_out, weights = (torch.tensor([clause[field] for clause in chosen]) for field in (1, 2, 3))
    training = (~held_out).nonzero()[:, 0]

    def loss(places: Tensor) -> Tensor:
        logits = sifter(states[places])
        return functional.binary_cross_entropy_with_logits(logits, worthy[places].float(), weights[places])

    def report() -> str:
        right = (sifter(states[held_out]) > 0) == worthy[held_out]
        return f"{right.float().mean():.3f} right of {len(right)}"

    run = Run(work / "sifter.pt", epochs=12, rate=2e-3, seed=0)
    run.checkpoint.unlink(missing_ok=True)
    fit(sifter, run, lambda: training[torch.randperm(len(training))].split(128), loss, report)
