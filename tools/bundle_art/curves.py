"""Cubic curves through chains of points."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from puzzlebook.canvas.marks import Path, Pen

BLUR = 2.5  # points of a chain, to take out the pixels' staircase
TOLERANCE = 0.05  # units by which a curve may miss a point
FEWEST_POINTS = 6  # for a curve; fewer get a straight line
REFITS = 6
TANGENT_REACH = 5  # points to either side of a joint, that give its direction
CORNER = 0.8  # the cosine of the turn over that reach, below which a joint is a corner


def fitted_path(chains: list[np.ndarray]) -> Path:
    pen = Pen()
    for chain in chains:
        points = gaussian_filter1d(chain, BLUR, axis=0, mode="nearest")
        points[0], points[-1] = chain[0], chain[-1]
        pen.add("M", tuple(points[0]))
        _add_curves(pen, points)
    return pen.path()


def _add_curves(pen: Pen, points: np.ndarray) -> None:
    if len(points) < FEWEST_POINTS:
        pen.add("L", tuple(points[-1]))
        return
    handles, misses = _best_curve(points)
    if misses.max() <= TOLERANCE:
        pen.add("C", *map(tuple, handles), tuple(points[-1]))
        return
    joint = _joint(points, misses)
    _add_curves(pen, points[: joint + 1])
    _add_curves(pen, points[joint:])


def _joint(points: np.ndarray, misses: np.ndarray) -> int:
    """Where to cut: at the sharpest corner, or else where the curve misses most."""
    steps = points[TANGENT_REACH:] - points[:-TANGENT_REACH]
    steps /= np.linalg.norm(steps, axis=1, keepdims=True) + np.finfo(float).eps
    cosines = (steps[:-TANGENT_REACH] * steps[TANGENT_REACH:]).sum(axis=1)
    if len(cosines) and cosines.min() < CORNER:
        return int(cosines.argmin()) + TANGENT_REACH
    return int(np.clip(misses.argmax(), len(points) // 4, len(points) * 3 // 4))


def _best_curve(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two handles of the nearest curve by least squares, and its distance from each point."""
    along = np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]
    t = along / along[-1]
    for _ in range(REFITS):
        s = 1 - t
        weights = np.c_[s**3, 3 * s * s * t, 3 * s * t * t, t**3]
        ends = weights[:, [0, 3]] @ points[[0, -1]]
        handles = np.linalg.lstsq(weights[:, 1:3], points - ends, rcond=None)[0]
        controls = np.array([points[0], *handles, points[-1]])
        misses = weights @ controls - points
        speed = 3 * np.c_[s * s, 2 * s * t, t * t] @ np.diff(controls, axis=0)
        squared_speed = (speed * speed).sum(axis=1) + np.finfo(float).eps
        t = np.clip(t - (misses * speed).sum(axis=1) / squared_speed, 0, 1)
    return handles, np.linalg.norm(misses, axis=1)
