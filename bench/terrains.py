"""The terrain benchmarks, on Mount Fuji mirrored out to a large square."""

import json
import subprocess
from pathlib import Path

from timing import Contender, Match, Timing, time_program

FUJI = Path(__file__).resolve().parents[2] / "shared/data/terrain/fuji.png"
SIDE = 4097


def command(build: Path, job: str, side: int) -> list[str | Path]:
    FUJI.stat()
    return [build / "bench/bench/terrain", job, FUJI, str(side)]


def ours(job: str, large_side: int) -> Contender:
    return lambda build, multiple: time_program(*command(build, job, SIDE if multiple == 1 else large_side))


def martini(build: Path, _: int) -> Timing:
    samples = subprocess.run(command(build, "samples", SIDE), check=True, stdout=subprocess.PIPE).stdout
    peer: list[str | Path] = [build / "martini/bin/python", "-B", Path(__file__).with_name("time_martini.py")]
    return Timing(**json.loads(subprocess.run(peer, input=samples, check=True, stdout=subprocess.PIPE).stdout))


TERRAINS = {
    "terrain-mesh": Match(ours("mesh", 12953), "pymartini", martini, 1e-9),
    "terrain-frame": Match(ours("patches", 16385), "per vertex", ours("vertices", SIDE), 0),
}
