import pytest

from puzzlebook.text.numbers import are_equal_in_value

EQUAL = """
    1.50=1.5  1,5=1.5  1,50=1,5  .5=0.5  2=2.0  1/2=0.5  ½=0,5  1⁄2=2/4  1½=1.5  1_1/2=3/2
    50%=50_%  50%=0.5  ５０％=1/2  1,000=1000  1_000=1000  1\u202f000=1,000.0  1'000=1000
    1.234,5=1,234.5  1,00,000=100000  0,125=1/8  +3=3  007=7  −3=-3  –_3=-3.0  −½=-.5  -0=0  １２=12
    $1.50=$1.5  €2=2,00_€  -$5=$-5  5cm=5.0_cm  2_m²=2.0m²  20°C=20_°C
"""
DIFFERENT = """
    1.5=15  1.05=1.5  1,000=1  1.000=1000  1,500=1.5  -3=3  1/3=0.33  1½=11/2  2²=22  2²=2³  10³=10
    50%=50  50%=0.5%  5_cm=5_m  5_cm=5  $5=€5  $0.50=50¢  2_m²=2_m³  2x=x2  3rd=3th  1:30=1:3
    1/0=2/0  2+3=3+2  1,_2=12  1_2=12  1.2.3=1.23  1/2/2020=2/4/2020  <3=3  √4=4  two=2
    0.30000000000000001=0.3
"""


def pairs(table):
    return [
        pair.replace("_", " ").split("=") for pair in table.replace("\n", " ").split(" ") if pair
    ]


@pytest.mark.parametrize(("first", "second"), pairs(EQUAL))
def test_equal_values(first, second):
    assert are_equal_in_value(first, second, "en")


@pytest.mark.parametrize(("first", "second"), pairs(DIFFERENT))
def test_different_values(first, second):
    assert not are_equal_in_value(first, second, "en")


@pytest.mark.parametrize(
    ("first", "second", "languages"),
    [
        ("1,000", "1000", ["en"]),
        ("1,250", "1,25", ["de"]),
        ("1.000", "1000", ["de"]),
        ("1,50", "1.5", ["en", "de", "es", "Welsh"]),
    ],
)
def test_three_digits_after_a_mark_are_read_by_language(first, second, languages):
    tried = ["en", "de", "es", "Welsh"]
    assert [code for code in tried if are_equal_in_value(first, second, code)] == languages


def test_an_endless_number_is_not_read():
    assert not are_equal_in_value("9" * 5000, "9", "en")
