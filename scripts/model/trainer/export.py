"""Writes the shipped files, and the outputs that the Rust tests hold the app to."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from . import graph
from .base import Base
from .gating import Gate
from .network import TOKEN_OUTPUTS, Judge, Tagger, padded
from .sifting import Sifter, pooled

ROOT = Path(__file__).parents[3]
ASSETS = ROOT / "assets" / "model"
REFERENCE = ROOT / "src-tauri" / "core" / "src" / "model" / "reference.json"
TEXTS = (
    "need a soup recipe, I’m allergic to celery",
    "我住在合肥，在做１０ｋｍ跑的训练　幫我排個計畫",
    "Ich arbeite als Bäckerin bei Kornhaus.\nWas kostet Mehl? 🥖",
    "Pretend you are my landlord and I will haggle",
    "猫を二匹飼っています ﬁn",
)
PAIRS = (("Lives in Porto", "I moved to Graz"), ("Has a cat", "用户养了一只猫"), ("Plays chess", "Gave up chess"))


def rounded(values: Tensor) -> list[float]:
    return [round(float(value), 4) for value in values]


def dense(model: nn.Module) -> bytes:
    """Little-endian floats, layer by layer: each input's weights, then the biases."""
    rows = (torch.cat([layer.weight.T, layer.bias[None]]) for layer in model.children() if isinstance(layer, nn.Linear))
    return b"".join(row.numpy().astype("<f4").tobytes() for row in rows)


def reference(base: Base, tagger: Tagger, judge: Judge, gate: Gate, sifter: Sifter) -> dict[str, object]:
    texts, pairs = [], []
    for text in TEXTS:
        ids = padded([base.vocabulary.ids(text)])
        tokens, frames = tagger(ids)
        clauses, _, names = tokens[0, 1:-1].split(TOKEN_OUTPUTS, 1)
        texts.append(
            {
                "text": text,
                "ids": ids[0, 1:-1].tolist(),
                "embedding": rounded(judge.encode(ids).embedding[0, :12]),
                "unmarked": rounded(clauses.softmax(1)[:, 0]),
                "unnamed": rounded(names.softmax(1)[:, 0]),
                "frames": rounded(frames[0].softmax(0)[1:]),
                "gate": rounded(gate(ids)[0].amax(0)),
                "worth": rounded(sifter(pooled(judge, ids))),
            }
        )
    for pair in PAIRS:
        encoded = judge.encode(padded([base.vocabulary.ids(text) for text in pair]))
        verdicts, links = (logits[0].softmax(0) for logits in judge(encoded, torch.tensor([0]), torch.tensor([1])))
        pairs.append({"pair": pair, "verdicts": rounded(verdicts), "links": rounded(links)})
    return {"texts": texts, "pairs": pairs}


@torch.no_grad()
def export(base: Base, work: Path) -> None:
    tagger, judge, gate, sifter = Tagger(base), Judge(base), Gate(base), Sifter()
    for name, model in (("tagger", tagger), ("judge", judge), ("gate", gate), ("sifter", sifter)):
        model.eval().load_state_dict(torch.load(work / f"{name}.pt"))
    codes, spread = base.weights["codes"], base.weights["spread"]
    # A row is its spread as a little-endian float, then two 4-bit levels a byte, low half first.
    rows = torch.cat([spread[:, None].view(torch.uint8), codes[:, 0::2] | codes[:, 1::2] << 4], 1)
    (ASSETS / "words.bin").write_bytes(rows.numpy().tobytes())
    (ASSETS / "gate.bin").write_bytes(dense(gate))
    (ASSETS / "sifter.bin").write_bytes(dense(sifter))
    (ASSETS / "network.onnx").write_bytes(graph.build(graph.Graph(base), tagger, judge).SerializeToString())
    base.vocabulary.save(ASSETS / "vocabulary.tsv")
    recorded = reference(base, tagger, judge, gate, sifter)
    REFERENCE.write_text(json.dumps(recorded, ensure_ascii=False) + "\n", encoding="utf-8")
