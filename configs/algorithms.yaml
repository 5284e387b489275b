# Every algorithm and strategy side by side, each with its solution.
version: 2
title: Maze Algorithms
subtitle: One grid, carved seventeen ways
seed: 1
answers: false

defaults:
  size: 18x18
  per_page: 4
  markers: gaps
  show_solution: true

pages:
  - algorithm: [wilson, aldous-broder, kruskal, prim,
                backtracker, hunt-and-kill, division, eller,
                sidewinder, binary-tree, growing-tree, growing-tree,
                growing-tree, growing-tree, growing-tree, growing-tree]
    title: [wilson, aldous-broder, kruskal, prim,
            backtracker, hunt-and-kill, division, eller,
            sidewinder, binary-tree, growing-tree, growing-tree,
            growing-tree, growing-tree, growing-tree, growing-tree]
    caption:
      - Every maze is equally likely.
      - As fair as Wilson's, but slower.
      - Many short dead ends.
      - Kruskal's texture, grown from one cell.
      - Long winding corridors.
      - Long corridors, few dead ends.
      - Rooms within rooms.
      - Made one row at a time.
      - The top row is one corridor.
      - Every way leads up or left.

  - algorithm: winding
    title: winding
    caption: The route is laid first, to suit the level.
    difficulty: hard
    per_page: 1

# The growing tree's strategies, by the number of the maze.
changes:
  11: {caption: "The default: newest 90, random 10."}
  12: {strategy: {newest: 50, oldest: 50}, caption: "newest 50, oldest 50: corridors and bushes."}
  13: {strategy: newest, caption: "newest: the backtracker."}
  14: {strategy: random, caption: "random: short branches all round."}
  15: {strategy: oldest, caption: "oldest: combs, solved at a glance."}
  16: {strategy: middle, caption: "middle: long straight runs."}
