"""SCORM 1.2's rules for a run of calls, including those that real runtimes let through."""

import re

LINE = r"cmi\.interactions\.\d+\."
SCORE = r"100|[1-9]?\d"
VALUES = {
    r"cmi\.core\.lesson_status": "passed|completed|failed|incomplete",
    r"cmi\.core\.score\.(raw|min|max)": SCORE,
    r"cmi\.core\.session_time": r"\d{2,4}:[0-5]\d:[0-5]\d",
    r"cmi\.core\.exit": "suspend",
    r"cmi\.suspend_data": "[ -~]{0,4096}",
    LINE + "id": "[A-Za-z0-9_-]{1,255}",
    LINE + "type": "fill-in",
    LINE + "result": "correct|wrong",
    LINE + r"(student_response|correct_responses\.0\.pattern)": r"[^\x00-\x1f]+",
}


def check_calls(calls, first_interaction=0):
    """Each call is a name and its arguments."""
    names = [name for name, *_ in calls]
    assert calls[0] == ["LMSInitialize", ""]
    assert names.count("LMSInitialize") == 1
    assert "LMSFinish" not in names[:-1]
    assert all(isinstance(argument, str) for call in calls for argument in call)
    written = [call[1:] for call in calls if call[0] == "LMSSetValue"]
    for element, value in written:
        (allowed,) = [values for name, values in VALUES.items() if re.fullmatch(name, element)]
        assert re.fullmatch(allowed, value), (element, value)
        assert element == "cmi.suspend_data" or len(value.encode("utf-16-le")) <= 2 * 255
    numbers = [int(element.split(".")[2]) for element, _ in written if re.fullmatch(LINE + "id", element)]
    assert numbers == list(range(first_interaction, first_interaction + len(numbers)))
    scores = [int(value) for element, value in written if element == "cmi.core.score.raw"]
    assert scores == sorted(scores)
