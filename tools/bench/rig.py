"""Runs the game and its peers under tools/frameprobe.c, in a home folder of their own."""

import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

Figures = dict[str, float]


def parse(line: str) -> Figures:
    return {name: float(value) for name, value in (pair.split("=") for pair in line.split())}


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True, capture_output=True)


class Rig:
    def __init__(self, build: Path, home: Path) -> None:
        self.build, self.home = build, home
        self.game = [str(build / "tabikaze"), "--data-dir", str(home / "data")]

    @contextmanager
    def running(self, command: list[str], extra: dict[str, str]) -> Iterator[subprocess.Popen]:
        quiet = {"SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null", "HOME": str(self.home)}
        process = subprocess.Popen(
            command,
            env=os.environ | quiet | extra,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def window_manager(self) -> Iterator[None]:
        """SDL can wait for ever for a window that it opens while a manager is still starting."""
        started = self.home / "openbox-started"
        with self.running(["openbox", "--startup", shlex.join(["touch", str(started)])], {}):
            deadline = time.monotonic() + 30
            while not started.exists():
                if time.monotonic() > deadline:
                    raise SystemExit("bench: the window manager, openbox, did not start.")
                time.sleep(0.05)
            yield

    def probe(
        self,
        command: list[str],
        skip: float,
        seconds: float,
        keys: Sequence[str] = (),
        rate: int = 0,
        whole: bool = True,
    ) -> Figures:
        """`whole` keeps the game from lowering its resolution, and `rate` hurries its clock."""
        with tempfile.NamedTemporaryFile("r", dir=self.home) as out:
            settings = {
                "LD_PRELOAD": str(next(self.build.glob("tests/**/libframeprobe.so"))),
                "FRAMEPROBE_OUT": out.name,
                "FRAMEPROBE_SKIP": str(skip),
                "FRAMEPROBE_SECONDS": str(seconds),
                "FRAMEPROBE_RATE": str(rate),
                "FRAMEPROBE_WHOLE": str(int(whole)),
            }
            with self.running(command, settings) as process:
                for key in keys:
                    time.sleep(1.5)
                    xdotool("keydown", key, "sleep", "0.1", "keyup", key)
                process.wait(timeout=skip + seconds + 60)
            figures = parse(out.read())
        if not figures:
            raise SystemExit(f"bench: this ended before it was measured: {' '.join(command)}")
        return figures | {"draws": figures["sdl_draws_per_frame"] + figures["gl_draws_per_frame"]}

    def ticks(self, flags: list[str]) -> list[Figures]:
        """Each second of a stage, from tools/bench/ticks.c."""
        command = [str(self.build / "bench_ticks"), *self.game[1:], "--headless"]
        lines = subprocess.check_output([*command, "--window", "800x600", *flags], text=True)
        return [parse(line) for line in lines.splitlines()[:-1]]

    def title(self, size: str, renderer: str) -> list[str]:
        return [*self.game, "--window", size, "--renderer", renderer]

    def play(self, stage: int, size: str, renderer: str) -> list[str]:
        return [*self.title(size, renderer), "--autopilot", "--stage", str(stage)]
