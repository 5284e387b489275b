# Mazes that teach: spelling, counting and a quiz. To make them: puzzlebook build lessons.yaml
version: 2
layout: worksheet
title: Learning Mazes
seed: 13
paper: letter       # or a4

pages:
  - lesson: {spell: BUTTERFLY}
    markers: butterfly

  - lesson: {count_by: 5}
    grid: hex
    markers: bee

  - lesson: {collect: 🍬, between: 3..12}
    grid: circle
    markers: ghost

  - markers: robot
    lesson:
      quiz:
        - {ask: 7 × 8, answer: 56, wrong: [54, 63]}
        - {ask: 6 × 7, answer: 42, wrong: [36, 48]}
        - {ask: 9 × 4, answer: 36, wrong: [32, 45]}
        - {ask: 8 × 8, answer: 64, wrong: [62, 72]}

  # A week's words, four to a sheet.
  - per_page: 4
    lesson: {spell: [rain, cloud, moon, star], clue: [🌧, ☁, 🌙, ⭐]}
