"""Trains the judge: its embedding, its verdict in a merge, and the link between two things that one person said."""

import random

import torch
from torch import Tensor
from torch.nn import functional

from . import corpus
from .base import Base
from .comparing import Known, Rows, Statements, of_life
from .fit import Run, fit
from .network import Encoded, Judge, padded

NO_LINK, REPEATS, REPLACES = range(3)
# For what is known of a pair: the verdicts that are right (same, compatible, conflict, ended), and its link.
RIGHT = {
    Known.NOTHING: ((1, 1, 1, 1), NO_LINK),
    Known.SAME: ((1, 0, 0, 0), REPEATS),
    Known.CONFLICT: ((0, 0, 1, 0), REPLACES),
    Known.ENDED: ((0, 0, 0, 1), REPLACES),
    Known.BESIDE: ((0, 1, 0, 0), NO_LINK),
    Known.UNRELATED: ((0, 1, 0, 0), NO_LINK),
    Known.REPEAT: ((1, 1, 0, 0), REPEATS),
    Known.REPLACES: ((0, 0, 1, 1), REPLACES),
}
VERDICTS = torch.tensor([RIGHT[known][0] for known in Known], dtype=torch.bool)
LINKS = torch.tensor([RIGHT[known][1] for known in Known])
TEMPERATURE = 0.12
SMOOTHING = 0.02
LONGEST = 40


def chosen_pairs(known: Tensor, similarity: Tensor, strangers: int) -> tuple[Tensor, Tensor]:
    """Every related pair, and for each statement some unrelated ones that retrieval could propose."""
    is_unrelated = known == Known.UNRELATED
    lure = (similarity + 0.3 * torch.rand_like(similarity)).masked_fill(~is_unrelated, -9)
    is_lured = torch.zeros_like(is_unrelated).scatter(0, lure.topk(strangers, 0).indices, True)
    held, incoming = torch.where(is_unrelated, is_lured, known != Known.NOTHING).nonzero().T
    return held, incoming


def retrieval_loss(known: Tensor, similarity: Tensor) -> Tensor:
    """Each statement that has a partner is to be closer to it than to the unrelated ones."""
    logits = similarity / TEMPERATURE
    is_partner = (LINKS[known] != NO_LINK).fill_diagonal_(False)
    rivals = logits.masked_fill((known != Known.UNRELATED) & (known.T != Known.UNRELATED), -1e4).logsumexp(0)
    return functional.softplus(rivals - logits)[is_partner].sum() / is_partner.sum().clamp(min=1)


def pair_loss(judge: Judge, encoded: Encoded, known: Tensor, similarity: Tensor) -> Tensor:
    is_life = not bool((known == Known.SAME).any())
    held, incoming = chosen_pairs(known, similarity.detach(), 3 if is_life else 1)
    verdicts, links = judge(encoded, held, incoming)
    known, chances = known[held, incoming], verdicts.log_softmax(1)
    wrong = -chances.masked_fill(~VERDICTS[known], -1e4).logsumexp(1) - SMOOTHING * chances.mean(1)
    # A row has few paraphrases for its other pairs, and a history few replacements.
    weights = 1.0 + ((known == Known.SAME) | (known == Known.REPLACES)).float()
    unlinked = functional.cross_entropy(links, LINKS[known], reduction="none", label_smoothing=SMOOTHING)
    total = 0.5 * wrong + 1.5 * unlinked if is_life else wrong + 0.3 * unlinked
    return (weights * total).sum() / weights.sum()


def train(base: Base, run: Run) -> None:
    rng, judge = random.Random(run.seed), Judge(base)
    rows, lives = corpus.pair_rows(), corpus.lives()
    training = Rows(base, [row for row in rows if not corpus.is_held_out(row.cells[0])], rng)

    def encode(texts: list[str]) -> Encoded:
        return judge.encode(padded([base.vocabulary.ids(text, LONGEST) for text in texts]))

    def batches() -> list[Statements]:
        drawn = (life for life in lives if not life[0].held_out and rng.random() < run.share_of(life[0].file))
        sets = training.sets(run) + [of_life(life, rng) for life in drawn]
        return rng.sample(sets, len(sets))

    def loss(statements: Statements) -> Tensor:
        encoded = encode(statements.texts)
        similarity = (encoded.embedding @ encoded.embedding.T).float()
        retrieval = retrieval_loss(statements.known, similarity)
        return pair_loss(judge, encoded, statements.known, similarity) + 0.7 * retrieval

    def report() -> str:
        verdicts, links = torch.zeros(4, 4, dtype=torch.int), torch.zeros(3, 3, dtype=torch.int)
        for row in (row for row in rows if corpus.is_held_out(row.cells[0])):
            logits = judge(encode(row.cells), torch.zeros(4, dtype=torch.long), torch.tensor([1, 3, 2, 4]))[0]
            verdicts[torch.arange(4), logits.argmax(1)] += 1
        for life in (of_life(life, random.Random(0)) for life in lives if life[0].held_out):
            encoded = encode(life.texts)
            held, incoming = chosen_pairs(life.known.triu(), encoded.embedding @ encoded.embedding.T, 4)
            found = judge(encoded, held, incoming)[1].argmax(1)
            links += torch.bincount(3 * LINKS[life.known[held, incoming]] + found, minlength=9).view(3, 3)
        return f"verdicts {verdicts.trace() / verdicts.sum():.3f} right {verdicts.tolist()}; links {links.tolist()}"

    fit(judge, run, batches, loss, report)
