import json

import pytest

from decisiontree import FileError, solve
from decisiontree.files.silver.trees import SilverFile

from .samples import END, gamble


def test_the_oldest_files_have_no_data_key():
    old = {"trees": [{**gamble("8", "0"), "folded": True}], "texts": [{"value": "<b>${a}"}]}
    model = SilverFile(json.dumps(old).encode(), "old").tree().model
    assert (solve(model).value, model["root"].folded) == (2, True)
    assert (model.header.title, model.header.texts[0].text) == ("old", "<b>${a}")


def test_depth():
    def chain(depth):
        link = '{"type": "decision", "childEdges": [{"payoff": 1, "childNode": '
        return f'{{"trees": [{link * depth}{json.dumps(END)}{"}]}" * depth}]}}'.encode()

    assert solve(SilverFile(chain(250)).tree().model).value == 250
    for depth in (251, 50_000):
        with pytest.raises(FileError, match="250 branches deep"):
            SilverFile(chain(depth)).tree()
