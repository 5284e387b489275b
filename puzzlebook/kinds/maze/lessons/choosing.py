"""From a lesson's keys to the lesson of a maze. It is imported only by a book that has one."""

from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.maze.engine.tilings import Tiling
from puzzlebook.kinds.maze.lessons.collect import CollectLesson
from puzzlebook.kinds.maze.lessons.count_by import CountByLesson
from puzzlebook.kinds.maze.lessons.follow import FollowLesson
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.lessons.quiz import QuizLesson
from puzzlebook.kinds.maze.lessons.spell import SpellLesson
from puzzlebook.kinds.maze.spec_keys import MOST_FORKS, MazeKeys
from puzzlebook.kinds.shared.lessons.spec_keys import LessonKeys

USUAL_FORKS = {1: 6, 2: 4, 4: 3, 6: 2, 9: 2}  # by puzzles to a page


def lesson_of(keys: LessonKeys, item: EntryItem[MazeKeys], tiling: Tiling) -> Lesson:
    language = item.keys.language
    if keys.spell:
        return SpellLesson(keys.spell, language, keys.clue)
    if keys.count_by:
        return CountByLesson(keys.counting)
    if keys.collect:
        ends = sorted((keys.between.first, keys.between.last)) if keys.between else None
        return CollectLesson(keys.collect, range(ends[0], ends[1] + 1) if ends else None)
    if keys.follow:
        return FollowLesson(keys.following, language)
    source = keys.questions(item.level).offering(tiling.branches)
    return QuizLesson(source, keys.question_count(MOST_FORKS) or USUAL_FORKS[item.keys.per_page])
