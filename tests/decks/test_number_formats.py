import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.imports.number_formats import Conventions, Day, UnknownFormatError, is_date, shown_number


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        ("0.30000000000000004", "General", "0.3"),
        ("1.5E-7", "General", "0.00000015"),
        ("1E+21", "@", "1" + "0" * 21),
        ("-0", "0.0", "0.0"),
        ("2.5", "0", "3"),
        ("1.005", "0.00", "1.01"),
        ("0.5", "#.0#", ".5"),
        ("7", "000", "007"),
        ("-1234567.891", "#,##0.00", "-1,234,567.89"),
        ("-5", "0_);[Red](0)", "(5)"),
        ("0.125", "0.0%", "12.5%"),
        ("5", '0"%"', "5%"),
        ("3", "[$€-407]\\ 0", "€ 3"),
        ("0.00012345", "0.00E+00", "1.23E-04"),
        ("9999", "0.0E+0", "1.0E+4"),
        ("1.33333333333333", "# ?/?", "1 1/3"),
        ("3.14159", "# ??/??", "3 14/99"),
        ("1.5", "?/4", "6/4"),
        ("1.99", "# ?/4", "2"),
        ("45355", "dddd d mmmm yyyy", "Monday 4 March 2024"),
        ("45355.5625", "ddd dd/mm/yy h:mm AM/PM", "Mon 04/03/24 1:30 PM"),
        ("0.000706", "mm:ss", "01:01"),
        ("1.5", "[h]:mm", "36:00"),
        ("59", "d-mmm", "28-Feb"),
    ],
)
def test_a_number_is_as_its_sheet_shows_it(number, code, shown):
    assert shown_number(number, code, Conventions()) == shown


@pytest.mark.parametrize(
    ("number", "code"),
    [("1", "[>5]0;0.0"), ("1", "0,"), ("1", "000-000"), ("-1", "d"), ("1E9", "d"), ("1", "mmmmm"), ("NaN", "0")],
)
def test_what_cannot_be_followed_is_not_guessed(number, code):
    with pytest.raises(UnknownFormatError):
        shown_number(number, code, Conventions())


def test_only_a_day_is_a_date():
    cases = [("2", "d-mmm"), ("0.5", "h:mm"), ("2", "[h]:mm"), ("2", '0" days"')]
    assert [is_date(*case) for case in cases] == [True, False, False, False]


@given(st.integers(61, 2_900_000), st.booleans())
def test_days_are_counted_as_the_calendar_does(serial, is_1904):
    day = Day(serial, is_1904)
    right = (datetime.date(1904, 1, 1) if is_1904 else datetime.date(1899, 12, 30)) + datetime.timedelta(serial)
    assert (day.year, day.month, day.day, day.weekday) == (right.year, right.month, right.day, right.weekday())
