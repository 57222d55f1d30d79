import pytest

from decisiontree import save
from ui.cli.main import main
from ui.widgets import keys


@pytest.fixture
def export(tmp_path):
    def run(model, name, *flags, status=0):
        save(model, tmp_path / "model.dtree")
        assert (
            main(["export", str(tmp_path / "model.dtree"), str(tmp_path / name), *flags]) == status
        )
        assert (tmp_path / name).exists() == (not status)
        return tmp_path / name

    return run


@pytest.fixture(params=[False, True], ids=["windows", "mac"])
def mac(request, monkeypatch):
    monkeypatch.setattr(keys, "MAC", request.param)
    return request.param
