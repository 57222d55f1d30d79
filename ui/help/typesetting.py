"""Give Markdown, as Qt reads it, the look of the program and anchors for its headings."""

import re
from collections.abc import Iterator

from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from ..drawing.typeset import FAMILIES
from ..widgets.style import theme

_CODE_FAMILIES = ["Menlo", "Consolas", "DejaVu Sans Mono", *FAMILIES]


def anchor_of(heading: str) -> str:
    """As code-hosting sites name it, so that one link works there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def typeset(document: QTextDocument, markdown: str, picture_width: int) -> None:
    # A line break inside Chinese text is not a space.
    markdown = re.sub("(?<=[\u3000-\u9fff\uff00-\uffef])\n *(?=[\u3000-\u9fff])", "", markdown)
    features = QTextDocument.MarkdownFeature
    document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    document.setDocumentMargin(22)
    whole = QTextCursor(document)
    whole.beginEditBlock()  # or the page is laid out again after each change
    for block in list(_blocks(document)):
        _style_block(block)
        _style_words(block, picture_width)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _style_table(frame)
    whole.endEditBlock()


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence)


def _span(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _style_block(block: QTextBlock) -> None:
    shape = block.blockFormat()
    if shape.headingLevel():
        shape.setTopMargin(22)
        shape.setBottomMargin(6)
        heading = QTextCharFormat()
        heading.setFontWeight(QFont.Weight.Bold)
        heading.setAnchor(True)
        heading.setAnchorNames([anchor_of(block.text())])
        _span(block, 0, block.length() - 1).mergeCharFormat(heading)
    elif _is_code(block):
        shape.setBackground(QColor(theme().panel))
        shape.setNonBreakableLines(False)
        shape.setBottomMargin(0 if _is_code(block.next()) else 10)
    elif not QTextCursor(block).currentTable():
        shape.setBottomMargin(9)
        shape.setLineHeight(3, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    QTextCursor(block).setBlockFormat(shape)


def _style_words(block: QTextBlock, picture_width: int) -> None:
    for run in block.textFormats():
        look = QTextCharFormat()
        if run.format.isImageFormat():
            look.setProperty(QTextFormat.Property.ImageWidth, float(picture_width))
        elif _is_code(block) or run.format.fontFixedPitch():
            look.setFontFamilies(_CODE_FAMILIES)
            look.setProperty(QTextFormat.Property.FontPixelSize, 13)
            look.setForeground(QColor(theme().information))
        _span(block, run.start, run.length).mergeCharFormat(look)


def _style_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(1)
    shape.setBorderCollapse(True)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(QColor(theme().rule))
    shape.setCellSpacing(0)
    shape.setCellPadding(5)
    shape.setTopMargin(6)
    shape.setBottomMargin(10)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))
    table.setFormat(shape)
    for number in range(table.columns()):
        cell = table.cellAt(0, number)
        look = cell.format()
        look.setBackground(QColor(theme().panel))
        cell.setFormat(look)
