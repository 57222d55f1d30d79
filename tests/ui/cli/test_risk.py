from .running import NEW_PRODUCT, assert_answers


def test_the_chance_of_a_loss(capsys):
    assert_answers(capsys, ["risk", NEW_PRODUCT, "--at", "root"], "chance_of_loss", 0.565, "56.5%")
