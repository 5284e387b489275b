# A children's activity book in color, with every kind of puzzle.
version: 2
title: My Big Activity Book
subtitle: Mazes, word searches, dot-to-dots, sudoku and crosswords
author: Your Name
seed: 1
ink: color
bleed: true
belongs_to: true
contents: true
instructions: true
certificate: true
cover:
  badges: [Ages 5 to 8]
  blurb: Meet the dinosaurs, help out on the farm, dive in the ocean and fly into space.
  samples: [2, 3, 5]
pages:
  - chapter: Dinosaur Valley
  - scene: dinosaurs
    difficulty: beginner
    mix:   # one of each in turn, until all are used
      - {count: 2, walls: trail}
      - {puzzle: dot-to-dot, shape: [🦕, 🦖], dots: 30}
      - {puzzle: word-search, word_list: dinosaurs}
      - {puzzle: sudoku, symbols: [🦕, 🌴, 🥚, 🌋]}
      - puzzle: crossword
        word_list: {egg: 🥚, bone: 🦴, leaf: 🍁, volcano: 🌋, tooth: 🦷, tree: 🌳}

  - chapter: Down on the Farm
  - scene: farm
    difficulty: easy
    mix:
      - {shape: [apple, 🐷]}
      - {puzzle: dot-to-dot, shape: [🦆, 🏠], labels: [numbers, letters]}
      - {puzzle: word-search, word_list: farm}
      - {puzzle: sudoku, symbols: [🐄, 🐖, 🐓, 🐑]}
      - puzzle: crossword
        word_list: {horse: 🐎, sheep: 🐑, tractor: 🚜, carrot: 🥕, duck: 🦆, goat: 🐐, corn: 🌽, pig: 🐖}

  - chapter: Under the Sea
  - scene: ocean
    difficulty: easy
    mix:
      - {shape: [whale, fish]}
      - {puzzle: dot-to-dot, shape: [🐬, 🐢], dots: 35, labels: [numbers, 2]}
      - {puzzle: word-search, word_list: ocean, shape: heart, message: I love the sea}
      - {puzzle: sudoku, size: 6}
      - {puzzle: crossword, word_list: ocean}   # with no clues, it is a fill-in

  - chapter: Off into Space
  - scene: space
    difficulty: medium
    mix:
      - {count: 2}
      - {puzzle: dot-to-dot, shape: 🚀}
      - {puzzle: word-search, word_list: space, count: 2}
      - {puzzle: sudoku, size: 6}
      - puzzle: crossword
        word_list:
          astronaut: Someone whose job is in space
          comet: A ball of ice with a long tail
          crater: The hole where a meteor has landed
          Earth: The planet that we live on
          Mars: The red planet
          moon: It goes round the Earth once a month
          rocket: It blasts off from a launch pad
          Saturn: The planet with the brightest rings
          telescope: It makes faraway things look near
