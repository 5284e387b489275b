"""Working out printed sums, with no code of the product's."""

import operator
from fractions import Fraction

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def value(text):
    return Fraction(text.replace("−", "-").replace(",", "."))


def worked_out(ask):
    first, sign, second = ask.split()
    return SIGNS[sign](value(first), value(second))
