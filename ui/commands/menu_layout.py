"""Which actions each menu and the toolbar hold, by their names in the table of actions.

In a list of names, | is a separator, and a name that begins with > opens a submenu.
"""

import re

from decisiontree.common.text import tr

from ..analyses.catalogue import catalogue
from . import exporting, help_menu


def menus() -> dict[str, str]:
    """The names in each menu of the menu bar, by its title."""
    exports = " ".join(exporting.actions())
    return {
        tr("&File"): f"new new_window open >recent gallery import link_workbook "
        f"| save save_as | {exports} path_to_workbook | close quit",
        tr(
            "&Edit"
        ): "undo redo | cut copy paste paste_link unlink delete | rename up down | all ends find",
        tr("&Insert"): _INSERT,
        tr("&Analysis"): "results_place | >choice >risk >sensitivity >information "
        "| >bayes >studies | >branch",
        tr(
            "&View"
        ): f"tree_place inputs_place results_place diagram present | {ZOOMS} | {_TREE_VIEW} "
        "| palette side panels | >theme >language",
        tr("&Help"): " ".join(["find_command |", *help_menu.actions()]),
    }


def submenus() -> dict[str, tuple[str, str]]:
    """Each one's title and names."""
    return {
        **{f">{key}": (group.title, " ".join(group.entries)) for key, group in catalogue().items()},
        ">recent": (tr("Open recent"), ""),
        ">branch": (tr("The selected node"), NODE_ANALYSES),
        ">show": (tr("Show on the tree"), _SHOW),
        ">patterns": (tr("Conditions and loops"), _PATTERNS),
        ">theme": (tr("Theme"), "theme_system theme_light theme_dark"),
        ">language": ("Language · 语言", "language_system language_en language_zh"),
    }


def paths() -> dict[str, list[str]]:
    """The titles of the menu and the submenu that hold each action."""
    found, inner = dict[str, list[str]](), submenus()
    for title, names in menus().items():
        top = re.sub(r"\(&.\)|&", "", title)
        for name in names.replace("|", "").split():
            if name in inner:
                found |= {
                    each: [top, inner[name][0]] for each in inner[name][1].replace("|", "").split()
                }
            else:
                found[name] = [top]
    return found


NODE_ANALYSES = "vary_payoff vary_probability force observe flip"
_PATTERNS = "price_option repeat any_order budget sample_until_sure"
_INSERT = (
    "child sibling | decision chance end | decision_before chance_before loop "
    "| decision_stage chance_stage | test quantity >patterns text"
)
ZOOMS = "zoom_in zoom_out fit"
_SHOW = "show_information show_totals show_path_probabilities show_set_variables show_ruler"
_TREE_VIEW = (
    "stages | fold unfold close_copies reset "
    "| >show ahead dated unsolved best_only formulas every_count textbook net"
)
TOOLBAR = "new open save | undo redo"
TREE_TOOLBAR = "child test | zoom_out zoom_in fit find"  # shown only with the tree
TOOLBAR_END = "find_command export side"
TITLED = {"child", "test", "find_command", "export"}  # toolbar buttons that show their title too
NODE_MENU = (
    "child rename | decision chance end decision_before chance_before decision_stage chance_stage "
    "loop test quantity "
    f"| {NODE_ANALYSES} | cut copy paste paste_link unlink delete | ends fold path_to_workbook"
)
CANVAS_MENU = "paste decision_stage chance_stage text test | fit unfold close_copies reset | export"
# These act on the drawing, so they first bring it into sight.
ON_THE_TREE = {*f"{_INSERT} {_PATTERNS} {_TREE_VIEW} {_SHOW} {NODE_MENU} find".split()}
