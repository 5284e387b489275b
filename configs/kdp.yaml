# A complete 100-maze paperback for Amazon KDP, in black ink, with scenes to color in.
# Build it, then prove it: puzzlebook build kdp.yaml, and puzzlebook check with the same name.
version: 2
title: The Big Book of Mazes
subtitle: 100 puzzles from easy to expert
author: Your Name
seed: 4711          # keep it once the book is published; give each volume its own

printer: kdp        # or lulu, or ingramspark
paper: 8.5x11in
stock: white        # or premium-color, which prints the scenes in color

copyright: |
  Copyright © 2026 Your Name. All rights reserved.
  Pages may be copied for use in one home or classroom.
belongs_to: true
contents: true
instructions: true
certificate: true

cover:
  badges: [Color every page]
  volume: 1
  blurb: >
    Lead a T. rex to her eggs, steer a rocket between the stars and race to the heart of
    the castle. One hundred mazes in five chapters grow from a gentle warm-up to a real
    test, and every page is a picture to color in. The answers are at the back.

pages:
  - chapter: Warm-up
    text: Wide paths and short trips. Sharpen your pencil!
  - scene: [dinosaurs, meadow, farm, jungle]
    count: 8
    difficulty: 1.2..1.8
    walls: trail
  - scene: [ocean, town, winter, easter]
    count: 12
    difficulty: 1.6..2.4
    grid: [square, hex, square, circle]

  - chapter: Picture mazes
    text: Can you name each shape before you solve it?
  - difficulty: 2.2..3
    shape: [🐠, apple, rabbit, car, mushroom, house, 🎃, bell, 🐙, cat,
            fir, duck, rocket, 🐢, snowman, truck, castle, whale, dinosaur, moon]
    scene: [ocean, farm, easter, town, meadow, town, halloween, christmas, ocean, farm,
            christmas, easter, space, jungle, winter, town, castle, ocean, dinosaurs, space]

  - chapter: Twists and tunnels
    text: Where two paths cross, one goes under the other. You cannot turn there.
  - scene: [jungle, town, christmas, farm, halloween]
    count: 10
    difficulty: 2.6..3
    grid: [square, hex, circle]
    walls: pipes
  - scene: [town, meadow, ocean, winter, dinosaurs]
    count: 10
    difficulty: 3..3.6
    weave: true
    caption: Go over and under the bridges.
    walls: pipes

  - chapter: Far from home
    text: Longer trips, through every world in the book.
  - scene: [space, winter, jungle, ocean, dinosaurs]
    count: 20
    difficulty: 3.2..hard
    grid: [circle, square, hex, organic]

  - chapter: The labyrinth
    text: Only the patient reach the end.
  - scene: [castle, halloween, space]
    count: 15
    difficulty: hard..4.8
    grid: [square, circle, hex, triangle]
  - scene: castle
    count: 5
    difficulty: expert
    grid: [circle, square]
    algorithm: growing-tree   # another texture: see the manual's page on algorithms
    finish: center
