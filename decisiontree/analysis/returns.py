"""Present values and internal rates of return, of amounts that fall at any times."""

import itertools

import numpy as np

from ..common.arrays import Floats
from ..common.progress import still_working

_FARTHEST = 700.0  # of ln(1 + rate), past which a float cannot hold the rate


def present_values(times: Floats, amounts: Floats, rates: Floats) -> Floats:
    with np.errstate(all="ignore"):
        return np.array([amounts @ (1 + rate) ** -times for rate in rates])


def rates_of_return(times: Floats, amounts: Floats) -> list[float]:
    """Every rate above −100% at which the amounts are worth 0, ascending. Times ascend too.

    With u = ln(1 + rate), their worth is f(u) = Σ a·exp(−u·t). Take s between two times at which
    the sign changes. The derivative of exp(u·s)·f is a like sum, with amounts a·(s − t), and so has
    one change of sign fewer. By Rolle's theorem its roots separate those of f. A sum with no change
    of sign has no root, so the roots are found from there upwards, and none is missed.

    >>> np.round(rates_of_return(np.arange(3.0), np.array([-1600, 10_000, -10_000])), 9)
    array([0.25, 4.  ])
    """
    times, amounts = times[amounts != 0], amounts[amounts != 0]
    changes = np.flatnonzero(np.diff(np.sign(amounts)))
    middles = (times[changes] + times[changes + 1]) / 2
    signs, logs = np.sign(amounts), np.log(abs(amounts))  # the amounts themselves would overflow
    levels = []
    for middle in middles:
        levels.append((signs, logs))
        signs, logs = signs * np.sign(middle - times), logs + np.log(abs(middle - times))
    roots: list[float] = []
    for signs, logs in reversed(levels):
        still_working()
        roots = _roots_between([-_FARTHEST, *roots, _FARTHEST], times, signs, logs)
    return [rate for rate in np.expm1(roots).round(14).tolist() if rate > -1]


def _roots_between(bounds: list[float], times: Floats, signs: Floats, logs: Floats) -> list[float]:
    """Of Σ sign·exp(log − u·t), which has at most one between each bound and the next."""
    from scipy.optimize import brentq

    def worth(growth: float) -> float:
        """As a share of its largest term."""
        powers = logs - growth * times
        return float(signs @ np.exp(powers - powers.max()))

    # At a bound the sum may just touch 0.
    ends = [(bound, at if abs(at := worth(bound)) > 1e-13 else 0) for bound in bounds]
    crossings = (
        brentq(worth, low, high, xtol=1e-15, maxiter=500)
        for (low, before), (high, after) in itertools.pairwise(ends)
        if before * after < 0
    )
    return sorted({*crossings, *(bound for bound, at in ends if not at)})
