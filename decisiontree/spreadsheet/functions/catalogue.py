"""Every function of values, by its name in Excel."""

from .aggregates import AGGREGATES
from .dates import DATES
from .finance import FINANCE
from .logic import LOGIC
from .maths import MATHS
from .texts import TEXTS

BUILTINS = MATHS | AGGREGATES | LOGIC | TEXTS | DATES | FINANCE
VOLATILE = {"RAND", "RANDBETWEEN", "RANDARRAY", "NOW", "TODAY", "CELL", "INFO"}
