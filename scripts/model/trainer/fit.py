"""The training loop that the tagger and the judge share."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

Batch = TypeVar("Batch")
# Where the processor multiplies 16-bit floats itself, training takes less than half as long.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@dataclass(frozen=True)
class Run:
    checkpoint: Path
    epochs: int
    rate: float
    seed: int
    # The share of the weights that the run started from which is blended back in at its end.
    keep: float = 0.0
    # An epoch sees all of the files whose names match `fresh`, and this share of the others.
    share: float = 1.0
    fresh: str = "$^"
    # The share by which the adapters are weakened at the end, which gives back some of what the base knew.
    fade: float = 0.0

    def share_of(self, file: str) -> float:
        return 1.0 if re.search(self.fresh, file) else self.share


def resume(model: nn.Module, checkpoint: Path) -> None:
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))


def fit(
    model: nn.Module,
    run: Run,
    batches: Callable[[], Sequence[Batch]],
    loss: Callable[[Batch], Tensor],
    report: Callable[[], str],
) -> None:
    """Goes on from the checkpoint if there is one, and saves it after each epoch."""
    resume(model, run.checkpoint)
    start = {name: weight.clone() for name, weight in model.state_dict().items()}
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    steps = 0
    for epoch in range(run.epochs):
        started, total, epoch_batches = time.process_time(), 0.0, batches()
        model.train()
        for n, batch in enumerate(epoch_batches):
            steps += 1
            left = 1 - (epoch + n / len(epoch_batches)) / run.epochs
            optimiser.param_groups[0]["lr"] = run.rate * min(steps / 40, 1, 0.02 + 1.4 * left)
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                value = loss(batch)
            torch.autograd.backward(value)
            nn.utils.clip_grad_norm_(parameters, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += value.item()
        torch.save(model.state_dict(), run.checkpoint)
        model.eval()
        with torch.no_grad():
            seconds = time.process_time() - started
            print(f"epoch {epoch + 1}, {seconds:.0f} s, loss {total / len(epoch_batches):.3f}: {report()}", flush=True)
    blended = {name: torch.lerp(weight, start[name], run.keep) for name, weight in model.state_dict().items()}
    faded = {name: weight * (1 - run.fade) for name, weight in blended.items() if name.endswith(".up")}
    torch.save(blended | faded, run.checkpoint)
