"""Subcommands about a continuous quantity. The engine for them loads only when one runs."""

from argparse import ArgumentParser, Namespace
from itertools import zip_longest

from msgspec.structs import replace

from decisiontree import DecisionTreeError, Header
from decisiontree.common.text import tr
from decisiontree.explain.findings import Words
from decisiontree.formula.entry import Entry
from decisiontree.formula.parser import call_name
from decisiontree.model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearStudy,
    Prior,
    Quantity,
    Sampling,
    Study,
    VectorStudy,
)

from .options import add_json, add_model, model_from, print_json
from .printing import print_blocks
from .subcommand import Subcommand


def subcommands() -> dict[str, Subcommand]:
    return {
        "estimate": Subcommand(
            tr("Give the posterior and the Bayes estimate of a quantity."), _add_estimate, _estimate
        ),
        "hypothesis": Subcommand(
            tr("Decide between two hypotheses, or among actions with loss formulas."),
            _add_hypothesis,
            _hypothesis,
        ),
        "linear": Subcommand(
            tr("Choose between two linear payoffs, and find the best sample size."),
            _add_linear,
            _linear,
        ),
        "studies": Subcommand(tr("Work out the studies saved in a model."), _add_studies, _studies),
    }


def _add_quantity(parser: ArgumentParser, *, needs_prior: bool = True) -> None:
    parser.set_defaults(misuse=parser.error)
    priors = "beta(a, b), normal(mean, sd), N(mean, variance), gamma(shape, rate), "
    priors += "pareto(shape, minimum), beta(mean=M, sd=S), beta(5%%=X, 95%%=Y), flat, jeffreys"
    parser.add_argument("--prior", action="append", default=[], required=needs_prior, help=priors)
    for flag, shape, meaning in (
        (
            "--likelihood",
            "L",
            "binomial(n), normal(sd), N(θ, variance), poisson, exponential, uniform",
        ),
        ("--data", "X,Y", tr("the observations")),
        ("--summary", "N,STATISTIC", tr("their number, and their total, mean or largest")),
    ):
        parser.add_argument(flag, metavar=shape, action="append", default=[], help=meaning)
    parser.add_argument("--credible", metavar="N", default="95%", help=tr("Credible level"))
    add_json(parser)


def _quantities(options: Namespace) -> list[Quantity]:
    from decisiontree.continuous.notation import read_quantity

    if options.data and options.summary:
        options.misuse(tr("give --data or --summary, not both"))
    given = (options.likelihood, options.data, options.summary)
    if any(len(each) not in (0, len(options.prior)) for each in given):
        options.misuse(tr("give --likelihood and --data once for each --prior"))
    return [
        read_quantity(prior, likelihood, data or "", summary or "")
        for prior, likelihood, data, summary in zip_longest(options.prior, *given)
    ]


def _quantity(options: Namespace) -> Quantity:
    if len(options.prior) != 1:
        options.misuse(tr("give one --prior; several need estimate --loss 'quadratic(…)'"))
    return _quantities(options)[0]


def _print(study: Study, options: Namespace, header: Header | None = None) -> None:
    from decisiontree.continuous.studies import work_out

    outcome = work_out(study, header or Header())
    if options.json:
        print_json(outcome.answer)
    else:
        print_blocks(outcome.findings())


def _add_estimate(parser: ArgumentParser) -> None:
    _add_quantity(parser)
    losses = "squared, weighted(FORMULA), absolute, linear(too_low, too_high), zero-one(ε), "
    parser.add_argument(
        "--loss", default="squared", help=losses + "abs(x - d), quadratic(2, 1; 1, 3)"
    )
    parser.add_argument("--of", metavar="FORMULA", default="", help=tr("Function of θ"))
    parser.add_argument("--correlations", metavar="1,R;R,1", help=tr("Prior correlations"))


def _estimate(options: Namespace) -> None:
    from decisiontree.continuous.notation import read_loss, read_matrix

    if (matrix := read_matrix(options.loss)) is not None:
        _print(_vector(options, matrix), options)
    elif options.correlations or call_name(options.prior[0]) == "dirichlet":
        options.misuse(tr("several quantities need --loss 'quadratic(…)'"))
    else:
        quantity, loss = _quantity(options), read_loss(options.loss)
        _print(
            EstimateStudy(quantity=quantity, credible=options.credible, loss=loss, of=options.of),
            options,
        )


def _vector(options: Namespace, matrix: list[list[Entry]]) -> VectorStudy:
    from decisiontree.continuous.notation import read_correlations, read_shares

    if options.of:
        options.misuse(tr("--of does not go with a loss matrix"))
    if (shares := read_shares(options.prior[0], ",".join(options.data))) is not None:
        if options.prior[1:] or options.summary or options.correlations:
            options.misuse(tr("a Dirichlet prior stands alone, with its counts as --data"))
        unnamed = [Quantity("binomial", Prior("flat"))] * len(shares)
        return VectorStudy(quantities=unnamed, matrix=matrix, joint="shares", shares=shares)
    study = VectorStudy(quantities=_quantities(options), matrix=matrix)
    if options.correlations:
        return replace(
            study, joint="correlated", correlations=read_correlations(options.correlations)
        )
    return study


def _add_hypothesis(parser: ArgumentParser) -> None:
    _add_quantity(parser, needs_prior=False)
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("--null", metavar="H0", help="x<=C, x>=C, A<=x<=B, x=C, N(0, 1)")
    either.add_argument(
        "--action", metavar="[NAME:]FORMULA", action="append", help=tr("Loss formula")
    )
    parser.add_argument("--alternative", metavar="H1", help="x=B, laplace(0, 1)")
    for flag, default, meaning in (
        ("--null-chance", "0.5", tr("Prior chance of H₀")),
        ("--k0", "1", tr("Loss k₀ if wrongly accepted")),
        ("--k1", "1", tr("Loss k₁ if wrongly rejected")),
    ):
        parser.add_argument(flag, metavar="N", default=default, help=meaning)


def _hypothesis(options: Namespace) -> None:
    from decisiontree.continuous.notation import read_data, read_loss_action, read_null

    if options.action:
        actions = list(map(read_loss_action, options.action))
        _print(
            ActionsStudy(quantity=_quantity(options), credible=options.credible, actions=actions),
            options,
        )
        return
    null, values = read_null(options.null, options.alternative)
    if null == "simple":  # --null-chance is the whole prior
        options.prior = options.prior or ["flat"]
    if null != "distributions":
        quantity, distributions = _quantity(options), []
    elif options.prior or options.likelihood or options.summary:
        options.misuse(tr("two distributions need only --data"))
    else:
        quantity = Quantity("normal", Prior("flat"), data=read_data(",".join(options.data)))
        distributions = [options.null, options.alternative]
    study = HypothesisStudy(
        quantity=quantity,
        distributions=distributions,
        credible=options.credible,
        null=null,
        values=values,
        chance=options.null_chance,
        wrong_accept=options.k0,
        wrong_reject=options.k1,
    )
    _print(study, options)


def _add_linear(parser: ArgumentParser) -> None:
    _add_quantity(parser)
    parser.add_argument(
        "--action", metavar="[NAME:]A,B", action="append", required=True, help="A + B·θ"
    )
    parser.add_argument("--fixed-cost", metavar="N", help=tr("Fixed cost"))
    parser.add_argument("--unit-cost", metavar="N", help=tr("Cost per observation"))
    parser.add_argument("--minimize", action="store_true", help=tr("the payoffs are costs"))


def _linear(options: Namespace) -> None:
    from decisiontree.continuous.notation import read_linear_action

    if len(options.action) != 2:
        options.misuse(tr("give --action twice"))
    first, second = map(read_linear_action, options.action)
    quantity, sampling = _quantity(options), None
    priced = options.fixed_cost or options.unit_cost
    if priced and not options.likelihood:
        raise DecisionTreeError(tr("Give the likelihood too, with --likelihood."))
    if priced or (options.likelihood and not quantity.data):
        sampling = Sampling(options.fixed_cost or 0, options.unit_cost or 0)
        if quantity.trials != 1 and not quantity.data:
            raise DecisionTreeError(
                tr("A sample is counted in single trials: write binomial with no n.")
            )
    study = LinearStudy(
        quantity=quantity, credible=options.credible, actions=(first, second), sampling=sampling
    )
    _print(study, options, Header(objective="minimize" if options.minimize else "maximize"))


def _add_studies(parser: ArgumentParser) -> None:
    add_model(parser)
    add_json(parser)


def _studies(options: Namespace) -> None:
    from decisiontree.continuous.kinds import kind_of, study_title
    from decisiontree.continuous.reading import about
    from decisiontree.continuous.studies import work_out

    header = model_from(options).header
    if not header.studies:
        raise DecisionTreeError(tr("This model has no studies."))
    answers, blocks = [], []
    for study in header.studies:
        with about(title := study_title(study)):
            outcome = work_out(study, header)
            answers.append({"name": title, "kind": kind_of(study), **outcome.answer})
            blocks += [] if options.json else [Words(f"\n[{title}]"), *outcome.findings()]
    if options.json:
        print_json({"studies": answers})
    else:
        print_blocks(blocks)
