"""The geometry against a slow oracle in fractions, on a grid so coarse that lines graze ends, joints and walls."""

from fractions import Fraction
from itertools import pairwise, product

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from turnlog.engine import Wall
from turnlog.engine.model.ground import Ground
from turnlog.engine.space import planner, ways
from turnlog.engine.space.segments import is_steep, segments_of
from turnlog.engine.space.terrain import Terrain
from turnlog.events.ground import Built

quickly = settings(max_examples=150, phases=[Phase.generate])
halves = st.integers(0, 12).map(lambda n: 50 * n)
points, spots = st.tuples(halves, halves), st.tuples(st.integers(0, 6), st.integers(0, 6))
kinds = st.sampled_from(["wall", "wall", "door", "window", "low", "curtain"])
lines = st.lists(points, min_size=2, max_size=3, unique=True)
walls = st.lists(st.tuples(lines, kinds), min_size=1, max_size=9).map(
    lambda found: [Wall(str(n), tuple(cm), kind=kind) for n, (cm, kind) in enumerate(found)]
)
OPAQUE, BARRING = ("wall", "door", "curtain"), ("wall", "door", "window")


def built(walls):
    return Ground().after(Built(walls=tuple(walls)))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def lies_on(point, a, b):
    return turn(a, b, point) == 0 and min(a, b) <= point <= max(a, b)


def meet(p, q, a, b):
    if turn(p, q, a) * turn(p, q, b) < 0 and turn(a, b, p) * turn(a, b, q) < 0:
        return True
    return lies_on(a, p, q) or lies_on(b, p, q) or lies_on(p, a, b) or lies_on(q, a, b)


def stopped(walls, kinds, p, q):
    return any(meet(p, q, a, b) for each in walls if each.kind in kinds for a, b in pairwise(each.cm))


def cm(spot):
    return 100 * spot[0], 100 * spot[1]


@quickly
@given(walls, spots)
def test_a_line_is_stopped_by_just_what_it_touches(walls, here):
    terrain = Terrain.of(built(walls))
    for there in product(range(7), repeat=2):
        assert terrain.is_clear(here, there) != stopped(walls, OPAQUE, cm(here), cm(there))
        assert terrain.is_barred(here, there) == stopped(walls, BARRING, cm(here), cm(there))


@quickly
@given(walls, spots)
def test_the_view_holds_just_the_points_and_the_stretches_of_wall_to_which_the_line_is_clear(walls, here):
    terrain, eye = Terrain.of(built(walls)), cm(here)
    if terrain.under(here):
        return
    vista = terrain.vista(here)
    for x, y in product(range(7, 600, 97), range(3, 600, 101)):
        assert vista.holds((x, y)) != stopped(walls, OPAQUE, eye, (x, y))
    seen = dict(vista.seen)
    for part in (each for wall in walls for each in segments_of(wall) if turn(each[:2], each[2:4], eye)):
        for share in (Fraction(n, 1009) for n in (101, 499, 907)):
            point = part.ax + (part.bx - part.ax) * share, part.ay + (part.by - part.ay) * share
            short = [start + (end - start) * Fraction(999_999, 10**6) for start, end in zip(eye, point, strict=True)]
            along, spans = point[is_steep(part.course()[0])], seen.get(part, ())
            if stopped(walls, OPAQUE, eye, tuple(short)):
                assert not any(low + 1 < along < high - 1 for low, high in spans)
            else:
                assert any(low <= along <= high for low, high in spans)


@quickly
@given(walls, spots, spots)
def test_a_planned_way_is_legal_and_is_found_wherever_single_steps_lead(walls, start, goal):
    ground = built(walls)
    terrain, reached, fresh = Terrain.of(ground), {start}, [start]
    if terrain.under(start) or terrain.under(goal) or start == goal:
        return
    for x, y in fresh:
        for step in product(range(max(-1, x - 1), min(8, x + 2)), range(max(-1, y - 1), min(8, y + 2))):
            if step not in reached and not terrain.under(step) and not terrain.is_barred((x, y), step):
                reached.add(step)
                fresh.append(step)
    corners = planner.plan(ground, start, goal, 300)
    assert corners or goal not in reached
    assert not any(stopped(walls, BARRING, cm(a), cm(b)) for a, b in pairwise(corners))
    if corners:
        trail = ways.trail(ground, ways.measured(ground, corners))
        assert (trail.spots[-1], trail.denied) == (goal, None)


@quickly
@given(st.lists(points, min_size=3, max_size=6, unique=True), st.lists(spots, min_size=2, max_size=5))
def test_no_move_leaves_a_sealed_room(corners, way):
    def is_inside(spot):
        return sum(meet(cm(spot), (10_007, 90_001), a, b) for a, b in pairwise(ring)) % 2

    ring = (*corners, corners[0])
    ground = built([Wall("room", ring)])
    if not Terrain.of(ground).under(way[0]):
        assert len({is_inside(spot) for spot in ways.trail(ground, ways.Way(tuple(way), 0)).spots}) == 1
