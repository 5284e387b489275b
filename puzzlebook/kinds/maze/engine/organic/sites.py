"""Scattering the cells' sites evenly over a terrain.

They start out in rings that follow the outline, so that corridors flow with the shape.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise, product

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.organic.spots import centroid, gap, is_on, squared_gap
from puzzlebook.kinds.maze.engine.organic.terrain import Terrain
from puzzlebook.kinds.shared.contours import STEPS, Contour, Spot, contours

# In hundredths of a grid unit.
RING_DEPTH = 150
RING_SPACING = 145  # between the sites of one ring
NEAREST_IN_RING = 112  # to any site already placed
NEAREST_ON_BRIDGE = 100  # the same for a bridge's site
NEAREST_IN_GAP = 125  # the same for a site that fills a gap between rings
NEAREST_IN_THIN_PART = 135
SAMPLE_SPACING = 32  # between the spots that stand for a cell's area
BIN = 170  # a spot looks for sites in its own bin and the eight round it

RELAXATIONS = 2


def scatter(terrain: Terrain, rng: Rng) -> list[Spot]:
    """Sites all over the terrain, and fixed ones on its bridges, relaxed by Lloyd's method."""
    samples = _samples(terrain.body, terrain)
    placed = _PlacedSites(terrain)
    for spot in terrain.bridges:
        placed.offer(spot, NEAREST_ON_BRIDGE)
    fixed = len(placed.sites)
    for ring in _rings(terrain):
        for spot in _spaced_along(ring, terrain.steps(RING_SPACING), rng):
            placed.offer(spot, NEAREST_IN_RING)
    for spot in rng.shuffled(spot for spot in samples if is_on(terrain.core, spot)):
        placed.offer(spot, NEAREST_IN_GAP)
    sites, bins = placed.sites, _binned(samples, terrain.steps(BIN))
    for _ in range(RELAXATIONS):
        clusters = _nearest_samples(sites, bins, terrain.steps(BIN))[fixed:]
        middles = (_middle(cluster, terrain) for cluster in clusters if cluster)
        sites = list(dict.fromkeys([*sites[:fixed], *filter(None, middles)]))
    return sites


def thin_part_sites(sites: list[Spot], terrain: Terrain) -> list[Spot]:
    """Sites that become no cells, but keep the others' borders from running down a thin part."""
    placed = _PlacedSites(terrain)
    for site in sites:
        placed.offer(site, nearest=0)
    for spot in _samples(terrain.ink, terrain):
        if not is_on(terrain.body, spot):
            placed.offer(spot, NEAREST_IN_THIN_PART)
    return placed.sites[len(sites) :]


class _PlacedSites:
    def __init__(self, terrain: Terrain) -> None:
        self.sites: list[Spot] = []
        self._terrain, self._side = terrain, terrain.steps(BIN)
        self._near: dict[Spot, list[Spot]] = defaultdict(list)  # by bin

    def offer(self, spot: Spot, nearest: int) -> None:
        """Take the spot as a site, unless another is nearer than so many hundredths."""
        column, row = spot[0] // self._side, spot[1] // self._side
        least = self._terrain.steps(nearest)
        if all(squared_gap(spot, site) >= least * least for site in self._near[column, row]):
            self.sites.append(spot)
            for dx, dy in product((-1, 0, 1), repeat=2):
                self._near[column + dx, row + dy].append(spot)


def _rings(terrain: Terrain) -> Iterator[Contour]:
    """Lines at even depths within the body, from the outermost."""
    inner, depth, shrunk_by = terrain.body, terrain.steps(RING_DEPTH) // 2, 0
    while (inner := inner.shrunk(depth // STEPS - shrunk_by)).bits:
        yield from contours(inner, stride=2)
        depth, shrunk_by = depth + terrain.steps(RING_DEPTH), depth // STEPS


def _spaced_along(ring: Contour, spacing: int, rng: Rng) -> list[Spot]:
    """Spots at even distances round a ring, from a random place on it."""
    first = rng.below(len(ring))
    ring = ring[first:] + ring[: first + 1]
    reached = list(accumulate((gap(a, b) for a, b in pairwise(ring)), initial=0))
    count = max(1, (reached[-1] + spacing // 2) // spacing)
    return [ring[bisect_left(reached, reached[-1] * index // count)] for index in range(count)]


def _samples(ink: Bitmap, terrain: Terrain) -> list[Spot]:
    """Spots on a lattice all over the ink, with every other row shifted."""
    spacing = terrain.steps(SAMPLE_SPACING)
    lattice = (
        (x, y)
        for row, y in enumerate(range(0, ink.height * STEPS, spacing))
        for x in range(row % 2 * spacing // 2, ink.width * STEPS, spacing)
    )
    return [spot for spot in lattice if is_on(ink, spot)]


def _middle(cluster: list[Spot], terrain: Terrain) -> Spot | None:
    """The centroid or, if that is too near the outline, the nearest sample that is not."""
    middle = centroid(cluster)
    if is_on(terrain.core, middle):
        return middle
    allowed = (spot for spot in cluster if is_on(terrain.core, spot))
    return min(allowed, key=lambda spot: squared_gap(spot, middle), default=None)


def _binned(spots: list[Spot], side: int) -> dict[Spot, list[Spot]]:
    bins = defaultdict(list)
    for x, y in spots:
        bins[x // side, y // side].append((x, y))
    return bins


def _nearest_samples(
    sites: list[Spot], bins: dict[Spot, list[Spot]], side: int
) -> list[list[Spot]]:
    """For each site, the samples that are nearer to it than to any other."""
    clusters: list[list[Spot]] = [[] for _ in sites]
    near: dict[Spot, list[tuple[int, int, list[Spot]]]] = defaultdict(list)
    for (x, y), cluster in zip(sites, clusters, strict=True):
        for dx, dy in product((-1, 0, 1), repeat=2):
            near[x // side + dx, y // side + dy].append((x, y, cluster))
    for place, samples in bins.items():
        rivals = near[place]
        if not rivals:
            continue
        for x, y in samples:
            gaps = [(x - a) * (x - a) + (y - b) * (y - b) for a, b, _ in rivals]
            rivals[gaps.index(min(gaps))][2].append((x, y))
    return clusters
