"""What every record of a model is made of."""

from typing import TypeAlias

from msgspec import Struct

Entry: TypeAlias = int | float | str  # a number, or a formula


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Never changed in place, lists and dicts included: use `msgspec.structs.replace`."""
