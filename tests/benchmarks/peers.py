"""SilverDecisions' engine and pyAgrum, given the same problems."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from scipy import stats

from .bare import plant_totals
from .shapes import GAINS, PRIOR, TESTS

BUILD = Path(__file__).parents[2] / "build" / "peers"


@cache
def _silver_program():
    BUILD.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("silver.mjs"), BUILD)
    if not (BUILD / "node_modules").exists():
        install = "npm install --prefix . --silent --no-package-lock sd-computations@0.6.1 esbuild"
        subprocess.run(install.split(), cwd=BUILD, check=True)
    bundle = (
        "node_modules/.bin/esbuild silver.mjs --bundle --platform=node --main-fields=module,main"
    )
    more = ["--log-level=error", "--banner:js=globalThis.self=globalThis;", "--outfile=silver.cjs"]
    subprocess.run([*bundle.split(), *more], cwd=BUILD, check=True)
    return BUILD / "silver.cjs"


def silver_command(model, folder, repeats):
    def written(node_id):
        edges = [
            {
                "name": child.branch,
                "payoff": [str(child.payoff), 0],
                "probability": child.probability,
                "childNode": written(child.id),
            }
            for child in map(model.__getitem__, model.children(node_id))
        ]
        return {
            "type": model[node_id].kind.replace("end", "terminal"),
            "name": "",
            "childEdges": edges,
        }

    code = "\n".join(f"{name} = {each.value}" for name, each in model.header.variables.items())
    path = Path(folder, "silver.json")
    path.write_text(json.dumps({"code": code, "trees": [written(model.root)], "texts": []}))
    return ["node", _silver_program(), path, str(repeats)]


def silver(model, folder):
    return json.loads(subprocess.check_output(silver_command(model, folder, 3)))


def _best_utility(diagram, order):
    import pyagrum

    inference = pyagrum.ShaferShenoyLIMIDInference(diagram)
    inference.addNoForgettingAssumption(order)
    inference.makeInference()
    return inference.MEU()["mean"]


def agrum_evsi(largest):
    """Lot inspection, as one influence diagram for each size."""
    import pyagrum

    values = []
    for size in range(1, largest + 1):
        diagram = pyagrum.fastID(f"lot[3]->count[{size + 1}]->*act[2]->$gain<-lot")
        diagram.cpt("lot").fillWith([0.6, 0.3, 0.1])
        diagram.cpt("count")[:] = stats.binom.pmf(
            np.arange(size + 1), size, [[0.05], [0.1], [0.15]]
        )
        diagram.utility("gain")[{"act": 0}] = -100
        diagram.utility("gain")[{"act": 1}] = [[-62.5], [-125], [-187.5]]
        values.append(_best_utility(diagram, ["act"]) + 93.75)
    return values


def agrum_optional_tests():
    """The value alone: pyAgrum would need another solve for each value of information."""
    import pyagrum

    arcs = ["state[2]->$gain<-*act[2]", "r5[3]->act"]
    for n in range(len(TESTS)):
        arcs += [f"$c{n}<-*d{n}[2]->r{n}[3]<-state", *([f"r{n - 1}->d{n}"] if n else [])]
    diagram = pyagrum.fastID(";".join(arcs))
    diagram.cpt("state").fillWith([PRIOR, 1 - PRIOR])
    diagram.utility("gain").fillWith(0)
    for state, gain in enumerate(GAINS):
        diagram.utility("gain")[{"act": 1, "state": state}] = gain
    for n, (sensitivity, specificity, cost) in enumerate(TESTS):
        diagram.utility(f"c{n}").fillWith([0, -cost])
        for state, positive in enumerate((sensitivity, 1 - specificity)):
            diagram.cpt(f"r{n}")[{f"d{n}": 0, "state": state}] = [0, 0, 1]
            diagram.cpt(f"r{n}")[{f"d{n}": 1, "state": state}] = [positive, 1 - positive, 0]
    return _best_utility(diagram, [*(f"d{n}" for n in range(len(TESTS))), "act"])


def agrum_plant(events):
    """The value alone. One utility table reads both decisions and every uncertainty."""
    import pyagrum

    names = list(events)
    # Of the orders in which the nodes were tried, pyAgrum is quickest with this one.
    arcs = ["*plant[3]->*expand[2]", *(f"{name}[3]" for name in names), "U0->U1"]
    arcs += [f"{name}->expand" for name in names[:3]]
    arcs += [f"{name}->$total" for name in reversed(names)]
    diagram = pyagrum.fastID(";".join([*arcs, "expand->total<-plant"]))
    for name, event in events.items():
        diagram.cpt(name)[:] = np.squeeze(event.probabilities)
    diagram.utility("total")[:] = plant_totals(events)[..., None]
    return _best_utility(diagram, ["plant", "expand"])
