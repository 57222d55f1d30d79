"""The parts of a study from the command line's notation, such as beta(1, 1) or linear(1, 2)."""

import re
from contextlib import suppress
from typing import cast, get_args

from ..common.errors import DecisionTreeError, FormulaError
from ..common.text import either_formula, tr
from ..distributions.families import BY_VARIANCE, FAMILIES, split_call
from ..formula.entry import Entry
from ..formula.parser import Argument, call_name, parse, parse_call, parse_list
from ..formula.syntax import Chain, Expression, Name
from ..formula.tokens import fault, plain, tokenize
from ..model.studies import (
    THETA,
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

_STRICT = {"<=": "<", ">=": ">"}  # the same claim, as θ is continuous


def _misuse(text: str, *usages: str) -> DecisionTreeError:
    return fault(text, tr("write it as {usage}.", usage=either_formula(usages)))


def _formulas(text: str, usage: str) -> list[str]:
    """A list of as many formulas as `usage` shows."""
    if len(found := parse_list(text)) != len(usage.split(",")):
        raise _misuse(text, usage)
    return [each.text for each in found]


def _source(text: str, part: Expression) -> str:
    return plain(text[slice(*part.span)])


def read_quantity(
    prior: str, likelihood: str | None, data: str = "", summary: str = ""
) -> Quantity:
    """With no likelihood, the prior's family implies one."""
    family, belief = _prior(prior)
    suited = [name for name, pair in PAIRS.items() if family in (pair.family, None)]
    if likelihood is None and (data or summary or family is None):
        raise DecisionTreeError(tr("Give the likelihood too, with --likelihood."))
    name, arguments = split_call(likelihood or suited[0])
    if name in (BY_VARIANCE, "normal") and len(arguments) == 2 and arguments[0] in THETA:
        name, arguments = "normal", [arguments[1] if name == "normal" else f"sqrt({arguments[1]})"]
    if name not in PAIRS or len(arguments) > (name in ("binomial", "normal")):
        raise _misuse(
            likelihood or "",
            "binomial(n)",
            "normal(sd)",
            "N(θ, variance)",
            *get_args(Likelihood)[2:],
        )
    if name not in suited:
        raise DecisionTreeError(
            tr(
                "The {likelihood} likelihood needs a {needed} prior, not {family}.",
                likelihood=name,
                needed=PAIRS[name].family,
                family=family,
            )
        )
    return Quantity(
        cast(Likelihood, name),
        belief,
        trials=arguments[0] if arguments and name == "binomial" else 1,
        sd=arguments[0] if arguments and name == "normal" else "",
        data=Summary(*_formulas(summary, "N,STATISTIC")) if summary else read_data(data),
    )


def read_data(text: str) -> str:
    """On the command line every comma separates, so 120,200 is two values. 1,000 is refused."""
    return text if re.search(r"\s", text.strip()) else text.replace(",", ", ")


def read_shares(prior: str, counts: str) -> list[tuple[Entry, Entry]] | None:
    """Each weight of a Dirichlet prior, with its count. None for any other prior."""
    if call_name(prior) != "dirichlet":
        return None
    weights = split_call(prior)[1]
    seen = _formulas(counts, ",".join("N" * len(weights))) if counts else [""] * len(weights)
    return list(zip(weights, seen, strict=True))


def _prior(text: str) -> tuple[str | None, Prior]:
    name, arguments = split_call(text)
    if name in ("flat", "jeffreys") and not arguments:
        return None, Prior(cast(PriorForm, name))
    if name == BY_VARIANCE or (name == "normal" and "σ" in text):
        return "normal", Prior("written", written=text)
    families = list(dict.fromkeys(pair.family for pair in PAIRS.values()))
    if name not in families:
        names = ", ".join([*families, "flat", "jeffreys"])
        raise fault(text, tr("the distribution must be one of {names}.", names=names))
    keyed = {}
    for argument in parse_call(text).arguments:
        match argument.expression:
            case Chain([key, value], ["="]):  # as in mean=3 or 5%=1.2
                keyed[_source(text, key).lower()] = _source(text, value)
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


def read_loss(text: str) -> Loss:
    """Text that names no loss is a formula."""
    name = call_name(text).replace("_", "-")
    if name in ("squared", "absolute", "zero-one", "weighted", "linear"):
        match name, split_call(text)[1]:
            case ("squared" | "absolute" | "zero-one") as kind, []:
                return Loss(kind)
            case "zero-one", [epsilon]:
                return Loss("zero-one", epsilon=epsilon)
            case "weighted", [weight]:
                return Loss("weighted", weight=weight)
            case "linear", [too_low, too_high]:
                return Loss("linear", too_low=too_low, too_high=too_high)
            case "linear", arguments:
                raise _misuse(", ".join(arguments), "too_low, too_high")
    elif any(token.text == "d" for token in tokenize(text)):
        return Loss("formula", formula=text)
    usages = ("squared", "weighted(FORMULA)", "absolute", "linear(too_low, too_high)")
    raise _misuse(text, *usages, "zero-one", "zero-one(ε)", "abs(x - d)")


def read_matrix(text: str) -> list[list[Entry]] | None:
    """The weights of a quadratic loss; None for any other loss.

    >>> read_matrix("quadratic(2, 1; 1, 3)"), read_matrix("squared")
    ([['2', '1'], ['1', '3']], None)
    """
    return _rows(parse_call(text).arguments) if call_name(text) == "quadratic" else None


def read_correlations(text: str) -> list[list[Entry]]:
    """A whole matrix, or one number for two quantities."""
    match _rows(parse_list(text)):
        case [[rho]]:
            return [[1, rho], [rho, 1]]
        case rows:
            return rows


def _rows(arguments: list[Argument]) -> list[list[Entry]]:
    rows: dict[int, list[Entry]] = {}
    for argument in arguments:
        rows.setdefault(argument.row, []).append(argument.text)
    return list(rows.values()) or [[]]


def read_null(text: str, alternative: str | None) -> tuple[Null, list[Entry]]:
    """The kind of null hypothesis, and the values that it names.

    >>> read_null("90 ≤ θ < 110", None), read_null("x=1", "x=2")
    (('between', ['90', '110']), ('simple', ['1', '2']))
    """
    if alternative and not _claim(text) and "(" in plain(text):
        return "distributions", []
    match _claim(text), alternative and _claim(alternative):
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
    raise _misuse(
        text,
        "x<=C",
        "x>=C",
        "A<=x<=B",
        "x=C",
        "x=A --alternative x=B",
        "N(0, 1) --alternative laplace(0, 1)",
    )


def _claim(text: str) -> list[str]:
    """The sides of a comparison and the signs between them, with θ as x and <= as <."""
    with suppress(FormulaError):
        if isinstance(chain := parse(text).expression, Chain):
            pieces = []
            for sign, side in zip(["", *chain.signs], chain.operands, strict=True):
                is_theta = isinstance(side, Name) and side.name in THETA
                pieces += [_STRICT.get(sign, sign), "x" if is_theta else _source(text, side)]
            return pieces[1:]
    return []


def _named(text: str) -> tuple[str, str]:
    name, _, rest = text.replace("：", ":").rpartition(":")
    return name.strip(), rest


def read_loss_action(text: str) -> LossAction:
    return LossAction(*_named(text))


def read_linear_action(text: str) -> LinearAction:
    name, both = _named(text)
    return LinearAction(name, *_formulas(both, "A,B"))
