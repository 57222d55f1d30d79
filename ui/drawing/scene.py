"""A whole page: the tree with its title, legend and text boxes."""

from collections.abc import Collection

from PySide6.QtCore import QMarginsF, QRectF

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.text import evidence_in_words, shortened, tr
from decisiontree.explain.advice import ignores_distributions, timing_in_words
from decisiontree.explain.titles import value_title
from decisiontree.model.numbers import amount
from decisiontree.model.records import Display
from decisiontree.model.stages import shows_stages
from decisiontree.model.tree import Tree

from .captioner import INDEPENDENT
from .captions import Captions
from .layout import Layout, Mark
from .stages.captions import StageCaptions, share_text, times
from .stages.layout import StageLayout
from .stages.patch import Frame
from .stages.visible import VisibleStages
from .theme import Theme
from .tree_layout import TreeLayout
from .typeset import BODY, SMALL, TITLE, Face, Text, figure, pill, typeset
from .visible import WHOLE, Part, VisibleTree

MARGIN = 28
SAMPLE = 26  # the width of a line in the legend
ON_A_SLIDE = Frame(1200, 560, 0.63)
_ON_THE_CANVAS = Frame(885, 440, 0.82)
_NARROWEST = 460
_MOST_STEPS = 8  # of the path to a subtree


class Scene:
    """A solved tree, laid out. `editing` adds what belongs on the canvas and not in a picture.

    With `solved_upto`, the rollback has reached only those places. `display` stands in for
    the model's own. `opened` are the ids of the copies that show their branches. Without `worths`
    it has no values of information, which can take far longer than the rest.

    Where it shows `stages`, they are its layout, and long chains wrap to fill the `frame`.
    """

    def __init__(
        self,
        annotations: Annotations,
        *,
        editing: bool = False,
        solved_upto: set[int] | None = None,
        display: Display | None = None,
        part: Part = WHOLE,
        title: bool = True,
        legend: bool = True,
        opened: Collection[str] = (),
        worths: bool = True,
        draft_of: Tree | None = None,
        frame: Frame = ON_A_SLIDE,
    ) -> None:
        self.annotations, self.solution = annotations, annotations.solution
        self.is_draft, self.opened, self.editing = draft_of is not None, opened, editing
        self.tree = self.solution.tree if draft_of is None else draft_of
        header = self.tree.header
        self.display, self.title = display or header.display, header.title if title else ""
        self.has_worths = worths
        self.stages = (
            self._as_stages(part, frame) if self._shows_stages(part, solved_upto) else None
        )
        self.layout: Layout = self.stages or self._as_tree(part, solved_upto)
        self.marks = [*self.layout.headings, *self.layout.ruler_marks]
        self.samples: list[tuple[str, float, float]] = []  # lines in the legend: kind, x, y
        body = self.layout.bounds
        self._width = max(body.width(), _NARROWEST)
        if len(self.tree):
            self._add_heading(body)
            if legend:
                self._add_legend(body)
        # A text box stands beside the tree as it is on the canvas, and might cover another.
        as_drawn = part == WHOLE and self.display.best_only == header.display.best_only
        self.text_boxes = [
            self._add("text", typeset(box.text, BODY, "ink", 260), box.x, box.y)
            for box in (header.texts if as_drawn else ())
        ]
        for mark in self.marks:
            body = body.united(mark.rect)
        self.bounds = body + QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN)

    def _shows_stages(self, part: Part, solved_upto: set[int] | None) -> bool:
        """Unless the user has chosen stages, what follows one path is drawn as a tree."""
        if solved_upto is not None or not len(self.tree):
            return False
        suits = part == WHOLE or part.of_stages or self.display.view == "stages"
        return suits and shows_stages(self.tree, self.display)

    def _as_tree(self, part: Part, solved_upto: set[int] | None) -> TreeLayout:
        # The counts of a large sample are drawn in groups, each on the branch of its first count.
        self.shown, grouping = self.annotations.shown, self.annotations.grouping
        self.visible: VisibleTree = VisibleTree(
            self.shown.solution,
            self.display,
            solved_upto,
            part,
            grouping.later_counts,
            self.tree,
            self.opened,
        )
        self.captions: Captions = Captions(
            self.shown,
            self.display,
            self.visible,
            grouping,
            editing=self.editing,
            worths=self.has_worths,
        )
        headings = (tr("Total"), tr("Probability"))
        if self.visible.yearly_ends:
            headings = (tr("Each year"), tr("Years"))
        return TreeLayout(self.visible, self.captions, headings)

    def _as_stages(self, part: Part, frame: Frame) -> StageLayout:
        self.shown = annotations = self.annotations
        shares = {} if self.display.unsolved else annotations.shares
        self.visible = visible = VisibleStages(self.solution, self.display, part, self.tree, shares)
        self.captions = captions = StageCaptions(
            annotations, self.display, visible, editing=self.editing, worths=self.has_worths
        )
        # Text boxes were placed beside the rows as the canvas has them.
        as_on_canvas = self.editing or self.tree.header.texts
        return StageLayout(visible, captions, _ON_THE_CANVAS if as_on_canvas else frame)

    def styled(self, theme: Theme) -> Theme:
        return theme.monochrome() if self.display.textbook else theme

    def _add(self, part: str, text: Text, left: float, top: float) -> Mark:
        self.marks.append(Mark(part, QRectF(left, top, text.width, text.height), text))
        return self.marks[-1]

    def _subtitle(self) -> str:
        header = self.tree.header
        parts = [header.unit] if header.unit else []
        if self.visible.has_values and (self.visible.is_stepping or not self.display.unsolved):
            if self.display.shows_net:
                text = tr(
                    "{measure} of what lies ahead of each node, net of the option that leads to it",
                    measure=value_title(self.solution),
                )
            elif self.display.ahead or self.visible.is_dated:
                text = tr(
                    "{measure} of what lies ahead of each node", measure=value_title(self.solution)
                )
            else:
                text = tr("{measure} of the whole path", measure=value_title(self.solution))
            parts.insert(0, text)
            if self.display.best_only:
                parts.append(tr("Best strategy only"))
        if header.in_force:
            parts.append(tr("Scenario: {name}", name=header.in_force.name))
        if ignores_distributions(header):
            parts.append(tr("On typed values, without the distributions"))
        if observed := self.solution.observed:
            seen = evidence_in_words(observed)
            parts.append(tr("Given {evidence}", evidence=seen))
        if self.solution.forced or header.forced:
            parts.append(tr("With a forced branch"))
        if self.visible.part.left_out:
            parts.append(tr("Some of the branches"))
        lines = ["  ·  ".join(parts), " ".join(self._timing())]
        if self.display.dated and header.discount_rate and not self.display.unsolved:
            lines.append(
                tr("The values at nodes are in the money of their own dates.")
                if self.visible.is_dated
                else tr("Dates or rates are uncertain, so all values are in today’s money.")
            )
        if self.stages and self.visible.top:
            lines.append(tr("From “{name}” on", name=self.tree.title(self.visible.top)))
        elif top := self.visible.top:
            path, tree = self.tree.path(top), self.shown.solution.tree
            steps = [shortened(tree.node(p).branch, 40) for p in path[-_MOST_STEPS:]]
            steps = ["…"] * (len(path) > len(steps)) + steps
            lines.append(tr("After {path}", path=f"“{' → '.join(steps)}”"))
        return "\n".join(filter(None, lines))

    def _timing(self) -> list[str]:
        """An exercise gives the rate, but shows no present value."""
        header, lines = self.tree.header, timing_in_words(self.solution)
        rate = self.solution.scope.number_or_nan(header.discount_rate) or self.visible.given.rate
        if not rate:
            return lines
        percent = f"{amount(100 * rate)}%"
        if self.display.has_blanks and not self.visible.is_stepping:
            first = tr("The discount rate is {rate} a year.", rate=percent)
            return [first, *lines[bool(header.discount_rate) :]]
        present = tr("Present values, at {rate} a year.", rate=percent)
        return lines if header.discount_rate else [present, *lines]

    def _add_heading(self, body: QRectF) -> None:
        subtitle = typeset(self._subtitle(), BODY, "muted", self._width)
        title = typeset(self.title, TITLE, "ink", self._width)
        top = body.top() - 10 - subtitle.height
        self._add("subtitle", subtitle, body.left(), top)
        self._add("title", title, body.left(), top - 2 - title.height)

    def _legend(self) -> list[tuple[str | Text, str]]:
        captions, visible = self.captions, self.visible
        items: list[tuple[str | Text, str]] = []
        if visible.heavy[1:].any():
            items.append(("heavy", tr("Best strategy")))
        if "share" in captions.terms:
            meaning = tr("Chance, from the start, that the best strategy goes this way")
            items.append(
                (
                    share_text("40%"),
                    meaning
                    if visible.has_values
                    else tr("Chance, from the start, of going this way"),
                )
            )
        if "times" in captions.terms:
            items.append((share_text(times(1.5)), tr("On a loop: how many times, on average")))
        if visible.struck.any() and not self.stages:
            items.append(("struck", tr("Rejected")))
        if "computed" in captions.terms:
            items.append((figure("0.5", SMALL, "typed"), tr("Entered")))
            items.append((figure("0.5", Face(11, italic=True)), tr("Calculated")))
        if "EVPI" in captions.terms:
            meaning = tr("What knowing the outcome before that decision would add to its best plan")
            items.append((pill("EVPI"), meaning))
        if "EVSI" in captions.terms:
            items.append((pill("EVSI"), tr("The most that a test’s result is worth")))
        if INDEPENDENT in captions.terms:
            items.append((pill(INDEPENDENT), tr("Taken as independent of those before it")))
        return items

    def _add_legend(self, body: QRectF) -> None:
        left, middle = body.left(), body.bottom() + 30
        previous_was_pill = False
        for sample, meaning in self._legend():
            text = figure(meaning, SMALL, "muted")
            width = SAMPLE if isinstance(sample, str) else sample.width
            is_pill = isinstance(sample, Text) and sample.pill
            full = left + width + 6 + text.width > body.left() + self._width
            if left > body.left() and (full or (is_pill and not previous_was_pill)):
                left, middle = body.left(), middle + 23
            if isinstance(sample, str):
                self.samples.append((sample, left, middle))
            else:
                self._add("legend", sample, left, middle - sample.height / 2)
            mark = self._add("legend", text, left + width + 6, middle - text.height / 2)
            left, previous_was_pill = mark.rect.right() + 20, is_pill
