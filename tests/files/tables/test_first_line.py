import pytest
from pytest import approx

from decisiontree import FileError, import_file, solve

from .samples import read, workbook

# Build is worth 45 + 6 - 12, and Lease 20 + 9 + 2.
CHANCES, BUILD, LEASE = "probability,0.5,0.3,0.2\n", "Build,90,20,-60\n", "Lease,40,30,10\n"
NUMBERED = ["State 1", "State 2", "State 3"]


def turned(text):
    rows = [line.split(",") for line in text.splitlines()]
    return "\n".join(map(",".join, zip(*rows, strict=True)))


def shape(model):
    solution = solve(model)
    values = [solution[each].value for each in model.children("root")]
    return model.header.events["state"].outcomes, approx(values)


@pytest.mark.parametrize("way", [str, turned])
@pytest.mark.parametrize(
    "text",
    [
        CHANCES + BUILD + LEASE,
        BUILD + LEASE + CHANCES,
        "Probability,50%,30%,20%\n" + BUILD + LEASE,
        BUILD + LEASE + "Chance (%),50,30,20\n",
        "P,1/2,0.3,#\n" + BUILD + LEASE,
        ",0.5,0.3,0.2\n" + BUILD + LEASE,
        BUILD + LEASE + "Weight,0.5,0.3,0.2\n",
        "Option A,90,20,-60\nOption B,40,30,10\n" + CHANCES,
        "Option A,90,20,-60\n" + CHANCES + "Option B,40,30,10\n",
        "方案一,90,20,-60\n方案二,40,30,10\n概率,0.5,0.3,0.2\n",
        "Real estate,90,20,-60\n" + LEASE + CHANCES,
        "Buy/build,90,20,-60\n" + LEASE + CHANCES,
        "Raise price,90,20,-60\nKeep price,40,30,10\n" + CHANCES,
        "100,90,20,-60\n200,40,30,10\n" + CHANCES,
        "Probability,.2,.3,.5\nBuild,0,30,60\nLease,10,30,40\n",
        "Probability,.5,.3,.2,EMV\nBuild,90,20,-60,39\nLease,40,30,10,31\n",
    ],
)
def test_states_with_no_names_are_numbered(text, way):
    imported = read(way(text))
    assert shape(imported.model) == (NUMBERED, [39, 31])
    assert "numbered" in imported.notes[0]


@pytest.mark.parametrize("way", [str, turned])
@pytest.mark.parametrize(
    ("names", "rest"),
    [
        ("Demand,100,200,300\n", BUILD + LEASE + CHANCES),
        ("Weekly demand (units),300,250,100\n", BUILD + LEASE + CHANCES),
        ("Option,1,2,3\n", "Option A,90,20,-60\nOption B,40,30,10\n" + CHANCES),
        ("Order \\ Sales,5,1,2\n", BUILD + LEASE + CHANCES),
        (",0.2,0.3,0.5\n", BUILD + LEASE + CHANCES),
        ("Cars,0,1,2+\n", BUILD + LEASE + CHANCES),
        ("Yield,90,50,20\n", CHANCES + BUILD + LEASE),
        ("Order,10,20,30\n", "10,90,20,-60\n20,40,30,10\n" + CHANCES),
    ],
)
def test_figures_can_be_the_names_of_states(names, rest, way):
    assert shape(read(way(names + rest)).model) == (names.strip().split(",")[1:], [39, 31])


def test_figures_that_name_the_states_may_follow_the_probabilities():
    model = read(CHANCES + "Demand,100,200,300\n" + BUILD + LEASE).model
    assert shape(model) == (["100", "200", "300"], [39, 31])


@pytest.mark.parametrize(
    ("text", "cell", "worth"),
    [
        ("Wheat,10,20,45\n" + BUILD + CHANCES, "A1", 20),
        ("Oil price,90,50,20\n" + BUILD + CHANCES, "A1", 64),
        (CHANCES + "Sales,100,200,300\n" + BUILD, "A2", 170),
    ],
)
def test_figures_that_could_be_either_are_asked_about(text, cell, worth):
    with pytest.raises(FileError, match=f"Cell {cell} .* could be payoffs, or the names"):
        read(text)
    assert shape(read(text, unnamed_states=True).model) == (NUMBERED, [worth, 39])
    label = text.splitlines()[int(cell[1]) - 1].split(",")[0]
    assert shape(read(text.replace(label, "")).model)[1] == [39]


@pytest.mark.parametrize("cell", ["", "n/a", "2O", "#DIV/0!"])
def test_a_bad_payoff_does_not_turn_the_first_alternative_into_names(cell):
    with pytest.raises(FileError, match=r"C1 \(“Build”, “State 2”\)"):
        read(f"Build,90,{cell},-60\n" + LEASE + CHANCES)


def test_numbered_states_can_be_given_probabilities():
    with pytest.raises(FileError, match="needs a probability"):
        read(BUILD + LEASE)
    supplied = dict(zip(NUMBERED, ["50%", "0.3", "#"], strict=True))
    assert shape(read(BUILD + LEASE, supplied=supplied).model) == (NUMBERED, [39, 31])


def test_a_workbook_with_a_title_and_no_names(tmp_path):
    rows = [["Plant"], [], ["Build", 90, 20, -60], ["Lease", 40, 30, 10], ["Prob.", 0.5, 0.3, 0.2]]
    (path := tmp_path / "plant.xlsx").write_bytes(workbook((1, 1), Cover=[["Hi"]], Plan=rows))
    model = import_file(path).model
    assert (model.header.title, shape(model)) == ("Plant", (NUMBERED, [39, 31]))


def test_payoffs_that_fall_evenly_to_a_loss_are_no_names():
    assert shape(read("Large,200,50,-100\n" + LEASE + CHANCES).model) == (NUMBERED, [95, 31])
