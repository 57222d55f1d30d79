"""Models to export, and readers for the files that come out."""

from xml.etree import ElementTree

import numpy as np
from pptx import Presentation
from PySide6.QtGui import QImage

from ...building import build, decision, end, gamble


def words(path):
    return {text.strip() for text in ElementTree.parse(path).getroot().itertext()}


def colours(path):
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def chain(length):
    node = end(f"b{length}x", 1)
    for n in reversed(range(length)):
        node = decision(f"b{n}x" if n else "", node, end("stop"))
    return build(node)


def slide_words(path):
    slides = Presentation(path).slides
    return [[s.text_frame.text for s in slide.shapes if s.has_text_frame] for slide in slides]


JOINER = "\u2060"


def losing():
    model = gamble(win=-100, unit="$")
    model.update("pass", payoff=-900, branch="Lose −$5 " * 9)
    return model
