"""Small SilverDecisions files, built in code."""

import json

from decisiontree import dumps, loads
from decisiontree.files.silver.trees import SilverFile

END = {"type": "terminal"}


def node(kind, *edges, **fields):
    return {"type": kind, "childEdges": list(edges), **fields}


def edge(payoff=0, to=END, probability=None, name=""):
    return {"name": name, "payoff": payoff, "probability": probability, "childNode": to}


def gamble(win, lose, chance="0.25"):
    return node("chance", edge(win, END, chance, "Up"), edge(lose, END, "#", "Down"))


def saved(*trees, code="", scope=None, texts=(), **top):
    data = {"code": code, "expressionScope": scope, "trees": trees, "texts": texts}
    return json.dumps({"SilverDecisions": "1.2.1", "data": data, **top}).encode()


def imported(*trees, **fields):
    result = SilverFile(saved(*trees, **fields)).tree()
    assert loads(dumps(result.model)).nodes() == result.model.nodes()
    return result
