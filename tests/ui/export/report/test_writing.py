import threading

import pytest
from docx import Document

from decisiontree import DecisionTreeError, Header, Model, Utility, save
from decisiontree.common.text import tr
from ui.cli.main import main
from ui.common.language import speaking
from ui.common.resources import RESOURCES

from ....building import build, case, chance, decision, end, example, gamble
from ....office import bushy, converted, needs, pdf_pages, texts
from .building import written

pytestmark = pytest.mark.usefixtures("qapp")


SURVEY = RESOURCES / "cases/en/01_new_product.dtree"


TOSS = chance("play", end("a", 1, probability="#"), end("b", -1, probability="#"))


@pytest.mark.parametrize(
    "kind",
    [
        pytest.param("pdf", marks=needs("pdftotext")),
        pytest.param("docx", marks=needs("pdftotext", "soffice")),
    ],
)
def test_page_one_is_for_the_board_and_the_rest_follows(tmp_path, kind):
    path = tmp_path / f"r.{kind}"
    assert main(["report", str(SURVEY), str(path), "--appendix"]) == 0
    first, *rest = pdf_pages(path if kind == "pdf" else converted([path], "pdf", tmp_path)[0])
    for words in (
        "Run the survey",
        "$960,000 more than “No survey”",
        "“Drop” if Survey result is “Says poor”.",
        "2.31 −6.6 14.4 56.5%",  # a loss on “Says poor”, 0.4525, or else on poor demand, 0.1125
        "1.35 −6.0 15.0 45.0% −0.96",
        "rises from −$6 million to above",  # where 4.05 + 0.45x = 2.985 + 0.1125x
        "by $1.74 million",
    ):
        assert words in first
    later = " ".join(rest)
    order = ["The plan", "Standard deviation", "Tornado", "Assumptions", "Appendix"]
    assert sorted(order, key=later.index) == order
    assert "Good 0.25 0.65 0.163 0.575" in later
    assert "0.25 × 15 + 0.3 × 1 + 0.45 × (−6) = 1.35" in later


def test_the_report_has_its_own_language(tmp_path, speak):
    speak("en")
    written(gamble(), tmp_path / "zh.docx", "zh")
    assert "建议" in texts((tmp_path / "zh.docx").read_bytes())
    heard = []
    with speaking("zh"):
        window = threading.Thread(target=lambda: heard.append(tr("Recommendation")))
        window.start()
        window.join()
    assert heard == ["Recommendation"]
    speak("zh")
    written(gamble(), tmp_path / "en.docx", "en")
    assert "Recommendation" in texts((tmp_path / "en.docx").read_bytes())
    assert tr("Recommendation") == "建议"


def test_users_text_stays_text_and_the_file_names_nobody(tmp_path):
    model = example("markup")
    model.configure(title="a\x00b <i>&</i>", description="{x}\x0b\ud800")
    model.update("n3", branch="bell\x07", note="secret")
    written(model, tmp_path / "r.docx", "en", appendix=True)
    found = texts((tmp_path / "r.docx").read_bytes())
    assert {"=1+1", "<b>R&D</b>", "$5 to $10", "a b <i>&</i>"} <= set(found)
    assert not any(word in text for text in found for word in ("secret", "python-docx"))
    assert Document(tmp_path / "r.docx").core_properties.author == ""


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (build(end()), "No decision to make"),
        (build(TOSS), "No decision to make"),
        (gamble(utility=Utility("exponential", 100)), "risk tolerance of 100"),
        (gamble(utility=Utility("logarithmic", wealth=60)), "ln(60 + x)"),
        (gamble(criterion="worst", objective="minimize"), "Lowest cost"),
        (example("impossible_result"), "It cannot occur."),
        (gamble(lose=1), "It would add nothing to know"),
        (
            build(decision("", decision("wait", TOSS, end("pass")))),
            "Choose “wait”",
        ),
        (bushy(120), "Part 2"),
    ],
)
def test_unusual_models(tmp_path, model, words):
    for name in ("r.pdf", "r.pptx", "r.docx"):
        written(model, tmp_path / name, "en", appendix=True)
    assert words in "".join(texts((tmp_path / "r.docx").read_bytes()))


def test_a_faulty_model_or_name_is_refused(tmp_path):
    with pytest.raises(DecisionTreeError, match="add up"):
        written(gamble(q=0.1), tmp_path / "r.pdf", "en")
    with pytest.raises(DecisionTreeError, match=r"\.docx"):
        written(gamble(), tmp_path / "r.odt", "en")
    assert not list(tmp_path.iterdir())


def test_the_command_line_adds_and_leaves_out_sections(tmp_path, capsys):
    command = ["report", str(SURVEY), str(tmp_path / "r.docx")]
    assert main([*command, "--without", "risk", "--with", "diagram"]) == 0
    found = texts((tmp_path / "r.docx").read_bytes())
    assert "Influence diagram" in found
    assert "Risk" not in found
    assert main([*command, "--with", "cash-flow"]) == 1
    assert "no section “cash-flow”" in capsys.readouterr().err


def test_the_command_line_reports_a_study_with_no_tree(tmp_path):
    save(Model(header=Header(studies=case(18).header.studies)), tmp_path / "s.dtree")
    assert main(["report", str(tmp_path / "s.dtree"), str(tmp_path / "s.pptx")]) == 0
    assert "Take a sample of 58 before deciding" in texts((tmp_path / "s.pptx").read_bytes())
