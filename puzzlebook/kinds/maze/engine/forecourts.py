"""The free space that an opening needs outside it, for its marker."""

from puzzlebook.core.geometry import distance, step
from puzzlebook.kinds.maze.engine.grid import Door, Grid

# The space that is kept free of walls outside a door: a lane, and a disc for a picture.
LANE = 0.45  # corridors to either side of the way out
LANE_START = 0.3  # corridors out from the door
PICTURE_RADIUS = 0.07  # as a share of the maze's longer side
PICTURE_DISTANCE = 1.6  # from the door to the disc's centre, in radii


def is_clear_outside(grid: Grid, door: Door) -> bool:
    """Whether a lane leads straight out from the door, with space in it for a picture."""
    radius = PICTURE_RADIUS * max(grid.box.width, grid.box.height)
    picture = step(door.point, door.heading, PICTURE_DISTANCE * radius)
    (x, y), (dx, dy) = door
    for point in grid.outline:
        ahead = (point[0] - x) * dx + (point[1] - y) * dy
        if ahead > 0:
            aside = abs((point[1] - y) * dx - (point[0] - x) * dy)
            in_lane = ahead > LANE_START and aside < LANE
            if in_lane or distance(point, picture) < radius:
                return False
    return True
