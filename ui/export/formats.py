"""The kinds of file that can be written: each one's name, by its suffix."""

from decisiontree.common.text import tr


def picture_formats() -> dict[str, str]:
    return {".png": tr("PNG picture"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}


def tree_formats() -> dict[str, str]:
    return picture_formats() | {".pptx": tr("PowerPoint slides")}


def workbook_formats() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook")}


def report_formats() -> dict[str, str]:
    return {
        ".pdf": tr("PDF document"),
        ".docx": tr("Word document"),
        ".pptx": tr("PowerPoint slides"),
    }


def template_formats() -> dict[str, str]:
    """The filter that finds the templates for each kind of report."""
    return {
        ".docx": tr("Word document") + " (*.docx *.dotx)",
        ".pptx": tr("PowerPoint slides") + " (*.pptx *.potx)",
    }
