import runpy
from pathlib import Path
from string import Formatter

from decisiontree import solve
from decisiontree.common import text

from ...building import gamble

TOOL = runpy.run_path(str(Path(__file__).parents[3] / ".ci" / "translations.py"))


def fields(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(template) if name}


def test_the_compiled_catalogue_has_every_text_with_its_fields(speak):
    speak("zh")
    catalogue = TOOL["translations"]()
    assert list(catalogue) == TOOL["source_texts"](), "run .ci/translations.py"
    for english, chinese in catalogue.items():
        assert chinese, english
        assert fields(chinese) == fields(english), english
        assert text._translate(english) == chinese


def test_the_engine_speaks_chinese(speak):
    speak("zh")
    assert (
        solve(gamble(q=0.4)).problems[0].message == "“play”之后的“Toss”：概率之和为 0.9，而不是 1。"
    )
