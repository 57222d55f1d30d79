import io
import zipfile

import pytest

from decisiontree import FileError, dumps, import_file

from ..building import gamble
from ..files.tables.samples import PLAIN, assert_clean

XML = '<?xml version="1.0"?>\n<!-- a plant -->\n'
MODELS = {
    "TreeAge": XML + '<xmi:XMI xmlns:tree="http://www.treeage.com/modeldefs/tree"/>',
    "GeNIe": XML + '<smile version="1.0" id="Plant"><nodes/></smile>',
    "Amua": XML + "<Model>\n<name>Plant</name><type>0</type><Metadata/><DimInfo></DimInfo></Model>",
    "OpenMarkov": XML + '<ProbModelXML formatVersion="0.2.0"/>',
    "BIFXML": XML + '<BIF VERSION="0.3"><NETWORK/></BIF>',
    "BIF": "// a plant\nnetwork plant {\n}\n",
    "Netica": "// ~->[DNET-1]->~\nbnet plant {\n};\n",
    "Hugin": "% a plant\nnet\n{\n}\n",
}


def zipped(part):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(part, "")
    return out.getvalue()


def refusal(path, data):
    path.write_bytes(data)
    with pytest.raises(FileError) as error:
        import_file(path)
    return str(error.value).replace(str(path), "")


@pytest.mark.parametrize("program", MODELS)
@pytest.mark.parametrize(
    ("suffix", "encoding"), [(".xml", "utf-8"), (".txt", "utf-16"), (".dtree", "utf-8-sig")]
)
def test_a_model_is_known_by_its_text(tmp_path, program, suffix, encoding):
    message = refusal(tmp_path / f"a{suffix}", MODELS[program].encode(encoding))
    assert f"a model in {program} format" in message and "Draw the tree here" in message


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.neta", b"\x01\x02\xff", "Netica format"),
        ("a.DA", b"\xd0\xcf\x11\xe0\xa1\xb1", "DPL format"),
        ("a.trex", zipped("tree"), "TreeAge format"),
        ("a.docx", zipped("word/document.xml"), "document in Word format"),
        ("a.xlsx", zipped("ppt/presentation.xml"), "document in PowerPoint format"),
        ("a.pdf", b"%PDF-1.7\n\xff", "document in PDF format"),
        ("a.png", b"\x89PNG\r\n", "a picture"),
        ("a.zip", zipped("plant.dtree"), "a zip archive"),
        ("a.numbers", zipped("Index/Document.iwa"), "Save this workbook as .xlsx"),
        ("a.xml", b"<plant/>", "This program opens .dtree files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_other_file_is_called_damaged(tmp_path, name, data, words):
    message = refusal(tmp_path / name, data)
    assert words in message and "damaged" not in message


def test_our_own_files_open_under_any_name_and_may_be_called_damaged(tmp_path):
    model = gamble()
    model.configure(title=MODELS["Netica"] + MODELS["GeNIe"])
    (path := tmp_path / "a.trex").write_bytes(dumps(model))
    assert dumps(import_file(path).model) == dumps(model)
    assert "damaged at line" in refusal(tmp_path / "a.dtree", dumps(model)[:20])
    (path := tmp_path / "a.csv").write_text("network upgrade\n" + PLAIN.replace("Fair", "<smile>"))
    assert_clean(import_file(path).model)
