"""What every record of a model is made of."""

from msgspec import Struct

from ..formula.entry import Entry as Entry
from ..formula.entry import FiniteFloat as FiniteFloat


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Never changed in place, lists and dicts included: use `msgspec.structs.replace`."""
