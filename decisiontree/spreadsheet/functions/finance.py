"""Present values, rates of return, loans and depreciation."""

from collections.abc import Callable

import numpy as np

from ...formula.finance import annuity, irr, pmt
from ...formula.functions import FUNCTIONS as OURS
from ..values import (
    DIV0,
    NUM,
    OMITTED,
    UNUSUAL,
    CellRange,
    Value,
    error,
    to_number,
    unstacked,
    with_errors,
    with_errors_of_cells,
)
from .aggregates import counted_numbers, joined, over_numbers
from .operators import divide
from .signature import Builtin, on_numbers, only

_GUESS, _NEWTON_STEPS = np.float64(0.1), 60


def _closed_up(flows: Value, counts: Value) -> Value:
    """A cell that holds no number takes no period: the later flows move up, and zeros follow."""
    if counts.all():
        return flows
    return np.take_along_axis(flows, np.argsort(~counts, axis=0, kind="stable"), 0)


def _worth(flows: Value, rate: Value) -> Value:
    """At the time of the first flow."""
    return np.polynomial.polynomial.polyval(1 / (1 + rate), flows, tensor=False)


def _npv(rate: Value, *ranges: CellRange) -> Value:
    def present(flows: Value, counts: Value, rate: Value) -> Value:
        return only(rate != -1, _worth(_closed_up(flows, counts), rate) / (1 + rate), DIV0)

    return over_numbers(present, joined(ranges), rate)


def _irr(cells: CellRange, guess: Value = OMITTED) -> Value:
    def rate(flows: Value, counts: Value, guess: Value) -> Value:
        return irr(_closed_up(flows, counts), guess)

    return over_numbers(rate, cells, _guess_in(guess))


def _modified_irr(flows: Value, counts: Value, borrowing: Value, lending: Value) -> Value:
    flows, periods = _closed_up(flows, counts), counts.sum(0) - 1
    gains, costs = _worth(flows.clip(min=0), lending), -_worth(flows.clip(max=0), borrowing)
    return only(gains * costs != 0, (gains / costs) ** (1 / periods) * (1 + lending) - 1, DIV0)


def _dated(
    function: Callable[..., Value], amounts: CellRange, dates: CellRange, rate: Value
) -> Value:
    """`function` takes the flows, their years from the first, and the rate."""
    if len(amounts.cells) != len(dates.cells):
        return NUM
    (flows, _), (days, dated) = counted_numbers(amounts), counted_numbers(dates)
    years, rate = (np.floor(days) - np.floor(days[0])) / 365, to_number(rate)
    result = only((years >= 0).all(0) & (rate > -1), function(flows, years, rate))
    # Versions of Excel differ on a flow that is a text, and on one that has no date.
    result = only(dated.all(0) & (not amounts.stacked.words), result, error(UNUSUAL))
    result = with_errors(unstacked(np.atleast_1d(result)), [rate])
    return with_errors_of_cells(with_errors_of_cells(result, days), flows)


def _dated_worth(flows: Value, years: Value, rate: Value) -> Value:
    return (flows * np.exp(-years * np.log1p(rate))).sum(0)


def _dated_rate(flows: Value, years: Value, guess: Value) -> Value:
    turning = (flows.max(0) > 0) & (flows.min(0) < 0)
    rate = _root(lambda rate: _dated_worth(flows, years, rate), guess)
    # Excel gives a meaningless tiny rate when the first flow is 0.
    return only(turning, only(flows[0] != 0, rate, error(UNUSUAL)))


def _root(worth: Callable[[Value], Value], rate: Value) -> Value:
    """By Newton's method. Where that fails, Excel's own search may not, so we cannot say."""
    for _ in range(_NEWTON_STEPS):
        step = worth(rate) * 2e-7 / (worth(rate + 1e-7) - worth(rate - 1e-7))
        rate = np.maximum(rate - step, (rate - 1) / 2)
        if not (abs(step) > 1e-13).any():
            break
    return only(abs(step) < 1e-10, rate, error(UNUSUAL))


def _present(rate: Value, n: Value, payment: Value, future: Value = 0, early: Value = 0) -> Value:
    return -payment * annuity(rate, n) * (1 + rate * (early != 0)) - future * (1 + rate) ** -n


def _future(rate: Value, n: Value, payment: Value, present: Value = 0, early: Value = 0) -> Value:
    return (_present(rate, n, payment, 0, early) - present) * (1 + rate) ** n


def _periods(rate: Value, payment: Value, now: Value, future: Value = 0, early: Value = 0) -> Value:
    level = payment * (1 + rate * (early != 0)) / rate
    compounded = np.log((level - future) / (level + now)) / np.log1p(rate)
    return only(rate != 0, compounded, -(now + future) / payment)


def _rate(
    n: Value, payment: Value, now: Value, future: Value = 0, early: Value = 0, guess: Value = _GUESS
) -> Value:
    return only(n > 0, _root(lambda rate: _present(rate, n, payment, future, early) - now, guess))


def _interest(
    rate: Value, period: Value, n: Value, now: Value, future: Value = 0, early: Value = 0
) -> Value:
    owed = _future(rate, period - 1, pmt(rate, n, now, future, early), now, early)
    interest = only(early == 0, owed * rate, owed * rate / (1 + rate) * (period != 1))
    return only((period >= 1) & (period < n + 1), interest)


def _principal(rate: Value, period: Value, n: Value, *loan: Value) -> Value:
    return pmt(rate, n, *loan) - _interest(rate, period, n, *loan)


def _repaid(rate: Value, n: Value, now: Value, first: Value, last: Value, early: Value) -> Value:
    def owed(after: Value) -> Value:
        balance = -_future(rate, after, pmt(rate, n, now, 0, early), now, early)
        return only((early != 0) & (after > 0), balance / (1 + rate), balance)

    valid = (rate > 0) & (now > 0) & (first >= 1) & (first <= last) & (last <= n)
    return only(valid & np.isin(early, (0, 1)), owed(last // 1) - owed(first // 1 - 1))


def _interest_paid(
    rate: Value, n: Value, now: Value, first: Value, last: Value, early: Value
) -> Value:
    paid = pmt(rate, n, now, 0, early) * (last // 1 - first // 1 + 1)
    return paid - _repaid(rate, n, now, first, last, early)


def _by_digits(cost: Value, salvage: Value, life: Value, period: Value) -> Value:
    share = (life - period + 1) * 2 / (life * (life + 1))
    return only((period > 0) & (period <= life), (cost - salvage) * share)


def _declining(cost: Value, salvage: Value, life: Value, period: Value, factor: Value = 2) -> Value:
    left = 1 - np.minimum(factor / life, 1)
    lost = cost * left ** (period - 1) - np.maximum(cost * left**period, salvage)
    valid = (cost >= 0) & (salvage >= 0) & (factor > 0) & (period >= 1) & (period <= life)
    return only(valid, np.maximum(lost, 0))


def _fixed_declining(
    cost: Value, salvage: Value, life: Value, period: Value, months: Value = 12
) -> Value:
    rate = OURS["round"].call(1 - (salvage / cost) ** (1 / life), 3)
    first = cost * rate * months / 12
    later = (cost - first) * (1 - rate) ** (period // 1 - 2) * rate
    lost = only(period >= 2, only(period <= life, later, later * (12 - months) / 12), first)
    return only((period > 0) & (period <= life + 1) & (months >= 1) & (months <= 12), lost)


def _guess_in(guess: Value) -> Value:
    return _GUESS if guess is OMITTED else guess


FINANCE = {
    "NPV": Builtin(_npv, "vs", 2, 1),
    "IRR": Builtin(_irr, "av", 1),
    "MIRR": Builtin(lambda *values: over_numbers(_modified_irr, *values), "avv", 3),
    "XNPV": Builtin(lambda rate, flows, dates: _dated(_dated_worth, flows, dates, rate), "vaa", 3),
    "XIRR": Builtin(
        lambda a, b, guess=OMITTED: _dated(_dated_rate, a, b, _guess_in(guess)), "aav", 2
    ),
    "PMT": on_numbers(pmt, 3, 5),
    "PV": on_numbers(_present, 3, 5),
    "FV": on_numbers(_future, 3, 5),
    "NPER": on_numbers(_periods, 3, 5),
    "RATE": on_numbers(_rate, 3, 6),
    "IPMT": on_numbers(_interest, 4, 6),
    "PPMT": on_numbers(_principal, 4, 6),
    "CUMPRINC": on_numbers(_repaid, 6),
    "CUMIPMT": on_numbers(_interest_paid, 6),
    "RRI": on_numbers(lambda n, now, future: only(n > 0, (future / now) ** (1 / n) - 1), 3),
    "EFFECT": on_numbers(
        lambda r, n: only((r > 0) & (n >= 1), (1 + r / (n // 1)) ** (n // 1) - 1), 2
    ),
    "NOMINAL": on_numbers(
        lambda r, n: only((r > 0) & (n >= 1), ((1 + r) ** (1 / (n // 1)) - 1) * (n // 1)), 2
    ),
    "SLN": on_numbers(lambda cost, salvage, life: divide(cost - salvage, life), 3),
    "SYD": on_numbers(_by_digits, 4),
    "DDB": on_numbers(_declining, 4, 5),
    "DB": on_numbers(_fixed_declining, 4, 5),
}
