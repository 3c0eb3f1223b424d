"""Trains the tagger: clauses and names by token, and what a message does to those after it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .augment import WISH, Augmenter, alone, statement
from .base import Base
from .corpus import FIRST_PERSON, Line, Source, Span, own_statements
from .fit import Run, fit
from .network import TOKEN_OUTPUTS, Tagger, padded
from .vocabulary import END, START, Token, Vocabulary

IGNORED = -100
WINDOW = 126
TOKENS_A_BATCH = 420


@dataclass(frozen=True)
class Example:
    line: Line
    ids: list[int]
    clauses: list[int]
    openings: list[int]
    names: list[int]


def covering(token: Token, spans: list[Span]) -> Span | None:
    return next((span for span in spans if span.start < token.end and token.start < span.end), None)


def example(vocabulary: Vocabulary, line: Line, limit: int = WINDOW) -> Example:
    tokens = vocabulary.tokens(line.text)[:limit]
    names_marked = line.source in (Source.CHAT, Source.NAME) and not line.framed
    # Read without the message that framed it, a line of role-play cannot be told from a fact.
    clauses_unknown = line.source is Source.NAME or line.framed
    clauses, openings, names, previous = [], [], [], None
    for token in tokens:
        if token.start == token.end:
            labels = IGNORED, IGNORED, IGNORED
        else:
            clause, name = covering(token, line.clauses), covering(token, line.names)
            labels = (
                IGNORED if clauses_unknown else clause.label if clause else 0,
                int(clause != previous) if clause else IGNORED,
                IGNORED if not names_marked else name.label if name else 0,
            )
            previous = clause
        clauses.append(labels[0])
        openings.append(labels[1])
        names.append(labels[2])
    edged = ([IGNORED, *labels, IGNORED] for labels in (clauses, openings, names))
    return Example(line, [START, *(token.id for token in tokens), END], *edged)


def by_length(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for each in sorted(examples, key=lambda each: len(each.ids) * rng.uniform(0.6, 1.4)):
        if sum(len(other.ids) for other in batches[-1]) > TOKENS_A_BATCH:
            batches.append([])
        batches[-1].append(each)
    rng.shuffle(batches)
    return batches


def clause_loss(logits: Tensor, batch: Sequence[Example]) -> Tensor:
    labels = padded([each.clauses for each in batch], IGNORED)
    known, labels = labels != IGNORED, labels.clamp(min=0)
    chances = logits.log_softmax(2)
    exact = chances.gather(2, labels[..., None])[..., 0]
    lasting = chances[..., 1:WISH].logsumexp(2)

    def from_source(source: Source) -> Tensor:
        return torch.tensor([each.line.source is source for each in batch])[:, None]

    # Single messages leave one-off wishes unmarked.
    exact = torch.where(from_source(Source.MESSAGE) & (labels == 0), chances[..., [0, WISH]].logsumexp(2), exact)
    # Whether a clause is lasting matters more than its section; a saved statement teaches only its section.
    section = 0.5 * (exact - lasting)
    likelihood = torch.where((labels > 0) & (labels < WISH), section + lasting, exact)
    likelihood = torch.where(from_source(Source.STATEMENT), section, likelihood)
    likelihood = torch.where(from_source(Source.OWN) & (labels > 0), lasting, likelihood)
    return -(likelihood * known).sum()


def loss(tagger: Tagger, batch: Sequence[Example]) -> Tensor:
    tokens, frames = tagger(padded([each.ids for each in batch]))
    clauses, openings, names = tokens.split(TOKEN_OUTPUTS, 2)
    opened = padded([each.openings for each in batch], IGNORED)
    named = padded([each.names for each in batch], IGNORED)
    framed = torch.tensor([IGNORED if each.line.frame is None else each.line.frame for each in batch])
    known = opened != IGNORED
    total = (
        clause_loss(clauses, batch)
        + 0.5
        * functional.binary_cross_entropy_with_logits(openings[known][:, 0], opened[known].float(), reduction="sum")
        + 1.5 * functional.cross_entropy(names.flatten(0, 1), named.flatten(), reduction="sum")
        + 5 * functional.cross_entropy(frames, framed, reduction="sum")
    )
    return total / TOKENS_A_BATCH


def agreement(name: str, pairs: list[tuple[bool, bool]]) -> str:
    right = sum(found and wanted for found, wanted in pairs)
    found, wanted = (max(1, sum(column)) for column in zip(*pairs, strict=True))
    return f"{name} precision {right / found:.3f} recall {right / wanted:.3f}"


def report(tagger: Tagger, examples: list[Example]) -> str:
    flags: dict[str, list[tuple[bool, bool]]] = {"messages": [], "clause tokens": [], "name tokens": [], "frames": []}
    for batch in by_length(examples, random.Random(0)):
        tokens, frames = tagger(padded([each.ids for each in batch]))
        clauses, _, names = tokens.split(TOKEN_OUTPUTS, 2)
        lasting, named = clauses.softmax(2)[..., 1:WISH].sum(2) > 0.5, names.softmax(2)[..., 0] < 0.5
        for n, each in enumerate(batch):
            if each.line.framed:
                continue
            pairs = [(bool(lasting[n, at]), 0 < label < WISH) for at, label in enumerate(each.clauses) if label >= 0]
            flags["clause tokens"] += pairs
            flags["messages"].append((sum(found for found, _ in pairs) > 1, any(wanted for _, wanted in pairs)))
            flags["name tokens"] += [
                (bool(named[n, at]), label > 0) for at, label in enumerate(each.names) if label >= 0
            ]
            if each.line.frame is not None:
                flags["frames"].append((bool(frames[n].softmax(0)[0] < 0.5), each.line.frame > 0))
    return "; ".join(agreement(name, pairs) for name, pairs in flags.items())


def share_drawn(line: Line, run: Run) -> float:
    """How often an epoch sees the line: time goes to those that could be mistaken for a fact."""
    personal = any(cue in line.text[:400] for cue in ("I ", "I'", " my ", "My ", " i ", "我"))
    if line.source is Source.PROMPT:
        return 0.4 if personal else 0.08
    return run.share_of(line.file) * (1.0 if personal or line.clauses or line.names or line.frame else 0.85)


def train(base: Base, lines: list[Line], run: Run) -> None:
    rng, tagger = random.Random(run.seed), Tagger(base)
    training = [line for line in lines if not line.held_out]
    held_out = [example(base.vocabulary, line) for line in lines if line.held_out]
    augmenter, own = Augmenter(training, rng), own_statements()

    def batches() -> list[list[Example]]:
        drawn = [augmenter.vary(line) for line in training if rng.random() < share_drawn(line, run)]
        clauses = [(line, span) for line in training for span in line.clauses if span.label != WISH]
        drawn += [statement(line, span, rng) for line, span in rng.sample(clauses, len(clauses) // 25)]
        tidy = [alone(line, span, rng) for line, span in clauses if FIRST_PERSON.match(line.text, span.start)]
        drawn += [augmenter.vary(line) for line in tidy + own if rng.random() < 0.1]
        limits = (rng.choice([40, 64, WINDOW]) if line.source is Source.PROMPT else WINDOW for line in drawn)
        return by_length([example(base.vocabulary, *each) for each in zip(drawn, limits, strict=True)], rng)

    fit(tagger, run, batches, lambda batch: loss(tagger, batch), lambda: report(tagger, held_out))
