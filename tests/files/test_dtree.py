import json
import os

import pytest

from decisiontree import FileError, Model, dumps, load, loads, save, solve

from ..building import MODELS, example, gamble


@pytest.mark.parametrize("path", sorted(MODELS.glob("*.dtree")), ids=lambda path: path.stem)
def test_saving_keeps_everything_with_one_node_a_line(path):
    original, saved = json.loads(path.read_bytes()), dumps(load(path))
    assert json.loads(saved) == original | {"version": 2}
    assert saved.count(b'\n    {"id"') == len(original["nodes"])


def test_an_empty_model_and_odd_text_survive():
    assert len(loads(dumps(Model()))) == 0
    model = gamble()
    model.update("win", branch='line\nbreak "\x00" \ud800 😀')
    assert loads(dumps(model))["win"] == model["win"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_notepad_saves_them(encoding):
    text = dumps(example("new_product")).decode().replace("\n", "\r\n")
    assert loads(text.encode(encoding)).header.title == "新产品市场调查"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 2', '"version": 99', "version 99"),
        ('"version": 2', '"version": 2, "colour": 1', "“colour” in the file"),
        ('"id": "n3"', '"id": "n3", "pay": 1', "“pay” in node “n3”"),
        ('"value": 0.6', '"value": 0.6, "step": 1', "“step” in “调查费”"),
        ('"value": 0.6', '"value": true', "“value” in “调查费”"),
        ('"value": 0.6', '"value": NaN', "NaN"),
        ('"value": 0.6', '"value": 1e999', "1e999"),
        ('"value": 0.6', '"value": 0.6, "value": 1', "“value” is given twice"),
        ('"value": 0.6', '"value": 0.6,', "line 7"),
        ('"调查费": {', '"a b": {', "“a b”"),
        ('"id": "n4"', '"id": "n3"', "“n3” is given twice"),
        ('"id": "n3", "parent": "n2"', '"id": "n3", "parent": "n99"', "“n99”"),
        ('"id": "n3", "parent": "n2"', '"id": "n3", "parent": "n3"', "“n3” is not joined"),
        ('"id": "n3", "parent": "n2"', '"id": "n3"', "“n3” is not joined"),
        ('"id": "n3"', '"id": "n3", "link": "n3"', "“n3” is a linked copy of itself"),
        ('"id": "root"', '"id": "root", "payoff": 5', "root"),
        ('"decisiontree"', '"other"', "not a decision tree"),
        ('"万元"', "[" * 100_000, "not a decision tree"),
    ],
    ids=lambda value: value[:25],
)
def test_a_faulty_file_is_refused_by_name(old, new, words):
    text = dumps(example("new_product")).decode()
    with pytest.raises(FileError, match=words):
        loads(text.replace(old, new, 1))


def test_links_that_multiply_past_the_limit_open_as_they_are():
    nodes = [{"id": "root", "kind": "decision"}, {"id": "m0", "parent": "root", "kind": "end"}]
    for n in range(1, 80):
        nodes.append({"id": f"m{n}", "parent": "root", "kind": "decision"})
        nodes += [
            {"id": f"{c}{n}", "parent": f"m{n}", "kind": "decision", "link": f"m{n - 1}"}
            for c in "ab"
        ]
    model = loads(json.dumps({"format": "decisiontree", "version": 1, "nodes": nodes}))
    assert len(model) == len(nodes)


def test_in_version_1_time_and_year_were_free_names_and_still_are():
    old = json.loads(dumps(gamble("time * year", variables={"time": 30, "year": 4})))
    model = loads(json.dumps(old | {"version": 1}))
    assert solve(model).value == (120 - 50) / 2
    assert json.loads(dumps(model)) == old | {"version": 2}


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "计划.dtree"
    save(gamble(), path)
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="the disk is full"):
        save(gamble(win=1), path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_saving_keeps_a_files_privacy_and_a_link_to_it(tmp_path):
    real, link = tmp_path / "real.dtree", tmp_path / "link.dtree"
    real.touch(mode=0o600)
    link.symlink_to(real)
    save(gamble(), link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, len(load(real))) == (True, 0o600, 5)
