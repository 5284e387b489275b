# A week of maths for a class in two groups. To make it: puzzlebook build maths.yaml
version: 2
title: Maths Trails
seed: 27            # change it next week for new sums
paper: letter       # or a4
names: first
answers: {layout: table}   # one row for each pupil; remove this line to see the paths drawn

# Or name an Excel or CSV file with columns "name" and "group": pupils: class.xlsx
pupils:
  - {name: Ada Okafor, group: red}
  - {name: Ada Lindqvist, group: blue}
  - {name: ليلى حداد, group: blue}
  - {name: Ben Carter, group: red}

pages:
  - title: Times Tables
    puzzle: answer-path
    groups:           # no sheet shows its group
      red: {lesson: {math: {operation: multiply, numbers: [2, 5, 10], questions: 7}}}
      blue: {lesson: {math: {operation: [multiply, divide], numbers: [6, 7, 8], questions: 9}}}

  - title: Stepping Stones
    puzzle: answer-path
    groups:
      red: {lesson: {count_by: 5, from: 5, to: 70}}
      blue: {lesson: {count_by: -7, from: 98, to: 7}}

  - title: Fractions
    puzzle: answer-path
    lesson: {math: {operation: fractions, up_to: 8, questions: 7}}

  - title: Add and Take Away
    markers: robot
    groups:
      red: {lesson: {math: {operation: [add, subtract], up_to: 20}}}
      blue: {lesson: {math: {operation: [add, subtract], up_to: 100}}}

  - title: Apple Hunt
    lesson: {collect: 🍎, between: 3..12}
    markers: mouse
