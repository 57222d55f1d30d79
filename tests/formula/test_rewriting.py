from decisiontree.formula.rewriting import renamed, renamed_in_call


def test_renaming_leaves_functions_and_longer_names_alone():
    assert renamed("max(max,  maxi)＋ｍａｘ", {"max": "top"}) == "max(top,  maxi)＋top"


def test_names_are_swapped_at_once_and_the_spelling_is_kept():
    assert renamed("=a  ×（b+$1,200.0）", {"a": "b", "b": "a"}) == "=b  ×（a+$1,200.0）"
    assert renamed_in_call("Normal( normal ;2*normal)", {"normal": "m"}) == "Normal( m ;2*m)"


def test_what_cannot_be_read_is_left_alone():
    assert (renamed("a +", {"a": "b"}), renamed_in_call("pert(a", {"a": "b"})) == ("a +", "pert(a")
