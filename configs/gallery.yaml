# One of everything: grids, walls, weaves, loops, openings, markers and shapes.
version: 2
title: Maze Gallery
subtitle: One of everything
seed: 3
contents: true
stars: false

defaults:
  difficulty: 2.6

pages:
  - chapter: Grids
  - grid: &grids [square, hex, triangle, circle, octagon, organic]
    title: *grids

  - chapter: Walls
  - grid: [square, hex, circle]
    title: Pipes
    walls: pipes
    markers: themes
  - grid: [square, triangle]
    title: Trail
    walls: trail
    difficulty: 1.8
    markers: themes
  - grid: [square, circle]
    title: Sketch
    walls: sketch
    markers: themes
  - title: Width and color
    walls: {width: 6pt, color: teal}

  - chapter: Weaves and loops
  - title: Weave
    weave: true
    algorithm: backtracker
  - title: Woven pipes
    weave: true
    algorithm: backtracker
    walls: {style: pipes}
  - title: Loops
    grid: [square, hex]
    loops: 40

  - chapter: Openings and markers
  - {title: Left to right, start: left, finish: right, markers: dots}
  - {title: Corner to corner, start: top-left, finish: bottom-right, markers: gaps}
  - {title: To the center, grid: [circle, square], finish: center, markers: [dragon, arrows]}
  - {title: From the center, grid: hex, start: center, finish: any, markers: bee}
  - {title: Your own pictures, start: any, finish: any, markers: {start: 🦊, finish: 🍇}}
  - {title: No markers, caption: Pick any two points., markers: none}

  - chapter: Hidden pictures
  - {title: A picture, reveal: rabbit, difficulty: none}
  - {title: A picture colored in, reveal: rabbit, difficulty: none, show_solution: true}
  - {title: A word, reveal: {text: HI}, difficulty: none}
  - {title: A word colored in, reveal: {text: HI}, difficulty: none, show_solution: true}

  - chapter: Shapes
  - {title: A word, shape: {text: HELLO}}
  - {title: Any emoji, shape: 🐓}
  - {title: Trails in a shape, shape: mushroom, walls: trail, difficulty: easy}
  - {title: A shape on any grid, shape: [heart, fish], grid: [square, hex], difficulty: none}
  - per_page: 4
    difficulty: 1.3
    markers: dots
    shape: &shapes [heart, star, circle, triangle, hexagon, diamond, airplane, anchor, apple, balloon,
            bell, bone, boot, butterfly, candy, car, carrot, castle, cat,
            dinosaur, dress, drop, duck, egg, fir, fish, guitar, hammer, hat, house,
            leaf, lightning, moon, mouse, mushroom, music, pear, rabbit,
            rocket, shield, ship, snowman, sun, t-shirt, tooth, tree, trophy, truck,
            umbrella, whale]
    title: *shapes
