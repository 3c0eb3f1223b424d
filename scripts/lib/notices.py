"""Prints the licence notices of everything that ships: the model, the word lists, crates and the window's packages."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice|unlicense|ofl")
# Svelte is a build tool whose runtime ends up in the page.
BUNDLED_TOOLS = ["svelte"]


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, encoding="utf-8").stdout


def crates() -> Iterator[tuple[str, Path]]:
    tree = output("cargo", "tree", "--locked", "--workspace", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            title = f"{crate['name']} {crate['version']} ({crate['license']}) {crate['repository'] or ''}"
            yield title, Path(crate["manifest_path"]).parent


def window_packages() -> Iterator[tuple[str, Path]]:
    for name in [*json.loads((ROOT / "ui" / "package.json").read_text())["dependencies"], *BUNDLED_TOOLS]:
        folder = ROOT / "ui" / "node_modules" / name
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        yield f"{name} {package['version']} ({package['license']})", folder


def main() -> None:
    users: dict[str, list[str]] = defaultdict(list)
    for title, folder in [*crates(), *window_packages()]:
        files = sorted(file for file in folder.iterdir() if file.is_file() and LICENCE_FILE.match(file.name))
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
        for text in texts or ["Published under the licence named, with no licence file of its own."]:
            users[text].append(title)
    own = [(ROOT / "assets" / file).read_text(encoding="utf-8") for file in ("model/NOTICE", "words/README.md")]
    others = ["\n".join([*titles, "", text]) for text, titles in users.items()]
    sys.stdout.buffer.write(f"\n\n{'=' * 79}\n".join(own + others).encode() + b"\n")


if __name__ == "__main__":
    main()
