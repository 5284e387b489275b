# A first maze book. Change anything, then run: puzzlebook build kids.yaml
version: 2
title: Amazing Mazes
subtitle: 36 puzzles for ages 4 to 10
seed: 2026          # any number or text; another seed gives other mazes
paper: letter       # or a4, 6x9in, letter landscape, ...
belongs_to: true    # a page for the owner's name
certificate: true

defaults:
  markers: themes   # mouse and cheese, bee and flower, rocket and planet, ...

pages:
  - count: 8
    difficulty: beginner..1.5   # a ramp: each maze a little harder than the last
    walls: trail                # paths on open ground

  - count: 8
    difficulty: 1.6..easy
    grid: [hex, square, circle, square]   # a list takes turns

  - difficulty: 2.1..2.3
    shape: [fish, butterfly, dinosaur, castle]

  - count: 4
    difficulty: 2.3..2.5
    grid: [organic, hex, triangle, circle]
    algorithm: wilson   # short dead ends, where the others have long ones
    walls: pipes

  - difficulty: 2.5..2.7
    shape: [rabbit, car, mushroom, apple, house, moon]
    markers: [rabbit, car, snail, horse, dog, rocket]

  - count: 2
    difficulty: 2.8
    weave: true     # paths cross over and under
    walls: {style: pipes}
    markers: [owl, turtle]

  - difficulty: 2.9..medium
    grid: [hex, octagon, square, circle]
    finish: center
    markers: [key, princess, bear, dragon]

answers:
  per_page: 4
