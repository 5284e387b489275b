"""Lessons: what is written in and under a maze so that its route teaches something."""
