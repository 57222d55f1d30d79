import math
from fractions import Fraction

import numpy as np
import pytest

from decisiontree import (
    Display,
    Event,
    Header,
    Model,
    ModelError,
    Node,
    Sample,
    Utility,
    Variable,
    dumps,
    loads,
    solve,
)
from decisiontree.model.records import Flows, Measure
from decisiontree.model.studies import PosteriorStudy, Prior, Quantity

from ..building import gamble

NODE_FAULTS = [
    ({"kind": "End"}, "“kind” in node “win”.*'End'; use one of “chance”, “decision”, “end”"),
    ({"payoff": math.nan}, "“payoff” in node “win”.*not a finite number"),
    ({"payoff": np.float64("inf")}, "“payoff” in node “win”.*not a finite number"),
    ({"payoff": None}, "“payoff” in node “win”"),
    ({"payoff": True}, "“payoff” in node “win”"),
    ({"probability": [0.5]}, "“probability” in node “win”"),
    ({"branch": 3}, "“branch” in node “win”"),
    ({"branch": b"win"}, "“branch” in node “win”"),
    ({"parent": ["play"]}, "“parent” in node “win”"),
    ({"forced": "yes"}, "“forced” in node “win”"),
    ({"nudge": (1, 2, 3)}, "“nudge” in node “win”"),
    ({"set": {"x": math.nan}}, "“set.*” in node “win”.*not a finite number"),
    ({"set": {1: 2}}, "“set” in node “win”"),
    ({"set": {"a b": 2}}, "“win”: “a b” cannot be the name of a variable"),
    ({"when": True}, "“when” in node “win”"),
    ({"years": [1]}, "“years” in node “win”"),
    ({"yearly": [1, math.nan]}, r"“yearly\[1\]” in node “win”.*not a finite number"),
    ({"yearly": [[1]]}, r"“yearly\[0\]” in node “win”"),
    ({"measures": {"CO2": 3}}, "“measures.CO2” in node “win”"),
    ({"measures": {"CO2": Flows(math.inf)}}, "“measures.CO2.payoff” in node “win”.*not a finite"),
    ({"measures": {"CO2": {"annual": 1}}}, "“measures.CO2.annual” in node “win” is not known"),
    ({"measures": {"": Flows(1)}}, "“measures” in node “win”.*needs a name"),
]
HEADER_FAULTS = [
    ({"objective": "minimise"}, "“objective” in the model.*use one of “maximize”, “minimize”"),
    ({"criterion": "mean"}, "“criterion”.*“best”, “expected”, “worst”"),
    ({"utility": Utility("exp")}, "“utility.kind”.*“exponential”"),
    ({"utility": "exponential"}, "“utility”"),
    ({"display": Display(probabilities="%")}, "“display.probabilities”.*“percent”"),
    ({"display": Display(decimals=11)}, "“display.decimals”"),
    ({"title": object()}, "“title”"),
    ({"title": b"Plan"}, "“title”"),
    ({"discount_rate": None}, "“discount_rate” in the model"),
    ({"horizon": math.inf}, "“horizon” in the model.*not a finite number"),
    ({"forced": "win"}, "“forced” in the model"),
    ({"measures": {" ": Measure()}}, "“measures” in the model.*needs a name"),
    ({"measures": {"QALY": Measure(), "CO2": Measure(price=[1])}}, "“price” in “CO2”"),
    ({"measures": {"CO2": {"cost": 1}}}, "“cost” in “CO2” is not known"),
    ({"events": {"E": Event(variable="gas price")}}, "“E”: “gas price” cannot be the name"),
    ({"events": {"E": Event(variable="")}}, "“E”: “” cannot be the name"),
    ({"events": {"E": Event(values=[None])}}, r"“values\[0\]” in “E”"),
    ({"events": {"E": Event(repeated="yes")}}, "“repeated” in “E”"),
    ({"observed": {"Toss": 1}}, "“observed"),
    ({"variables": {"x": 3}}, "“x”"),
    ({"variables": {"x": None}}, "“x”"),
    ({"variables": {"x": Variable(math.nan)}}, "“value” in “x”.*not a finite number"),
    ({"variables": {"2x": Variable(1)}}, "“2x” cannot be the name"),
    ({"variables": {"x": Variable(1), "ｘ": Variable(2)}}, "“x” is given twice"),
    ({"events": {"E": Event("ab")}}, "“outcomes” in “E”"),
    ({"events": {"E": Event({"a", "b"})}}, "“outcomes” in “E”"),
    ({"events": {"E": Event(["a"], [], [1])}}, r"“probabilities\[0\]” in “E”"),
    ({"events": {"E": Event(sample=Sample("binom", 1, []))}}, "“sample.model” in “E”.*“binomial”"),
    (
        {"studies": [PosteriorStudy(quantity=Quantity("normal", Prior("guess")))]},
        r"“studies\[0\].quantity.prior.by”.*“jeffreys”",
    ),
]


@pytest.mark.parametrize(("fields", "words"), NODE_FAULTS)
def test_a_faulty_node_is_refused_at_every_way_in(fields, words):
    model = gamble()
    before = dumps(model)
    node = Node(**{"id": "win", "parent": "play", "kind": "end", **fields})
    for enter in (
        lambda: model.update("win", **fields),
        lambda: model.put(node),
        lambda: Model([model["root"], model["play"], node]),
    ):
        with pytest.raises(ModelError, match=words):
            enter()
    assert dumps(model) == before


@pytest.mark.parametrize(("fields", "words"), HEADER_FAULTS)
def test_a_faulty_header_is_refused_at_every_way_in(fields, words):
    model = gamble()
    for enter in (lambda: model.configure(**fields), lambda: Model([], Header(**fields))):
        with pytest.raises(ModelError, match=words):
            enter()
    assert model.header == Header()


def test_unknown_fields_and_other_objects_are_named():
    model = gamble()
    for enter, words in [
        (lambda: model.update("win", pay=1), "“pay” in node “win” is not known"),
        (lambda: model.update("win", id="won"), "id of node “win” cannot be changed"),
        (lambda: model.configure(titel=""), "“titel” in the model is not known"),
        (lambda: model.put({"id": "a"}), "Node is needed here"),
        (lambda: Model(["root"]), "Node is needed here"),
        (lambda: Model([], {}), "Header is needed here"),
    ]:
        with pytest.raises(ModelError, match=words):
            enter()


def test_numpys_values_and_fractions_solve_and_save():
    model = gamble(variables={"kept": 1})
    model.update("win", payoff=np.int64(250), probability=Fraction(1, 2))
    model.update("lose", branch=np.str_("lost"))
    model.configure(
        variables=model.header.variables | {"ｘ": Variable(np.float32(2))},
        events={"E": Event(("a", "b"), [], np.array([[0.25, 0.75]]))},
    )
    assert model.header.variables == {"kept": Variable(1), "x": Variable(2)}
    assert model.header.events == {"E": Event(["a", "b"], [], [[0.25, 0.75]])}
    assert solve(loads(dumps(model))).value == (250 - 50) / 2


def test_sound_records_are_stored_as_they_are_given():
    model, events = gamble(), {"E": Event(["a"], [], [[1]])}
    model.configure(events=events)
    assert model.header.events is events
