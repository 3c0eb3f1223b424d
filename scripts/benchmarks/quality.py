"""How true the profile and the merge are on the project's own validation cases, which nothing is trained on."""

import json
import os
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from . import exports
from .command import Bench

CASES = exports.MODEL / "validation"
PEOPLE = sorted(CASES.glob("people/*.json"))
HELD_OUT = sorted(CASES.glob("held-out/*.json"))
OFFERED = 50
SHARES = (("right", "claims"), ("ticked", "core"), ("offered", "core"), ("taken", "traps"))


def mentions(text: str, entry: dict[str, Any]) -> bool:
    def has(keyword: str) -> bool:
        edge = r"(?<![a-z0-9])" if keyword[0].isascii() else ""
        return bool(re.search(edge + re.escape(keyword.casefold()), unicodedata.normalize("NFKC", text).casefold()))

    return any(all(map(has, keywords)) for keywords in entry["match"])


def tally(person: dict[str, Any], claims: list[dict[str, Any]]) -> Counter[str]:
    ticked = [claim["text"] for claim in claims if claim["selected"]]
    offered = [claim["text"] for claim in claims[:OFFERED]]
    core = [fact for fact in person["facts"] if fact["core"]]
    right, credited = 0, set[str]()
    for text in ticked:
        facts = {fact["statement"] for fact in person["facts"] if mentions(text, fact)}
        right += bool(facts - credited) and not any(mentions(text, trap) for trap in person["traps"])
        credited |= facts

    def found(entries: list[dict[str, Any]], texts: list[str]) -> int:
        return sum(any(mentions(text, entry) for text in texts) for entry in entries)

    counts = Counter(claims=len(ticked), right=right, core=len(core), traps=len(person["traps"]))
    return counts + Counter(
        ticked=found(core, ticked), offered=found(core, offered), taken=found(person["traps"], ticked)
    )


def people(bench: Bench, label: str, paths: Sequence[Path], filler: Sequence[exports.Chat], *flags: str) -> None:
    total: Counter[str] = Counter()
    for path in paths:
        person = json.loads(path.read_text(encoding="utf-8"))
        export = exports.chatgpt(bench.scratch / "person.zip", [*person["conversations"], *filler])
        total += tally(person, bench.json("scan", export, "--allow", "name,city,employer", *flags)["claims"])
    shares = (f"{part} {total[part] / total[whole]:.3f} of {total[whole]} {whole}" for part, whole in SHARES)
    print(f"{len(paths)} people, {label}: {', '.join(shares)}", flush=True)


def profiles(bench: Bench) -> None:
    people(bench, "fitted on", PEOPLE, [])
    people(bench, "held out", HELD_OUT, [])


def spliced(prompts: Sequence[str], count: int) -> list[str]:
    """Each is the start of one prompt and the end of another, so nearly all differ."""
    rng = random.Random(1)
    pairs = (rng.sample(prompts, 2) for _ in range(count))
    return [
        start[: rng.randint(len(start) // 4, len(start))] + end[rng.randint(len(end) // 2, len(end)) :]
        for start, end in pairs
    ]


def buried(bench: Bench) -> None:
    paths = sorted(Path(os.environ["PROMPTS"]).glob("*.jsonl")) if "PROMPTS" in os.environ else []
    prompts = [json.loads(row)["text"] for path in paths for row in path.read_bytes().splitlines()]
    if not prompts:
        print('buried needs PROMPTS: the full path of a folder of JSON lines whose "text" is a real task prompt')
        return
    some, real = PEOPLE[::3], exports.in_chats(prompts, 1)
    people(bench, "alone", some, [])
    people(bench, f"among {len(prompts)} prompts", some, real)
    people(bench, "the same, read thoroughly", some, real, "--thorough")
    many = exports.in_chats(spliced([prompt[:600] for prompt in prompts], 40_000), 4)
    people(bench, "among 40,000 spliced prompts", some, many)
    people(bench, "the same, read thoroughly", some, many, "--thorough")


def merges(bench: Bench) -> None:
    rows: list[tuple[str, str, bool]] = []
    for case in json.loads((CASES / "merges.json").read_text(encoding="utf-8")):
        sides = {side: [(it["section"], it["text"]) for it in case[side]] for side in ("mine", "theirs")}
        files = [exports.package(bench.scratch / f"{side}.md", claims) for side, claims in sides.items()]
        held = [claim["text"] for claim in bench.json("validate", files[0])["claims"]]
        for wanted, got in zip(case["theirs"], bench.json("diff", *files)["changes"], strict=True):
            paired = wanted["against"] is None or got["against"] == held[wanted["against"]]
            rows.append((wanted["class"], got["class"], paired))
    right = mean(wanted == got and paired for wanted, got, paired in rows)
    lost = mean(got == "existing" for wanted, got, _ in rows if wanted != "existing")
    print(f"merges: {right:.2f} right, {lost:.3f} of news lost, of {len(rows)} claims")
