"""Turn SilverDecisions' code, which runs top to bottom, into variables and `set`.

There an assignment is worked out at once and changes nothing that came before. Here a model
variable follows a later `set`, and so does the payoff of the branch that sets it. Wherever the
two would differ, the assignment gets a name of its own.
"""

import itertools
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from ...common import limits
from ...common.errors import FileError
from ...common.text import shortened, tr
from ...formula.entry import REMAINDER, as_literal, as_text, from_text
from ...formula.scope import names_in
from ...formula.tokens import is_name
from ...model.records import Entry, Variable
from .expressions import Definition, Names, Piece, UntranslatableError, translate
from .schema import Field, Script

NAME = re.compile(r"[^\W\d]\w*")
_ASSIGNMENT = re.compile(r"(\w+)\s*(?:\(([\w\s,]*)\)\s*)?=(?!=)(.*)", re.DOTALL)
_TARGET = re.compile(r"\b(\w+)\s*(?:\[[^][]*\]\s*)?=(?!=)")
_STRING_OR_COMMENT = re.compile(r'("[^"\n]*")|#.*')
_DRAW = re.compile(
    r"\b(random|randomInt|pickRandom|Uniform|Exponential|Normal|Pareto|Weibull|Triangular"
    r"|Trapezoidal|LogNormal|Gamma|Loglogistic|Erlang|Bernoulli|Binomial|Geometric|Poisson)\s*\("
)
# Each family in our terms, and the values of the arguments that are left out.
_FAMILIES = {
    "random": ("uniform({0}, {1})", "0 1"),
    "Uniform": ("uniform({0}, {1})", "0 1"),
    "Normal": ("normal({0}, {1})", "0 1"),
    "Triangular": ("triangular({0}, {2}, {1})", "0 1 0.5"),
    "Pareto": ("pareto({0}, {1})", "1 1"),
    "LogNormal": (  # theirs has the mean and sd of the logarithm
        "lognormal(exp({0} + ({1})^2/2), exp({0} + ({1})^2/2) * sqrt(exp(({1})^2) - 1))",
        "0 1",
    ),
}
# A field that is only a number is read by a library of fractions, not by math.js.
_MIXED = re.compile(r"(-?)(?:(\d{1,30}) )?(\d{1,30})[/:](\d{1,30})")
_REPEATING = re.compile(r"(-?)(\d{0,30})\.(\d{0,30})[(']([0-9]{1,30})[)']")


class _Statement(NamedTuple):
    name: str
    body: str
    parameters: list[str] | None = None


@dataclass(frozen=True)
class SilverScope:
    """What the file's names mean at one node."""

    names: Names = field(default_factory=dict)
    held: frozenset[str] = frozenset()  # our names that a variable or a function still reads
    entries: dict[str, Entry] = field(default_factory=dict)  # fields already translated here


def _lines(code: str) -> Iterator[str]:
    """A statement runs on while a bracket is open or an operand is still to come."""
    pending, depth = "", 0
    for line in re.split(r"[;\r\n]", _STRING_OR_COMMENT.sub(lambda m: '""' * bool(m[1]), code)):
        pending = f"{pending} {line}".strip()
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if depth <= 0 and not pending.endswith(tuple("+-*/^=?:<>,")):
            yield pending
            pending, depth = "", 0
        elif len(pending) > limits.FORMULA_LENGTH:
            yield pending
            pending = ""
    yield pending


def _statements(script: Script) -> Iterator[_Statement]:
    for line in _lines(script.code or ""):
        targets = _TARGET.findall(line)
        match = _ASSIGNMENT.fullmatch(line)
        if match and match[2] is not None:
            yield _Statement(match[1], match[3].strip(), NAME.findall(match[2]))
        elif match and len(targets) == 1:
            yield _Statement(match[1], match[3].strip())
        else:  # an assignment inside an expression, which no formula can stand for
            yield from (_Statement(target, line) for target in targets)


def _fraction(text: str) -> str | None:
    if match := _MIXED.fullmatch(text):
        sign, whole, top, bottom = match.groups()
        return f"{sign}{int(whole or 0) * int(bottom) + int(top)}/{bottom}"
    if match := _REPEATING.fullmatch(text):
        sign, whole, fixed, cycle = match.groups()
        digits = int(whole + fixed or 0) + Fraction(int(cycle), 10 ** len(cycle) - 1)
        return f"{sign}{digits / 10 ** len(fixed)}"
    return None


def _saved(script: Script, name: str) -> Entry | None:
    value = (script.expression_scope or {}).get(name)
    if isinstance(value, int | float):
        return float(value) if abs(value) < limits.AMOUNT else None
    return _fraction(value) if isinstance(value, str) else None


def _distribution(body: str, names: Names) -> str | None:
    family, _, rest = (part.strip() for part in body.partition("("))
    if family not in _FAMILIES or not rest.endswith(")"):
        return None
    pattern, defaults = _FAMILIES[family]
    given = [each for each in rest[:-1].split(",") if each.strip()]
    if family == "random" and len(given) == 1:
        given.insert(0, "0")
    with suppress(UntranslatableError):
        arguments = [*given, *defaults.split()[len(given) :]]
        return pattern.format(*(translate(each, names) for each in arguments))
    return None


class Translator:
    """`words` holds every name in the file, so that a new name takes none of them."""

    def __init__(self, words: set[str]) -> None:
        self._words = words
        self.notes: dict[str, None] = {}

    def note(self, text: str) -> None:
        self.notes[text] = None

    def entry(self, value: Field, context: SilverScope) -> Entry | None:
        """A payoff or a probability. One that cannot be translated is left as a problem."""
        if not isinstance(value, str):
            return value
        if value not in context.entries:
            context.entries[value] = self._entry(value, context)
        return context.entries[value]

    def _entry(self, value: str, context: SilverScope) -> Entry:
        if value.strip() == REMAINDER:
            return REMAINDER
        text = value.partition("#")[0].strip()
        if as_literal(text) is not None:
            return from_text(text)
        try:
            return _fraction(text) or from_text(translate(text, context.names))
        except UntranslatableError:
            if text:
                message = tr(
                    "The formula “{formula}” cannot be carried over. It is marked with ?.",
                    formula=shortened(text),
                )
                self.note(message)
            return f"? {text}".strip()  # the ? keeps our grammar from misreading it

    def variables(self, scripts: Iterable[Script]) -> tuple[dict[str, Variable], SilverScope]:
        """The code that runs before the first branch. A name's last value keeps the name."""
        scripts = list(scripts)
        left = Counter(each.name for script in scripts for each in _statements(script))
        variables: dict[str, Variable] = {}
        context = SilverScope()
        for script in scripts:
            names = dict(context.names)
            for name, variable in self._run(script, names, left):
                ours = self._other_name(name, variables) if left[name] else name
                variables[ours], names[name] = variable, Piece(ours)
            context = _after(context, names)
        followed = {name for each in variables.values() for name in names_in(each.value)}
        return variables, SilverScope(context.names, context.held | followed)

    def assignments(
        self, script: Script, context: SilverScope, payoffs: list[Entry]
    ) -> tuple[dict[str, Entry], SilverScope]:
        """A node's code, as the `set` of the branch that leads to it and has these payoffs."""
        if not script.code:
            return {}, context
        names, taken = (
            dict(context.names),
            {*context.held, *(name for each in payoffs for name in names_in(each))},
        )
        assigned: dict[str, Entry] = {}
        for name, variable in self._run(script, names, Counter()):
            ours = self._other_name(name, taken) if name in taken else name
            assigned[ours], names[name] = variable.value, Piece(ours)
            taken.add(ours)
        return assigned, _after(context, names)

    def _other_name(self, name: str, taken: Container[str]) -> str:
        spare = (f"{name}_{n}" for n in itertools.count(2))
        other = next(each for each in spare if each not in taken and each not in self._words)
        message = tr(
            "“{name}” is given more than one value. To keep the results the same, "
            "one is named “{other}”.",
            name=name,
            other=other,
        )
        self.note(message)
        return other

    def _run(
        self, script: Script, names: dict[str, Piece | Definition | None], left: Counter[str]
    ) -> Iterator[tuple[str, Variable]]:
        """Translate each assignment. The caller must name each value before asking for the next."""
        statements = list(itertools.islice(_statements(script), limits.SILVER_STATEMENTS + 1))
        if len(statements) > limits.SILVER_STATEMENTS:
            raise FileError(
                tr("One piece of code can have up to {n:,} statements.", n=limits.SILVER_STATEMENTS)
            )
        last = {each.name: number for number, each in enumerate(statements)}
        for number, (name, body, parameters) in enumerate(statements):
            left[name] -= 1
            if parameters is not None:
                names[name] = Definition(parameters, body, names)
                message = tr(
                    "The function “{name}” is written out in each formula that uses it.", name=name
                )
                self.note(message)
                continue
            try:
                variable: Variable | None = Variable(from_text(translate(body, names)))
            except UntranslatableError:
                saved = _saved(script, name) if last[name] == number else None
                variable = self._frozen(name, body, saved, names)
            if variable and is_name(name):
                yield name, variable
            else:
                names[name] = None

    def _frozen(self, name: str, body: str, saved: Entry | None, names: Names) -> Variable | None:
        said = {"name": name, "formula": shortened(body), "value": as_text(saved)}
        if saved is None:
            self.note(tr("“{name} = {formula}” cannot be carried over, and is left out.", **said))
            return None
        if _DRAW.search(body):
            self.note(
                tr("“{name} = {formula}” is random. It keeps its saved value, {value}.", **said)
            )
        else:
            self.note(
                tr(
                    "“{name} = {formula}” cannot be carried over. "
                    "It keeps its saved value, {value}.",
                    **said,
                )
            )
        return Variable(saved, distribution=_distribution(body, names))


def _after(context: SilverScope, names: Names) -> SilverScope:
    """A function defined here goes on reading this code's values, whatever is set below."""
    read = {
        meaning.text
        for each in names.values()
        if isinstance(each, Definition) and each.names is names
        for word in NAME.findall(each.body)
        if word not in each.parameters and isinstance(meaning := names.get(word), Piece)
    }
    return SilverScope(names, context.held | read)
