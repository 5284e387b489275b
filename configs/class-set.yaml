# A sheet for each pupil, with their name and a maze of their own: puzzlebook build class-set.yaml
version: 2
layout: worksheet
title: Maze of the Week
seed: 12            # change it next week for new mazes
paper: letter       # or a4

# Or name an Excel or CSV file with a "name" column: pupils: class.xlsx
pupils:
  - Ada
  - Ben
  - {name: Chloé, difficulty: medium}   # this pupil's own level; the sheets do not show it
  - {name: Dmytro, difficulty: beginner}
  - Emil
  - Fatima

pages:
  - difficulty: easy
    markers: rocket
