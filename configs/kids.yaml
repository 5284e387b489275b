# An illustrated maze book. Change anything, then run: puzzlebook build kids.yaml
version: 2
title: Amazing Mazes
subtitle: 36 adventures for ages 4 to 10
seed: 2026          # any number or text; another seed gives other mazes
paper: letter       # or a4, 6x9in, letter landscape, ...
ink: color          # or black, for line art to color in
bleed: true         # art runs off the page; false keeps it within a home printer's reach
belongs_to: true    # a page for the owner's name
stars: book         # one to five stars over this book's own range
certificate: true
cover:
  badges: [12 worlds, With answers]
  blurb: >
    Hop through the meadow, dive with the whales and steer a rocket between the stars.
    Twelve worlds to explore, from first trails to real puzzlers, with every answer at the back.

pages:
  - scene: [meadow, farm, ocean, easter, jungle, winter]   # a list takes turns
    count: 6
    difficulty: beginner..1.4   # a ramp: each maze a little harder than the last
    walls: trail                # paths on open ground

  - scene: [easter, ocean, meadow, dinosaurs, winter, christmas]
    shape: [rabbit, whale, mushroom, dinosaur, snowman, fir]   # pictures, with the maze inside
    title: [Big Ears, Whale Tale, Toadstool Trail, Gentle Giant, Snow Day, Tall Tree]
    difficulty: 1.5..easy

  - scene: scenes               # all twelve in turn
    count: 12
    difficulty: 1.7..2.4
    grid: [square, hex, circle, square]

  - scene: [space, castle, farm, halloween]
    shape: [rocket, castle, apple, 🎃]
    title: [Lift Off, Three Towers, Apple Picking, Trick or Treat]
    difficulty: 2.2..2.6

  - scene: [town, jungle]
    difficulty: 2.6
    weave: true
    caption: Go over and under the bridges.
    walls: pipes

  - scene: [dinosaurs, space]
    difficulty: 2.5
    grid: [hex, organic]
    algorithm: wilson           # short dead ends, where the others have long ones
    walls: trail

  - scene: [castle, winter, halloween, ocean]
    difficulty: 2.7..medium
    grid: [square, hex, octagon, circle]
    finish: center
