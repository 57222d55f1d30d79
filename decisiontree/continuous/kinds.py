"""What each kind of study is called. Menus import this, so it must stay light."""

from ..common.text import tr
from ..model.studies import Study


def kind_titles() -> dict[str, str]:
    return {
        "posterior": tr("Prior to posterior"),
        "estimate": tr("Bayes estimate"),
        "vector": tr("Several estimates together"),
        "hypothesis": tr("Test of two hypotheses"),
        "actions": tr("Actions with loss formulas"),
        "linear": tr("Two actions with linear payoffs"),
    }


def kind_of(study: Study) -> str:
    return str(study.__struct_config__.tag)


def study_title(study: Study) -> str:
    return study.name.strip() or kind_titles()[kind_of(study)]
