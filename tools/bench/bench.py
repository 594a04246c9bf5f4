"""Prints the tables of docs/performance.md. scripts/bench starts it: bench.py BUILD SECTION..."""

import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rig import Figures, Rig, xdotool

STAGE = 12
ROUNDS = 3
SECONDS = 6
LEVELS = ("easy", "normal", "hard", "expert")
GPU, PEER, CPU = "Tabikaze through OpenGL", "chromium-bsu", "Tabikaze without a GPU"
OTHER_PEER, EMPTY = "starfighter", "Empty SDL window"

ROWS = {
    "cpu_ms_per_frame": "Whole-process CPU a frame (ms)",
    "main_cpu_ms_per_frame": "Main-thread CPU a frame (ms)",
    "peak_rss_mb": "Peak memory (MB)",
    "draws": "Draw calls a frame",
    "app_allocs_per_frame": "Own allocations a frame",
    "first_frame_ms": "Launch to first frame (ms)",
}


def print_table(heads: list[str], rows: Iterable[list[str]]) -> None:
    print(f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print()


def rounded(number: float) -> str:
    return f"{number:.3g}" if number < 100 else f"{number:.0f}"


def measure_game(rig: Rig, renderer: str) -> Figures:
    """Seconds 12 to 18 of the stage, and the launch to the title."""
    figures = rig.probe([*rig.play(STAGE, "800x600", renderer), "--from", "9"], 3, SECONDS)
    title = rig.probe(rig.title("800x600", renderer), 0, 0.2)
    return figures | {"first_frame_ms": title["first_frame_ms"]}


def print_aims(medians: dict[str, Figures]) -> None:
    def row(aim: str, found: float, limit: float, unit: str) -> list[str]:
        verdict = "Met" if found <= limit else f"Missed by {found - limit:.2g}{unit}"
        return [f"{aim} at most {limit:.3g}{unit}", f"{found:.3g}{unit}", verdict]

    cpu, main, memory = "cpu_ms_per_frame", "main_cpu_ms_per_frame", "peak_rss_mb"
    ours, peer = medians[GPU], medians[PEER]
    print_table(
        ["Aim, through OpenGL", "Measured", "Result"],
        [
            row("Whole-process CPU, as a share of the peer's,", ours[cpu] / peer[cpu], 0.7, "×"),
            row("Main thread, as a share of the peer's,", ours[main] / peer[main], 1, "×"),
            row("Peak memory over the peer's", ours[memory] - peer[memory], 40, " MB"),
            row("Textures held", ours["most_texture_mib"], 40, " MiB"),
        ],
    )
    ours, other, empty = medians[CPU], medians[OTHER_PEER], medians[EMPTY]
    launch = ours["first_frame_ms"] / min(peer["first_frame_ms"], other["first_frame_ms"])
    print_table(
        ["Aim, without a GPU", "Measured", "Result"],
        [
            row("Whole-process CPU, as a share of the peer's,", ours[cpu] / peer[cpu], 0.7, "×"),
            row("Main thread, as a share of starfighter's,", ours[main] / other[main], 0.6, "×"),
            row("Launch, as a share of the quicker game's,", launch, 1, "×"),
            row("Peak memory over the empty window's", ours[memory] - empty[memory], 80, " MB"),
        ],
    )


def peers(rig: Rig) -> None:
    runs: dict[str, list[Figures]] = {GPU: [], PEER: [], CPU: []}
    for _ in range(ROUNDS):
        runs[GPU].append(measure_game(rig, "gpu"))
        runs[PEER].append(
            rig.probe(["/usr/games/chromium-bsu", "--window"], 8, SECONDS, ["Return"])
        )
        runs[CPU].append(measure_game(rig, "auto"))
    keys = ["space"] * 3 + ["Escape", "space"]
    runs[OTHER_PEER] = [rig.probe(["/usr/games/starfighter"], 12, SECONDS, keys)]
    runs[EMPTY] = [rig.probe([str(rig.build / "bench_empty")], 1, 2)]
    medians = {
        name: {key: statistics.median(run[key] for run in each) for key in each[0]}
        for name, each in runs.items()
    }
    print_table(
        [f"Stage {STAGE}, 800×600", *medians],
        (
            [label, *(f"{rounded(each[key])}" for each in medians.values())]
            for key, label in ROWS.items()
        ),
    )
    print_aims(medians)


def stages(rig: Rig) -> None:
    def row(number: int, name: str, seconds: list[Figures]) -> list[str]:
        worst = max(seconds, key=lambda second: second["ms"])
        hurried = [*rig.play(number, "64x36", "gpu"), "--fps", "10000"]
        whole = rig.probe(hurried, 0, len(seconds) - 2, rate=15)
        held = (rig.probe(rig.play(number, size, "gpu"), 0, 0.05) for size in sizes)
        return [
            f"{number} {name}",
            *(f"{figures['most_texture_mib']:.1f}" for figures in held),
            f"{statistics.mean(second['screens'] for second in seconds):.2f}",
            f"{worst['ms']:.2f}",
            f"{worst['quads']:.0f}",
            f"{whole['most_main_cpu_ms']:.1f}",
            f"{whole['most_sdl_draws']:.0f}",
            f"{whole['app_allocs']:.0f}",
        ]

    sizes = ("800x600", "1920x1080")
    listed = subprocess.check_output([*rig.game, "--list-stages"], text=True).splitlines()
    heads = ["Stage", "Textures at 800×600 (MiB)", "At 1920×1080", "Mean fill (windows)"]
    heads += ["Busiest second (ms a tick)", "Its quads", "Longest frame (ms)"]
    heads += ["Most draw calls", "Allocations"]
    names, numbers = [line.split()[1] for line in listed], range(1, len(listed) + 1)
    # Every figure here is a count or processor time, so the headless runs can go on meanwhile.
    with ThreadPoolExecutor(1) as pool:
        ticks = pool.map(rig.ticks, (["--stage", str(number)] for number in numbers))
        print_table(heads, map(row, numbers, names, ticks))


def crowd(rig: Rig) -> None:
    stage = ["--stage", str(Path(__file__).with_name("crowd.stage")), "--difficulty"]
    steady = [rig.ticks([*stage, level])[5:14] for level in LEVELS]
    counts = [statistics.median(second["objects"] for second in each) for each in steady]
    times = [statistics.median(second["ms"] for second in each) for each in steady]
    bounds = [n * math.log(n) for n in counts]
    print_table(
        ["Objects", "Tick and draw list (ms)", "Growth", "n log n would be"],
        (
            [f"{n:.0f}", f"{ms:.3f}", f"{ms / times[0]:.1f}×", f"{bound / bounds[0]:.1f}×"]
            for n, ms, bound in zip(counts, times, bounds)
        ),
    )


def share_of_core(pid: int) -> float:
    def used() -> float:
        times = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in times) / 1e9

    time.sleep(1.5)
    before = used()
    time.sleep(3)
    return (used() - before) / 3 * 100


def windows(rig: Rig) -> None:
    saver = ["--set", "display.battery_saver=on"]
    runs: list[tuple[str, str, list[str]]] = [
        ("1280x720", "gpu", []),
        ("1280x720", "gpu", saver),
        ("1920x1080", "auto", []),
    ]
    for size, renderer, more in runs:
        command = [*rig.play(STAGE, size, renderer), *more, "--from", "9"]
        figures = rig.probe(command, 3, SECONDS, whole=False)
        print(
            f"- `{' '.join(['--window', size, '--renderer', renderer, *more])}`:"
            f" {figures['fps']:.0f} frames a second, 99% of them within {figures['p99_ms']:.0f} ms,"
            f" on {figures['fps'] * figures['cpu_ms_per_frame'] / 10:.0f}% of a core."
        )
    with rig.running(rig.play(STAGE, "800x600", "gpu"), {}) as process:
        time.sleep(2)
        xdotool("key", "Escape")
        paused = share_of_core(process.pid)
        xdotool("getactivewindow", "windowminimize")
        minimised = share_of_core(process.pid)
    print(
        f"- Through OpenGL it takes {paused:.1f}% of a core paused, and {minimised:.2f}% minimised."
    )


def replay(rig: Rig) -> None:
    headless, file = [*rig.game, "--headless"], str(rig.home / "journey.replay")
    subprocess.run([*headless, "--autopilot", "--record", file], check=True, capture_output=True)
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        result = subprocess.check_output([*headless, "--replay", file], text=True)
        times.append(time.perf_counter() - start)
    played = int(result.split("ticks=")[1].split()[0]) / 60
    print(
        f"- A replay of the journey ({played / 60:.0f} minutes) is checked"
        f" at {played / min(times):.0f} times real time.\n"
    )


SECTIONS: dict[str, Callable[[Rig], None]] = {
    section.__name__: section for section in (peers, windows, replay, stages, crowd)
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        rig = Rig(Path(sys.argv[1]), Path(home))
        with rig.window_manager():
            # Mesa keeps the shaders that it compiles, as it does after a player's first launch.
            rig.probe(rig.play(STAGE, "64x36", "gpu"), 0, 0.2)
            for name in sys.argv[2:]:
                SECTIONS[name](rig)


if __name__ == "__main__":
    main()
