"""What each kind of study shows before the user has changed anything."""

from decisiontree.common.text import tr
from decisiontree.model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearAction,
    LinearStudy,
    LossAction,
    PosteriorStudy,
    Prior,
    Quantity,
    Sampling,
    Study,
    Summary,
    VectorStudy,
)


def example(kind: str) -> Study:
    share = Quantity("binomial", Prior("parameters", [2, 8]), data=Summary(20, 7))
    mean = Quantity("normal", Prior("parameters", [100, 15]), sd=10, data="115")
    go, stay = LinearAction(tr("Go ahead"), -300, 1000), LinearAction(tr("Do nothing"))
    losses = ("max(0, θ - 90)", "max(0, 90 - θ, θ - 110)", "max(0, 110 - θ)")
    names = (tr("Call it low"), tr("Call it average"), tr("Call it high"))
    examples: dict[str, Study] = {
        "posterior": PosteriorStudy(quantity=share),
        "estimate": EstimateStudy(quantity=share),
        "vector": VectorStudy(quantities=[share, mean], matrix=[[100, 0], [0, 1]]),
        "hypothesis": HypothesisStudy(quantity=share, null="at_most", values=[0.2]),
        "actions": ActionsStudy(quantity=mean, actions=list(map(LossAction, names, losses))),
        "linear": LinearStudy(quantity=share, actions=(go, stay), sampling=Sampling(0, 0.2)),
    }
    return examples[kind]
