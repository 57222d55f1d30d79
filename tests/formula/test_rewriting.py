from decisiontree.formula.rewriting import renamed


def test_renaming_leaves_functions_and_longer_names_alone():
    assert renamed("max(max,  maxi)＋ｍａｘ", {"max": "top"}) == "max(top,  maxi)＋top"
