"""Runs and times commands."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TODAY = "2026-12-20"
PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Timing:
    status: int
    mebibytes: int


@dataclass(frozen=True)
class Bench:
    handoff: Path
    scratch: Path

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "HANDOFF_HOME": str(self.scratch / "home"), "HANDOFF_TODAY": TODAY}

    def json(self, *arguments: str | Path) -> Any:
        command = [self.handoff, *arguments, "--json"]
        return json.loads(subprocess.run(command, env=self.environment, capture_output=True, check=True).stdout)

    def lines(self, *arguments: str | Path) -> int:
        done = subprocess.run([self.handoff, *arguments], env=self.environment, capture_output=True, check=True)
        return done.stdout.count(b"\n")

    def time(self, label: str, *command: str | Path) -> Timing:
        """Prints the seconds, the peak memory, and the last message of a command that fails."""
        figures = self.scratch / "figures"
        timed = ["/usr/bin/time", "-f", "%e %M", "-o", figures, "timeout", str(PATIENCE_SECONDS), *command]
        done = subprocess.run(timed, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        seconds, kilobytes = figures.read_text().split()[-2:]
        message = done.stderr.decode(errors="replace").strip().rsplit("\n", 1)[-1][:110]
        outcome = {0: "", 124: "not finished"}.get(done.returncode, f"exit {done.returncode}: {message}")
        print(f"{label:48} {float(seconds):7.2f} s {int(kilobytes) // 1024:5} MiB  {outcome}", flush=True)
        return Timing(done.returncode, int(kilobytes) // 1024)
