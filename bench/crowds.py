"""The area-of-interest benchmark: a crowd that grows at the same density."""

from timing import Contender, Match, time_program

MOVERS = 10_000


def tracker(name: str) -> Contender:
    return lambda build, multiple: time_program(build / "bench/bench/interest", name, str(MOVERS * multiple))


CROWDS = {"interest": Match(tracker("ours"), "Box2D", tracker("box2d"), 0)}
