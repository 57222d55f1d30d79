import pytest

from .samples import BODY, CHANCES, HEAD, PLAIN, assert_clean, read


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(",", "\t").replace("\n", "\r\n"),
        PLAIN.replace(",", ", ").replace("\n", "\r"),
        "sep=|\n" + PLAIN.replace(",", "|"),
        "Launch, or not\n\n" + (HEAD + BODY + CHANCES).replace(",", ";").replace(".", ",") + ";;\n",
        HEAD + 'Prob.,25%,30%,45%\nLaunch,"$1,500.50",$100.00,($600.00)\nLicense,$400,$200, $-  \n',
        "x;A;B;C\nP;1/4;30 %;#\nLaunch;1.500,50 €;100 €;600- €\nLicense;400 €;200 €;0 €\n",
        "x\tA\tB\tC\nChance (%)\t25\t30\t45\nL\t1\u00a0500,5\t１００\t−600\nM\t4e2\t+200\t0\n",
        "State,Probability,Launch,License\nA,.25,1500.5,400\nB,.3,100,200\nC,.45,-600,0\n",
        "State,P,Launch,License,Why\nA,.25,1500.5,400,boom\nB,.3,100,200,\nC,.45,-600,0,bust\n",
        "Probability,State,Launch,License\n.25,A,1500.5,400\n.3,B,100,200\n.45,C,-600,0\n",
        ",Strong (0.25),Fair (p = 30%),Weak (0.45)\n" + BODY,
        "方案,好（概率0.25）,中（概率0.3）,差（概率0.45）\n" + BODY,
        CHANCES + HEAD + BODY,
        "A,B,C,\n.25,.3,.45,Probability\n1500.5,100,-600,Launch\n400,200,0,License\n",
        "方案,自然状态,,,期望值\n,好,中,差,\n,0.25,0.3,0.45,\n甲,1500.5,100,-600,135\n乙,400,200,0,160\n",
        "Demand,100,200,300\n" + CHANCES + BODY,
        "".join(f"{n or ''},{line}\n" for n, line in enumerate(PLAIN.splitlines())),
        "".join(f",,{line},\n\n" for line in PLAIN.splitlines()),
        HEAD + ",USD,USD,USD\n" + CHANCES + BODY,
        "|x|A|B|C|\n|---|---|---|---|\n" + (CHANCES + BODY).replace(",", "|").replace("\n", "|\n|")
        .join("| "),
    ],
)  # fmt: skip
def test_a_table_as_people_type_it_gives_the_clean_result(text):
    assert_clean(read(text).model)
