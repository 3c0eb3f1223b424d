"""Turns the marked sentences in cases/ into JSON lines with `text`, `hide` and `keep`, on standard output.

Under a `[kind]` line, ⟨this⟩ must be gone after redaction and ‹this› must survive.
`{{NAMES}}` stand for key-shaped values, which the scorer makes up when it runs.
"""

import json
import re
import sys
from pathlib import Path


def main() -> None:
    kind = ""
    for path in sys.argv[1:]:
        for line in Path(path).read_text(encoding="utf-8").splitlines():
            if heading := re.fullmatch(r"\[(\w+)\]", line):
                kind = heading[1]
            elif line:
                hide = [value for value in re.findall("⟨(.*?)⟩", line) if "{{" not in value]
                case = {
                    "kind": kind,
                    "text": re.sub("[⟨⟩‹›]", "", line),
                    "hide": hide,
                    "keep": re.findall("‹(.*?)›", line),
                }
                print(json.dumps(case, ensure_ascii=False))


if __name__ == "__main__":
    main()
