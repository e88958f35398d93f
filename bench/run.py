"""Runs benchmarks beside their peers, checks that both get the same answer, and prints a table."""

import argparse
import json
import math
import statistics
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from timing import Timing, time_earcut, time_native
from workloads import WORKLOADS, Operands, Workload

ROUNDS = 5  # The contenders take turns, so that a busy spell of the machine falls on both.
BUDGET_S = 0.2
GROWTH = 10


@dataclass(frozen=True)
class Row:
    name: str
    ours_s: float
    peer: str
    peer_s: float
    ratio: float
    bytes_per_vertex: float
    allocations: int
    time_growth: float
    memory_growth: float


@dataclass(frozen=True)
class Total:
    seconds: float
    area: float
    peak_bytes: int
    vertices: int
    allocations: int


def total(rounds: list[list[Timing]]) -> Total:
    """Each round has a timing for each input."""
    inputs = list(zip(*rounds, strict=True))
    return Total(
        sum(statistics.median(s for timing in timings for s in timing.seconds) for timings in inputs),
        sum(timing.area for timing in rounds[0]),
        sum(timing.peak_bytes for timing in rounds[0]),
        sum(timing.vertices for timing in rounds[0]),
        sum(timing.allocations for timings in rounds for timing in timings),
    )


def save(inputs: list[Operands], folder: Path, label: str) -> list[list[Path]]:
    paths = [[folder / f"{label}-{i}-{k}.json" for k in range(len(operands))] for i, operands in enumerate(inputs)]
    for operands, files in zip(inputs, paths, strict=True):
        for rings, path in zip(operands, files, strict=True):
            path.write_text(json.dumps(rings))
    return paths


def run(name: str, workload: Workload, program: Path, folder: Path) -> Row:
    inputs = workload.inputs(1)
    usual, large = save(inputs, folder, name), save(workload.inputs(GROWTH), folder, f"{name}-large")

    def native(job: str, paths: list[list[Path]]) -> list[Timing]:
        return [time_native(program, job, files, BUDGET_S) for files in paths]

    def peer_round() -> list[Timing]:
        if workload.peer == "earcut":
            return [time_earcut(operands[0], BUDGET_S) for operands in inputs]
        return native(f"{workload.peer.lower()}-{workload.job}", usual)

    rounds = [(native(workload.job, usual), peer_round(), native(workload.job, large)) for _ in range(ROUNDS)]
    ours, peer, grown = (total(list(side)) for side in zip(*rounds, strict=True))
    for source, area in ((workload.peer, peer.area), ("the workload", workload.area)):
        if area is not None and not math.isclose(ours.area, area, rel_tol=workload.tolerance):
            sys.exit(f"{name}: our area is {ours.area}, but that of {source} is {area}")
    points = sum(len(ring) for operands in inputs for rings in operands for ring in rings)
    return Row(
        name=name,
        ours_s=ours.seconds,
        peer=workload.peer,
        peer_s=peer.seconds,
        ratio=peer.seconds / ours.seconds,
        bytes_per_vertex=ours.peak_bytes / (points + workload.crossings + ours.vertices),
        allocations=ours.allocations,
        time_growth=grown.seconds / ours.seconds,
        memory_growth=grown.peak_bytes / ours.peak_bytes,
    )


def duration(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} us" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", choices=list(WORKLOADS), help=", ".join(WORKLOADS))
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the rows to FILE")
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    folder = options.program.parent / "inputs"
    folder.mkdir(exist_ok=True)

    layout = "{:<19}{:>9}  {:<8}{:>9}{:>8}{:>10}{:>8}{:>13}{:>15}"
    print(layout.format("name", "ours", "peer", "", "ratio", "B/vertex", "allocs", "time at 10x", "memory at 10x"))
    rows = []
    for name in options.names or WORKLOADS:
        try:
            row = run(name, WORKLOADS[name], options.program, folder)
        except FileNotFoundError as error:
            print(f"{name:<19}skipped: it needs {error.filename}")
            continue
        rows.append(asdict(row))
        times = (duration(row.ours_s), row.peer, duration(row.peer_s), f"{row.ratio:.2f}")
        growth = (f"{row.time_growth:.1f}x", f"{row.memory_growth:.1f}x")
        print(layout.format(name, *times, f"{row.bytes_per_vertex:.0f}", row.allocations, *growth), flush=True)
    if options.json:
        options.json.write_text(json.dumps(rows, indent=2) + "\n")


if __name__ == "__main__":
    main()
