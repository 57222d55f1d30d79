"""The parts of a study from the command line's notation, such as beta(1, 1) or linear(1, 2)."""

import re
from typing import cast, get_args

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import FAMILIES, split_call
from ..formula.tokens import fault, plain
from ..model.base import Entry
from ..model.studies import (
    Likelihood,
    LinearAction,
    Loss,
    LossAction,
    Null,
    Prior,
    PriorForm,
    Quantity,
    Summary,
)
from .pairs import PAIRS


def _misuse(text: str, *usages: str) -> DecisionTreeError:
    return fault(text, tr("write it as {usage}.", usage=tr(" or ").join(usages)))


def parts(text: str, usage: str) -> list[str]:
    """As many formulas as `usage` shows."""
    if len(found := split_call(f"list({text})")[1]) != len(usage.split(",")):
        raise _misuse(text, usage)
    return found


def read_quantity(
    prior: str, likelihood: str | None, data: str = "", summary: str = ""
) -> Quantity:
    """With no likelihood, the prior's family implies one."""
    family, belief = _prior(prior)
    suited = [name for name, pair in PAIRS.items() if family in (pair.family, None)]
    if likelihood is None and (data or summary or family is None):
        raise DecisionTreeError(tr("Give the likelihood too, with --likelihood."))
    name, arguments = split_call(likelihood or suited[0])
    if name not in PAIRS or len(arguments) > (name in ("binomial", "normal")):
        raise _misuse(likelihood or "", "binomial(n)", "normal(sd)", *get_args(Likelihood)[2:])
    if name not in suited:
        raise DecisionTreeError(
            tr(
                "The {likelihood} likelihood needs a {needed} prior, not {family}.",
                likelihood=name,
                needed=PAIRS[name].family,
                family=family,
            )
        )
    # By the contract a comma separates here, so 120,200 is two values. 1,000 is still refused.
    typed = data if re.search(r"\s", data.strip()) else data.replace(",", ", ")
    return Quantity(
        cast(Likelihood, name),
        belief,
        trials=arguments[0] if arguments and name == "binomial" else 1,
        sd=arguments[0] if arguments and name == "normal" else "",
        data=Summary(*parts(summary, "N,STATISTIC")) if summary else typed,
    )


def _prior(text: str) -> tuple[str | None, Prior]:
    name, arguments = split_call(text)
    if name in ("flat", "jeffreys") and not arguments:
        return None, Prior(cast(PriorForm, name))
    families = list(dict.fromkeys(pair.family for pair in PAIRS.values()))
    if name not in families:
        names = ", ".join([*families, "flat", "jeffreys"])
        raise fault(text, tr("the distribution must be one of {names}.", names=names))
    keyed = {k.strip().lower(): v for k, sign, v in (a.partition("=") for a in arguments) if sign}
    parameters = FAMILIES[name].parameters
    if len(arguments) == 2:
        if not keyed:
            return name, Prior("parameters", list(arguments))
        for by, keys in (("moments", ["mean", "sd"]), ("parameters", parameters.split(", "))):
            if set(keyed) == set(keys):
                return name, Prior(cast(PriorForm, by), [keyed[key] for key in keys])
        if len(keyed) == 2 and not any(key[:1].isalpha() for key in keyed):
            return name, Prior("quantiles", [each for both in keyed.items() for each in both])
    raise _misuse(text, f"{name}({parameters})", f"{name}(mean=M, sd=S)", f"{name}(5%=X, 95%=Y)")


def _call(text: str) -> tuple[str, str]:
    """A loss's name, and what its brackets hold."""
    match = re.fullmatch(r"\s*([a-zA-Z01_-]+)\s*(?:\((.*)\))?\s*", plain(text), re.DOTALL)
    return (match[1].lower().replace("_", "-"), match[2] or "") if match else ("", "")


def read_loss(text: str) -> Loss:
    """Text that names no loss is a formula."""
    match _call(text):
        case ("squared" | "absolute" | "zero-one") as kind, "":
            return Loss(kind)
        case "weighted", weight:
            return Loss("weighted", weight=weight)
        case "linear", both:
            too_low, too_high = parts(both, "too_low, too_high")
            return Loss("linear", too_low=too_low, too_high=too_high)
    if not re.search(r"\bd\b", plain(text)):
        usages = ("squared", "weighted(FORMULA)", "absolute", "linear(too_low, too_high)")
        raise _misuse(text, *usages, "zero-one", "abs(x - d)")
    return Loss("formula", formula=text)


def read_matrix(text: str) -> list[list[Entry]] | None:
    """
    >>> read_matrix("quadratic(2, 1; 1, 3)"), read_matrix("squared")
    ([['2', '1'], ['1', '3']], None)
    """
    name, rows = _call(text)
    if name != "quadratic":
        return None
    return [list(split_call(f"row({row})")[1]) for row in rows.split(";")]


def read_null(text: str, alternative: str | None) -> tuple[Null, list[Entry]]:
    """
    >>> read_null("90 ≤ θ < 110", None), read_null("x=1", "x=2")
    (('between', ['90', '110']), ('simple', ['1', '2']))
    """

    def pieces(claim: str) -> list[str]:
        claim = re.sub("<=|≤", "<", re.sub(">=|≥", ">", plain(claim).replace("θ", "x")))
        return [piece.strip() for piece in re.split("([<>=])", claim.replace("==", "="))]

    match pieces(text), alternative and pieces(alternative):
        case ["x", "<", value], None:
            return "at_most", [value]
        case ["x", ">", value], None:
            return "at_least", [value]
        case [low, "<", "x", "<", high], None:
            return "between", [low, high]
        case ["x", "=", value], None:
            return "equal", [value]
        case ["x", "=", value], ["x", "=", str(other)]:
            return "simple", [value, other]
    raise _misuse(text, "x<=C", "x>=C", "A<=x<=B", "x=C", "x=A --alternative x=B")


def _named(text: str) -> tuple[str, str]:
    name, _, rest = text.replace("：", ":").rpartition(":")
    return name.strip(), rest


def read_loss_action(text: str) -> LossAction:
    return LossAction(*_named(text))


def read_linear_action(text: str) -> LinearAction:
    name, both = _named(text)
    return LinearAction(name, *parts(both, "A,B"))
