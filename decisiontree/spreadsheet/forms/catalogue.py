"""Every form, by its name in Excel."""

from .branching import BRANCHING
from .lookups import LOOKUPS
from .partial_sums import PARTIAL_SUMS
from .ranges import RANGES

FORMS = BRANCHING | RANGES | LOOKUPS | PARTIAL_SUMS
