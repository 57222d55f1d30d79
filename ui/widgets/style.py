"""The look of the window: its palette, style sheet and icons, in light or dark."""

from collections.abc import Callable
from functools import cache

from lucide import lucide_icon
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QToolButton

from ..common.resources import RESOURCES
from ..drawing.painter import paint_nodes
from ..drawing.theme import LIGHT, Theme
from ..drawing.typeset import BODY, font

_theme = LIGHT
_TICK = (RESOURCES / "style" / "tick.svg").as_posix()
_ICON_PIXELS = 96  # enough for a 24-point icon at any screen scale


def theme() -> Theme:
    return _theme


def use_theme(new: Theme) -> None:
    global _theme
    _theme = new
    role = QPalette.ColorRole
    palette = QPalette(QColor(new.panel), QColor(new.panel))
    for colour, roles in (
        (new.paper, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (new.ink, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (new.accent, (role.Highlight, role.Link, role.Accent)),
        (new.line, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(new.line))
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    QApplication.setPalette(palette)
    QApplication.setFont(font(BODY))


def _boxes(state: str = "") -> str:
    """A selector for tick boxes. Fusion's own are faint, and all but vanish in the dark."""
    return ", ".join(
        f"{each}::indicator{state}" for each in ("QCheckBox", "QAbstractItemView", "QMenu")
    )


def style_sheet() -> str:
    t = _theme
    return f"""
    QToolBar {{ border: none; border-bottom: 1px solid {t.rule}; padding: 3px 6px; spacing: 1px; }}
    QToolBar QToolBar {{ border: none; padding: 0; }}
    QToolBar QToolButton {{ padding: 4px 5px; }}
    QMenu {{ border: 1px solid {t.line}; }}
    QSplitter::handle {{ background: {t.rule}; }}
    QStatusBar {{ border-top: 1px solid {t.rule}; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 11px; }}
    QScrollBar:horizontal {{ height: 11px; }}
    QScrollBar::handle {{ background: {t.rule}; border-radius: 3px; margin: 2px;
                          min-width: 7px; min-height: 7px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::handle:hover {{ background: {t.line}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QAbstractScrollArea::corner {{ border: none; }}
    QStatusBar::item {{ border: none; }}
    QTabWidget::pane {{ border: none; border-top: 1px solid {t.rule}; }}
    QTabBar::tab {{ padding: 6px 9px; color: {t.muted}; border-bottom: 2px solid transparent; }}
    QTabBar::tab:selected {{ color: {t.ink}; border-bottom-color: {t.accent}; }}
    QHeaderView::section {{ background: {t.panel}; color: {t.muted};
                            border: none; padding: 3px 6px; }}
    QTableCornerButton::section {{ background: {t.panel}; border: none; }}
    QTableView {{ border: 1px solid {t.rule}; gridline-color: {t.rule};
                  selection-background-color: {t.decision_fill}; selection-color: {t.ink}; }}
    [role="bar"] {{ border-bottom: 1px solid {t.rule}; }}
    [role="rail"] {{ border-right: 1px solid {t.rule}; }}
    [role="segments"], [role="places"] {{ background: {t.rule}; border-radius: 7px; }}
    [role="segments"] QToolButton, [role="places"] QToolButton {{
        border: 1px solid transparent; border-radius: 5px; padding: 2px 8px; color: {t.ink}; }}
    [role="places"] QToolButton {{ padding: 3px 16px; font-weight: bold; }}
    [role="segments"] QToolButton:checked, [role="places"] QToolButton:checked {{
        background: {t.paper}; color: {t.accent}; }}
    [role="segments"] QToolButton:focus, [role="places"] QToolButton:focus {{
        border-color: {t.accent}; }}
    [role="tabs"] QToolButton {{ border: none; border-bottom: 2px solid transparent;
                                 padding: 3px 5px; color: {t.muted}; }}
    [role="tabs"] QToolButton:checked {{ color: {t.ink}; border-bottom-color: {t.accent}; }}
    [role="tabs"] QToolButton:focus, [role="tabs"] QToolButton:hover {{ color: {t.accent}; }}
    {_boxes()} {{ width: 12px; height: 12px; background: {t.paper};
                  border: 1px solid {t.muted}; border-radius: 3px; }}
    {_boxes(":checked")} {{ background: {LIGHT.accent}; border-color: {t.accent};
                            image: url("{_TICK}"); }}
    {_boxes(":disabled")} {{ background: {t.rule}; border-color: {t.line}; }}
    QMenu::indicator {{ left: 4px; }}
    QTreeView::item {{ padding: 3px 2px; }}
    QTreeView::item:selected {{ background: {t.decision_fill}; color: {t.ink}; }}
    QToolButton::menu-indicator {{ width: 0; }}
    [role="heading"] {{ color: {t.muted}; font-size: 11px; font-weight: bold; }}
    [role="hint"] {{ color: {t.muted}; font-size: 12px; }}
    [role="error"] {{ color: {t.loss}; }}
    [role="headline"] {{ color: {t.best}; font-size: 18px; font-weight: bold; }}
    [role="title"] {{ font-size: 20px; font-weight: bold; }}
    [role="subtitle"] {{ font-size: 15px; font-weight: bold; }}
    NodeLabel:hover, NodeLabel:focus {{ color: {t.accent}; }}
    [role="strong"] {{ font-weight: bold; }}
    [role="banner"] {{ background: {t.question_fill}; }}
    [role="page"] {{ background: {t.paper}; }}
    [role="link"] {{ color: {t.accent}; font-size: 12px; }}
    [role="card"] {{ background: {t.paper}; border: 1px solid {t.rule}; border-radius: 7px; }}
    [role="question"] {{ background: {t.question_fill}; border-radius: 7px; }}
    [role="notice"] {{ background: {t.ink}; color: {t.paper};
                       border-radius: 6px; padding: 6px 10px; }}
    """


def _blank() -> QPixmap:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def icon(name: str) -> QIcon:
    """A Lucide icon, or the shape of a kind of node."""
    return _icon(name, _theme)


def tool(
    name: str, title: str, run: Callable[[], object] | None = None, *, titled: bool = False
) -> QToolButton:
    """A flat button with an icon. Its title is beside the icon if `titled`, and else its hint."""
    button = QToolButton(autoRaise=True)
    button.setIcon(icon(name))
    button.setText(title)
    if titled:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    else:
        button.setToolTip(title)
    if run:
        button.clicked.connect(lambda: run())
    return button


@cache
def _icon(name: str, colours: Theme) -> QIcon:
    pixmap = _blank()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if name in ("decision", "chance", "end"):
            painter.scale(_ICON_PIXELS / 24, _ICON_PIXELS / 24)
            paint_nodes(painter, colours, name, [QPointF(12, 12)])
        else:
            svg = lucide_icon(name, stroke=colours.ink, stroke_width=1.75)
            QSvgRenderer(svg.encode()).render(painter, QRectF(pixmap.rect()))
    return QIcon(pixmap)
