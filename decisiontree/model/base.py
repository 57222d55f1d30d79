"""What every record of a model is made of."""

import sys
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

# NaN is within no bounds, so these refuse it too.
FiniteFloat: TypeAlias = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]
Entry: TypeAlias = int | FiniteFloat | str  # a number, or a formula


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Never changed in place, lists and dicts included: use `msgspec.structs.replace`."""
