"""Colours, by what they mean."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Theme:
    paper: str = "#ffffff"
    ink: str = "#1c2430"
    muted: str = "#626d7e"
    line: str = "#8a94a3"
    rule: str = "#dde1e7"
    panel: str = "#f5f6f8"
    best: str = "#0b7a55"
    typed: str = "#1a5cc0"
    loss: str = "#b42318"
    information: str = "#5630a8"
    information_fill: str = "#f0eafc"
    question: str = "#8a4b00"
    question_fill: str = "#fff1d6"
    decision: str = "#2463c4"
    decision_fill: str = "#dce8fd"
    chance: str = "#b36b00"
    chance_fill: str = "#fdecc8"
    end: str = "#626d7e"
    end_fill: str = "#eef0f3"
    accent: str = "#2463c4"

    def colour(self, role: str) -> str:
        name: str = getattr(self, role)
        return name

    def faded(self) -> "Theme":
        """For the nodes that are never reached."""
        kinds = ("decision", "chance", "end")
        fills = {f"{kind}_fill": self.paper for kind in kinds}
        return replace(self, **dict.fromkeys(kinds, self.line), **fills)

    def monochrome(self) -> "Theme":
        """Ink on paper, as in a textbook."""
        inks = ("line", "best", "typed", "loss", "information", "decision", "chance", "end")
        fills = ("decision_fill", "chance_fill", "end_fill")
        colours = dict.fromkeys(inks, self.ink) | dict.fromkeys(fills, self.paper)
        return replace(self, information_fill=self.panel, **colours)


LIGHT = Theme()
BLACK_AND_WHITE = Theme(
    ink="#000000", muted="#4d4d4d", panel="#eeeeee", question="#000000", question_fill="#eeeeee"
).monochrome()
DARK = Theme(
    paper="#171b22", ink="#e8ebf0", muted="#9aa4b3", line="#717c8d", rule="#343b47",
    panel="#20252e", best="#3ecf9a", typed="#7fb2ff", loss="#ff8a80", information="#cdb8ff",
    information_fill="#332a52", question="#ffd58a", question_fill="#4a3512", decision="#6ea4f7",
    decision_fill="#1f3558", chance="#e9ad4b", chance_fill="#47351a", end="#9aa4b3",
    end_fill="#2a303b", accent="#5b95ee",
)  # fmt: skip
