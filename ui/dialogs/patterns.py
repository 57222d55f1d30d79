"""The forms that build conditions and loops, so that nobody has to write their formulas."""

from typing import Literal

from PySide6.QtWidgets import QCheckBox, QWidget

from decisiontree import Event, Model
from decisiontree.common.text import shortened, tr
from decisiontree.editing import events, timing
from decisiontree.editing.patterns.any_order import Attempt, offer_in_any_order
from decisiontree.editing.patterns.assembly import Assembly
from decisiontree.editing.patterns.budgets import Project, add_budget
from decisiontree.editing.patterns.real_options import PriceOption, add_option, option_titles
from decisiontree.editing.patterns.repeating import endings, repeat_stage
from decisiontree.editing.patterns.sequential import Possibility, add_acceptance, sample_until_sure
from decisiontree.formula.entry import REMAINDER, as_text
from decisiontree.model.outcomes import outcomes_of

from ..document.document import Document
from ..widgets.controls import Choice, caption, column, framed, scrolling
from .short_form import Question, ShortForm
from .subjects import Subject, subjects

_MOST_STATES, _MOST_ENDINGS = 12, 200


def _capital(title: str) -> str:
    return title[:1].upper() + title[1:]


class OptionForm(ShortForm):
    def __init__(self, document: Document, parent: QWidget) -> None:
        purpose = tr(
            "A price moves up and down. At each review you can act, or wait and see. "
            "The result is what that freedom adds."
        )
        super().__init__(document, parent, tr("Add an option on a moving price"), purpose)
        self._kinds: dict[Literal["wait", "expand", "abandon"], str] = {
            "wait": tr("Invest, when the time is right"),
            "expand": tr("Expand"),
            "abandon": tr("Abandon"),
        }
        self.kind = self.add(tr("You are free to"), Choice(self._retitle, self._kinds.items()))
        questions = {
            "price": Question("", example="100"),
            "volatility": Question("", example="30%"),
            "growth": Question("", default="0%"),
            "quantity": Question("", default=1),
            "amount": Question("", "money", example="110"),
            "years": Question("", example="3"),
            "steps": Question("", default=12),
        }
        self.answers = {
            field: self.ask(questions[field]._replace(title=_capital(title)))
            for field, title in self._titles("wait").items()
        }
        self.rate = self.ask(Question(tr("Discount rate of the whole model"), default="0%"))
        self.rate.setText(as_text(document.model.header.discount_rate or None))
        self.hint(
            tr(
                "Quantity × price is what the deal is worth at the time. The swing is the "
                "volatility. For a market valuation, give the risk-free rate as both the growth "
                "and the discount rate."
            )
        )

    def _titles(self, kind: str) -> dict[str, str]:
        return option_titles(kind) | {"price": tr("Price today")}

    def _retitle(self, kind: str) -> None:
        for field, title in self._titles(kind).items():
            answer = self.answers[field]
            answer.question = answer.question._replace(title=_capital(title))
            self.retitle(answer, answer.question.heading(self.document))

    def build(self, model: Model) -> str:
        kind = next(kind for kind in self._kinds if kind == self.kind.key)
        option = PriceOption(kind, **{field: each.entry() for field, each in self.answers.items()})
        if self.rate.text() != as_text(model.header.discount_rate or None):
            Assembly(model).number(self.rate.question.title, rate := self.rate.entry(), 0, 1)
            timing.set_discount_rate(model, rate if self.rate.text().strip() else None)
        return add_option(model, self.target, option)


class RepeatForm(ShortForm):
    def __init__(self, document: Document, parent: QWidget) -> None:
        purpose = tr(
            "Go through “{name}” and all that follows it several times. Each round is a new trial.",
            name=document.tree.title(document.place or 0),
        )
        super().__init__(document, parent, tr("Repeat a stage"), purpose)
        self.rounds = self.ask(Question(_capital(tr("number of rounds")), example="5"))
        self.years = self.ask(Question(_capital(tr("years between rounds")), default=0))
        self.ends = {
            name: QCheckBox(caption(shortened(name, 50) or tr("(no label)")))
            for name in endings(document.model, self.target or "")[:_MOST_ENDINGS]
        }
        for box in self.ends.values():
            box.setChecked(True)
        boxes = framed(column(*self.ends.values()))
        self.add(tr("Go round again after"), scrolling(boxes) if len(self.ends) > 8 else boxes)
        self.may_stop = self.add("", QCheckBox(tr("You may stop after any round")))
        self.hint(tr("An uncertainty that others depend on keeps its one outcome in all rounds."))

    def build(self, model: Model) -> str:
        return repeat_stage(
            model,
            self.target or "",
            self.rounds.entry(),
            years=self.years.entry(),
            final=[name for name, box in self.ends.items() if not box.isChecked()],
            may_stop=self.may_stop.isChecked(),
        )


class BudgetForm(ShortForm):
    def __init__(self, document: Document, parent: QWidget) -> None:
        purpose = tr("Each project is funded or skipped in turn, while the money lasts.")
        super().__init__(document, parent, tr("Keep within a budget"), purpose)
        self.budget = self.ask(Question(_capital(tr("budget")), "money", example="100"))
        self.rows = self.table(tr("Projects"))
        self.rows.ask(
            [
                Question(tr("Project"), "text"),
                Question(tr("Cost"), "money"),
                Question(tr("Pays"), "money"),
                Question(tr("Chance of success"), default=1),
            ]
        )
        self.hint(
            tr(
                "Give what each pays if it succeeds. Leave the chance blank for a sure thing. "
                "Rows can be pasted from Excel."
            )
        )

    def build(self, model: Model) -> str:
        budget = self.budget.entry()
        projects = [Project(str(name), *figures) for name, *figures in self.rows.entries()]
        return add_budget(model, self.target, budget, projects)


class _AboutForm(ShortForm):
    """A form whose tests are about an uncertainty: one that the model has, or a new one."""

    def ask_about(self) -> None:
        """Ask which uncertainty is meant. The model's own are offered only at a decision."""
        document, place = self.document, self.document.place or 0
        self._subjects: list[tuple[Subject, list[str]]] = []
        if self.target is not None and document.tree.kind(place) == "decision":
            for subject in subjects(document.model, document.tree, place):
                trial = subject.alone(document.model)
                name = subject.establish(trial)
                states = outcomes_of(trial.header, name)
                if 1 < len(states) <= _MOST_STATES and not events.is_repeated(trial.header, name):
                    self._subjects.append((subject, states))
        offered = [(str(n), subject.title) for n, (subject, _) in enumerate(self._subjects)]
        self.about = Choice(lambda _: self.show_subject(), [*offered, ("", tr("Something new"))])
        self.show_rows(bool(offered), self.add(tr("To learn about"), self.about))
        self.name = self.ask(Question(tr("What is unknown"), "text", tr("Quality")))

    @property
    def subject(self) -> tuple[Subject, list[str]] | None:
        """The chosen one with its outcomes, or None for a new one."""
        return self._subjects[int(self.about.key)] if self.about.key else None

    def show_subject(self) -> None:
        raise NotImplementedError


class AnyOrderForm(_AboutForm):
    def __init__(self, document: Document, parent: QWidget) -> None:
        purpose = tr(
            "Tests, wells or pilots that can each be tried once, in any order. Each result tells "
            "of the same unknown, and you can stop at any time."
        )
        super().__init__(document, parent, tr("Offer tests in any order"), purpose)
        self.setMinimumWidth(680)
        self.ask_about()
        self.chance = self.ask(Question(tr("Chance that it is good"), example="50%"))
        self.rows = self.table(tr("Tests"))
        self.hint(
            tr(
                "Give what each pays if it succeeds, or leave that blank for a mere test. "
                "Then give its chance of success under each outcome."
            )
        )
        self.show_subject()

    def _states(self) -> list[str]:
        return self.subject[1] if self.subject else [tr("Good"), tr("Poor")]

    def show_subject(self) -> None:
        self.show_rows(not self.subject, self.name, self.chance)
        self.rows.ask(
            [
                Question(tr("Name"), "text"),
                Question(tr("Cost"), "money", 0),
                Question(tr("Pays"), "money", 0),
                *(
                    Question(tr("Succeeds if “{outcome}”", outcome=state))
                    for state in self._states()
                ),
            ]
        )

    def build(self, model: Model) -> str:
        if self.subject:
            about = self.subject[0].establish(model)
        else:
            Assembly(model).number(self.chance.question.title, chance := self.chance.entry(), 0, 1)
            prior = Event(self._states(), probabilities=[[chance, REMAINDER]])
            about = events.create(model, str(self.name.entry()), prior)
        attempts = [
            Attempt(str(name), cost, chances, pays)
            for name, cost, pays, *chances in self.rows.entries()
        ]
        return offer_in_any_order(model, self.target, [about], attempts)


class SamplingForm(_AboutForm):
    def __init__(self, document: Document, parent: QWidget) -> None:
        purpose = tr(
            "Look at one item at a time, and decide as soon as another is not worth its cost."
        )
        super().__init__(document, parent, tr("Sample until sure"), purpose)
        self.setMinimumWidth(640)
        self.ask_about()
        self.rows = self.table(tr("Possibilities"))
        self.rejecting = self.ask(Question(self._payoff_of(tr("Reject")), "money", 0))
        self.cost = self.ask(Question(_capital(tr("cost of one item")), "money", example="0.1"))
        self.most = self.ask(Question(_capital(tr("largest sample")), default=50))
        self.outcomes = [
            self.ask(Question(tr("Call a bad item"), "text", tr("Defective"))),
            self.ask(Question(tr("Call a good item"), "text", tr("Sound"))),
        ]
        self.show_subject()

    def _payoff_of(self, option: str) -> str:
        if self.document.model.header.sign < 0:
            return tr("Cost of “{name}”", name=option)
        return tr("Payoff of “{name}”", name=option)

    def show_subject(self) -> None:
        self.show_rows(not self.subject, self.name, self.rejecting)
        share = Question(tr("Share of bad items"))
        if self.subject:
            self.rows.ask([share], self.subject[1])
            return
        accepting = Question(self._payoff_of(tr("Accept")), "money")
        self.rows.ask(
            [Question(tr("Possibility"), "text"), Question(tr("Probability")), share, accepting]
        )

    def build(self, model: Model) -> str:
        rows, decision = self.rows.entries(), self.target or ""
        if self.subject:
            about, shares = self.subject[0].establish(model), [row[0] for row in rows]
        else:
            cases = [Possibility(str(name), chance, payoff) for name, chance, _, payoff in rows]
            name, rejecting = str(self.name.entry()), self.rejecting.entry()
            decision, about = add_acceptance(model, self.target, name, cases, rejecting)
            shares = [row[2] for row in rows]
        outcomes = [str(each.entry()) for each in self.outcomes]
        cost, most = self.cost.entry(), self.most.entry()
        return sample_until_sure(model, decision, about, shares, cost, most, outcomes)
