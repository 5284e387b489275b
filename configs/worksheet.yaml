# Two sheets for the photocopier, and their key. To make them: puzzlebook build worksheet.yaml
version: 2
layout: worksheet   # Name and Date lines on each sheet
title: Friday Mazes
seed: 11            # another seed gives other mazes
paper: letter       # or a4

pages:
  - count: 4
    per_page: 4
    difficulty: easy
    grid: [square, circle, hex, square]
    markers: themes   # a new hero and goal for each
  - difficulty: medium
    scene: meadow
