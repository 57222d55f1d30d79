import re

import pytest

from ....building import build, decision, end
from ....office import bushy, parts
from ..samples import chain, slide_words

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("model", "last"),
    [
        (bushy(200), 199),
        (chain(40), 40),
        (build(decision("", *(end(f"b{n}x", n) for n in range(1, 61)))), 60),
    ],
)
def test_a_large_tree_continues_over_readable_slides(export, model, last):
    path = export(model, "t.pptx")
    slides = slide_words(path)
    labels = [text for slide in slides for text in slide if re.fullmatch(r"b\d+x", text)]
    assert sorted(labels) == sorted(f"b{n}x" for n in range(1, last + 1))
    sizes = re.findall(
        rb'sz="(\d+)"[^>]*>.{0,200}?<a:t>b\d+x<', b"".join(parts(path.read_bytes()).values())
    )
    assert min(map(int, sizes)) >= 600
    for number, slide in enumerate(slides, 1):
        pointers = [int(text[6:]) for text in slide[1:] if text.startswith("Slide ")]
        assert all(number < pointer <= len(slides) for pointer in pointers)


def test_too_many_slides_are_refused(export, capsys):
    export(bushy(6000), "t.pptx", status=1)
    assert "subtree" in capsys.readouterr().err
