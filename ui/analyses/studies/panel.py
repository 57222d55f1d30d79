"""The panel of one kind of study: which one is open, its fields, and its way into the tree."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QScrollBar

from decisiontree import Model
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr
from decisiontree.continuous import trees
from decisiontree.continuous.editing import with_quantity, without_quantity
from decisiontree.continuous.kinds import kind_of, kind_titles, study_title
from decisiontree.continuous.reading import QUANTITIES
from decisiontree.continuous.studies import work_out
from decisiontree.editing.names import unused
from decisiontree.explain.findings import Block
from decisiontree.model.studies import (
    HypothesisStudy,
    LinearStudy,
    Prior,
    Quantity,
    QuantityStudy,
    Study,
    VectorStudy,
)

from ...document.document import Document
from ...widgets.controls import ask
from ..analysis import Analysis, Job
from .examples import example
from .form import Form, Revision
from .quantity import quantity_fields
from .study_fields import study_fields
from .vector_fields import joint_choice, vector_fields


class StudyPanel(Analysis):
    """With no study of its kind it shows an example, which the first edit adds to the model."""

    def __init__(self, document: Document, kind: str) -> None:
        super().__init__(document)
        self._kind = kind
        self._chosen = 0  # among the studies of this kind
        self._part = 0  # among the quantities, where there are several
        self._drawn_at: int | None = None
        self.form = Form(document, self._revise)
        self.arrange(self.form)

    @property
    def _places(self) -> list[int]:
        studies = self.document.model.header.studies
        return [at for at, study in enumerate(studies) if kind_of(study) == self._kind]

    @property
    def _place(self) -> int | None:
        places = self._places
        return places[min(self._chosen, len(places) - 1)] if places else None

    @property
    def study(self) -> Study:
        place = self._place
        return example(self._kind) if place is None else self.document.model.header.studies[place]

    def prepare(self) -> Job:
        study, header, form = self.study, self.document.model.header, self.form
        with form.showing(study):
            self._study_choice()
            if isinstance(study, VectorStudy):
                joint_choice(form, study)
                self._quantities(study)
                vector_fields(form, study)
            elif isinstance(study, HypothesisStudy) and study.null == "distributions":
                study_fields(form, study)
            else:
                null = study.null if isinstance(study, HypothesisStudy) else None
                # A null of one point has a chance of its own, which the posterior leaves out.
                whole = null not in ("simple", "equal")
                quantity_fields(
                    form, study.quantity, ["quantity"], prior=null != "simple", carry=whole
                )
                self._copy_quantity_choice()
                study_fields(form, study)
                if null != "simple":
                    form.number(tr("Credible level"), "credible")
                if whole:
                    self._tree_fields(study)
            self._study_buttons()
        # Just after a tree is drawn, the last block, which compares it with the exact figures,
        # comes first.
        lead = self._drawn_at == self.document.revision

        def job(progress: Progress) -> list[Block]:
            *blocks, last = work_out(study, header, progress).findings()
            return [last, *blocks] if lead else [*blocks, last]

        return job

    def _revise(self, title: str, revision: Revision) -> None:
        self.document.edit(title, lambda model: self._put(model, revision(self.study)))

    def _put(self, model: Model, study: Study) -> None:
        studies, place = list(model.header.studies), self._place
        if place is None:
            studies.append(study)
        else:
            studies[place] = study
        model.configure(studies=studies)

    def _study_choice(self) -> None:
        def pick(key: str) -> None:
            self._chosen = int(key)
            self.refresh()

        studies, places = self.document.model.header.studies, self._places
        # A hint of the same length takes its place, so that no field moves under the pointer.
        if not places:
            self.form.hint(tr("This is an example. Change it, and it is saved with the model."))
        elif len(places) == 1:
            self.form.hint(tr("This study is part of the model. Each change is saved with it."))
        else:
            options = [(str(n), shortened(study_title(studies[at]))) for n, at in enumerate(places)]
            self.form.choice(tr("Study"), options, str(min(self._chosen, len(places) - 1)), pick)

    def _study_buttons(self) -> None:
        form = self.form
        form.heading(tr("This study"))
        form.name(tr("Title"), "name")
        form.button(tr("Add a copy") if self._places else tr("Save with the model"), self._add)
        if self._places:
            form.button(tr("Delete the study"), self._delete)

    def _add(self) -> None:
        studies, study = self.document.model.header.studies, self.study
        if self._places:
            study = replace(study, name=unused(study_title(study), list(map(study_title, studies))))
        self._chosen = len(self._places)
        self.document.edit(
            kind_titles()[self._kind], lambda model: model.configure(studies=[*studies, study])
        )

    def _delete(self) -> None:
        kept = [s for at, s in enumerate(self.document.model.header.studies) if at != self._place]
        self.document.edit(tr("Delete the study"), lambda model: model.configure(studies=kept))

    def _copy_quantity_choice(self) -> None:
        """Offer another study's quantity, as one prior and its data often serve several."""
        others = {
            str(at): study
            for at, study in enumerate(self.document.model.header.studies)
            if at != self._place and not isinstance(study, VectorStudy)
        }
        title = tr("Copy the quantity from")

        def pick(key: str) -> None:
            if key:
                self.form.store(title, ["quantity"], others[key].quantity)
                self.refresh()

        if others:
            options = [(key, shortened(study_title(study))) for key, study in others.items()]
            self.form.choice(title, [("", tr("Another study…")), *options], "", pick)

    def _quantities(self, study: VectorStudy) -> None:
        form, count = self.form, len(study.quantities)
        part = max(0, min(self._part, count - 1))
        add, delete = tr("Add a quantity"), tr("Delete this quantity")

        def pick(key: str) -> None:
            self._part = int(key)
            self.refresh()

        def grow() -> None:
            self._part = count
            self._revise(add, lambda old: with_quantity(old, Quantity("binomial", Prior("flat"))))

        if count:
            options = [
                (str(n), shortened(f"θ{n + 1} {each.name}"))
                for n, each in enumerate(study.quantities)
            ]
            form.choice(tr("Quantity"), options, str(part), pick)
            if study.joint == "shares":
                form.name(tr("Its name"), "quantities", part, "name")
            else:
                quantity_fields(form, study.quantities[part], ["quantities", part])
        form.button(add, grow).setEnabled(count < QUANTITIES)
        if count > 1:
            form.button(
                delete, lambda: self._revise(delete, lambda old: without_quantity(old, part))
            )

    def _tree_fields(self, study: QuantityStudy) -> None:
        form = self.form
        form.heading(tr("Into the tree"))
        form.number(tr("Outcomes in the tree"), "slices")
        if isinstance(study, LinearStudy):
            form.button(tr("Draw the whole tree"), self._draw_problem)
        form.button(tr("Add the prior as an event"), lambda: self._draw_event(prior=True))
        form.button(tr("Add the posterior as an event"), lambda: self._draw_event(prior=False))
        form.hint(
            tr("The event goes at the selected node, or first. It does not follow later changes.")
        )

    def _selected(self) -> str | None:
        place = self.document.place
        return None if place is None else self.document.tree.node(place).id

    def _draw_event(self, *, prior: bool) -> None:
        if isinstance(study := self.study, QuantityStudy):
            target = self._selected()
            self._draw(lambda model: trees.add_event(model, study, target, prior=prior))

    def _draw_problem(self) -> None:
        model, end = self.document.model, self._selected()
        if end is None or model.body(end).kind != "end":
            end = None
            question = tr("Replace the tree on the canvas?")
            detail = tr("To add to it instead, select one of its ends first.")
            if (
                len(model)
                and ask(self, question, detail, yes=tr("Replace it"), no=tr("Cancel")) == "no"
            ):
                return
        if isinstance(study := self.study, LinearStudy):
            self._draw(lambda model: trees.add_problem(model, study, end))
            if study.sampling and self._drawn_at == self.document.revision:
                self.document.said.emit(tr("The tree shows the choice without a sample."))

    def _draw(self, change: Callable[[Model], str]) -> None:
        def draw(model: Model) -> str:
            self._put(model, self.study)
            return change(model)

        if node_id := self.document.edit(tr("Into the tree"), draw):
            self.document.select_record(node_id)
            self._drawn_at = self.document.revision
            self.refresh()
            self.findings.verticalScrollBar().triggerAction(QScrollBar.SliderAction.SliderToMinimum)
