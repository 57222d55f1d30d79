"""The chance of each outcome of a sample. Arguments are Excel's references.

Excel's distributions fail, where they should give 0 or 1, on counts that are impossible or sure.
"""

import itertools

from ...model.records import Sample


def count_formulas(sample: Sample, outcomes: int, size: str, rate: str, lot: str) -> list[str]:
    """A formula for each outcome. A group of counts is a difference of two cumulative chances.

    `marked` is how many items of the lot count, for a sample drawn without replacement.
    """
    marked = f"ROUND({rate}*{lot},0)"

    def exactly(k: int) -> str:
        if sample.model == "binomial":
            return f"BINOMDIST({k},{size},{rate},FALSE)"
        return (
            f"IF(OR({k}>{marked},{size}-{k}>{lot}-{marked}),0,"
            f"IF({size}*{marked}=0,1,HYPGEOMDIST({k},{size},{marked},{lot})))"
        )

    def at_most(k: int) -> str:
        if sample.model == "poisson":
            return f"IF({size}*{rate}=0,1,POISSON({k},{size}*{rate},TRUE))"
        if sample.model == "binomial":
            return f"IF({k}>={size},1,BINOMDIST({k},{size},{rate},TRUE))"
        return (
            f"IF({k}>=MIN({size},{marked}),1,IF({size}-{k}>{lot}-{marked},0,"
            f"_xlfn.HYPGEOM.DIST({k},{size},{marked},{lot},TRUE)))"
        )

    if sample.cuts is None:
        return [exactly(count) for count in range(outcomes)]
    bounds = ["0", *(at_most(cut - 1) for cut in sample.cuts), "1"]
    return [f"{high}-{low}".removesuffix("-0") for low, high in itertools.pairwise(bounds)]
