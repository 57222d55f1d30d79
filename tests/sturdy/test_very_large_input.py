"""Large trees work, and larger input is refused, in a process that may use only 2 GB."""

import json
import math
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from decisiontree.common import limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
MAIN = Path(__file__).parents[2] / "main.py"
START = '{"format": "decisiontree", "version": 1, "nodes": '
COIN = {"outcomes": ["a", "b"], "probabilities": [[0.5, 0.5]]}


def capped(*words):
    command = ["sh", "-c", 'ulimit -v 2097152; exec "$@"', "sh", sys.executable, MAIN, *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def text(nodes, **header):
    root = {"id": "0", "kind": "decision"}
    return json.dumps({"format": "decisiontree", "version": 1, **header, "nodes": [root, *nodes]})


def node(number, parent, kind="end", **fields):
    return {"id": str(number), "parent": str(parent), "branch": str(number), "kind": kind, **fields}


def one(payoff=0, **header):
    return text([node(1, 0, payoff=payoff)], **header)


def counts(size=limits.SAMPLE_SIZE, rates=(0.5,), given=(), model="binomial", **more):
    return {"given": given, "sample": {"model": model, "size": size, "rates": rates, **more}}


def test_a_hundred_thousand_nodes_ten_thousand_deep(tmp_path):
    chain = [node(n, n - 1, "decision", payoff=1) for n in range(1, 10_000)]
    ends = [node(f"{n}.{k}", n, payoff=k) for n in range(10_000) for k in range(9)]
    (tmp_path / "big.dtree").write_text(text(chain + ends))
    answer = json.loads(capped("solve", tmp_path / "big.dtree", "--json").stdout)
    assert (answer["value"], len(answer["nodes"])) == (9_999 + 8, 100_000)


def test_links_that_double_sixty_times_are_solved(tmp_path):
    nodes = [node(n, n - 1, "decision") for n in range(1, 61)]
    nodes += [node(f"copy {n}", n - 1, "decision", link=str(n), payoff=1) for n in range(1, 61)]
    (tmp_path / "links.dtree").write_text(text([*nodes, node("end", 60)]))
    assert json.loads(capped("solve", tmp_path / "links.dtree", "--json").stdout)["value"] == 60


TOO_MUCH = {
    "more than 10,000,000 values": lambda: START + "[" + "{}," * 33_000_000 + "{}]}",
    "up to 250,000 nodes": lambda: START + "[" + "{}," * limits.NODES + "{}]}",
    "up to 1,000 uncertainties": lambda: one(events={f"e{n}": COIN for n in range(1001)}),
    "more than 100,000,000": lambda: text(
        [node(n, 0) for n in range(1, 10_000)], events={"a": counts(), "b": counts()}
    ),
    "its table has more than 1,000,000 cells": lambda: one(
        events={"a": counts(), "b": counts(rates=[0.5] * 10_001, given=["a"])}
    ),
    "more than 20,000,000 cells": lambda: one(
        events={"a": counts(98)}
        | {f"e{n}": counts(rates=[0.5] * 99, given=["a"]) for n in range(400)}
    ),
    "from 0 to 10,000": lambda: one(events={"a": counts(10**9)}),
    "past 100,000": lambda: one(events={"a": counts(1, [1e9], model="poisson", cuts=[4])}),
    "longer than 10,000 characters": lambda: one("1+" * 1_000_000 + "1"),
    "nested more than 60 deep": lambda: one("(" * 4000 + "1" + ")" * 4000),
    "the result is too large": lambda: one(1e301),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_past_a_limit_the_refusal_names_it(tmp_path, message):
    path = tmp_path / "large.dtree"
    path.write_text(TOO_MUCH[message]())
    result = capped("solve", path)
    path.unlink()
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert message in result.stderr


def test_a_file_larger_than_the_memory_is_not_read(tmp_path):
    with (tmp_path / "huge.dtree").open("wb") as file:
        file.truncate(3 * 10**9)  # sparse
    assert "larger than 100 MB" in capped("solve", file.name).stderr


def test_the_largest_bitmap_is_written_and_a_larger_one_refused(tmp_path):
    (tmp_path / "one.dtree").write_text(one())
    words = ("export", tmp_path / "one.dtree", tmp_path / "one.png", "--width", 1000)
    assert capped(*map(str, words), "--dpi", "96").returncode == 0
    width, height = struct.unpack(">II", (tmp_path / "one.png").read_bytes()[16:24])
    most = 96 * math.sqrt(limits.PIXELS / (width * height))
    assert capped(*map(str, words), "--dpi", str(int(0.99 * most))).returncode == 0
    refused = capped(*map(str, words), "--dpi", str(int(1.01 * most) + 1))
    assert (refused.returncode, "too large for a bitmap" in refused.stderr) == (1, True)
