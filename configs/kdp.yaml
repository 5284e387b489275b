# A complete 100-maze paperback for Amazon KDP, with chapters and a cover.
# Build it, then prove it: puzzlebook build kdp.yaml, and puzzlebook check with the same name.
version: 2
title: The Big Book of Mazes
subtitle: 100 puzzles from easy to expert
author: Your Name
seed: 4711          # keep it once the book is published; give each volume its own

printer: kdp        # or lulu, or ingramspark
paper: 8.5x11in
stock: white

copyright: |
  Copyright © 2026 Your Name. All rights reserved.
  Pages may be copied for use in one home or classroom.
belongs_to: true
contents: true
instructions: true
certificate: true

cover:
  color: "#0d66bf"
  blurb: >
    Help the mouse to the cheese, steer a rocket between the stars and race to the heart of
    the labyrinth. One hundred mazes in four chapters grow from a gentle warm-up to a real
    test, with circles, honeycombs, pictures and bridges on the way. Every answer is at the back.

defaults:
  markers: themes

pages:
  - chapter: Warm-up
    text: Wide paths and short trips. Sharpen your pencil!
  - count: 25
    difficulty: 1.5..2.4
    grid: [square, hex, square, circle]

  - chapter: Picture mazes
    text: Can you name each shape before you solve it?
  - difficulty: 2.5..3.2
    shape: [heart, star, apple, rabbit, car, mushroom, house, moon, bell, t-shirt, fish, cat,
            fir, duck, rocket, butterfly, snowman, whale, truck, castle, umbrella, dinosaur,
            airplane, trophy, anchor]

  - chapter: Twists and tunnels
    text: Where two paths cross, one goes under the other. You cannot turn there.
  - count: 10
    difficulty: 3..3.4
    grid: [square, hex, circle]
    walls: {style: pipes}
  - count: 15
    difficulty: 3.2..3.9
    weave: true
    walls: {style: pipes}

  - chapter: The labyrinth
    text: Only the patient reach the end.
  - count: 20
    difficulty: hard..4.8
    grid: [square, circle, hex, triangle]
  - count: 5
    difficulty: expert
    grid: [circle, square]
    algorithm: growing-tree   # another texture: see the manual's page on algorithms
    finish: center
