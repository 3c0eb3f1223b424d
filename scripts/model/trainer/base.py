"""Shrinks the pretrained base: fewer pieces, 4-bit word vectors and 7-bit layers.

Everything later trains on the rounded weights, so rounding costs nothing at export.
"""

import json
from collections import defaultdict
from pathlib import Path

import torch
import wordfreq
from huggingface_hub import hf_hub_download
from opencc import OpenCC
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from . import corpus
from .vocabulary import UNKNOWN, Vocabulary

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS, WIDTH, HEADS, POSITIONS, PIECES = 12, 384, 12, 128, 46_000
LANGUAGES = {"en": 6.0, "zh": 2.0, "es": 1.0, "de": 1.0, "fr": 1.0, "pt": 1.0, "ja": 0.7}
# The sixteen levels that round a normal distribution with the least error (Lloyd-Max).
HALF_LEVELS = torch.tensor([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733])
LEVELS = torch.cat([-HALF_LEVELS.flip(0), HALF_LEVELS])
# Eight bits would overflow the multiply-add of x86 processors without VNNI.
LAYER_STEPS = 63


def round_rows(weight: Tensor, steps: int) -> tuple[Tensor, Tensor]:
    scale = weight.abs().amax(1).clamp(min=1e-9) / steps
    return (weight / scale[:, None]).round().to(torch.int8), scale


def piece_uses(tokenizer: Tokenizer) -> dict[int, float]:
    """How much each piece is used, by the word frequencies of our languages and by our own text."""
    uses: dict[int, float] = defaultdict(float)
    traditional = OpenCC("s2tw")
    for language, weight in LANGUAGES.items():
        words = list(wordfreq.get_frequency_dict(language).items())[:50_000]
        forms = [(word, share) for word, share in words]
        if language == "zh":
            forms += [(traditional.convert(word), share / 2) for word, share in words[:25_000]]
        elif language != "ja":
            forms += [(word.title(), share * (0.5 if language == "de" else 0.08)) for word, share in words]
        unspaced = language in ("zh", "ja")
        encodings = tokenizer.encode_batch([("§" if unspaced else "") + word for word, _ in forms])
        for encoding, (_, share) in zip(encodings, forms, strict=True):
            for piece in encoding.ids:
                uses[piece] += weight * share
    own = [line.text for line in corpus.marked_lines()] + [" ".join(row.cells) for row in corpus.pair_rows()]
    for encoding in tokenizer.encode_batch([*own, " ".join(map(str, range(2100)))]):
        for piece in encoding.ids:
            uses[piece] += 2e-5
    return uses


def all_pieces() -> list[tuple[str, float]]:
    described = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text(encoding="utf-8"))
    return [(piece, score) for piece, score in described["model"]["vocab"]]


def choose_pieces() -> Vocabulary:
    pieces = all_pieces()
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    uses = piece_uses(tokenizer)

    def worth(n: int) -> float:
        piece = pieces[n][0]
        # Single letters stay, so that a rare name is spelled out rather than unknown.
        letter = len(piece) == 1 and (piece < "\u0460" or "\u3000" < piece < "\u3100")
        rare_han = len(piece) == 1 and "\u4e00" <= piece <= "\u9fff" and uses[n] > 0
        return uses[n] + (n <= UNKNOWN or letter or rare_han)

    kept = sorted(sorted(range(len(pieces)), key=worth, reverse=True)[:PIECES])
    return Vocabulary([(pieces[n][0], round(-100 * pieces[n][1])) for n in kept])


def prepare(work: Path, vocabulary: Vocabulary) -> None:
    work.mkdir(parents=True, exist_ok=True)
    places = {piece: n for n, (piece, _) in enumerate(all_pieces())}
    kept = [places[piece] for piece, _ in vocabulary.pieces]
    vocabulary.save(work / "vocabulary.tsv")
    source = load_file(hf_hub_download(BASE, "model.safetensors"))
    words = source["embeddings.word_embeddings.weight"][kept]
    centre = words.mean(0)
    spread = (words - centre).std(1)
    codes = torch.bucketize((words - centre) / spread[:, None], (LEVELS[1:] + LEVELS[:-1]) / 2)
    constant = centre + source["embeddings.token_type_embeddings.weight"][0]
    base = {
        "codes": codes.to(torch.uint8),
        "spread": spread,
        "positions": source["embeddings.position_embeddings.weight"][:POSITIONS] + constant,
        "norm.weight": source["embeddings.LayerNorm.weight"],
        "norm.bias": source["embeddings.LayerNorm.bias"],
    }
    linears = {
        "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
        "mix": ["attention.output.dense"],
        "widen": ["intermediate.dense"],
        "narrow": ["output.dense"],
    }
    for n in range(LAYERS):
        prefix = f"encoder.layer.{n}"
        for name, parts in linears.items():
            weight = torch.cat([source[f"{prefix}.{part}.weight"] for part in parts])
            base[f"{n}.{name}.steps"], base[f"{n}.{name}.scale"] = round_rows(weight, LAYER_STEPS)
            base[f"{n}.{name}.bias"] = torch.cat([source[f"{prefix}.{part}.bias"] for part in parts])
        for name, part in (("mixed", "attention.output"), ("narrowed", "output")):
            for kind in ("weight", "bias"):
                base[f"{n}.{name}.{kind}"] = source[f"{prefix}.{part}.LayerNorm.{kind}"]
    torch.save(base, work / "base.pt")


class Base:
    def __init__(self, work: Path) -> None:
        self.vocabulary = Vocabulary.load(work / "vocabulary.tsv")
        self.weights: dict[str, Tensor] = torch.load(work / "base.pt")
        self.words = LEVELS[self.weights["codes"].int()] * self.weights["spread"][:, None]
