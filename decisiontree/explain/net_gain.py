"""The chart of a sample's value and cost against its size."""

from ..analysis.net_gain import NetGain
from ..common.text import tr, with_unit
from ..model.numbers import amount
from .findings import Chart, Series


def net_gain_chart(curve: NetGain, unit: str) -> Chart:
    sizes, best = list(map(int, curve.sizes)), int(curve.sizes[curve.best])
    series = [
        Series(tr("Net gain (ENGS)"), sizes, curve.engs.tolist()),
        Series("EVSI", sizes, curve.evsi.tolist()),
        Series(tr("Cost"), sizes, curve.costs.of(curve.sizes).tolist(), "dashed"),
    ]
    marker = (best, tr("best n = {n}", n=amount(best)))
    return Chart(
        tr("Value and cost of sampling"),
        tr("Sample size"),
        with_unit(tr("Value"), unit),
        series,
        [marker],
    )
