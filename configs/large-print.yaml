# A large-print puzzle book for adults, in black ink for Amazon KDP.
version: 2
title: Puzzles for a Quiet Hour
subtitle: Word searches, sudoku, crosswords and mazes
author: Your Name
seed: 1
printer: kdp
paper: 8.5x11in
text_size: 16pt   # nothing in the book is smaller, not even in the answers
copyright: Copyright © Your Name. All rights reserved.
contents: true
instructions: true
cover:
  style: classic
  badges: [Large print]
  blurb: One puzzle to a page, in type that is easy on the eye, with every answer at the back.
pages:
  - chapter: Word Searches
  - puzzle: word-search
    difficulty: easy..hard
    count: 12
  - {puzzle: word-search, word_list: garden, difficulty: medium, message: Stop and smell the lilac}

  - chapter: Sudoku
  - {puzzle: sudoku, difficulty: beginner..expert, count: 12}

  - chapter: Crosswords
  - {puzzle: crossword, difficulty: medium, count: 5}
  - puzzle: crossword
    title: In the Kitchen
    difficulty: medium
    word_list:
      apron: It keeps flour off your clothes
      basil: The herb in pesto
      kettle: It boils water for tea
      ladle: A deep spoon for soup
      oven: Where bread is baked
      pantry: A small room for food
      recipe: A cook's instructions
      sieve: It takes lumps out of flour
      whisk: It beats eggs
      yeast: It makes dough rise

  - chapter: Mazes and Dots
  - mix:
      - {difficulty: easy..medium, count: 4}
      - {puzzle: dot-to-dot, shape: [🦢, 🐈, 🐘, 🦉], difficulty: medium}
