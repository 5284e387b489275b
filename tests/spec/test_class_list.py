"""Class lists as gradebooks save them and as teachers paste them."""

import pytest

from puzzlebook.spec.class_list import parse_class_list
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil

ADA, BEN = Pupil("Ada Lee"), Pupil("Ben Ng")
LEVELLED = (Pupil("Ada Lee", 100), Pupil("Ben Ng", 400))


def read(text):
    """The pupils, and the warnings as one text."""
    context = ParseContext()
    pupils = parse_class_list(text, "list", context)
    assert context.problems == []
    return pupils, "\n".join(map(str, context.warnings))


@pytest.mark.parametrize(
    "label",
    ["    Points Possible", '"Student, Test"', "Class average", "Date", "Total: 2", "Moyenne"],
)
def test_a_gradebooks_own_rows_are_passed_over_and_named(label):
    pupils, warnings = read(f"Student,Difficulty\nAda Lee,1\n{label},12.5\nBen Ng,4")
    assert pupils == LEVELLED
    assert warnings.startswith(f'list:3:1: "{label.strip(" " + chr(34))}, 12.5" is passed over')


@pytest.mark.parametrize("first", ["sep=,", "Class list", "Child", "Year 3", "Klasse 2a"])
def test_a_first_line_that_is_no_pupil(first):
    pupils, warnings = read(f"{first}\nAda Lee\nBen Ng")
    assert pupils == (ADA, BEN)
    assert warnings.startswith(f'list:1:1: "{first}" is passed over')


@pytest.mark.parametrize(
    ("text", "names", "named"),
    [
        ("Ada\nBen\nStudent\nCy", "Ada Ben Cy", '"Student" is passed over'),
        ("A\nB\nC\nD\nName\nV\nW\nX\nY\nZ", "A B C D V W X Y Z", '"Name" is passed over'),
        ("Robins\nStudents\nAda\nBen", "Ada Ben", '"Robins" is passed over'),
        ("Ada,7\nName,Age\nZoe,8", "Zoe", '"Ada, 7" is passed over'),
        ("Name,Nickname\nAda,\n,Benny", "Ada", '"Benny" is passed over'),
        ("Ada,Student\nBen,Student", "Ada Ben", "without column 2"),
    ],
)
def test_nobody_is_dropped_silently(text, names, named):
    pupils, warnings = read(text)
    assert [pupil.name for pupil in pupils] == names.split()
    assert named in warnings


@pytest.mark.parametrize(
    "text",
    [
        "name\nAda Lee\tbeginner\nBen Ng\thard",
        "name, difficulty\nAda Lee\tbeginner\nBen Ng\t4",
        "name, difficulty\nAda Lee;beginner\nBen Ng;hard",
        "name\nAda Lee,beginner\nBen Ng, Hard",
        "Ada Lee\tbeginner\nBen Ng\thard",
        "Ada Lee (beginner)\nBen Ng - Hard",
        "Ada Lee beginner\nBen Ng: hard",
        "\tName\t\n1\tAda Lee\tbeginner\n2\tBen Ng\thard",
        "Name,Difficulty level\nAda Lee,beginner\nBen Ng,hard",
        "Name,Ability\nAda Lee,Beginner\nBen Ng,HARD",
        "Child,Level\nAda Lee,beginner\nBen Ng,hard",
        "Nom;Niveau\nAda Lee;debutant\nBen Ng;difficile",
        "Nombre;Nivel\nAda Lee;principiante\nBen Ng;difícil",
        "Name;Schwierigkeit\nAda Lee;Anfänger\nBen Ng;schwer",
        "Nome;Livello\nAda Lee;principiante\nBen Ng;difficile",
        "Nome;Nível\nAda Lee;iniciante\nBen Ng;difícil",
        "Naam;Niveau\nAda Lee;beginner\nBen Ng;moeilijk",
        "Imię;Poziom\nAda Lee;początkujący\nBen Ng;trudny",
        "Ім'я;Рівень\nAda Lee;початківець\nBen Ng;складний",
        "Vardas;Lygis\nAda Lee;pradedantysis\nBen Ng;sunkus",
        "Име;Ниво\nAda Lee;почетник\nBen Ng;тешко",
    ],
)
def test_levels_are_used_and_never_printed(text):
    assert read(text) == (LEVELLED, "")


@pytest.mark.parametrize(
    ("heading", "cells", "why"),
    [
        ("Level", ("K", "1"), 'since "K" is no difficulty'),
        ("Level", ("5", "6"), 'since "6" is no difficulty'),
        ("Ability", ("medium", "high"), 'since "high" is no difficulty'),
        ("Niveau", ("1", "2"), 'head it "difficulty"'),
        ("Homework", ("easy", "hard"), 'head it "difficulty"'),
    ],
)
def test_a_column_that_may_not_be_levels_is_passed_over_and_named(heading, cells, why):
    pupils, warnings = read(f"Name,{heading}\nAda Lee,{cells[0]}\nBen Ng,{cells[1]}")
    assert pupils == (ADA, BEN)
    assert f'column "{heading}" is passed over' in warnings
    assert why in warnings


def test_numbers_under_level_are_kept_with_advice_that_works():
    pupils, warnings = read("Name,Level\nAda Lee,5")
    assert pupils == (Pupil("Ada Lee", 500),)
    assert 'head it "difficulty" if that is meant, or "grade"' in warnings
    assert read("Name,difficulty\nAda Lee,5") == (pupils, "")
    assert read("Name,grade\nAda Lee,5") == ((ADA,), "")


@pytest.mark.parametrize(
    "text", ["Ada\tLee\nBen\tNg", "Ada,Lee\nBen,Ng", "1\tAda Lee\tF\n2\tBen Ng\tM"]
)
def test_columns_with_no_headings_are_read_and_the_guess_is_shown(text):
    pupils, warnings = read(text)
    assert pupils == (ADA, BEN)
    assert 'this name is "Ada Lee"' in warnings


@pytest.mark.parametrize(
    "text",
    [
        "Smith, John\nLee, Ada",
        '"Last, First"\n"Smith, John"\n"Lee, Ada"',
        '"Last, First",Age\n"Smith, John",7\n"Lee, Ada",8',
        "Last, First\tAge\nSmith, John\t7\nLee, Ada\t8",
    ],
)
def test_surnames_first_are_printed_as_typed(text):
    assert read(text) == ((Pupil("Smith, John"), Pupil("Lee, Ada")), "")


@pytest.mark.parametrize(
    "text",
    [
        "Spring 2026\nMr Fox\nName\nAda Lee",
        "Students,,\nNo.,Age,Student\n1,7,Ada Lee",
        "Name,Age,Notes\nAda Lee,7,a\ttab",
        "Child,First name,Surname\n1001,Ada,Lee",
    ],
)
def test_titles_and_other_columns_leave_the_name_alone(text):
    assert read(text)[0] == (ADA,)


@pytest.mark.parametrize(
    "names", [["Peyton List", "Suma", "Date Visser", "Ada Hard"], ["Year 1", "Year 2", "Staff"]]
)
def test_names_that_look_like_something_else_are_kept(names):
    assert read("\n".join(names))[0] == tuple(map(Pupil, names))


@pytest.mark.parametrize("mark", [". ", ") ", " ", "."])
def test_a_numbered_list_draws_one_warning(mark):
    pupils, warnings = read(f"1{mark}Ada\n2{mark}Ben")
    assert len(pupils) == 2
    [warning] = warnings.splitlines()
    assert warning.startswith(f'list:1:1: "1{mark}Ada" keeps its number')


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Legal Forename,Preferred Forename,Surname\nAda,,Lee", "Ada Lee"),
        ("Legal Forename,Preferred Forename,Surname\nAdelaide,Ada,Lee", "Ada Lee"),
        ("Preferred name,Legal name\n,Ada Lee", "Ada Lee"),
        ("First name,Name\nMary Ann,Mary Ann Lee", "Mary Ann Lee"),
        ("First name,Name\nAda,Lee", "Ada Lee"),
        ("Name,Surname\nAda Lee,Lee", "Ada Lee"),
        ("Name,Surname\nLee,Lee", "Lee Lee"),
        ("Name,Surname\n,Lee", "Lee"),
    ],
)
def test_each_part_of_a_name_is_printed_once(text, name):
    assert read(text) == ((Pupil(name),), "")


def test_the_summary_counts_levels_that_follow_names():
    context = ParseContext()
    parse_class_list("Ada Lee - easy\nBen Ng", "list", context)
    assert context.notes[0].endswith("1 level from the word after a name")
