"""What each benchmark works on, at its usual size and at a multiple of it."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

type Rings = list[list[tuple[float, float]]]
type Operands = list[Rings]

OUTLINES = Path(__file__).resolve().parents[2] / "shared/data/shapes/earcut"


@dataclass(frozen=True)
class Workload:
    job: str  # As the measure program names it, or for a game the replay program.
    peer: str
    inputs: Callable[[int], list[Operands]]  # For a multiple of the size. The inputs' times and areas are summed.
    tolerance: float  # How far the areas may differ, as a share.
    area: float | None = None
    crossings: int = 0
    is_game: bool = False
    smaller: list[Operands] | None = None  # If the peer is our own job on these.


def uniform(seed: int) -> Iterator[float]:
    """splitmix64, as numbers from 0 to 1."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield ((mixed ^ mixed >> 31) >> 11) / 2**53


def outlines(*names: str) -> Callable[[int], list[Operands]]:
    def side_by_side(name: str, copies: int) -> Rings:
        rings: Rings = json.loads((OUTLINES / f"{name}.json").read_text())
        values = [value for ring in rings for point in ring for value in point]
        pitch = math.ceil(max(values) - min(values)) + 1
        shifts = [(pitch * (copy % 4), pitch * (copy // 4)) for copy in range(copies)]
        return [[(x + east, y + north) for x, y in ring] for east, north in shifts for ring in rings]

    return lambda copies: [[side_by_side(name, copies)] for name in names]


def random_rings(multiple: int) -> list[Operands]:
    """The crossings, which are the work, grow with the square of the points."""
    numbers, count = uniform(1), round(1000 * math.sqrt(multiple))
    return [[[[(800 * next(numbers), 600 * next(numbers)) for _ in range(count)]] for _ in range(2)]]


def squares(multiple: int) -> list[Operands]:
    def grid(count: int, shift: int) -> Rings:
        corners = [(30 * i + shift, 30 * j + shift) for i in range(count) for j in range(count)]
        return [[(x, y), (x + 20, y), (x + 20, y + 20), (x, y + 20)] for x, y in corners]

    count = round(128 * math.sqrt(multiple))
    return [[grid(count, 0), grid(count - 1, 15)]]


def wavy_outline(multiple: int) -> list[Operands]:
    numbers, count = uniform(4), 10_000 * multiple
    angles = [2 * math.pi * i / count for i in range(count)]
    radii = [100 + 20 * math.sin(7 * a) + 5 * math.sin(61 * a) + 0.2 * (next(numbers) - 0.5) for a in angles]
    return [[[[(r * math.cos(a), r * math.sin(a)) for a, r in zip(angles, radii, strict=True)]]]]


def plate(width: float, height: float) -> Rings:
    return [[(0, 0), (width, 0), (width, height), (0, height)]]


def wandering_stroke(multiple: int) -> list[Operands]:
    """It turns back at the plate's edges."""
    numbers, width, heading = uniform(2), 10 * multiple, 0.0
    points = [(width / 2, 1.0)]
    while len(points) < 2000 * multiple:
        x, y = points[-1]
        heading += 0.8 * (next(numbers) - 0.5)
        if not (0 < x + 0.03 * math.cos(heading) < width and 0 < y + 0.03 * math.sin(heading) < 2):
            heading += math.pi
        points.append((x + 0.03 * math.cos(heading), y + 0.03 * math.sin(heading)))
    return [[plate(width, 2), [points]]]


def scattered_dabs(multiple: int) -> list[Operands]:
    numbers, side = uniform(3), 200 * math.sqrt(multiple)
    return [[plate(side, side), [[(side * next(numbers), side * next(numbers)) for _ in range(10_000 * multiple)]]]]


def along_the_blade(multiple: int) -> list[Operands]:
    """The finger follows the blade's upper edge, about half its radius deep."""
    places = [0.5 + 0.03 * i for i in range(300)]
    return [[plate(10 * multiple, 2), [[(x, 1.85 + 0.05 * math.sin(4 * x) + 0.02 * math.sin(9 * x)) for x in places]]]]


def walls(side: int) -> list[Operands]:
    numbers, nodes = uniform(5), range(side + 1)
    at = {(i, j): (4 * i + next(numbers) - 0.5, 4 * j + next(numbers) - 0.5) for i in nodes for j in nodes}
    return [[[[at[i, j], at[end]] for i, j in at for end in ((i + 1, j), (i, j + 1)) if end in at]]]


def room_grid(multiple: int) -> list[Operands]:
    return walls(round(100 * math.sqrt(multiple)))


WORKLOADS = {
    "triangulate-small": Workload("triangulate-clean", "earcut", outlines("dude"), 1e-5),
    # These rings cross themselves, and there earcut's triangles overlap or miss a little.
    "triangulate-water": Workload(
        "triangulate", "earcut", outlines("water", "water-huge", "water-huge2", "water-huge3"), 1e-2
    ),
    "boolean-random": Workload("intersect", "Clipper", random_rings, 1e-5, area=339_008.4, crossings=471_000),
    "boolean-squares": Workload("union", "Clipper", squares, 0, area=11_392_300, crossings=8 * 127**2),
    "offset-deep": Workload("shrink", "GEOS", wavy_outline, 1e-4, area=25_768),
    "curve-fit": Workload("fit", "fit-curve", wavy_outline, 1e-3),
    "carve-stroke": Workload("stroke", "Clipper", wandering_stroke, 1e-4, is_game=True),
    "carve-scatter": Workload("scatter", "Clipper", scattered_dabs, 1e-4, area=32_979, is_game=True),
    "carve-frame": Workload("blade", "whole", along_the_blade, 5e-3, is_game=True),
    "rooms-grid": Workload("rooms", "GEOS", room_grid, 1e-6),
    "plan-edit": Workload("move-wall", "100 rooms", room_grid, 0.02, smaller=walls(10)),
    "plan-edit-mesh": Workload("move-and-mesh", "100 rooms", room_grid, 0.02, smaller=walls(10)),
}
