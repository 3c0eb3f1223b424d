"""The trainer's steps; docs/model.md gives their order."""

import argparse
from pathlib import Path

import torch

from . import corpus, gating, judging, sifting, tagging
from .base import Base, choose_pieces, prepare
from .export import export
from .fit import Run
from .restore import restore


def main() -> None:
    parser = argparse.ArgumentParser(prog="trainer", description=__doc__)
    parser.add_argument("step", choices=["prepare", "restore", "tagger", "judge", "gate", "sifter", "export"])
    parser.add_argument("--work", type=Path, required=True, help="folder for checkpoints, which training goes on from")
    parser.add_argument("--prompts", type=Path, help='folder of JSON lines whose "text" is a real task prompt')
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=1.5e-3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=float, default=0.0, help="share of the starting weights to blend back in")
    parser.add_argument("--fade", type=float, default=0.0, help="share by which to weaken the adapters at the end")
    parser.add_argument("--share", type=float, default=1.0, help="share of the text in an epoch")
    parser.add_argument("--fresh", default="$^", help="regular expression for the files that every epoch sees whole")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    if options.step == "prepare":
        prepare(options.work, choose_pieces())
        return
    if options.step == "restore":
        restore(options.work)
        return
    base = Base(options.work)
    checkpoint = options.work / f"{options.step}.pt"
    run = Run(
        checkpoint, options.epochs, options.rate, options.seed, options.keep, options.share, options.fresh, options.fade
    )
    if options.step == "export":
        export(base, options.work)
    elif options.step == "judge":
        judging.train(base, run)
    elif options.prompts is None:
        parser.error(f"{options.step} needs --prompts")
    elif options.step == "tagger":
        tagging.train(base, corpus.marked_lines() + corpus.prompt_lines(options.prompts), run)
    else:
        train = gating.train if options.step == "gate" else sifting.train
        train(base, corpus.marked_lines() + corpus.prompt_lines(options.prompts), options.work)


main()
