"""What always stands above the prompt: the round, the order with wounds and conditions, and who is awaited."""

import textwrap
from collections import Counter, defaultdict
from typing import Any

from rich.cells import cell_len

from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import tamed
from turnlog.table.cli.play.columns import TURN, Fragment, drawn, in_columns
from turnlog.table.cli.terminal import harmless
from turnlog.table.language.translations import local_verb

View = dict[str, Any]

_FAINT = "ansibrightblack"
_SIDES = ("ansicyan", "ansimagenta", "ansigreen", "ansiyellow", "ansiblue")


def panel(view: View, words: Catalogue, in_passes: bool, width: int, height: int) -> list[Fragment]:
    """The panel, in at most `height` rows of combatants."""
    title = words.say("round_started", round=view["round"]) if view["round"] else words.say("page-setup")
    if view["round"]:
        title += f" · {words.word(view['phase'])}"
    if view["pass"] and in_passes and view["phase"] == "resolution":
        title += f" · {words.say('pass_started', number=view['pass'])}"
    title = f"── {title} · #{view['seq']} "
    fragments = [("bold", title), (_FAINT, "─" * max(0, width - 1 - cell_len(title)) + "\n")]
    fragments += _roster(view, words, width - 1, height)
    fragments.append(("bold", textwrap.fill(_awaited(view, words), max(20, width - 1), subsequent_indent="  ") + "\n"))
    return [(style, harmless(text)) for style, text in fragments]


def _roster(view: View, words: Catalogue, width: int, height: int) -> list[Fragment]:
    """Everybody, without their places if need be. Only if they still do not fit are some left out."""
    usual = _usual_counters(view, words)
    columns = in_columns(_cells(view, words, usual, placed=True), width, height)
    if sum(map(len, columns)) < len(view["combatants"]):
        columns = in_columns(_cells(view, words, usual, placed=False), width, height)
    remarks = [words.say("panel-mob", group=tamed(mob), counters=", ".join(has)) for mob, has in usual.items() if has]
    if unshown := len(view["combatants"]) - sum(map(len, columns)):
        remarks.insert(0, words.say("panel-more", count=unshown))
    foot = textwrap.fill(
        words.in_turn(remarks), max(20, width), initial_indent="  ", subsequent_indent="  ", max_lines=2
    )
    return [*drawn(columns, width), *([(_FAINT, foot + "\n")] if remarks else [])]


def _usual_counters(view: View, words: Catalogue) -> dict[str, tuple[str, ...]]:
    """What most of each mob have. It is said once, or it would crowd the rest off the screen."""
    mobs = defaultdict[str, Counter[tuple[str, ...]]](Counter)
    for each in view["combatants"].values():
        if each["group"] and not each["player"] and "down" not in each["conditions"]:
            mobs[each["group"]][_counters(each, words)] += 1
    return {group: counted.most_common(1)[0][0] for group, counted in mobs.items()}


def _cells(view: View, words: Catalogue, usual: dict[str, tuple[str, ...]], *, placed: bool) -> list[Fragment]:
    everybody, asked = view["combatants"], {prompt["actor"] for prompt in view["waiting"]}
    sides = list(dict.fromkeys(each["side"] for each in everybody.values()))
    cells = []
    for id in dict.fromkeys([*view["order"], *everybody]):
        each = everybody[id]
        wounds = f"{each['damage']}/{each['capacity']}" if "capacity" in each else str(each["damage"])
        if "down" in each["conditions"]:
            style, parts = _FAINT, [words.word("down")]
        else:
            tags = _conditions(each, words)
            tags += [counter for counter in _counters(each, words) if counter not in usual.get(each["group"], ())]
            place = "@{},{}".format(*each["at"]) if each["at"] and placed else ""
            style, parts = _SIDES[sides.index(each["side"]) % len(_SIDES)], [place, ", ".join(tags)]
        mark = TURN if id == view["turn"] else "·" if id in asked else " "
        cells.append((style + " bold" * (mark != " "), " ".join([mark, tamed(id), wounds, *filter(None, parts)])))
    return cells


def _conditions(each: View, words: Catalogue) -> list[str]:
    names = [words.word(name) for name in (*each["conditions"], *(["hidden"] if each["hidden"] else []))]
    return names + ([f"{words.word('cover')} {each['cover']}"] if each["cover"] else [])


def _counters(each: View, words: Catalogue) -> tuple[str, ...]:
    """Those that the wording names, unless they never had any. The ammunition of two weapons is `12|30`."""
    shown = []
    for name, value in each.items():
        count = "|".join(map(str, value.values())) if isinstance(value, dict) else value
        if count or (count == 0 and each["sheet"].get(name)):
            shown.append(words.find([f"counter-{name}"], {"count": str(count)}))
    return tuple(text for text in shown if text)


def _awaited(view: View, words: Catalogue) -> str:
    """Who is awaited, and for what."""
    prompts = sorted(view["waiting"], key=lambda prompt: prompt["kind"] in ("held", "describe"))
    if not prompts:
        return words.say("panel-over")
    tasks: dict[str, list[str]] = {}
    for prompt in prompts:
        tasks.setdefault(_task(prompt, view, words), []).append(tamed(prompt["actor"] or words.say("panel-gm")))
    parts = [
        words.say("panel-task", who=", ".join(who[:6]) + "…" * bool(who[6:]), task=task) for task, who in tasks.items()
    ]
    text = words.say("panel-waiting", tasks=words.in_turn(parts[:6] + ["…"] * bool(parts[6:])))
    everybody = view["combatants"].values()
    standing = {each["side"] for each in everybody if "down" not in each["conditions"]}
    decided = len(standing) == 1 and any(each["side"] not in standing for each in everybody)
    return words.say("panel-decided", waiting=text) if decided else text


def _task(prompt: View, view: View, words: Catalogue) -> str:
    kind = prompt["kind"]
    if kind == "roll":
        dice, threshold = f"{prompt['count']}d{prompt['sides']}", prompt["threshold"]
        return words.say(
            "task-roll", dice=dice, purpose=prompt["purpose"], threshold="none" if threshold is None else threshold
        )
    if kind == "react":
        return words.say("task-react", choices=", ".join(local_verb(words, tag) for tag in prompt["choices"]))
    if kind != "turn":
        return words.say(f"task-{kind}")
    each = view["combatants"][prompt["actor"]]
    if plan := each.get("plan"):
        return words.say(
            "task-declared", action=f"{words.action(plan[0]['action'])} {plan[0].get('target', '')}".strip()
        )
    return words.say("task-half" if each.get("halves") == 1 else "task-turn")
