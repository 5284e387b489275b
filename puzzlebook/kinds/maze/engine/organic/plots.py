"""Which sites become cells, which borders have doors, and who gets the ground left over."""

from collections import defaultdict
from dataclasses import dataclass

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.organic.clipping import Shore
from puzzlebook.kinds.maze.engine.organic.spots import gap, is_on, part_way
from puzzlebook.kinds.maze.engine.organic.terrain import Terrain
from puzzlebook.kinds.maze.engine.organic.voronoi import Border
from puzzlebook.kinds.shared.contours import Spot

NARROWEST_DOOR = 72  # hundredths of a grid unit
LANE_CHECKS = 6  # along the way from a site to a door


@dataclass(frozen=True)
class Plots:
    """The ground shared out among cells, which all reach each other through doors."""

    sites: list[Spot]  # by cell
    doors: list[Border]
    fences: list[Border]  # the borders that can never be opened
    shores: list[Shore]
    cut_off: list[Spot]  # the sites of the largest group that no door leads to


def plots_of(
    sites: list[Spot], borders: list[Border], shores: list[Shore], terrain: Terrain
) -> Plots:
    """The largest group of sites that doors join. They take over the ground that they touch."""
    doors = [border for border in borders if _has_door(border, sites, terrain)]
    largest, *others = _groups(len(sites), doors)
    kept = {site: cell for cell, site in enumerate(largest)}
    doors = [door for door in doors if door.left in kept]
    patches = _Patches(borders, shores)
    patches.share_out(doors, kept)

    def renumbered(border: Border) -> Border:
        left, right = (patches.cell_at(site, border.start) for site in (border.left, border.right))
        return border._replace(left=left, right=right)

    with_doors = set(doors)
    fences = (renumbered(border) for border in borders if border not in with_doors)
    return Plots(
        sites=[sites[site] for site in kept],
        doors=list(map(renumbered, doors)),
        fences=[fence for fence in fences if fence.left != fence.right],
        shores=[Shore(spots, patches.cell_at(site, spots[0])) for spots, site in shores],
        cut_off=[sites[site] for site in next(iter(others), ())],
    )


def is_open_way(site: Spot, target: Spot, terrain: Terrain) -> bool:
    """Whether a pencil can go straight from one to the other, clear of the outline."""
    checks = (part_way(site, target, i, LANE_CHECKS) for i in range(1, LANE_CHECKS + 1))
    return all(is_on(terrain.lanes, spot) for spot in checks)


def _has_door(border: Border, sites: list[Spot], terrain: Terrain) -> bool:
    start, end, left, right = border
    if max(left, right) >= len(sites):  # a site of a thin part
        return False
    narrowest = terrain.steps(NARROWEST_DOOR)
    if gap(start, end) < narrowest:
        return False
    # The way leads through the border's middle, or else straight from site to site.
    ways = [part_way(start, end)]
    straight = part_way(sites[left], sites[right])
    if all(narrowest // 2 <= gap(straight, jamb) < gap(start, end) for jamb in (start, end)):
        ways.append(straight)
    return any(all(is_open_way(sites[s], way, terrain) for s in (left, right)) for way in ways)


def _groups(count: int, doors: list[Border]) -> list[list[int]]:
    """The sites in the groups that the doors join, the largest first."""
    joined = DisjointSets(count)
    for door in doors:
        joined.join(door.left, door.right)
    groups = defaultdict(list)
    for site in range(count):
        groups[joined.find(site)].append(site)
    return sorted(groups.values(), key=len, reverse=True)


class _Patches:
    """The connected pieces of the sites' areas, since an outline may cut an area in several.

    A piece is known by its site and any one of its corners.
    """

    def __init__(self, borders: list[Border], shores: list[Shore]) -> None:
        sides = [(site, b.start, b.end) for b in borders for site in (b.left, b.right)]
        sides += [(site, spots[0], spots[-1]) for spots, site in shores]
        corners = dict.fromkeys((site, spot) for site, *ends in sides for spot in ends)
        self._borders = borders
        self._numbers = {corner: number for number, corner in enumerate(corners)}
        self._pieces = DisjointSets(len(corners))
        self._cells: dict[int, int] = {}  # by piece
        for site, start, end in sides:
            self._pieces.join(self._numbers[site, start], self._numbers[site, end])

    def share_out(self, doors: list[Border], cells: dict[int, int]) -> None:
        """Give a piece with a door to its site's cell, and join each other to a neighbour."""
        for start, _, *sites in doors:
            self._cells |= {self._piece(site, start): cells[site] for site in sites}
        longest_first = sorted(self._borders, key=lambda b: gap(b.start, b.end), reverse=True)
        for start, _, left, right in longest_first:
            a, b = self._piece(left, start), self._piece(right, start)
            if a not in self._cells:
                self._pieces.join(a, b)
            elif b not in self._cells:
                self._pieces.join(b, a)

    def cell_at(self, site: int, corner: Spot) -> int:
        return self._cells.get(self._piece(site, corner), OUTSIDE)

    def _piece(self, site: int, corner: Spot) -> int:
        return self._pieces.find(self._numbers[site, corner])
