"""`turnlog simulate`: where it starts from, its progress bar, and its report."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from turnlog.engine import Encounter, State
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import tamed
from turnlog.replays import Chance, Forecast, simulate
from turnlog.table.cli.terminal import caution, say
from turnlog.table.importers.fitting import slips
from turnlog.table.scenes.reading import Settings, read_scene

_BAR = 30


def starting_point(source: str, lang: str) -> tuple[Encounter, list[dict[str, Any]]]:
    """A scene in setup, with the commands that open it; or a log as it stands."""
    if not source.lower().endswith(".toml"):
        return Encounter.open(source), []
    settings = Settings(fallback_seed="simulation", lang=lang, tell=caution)  # one seed, so that it can be repeated
    scene = read_scene(Path(source), settings)
    for slip in slips(scene.fight, lang):
        caution(slip)
    return scene


def with_progress(words: Catalogue, fight: Encounter, runs: int, **settings: Any) -> Forecast:
    """Simulate, with a bar on standard error if that is a terminal."""
    console = Console(stderr=True)
    if not console.is_terminal:
        return simulate(fight, runs, **settings)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refreshing thread: the workers may be forked, which is unsafe beside one.
    with Progress(*columns, console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task(words.say("forecast-progress"), total=runs)
        return simulate(fight, runs, progress=lambda done: bar.update(task, completed=done, refresh=True), **settings)


def show_forecast(words: Catalogue, forecast: Forecast, state: State) -> None:
    """Who wins, who goes down, what a win costs, and how long it takes."""
    names = {each.id: each.name for each in state.combatants.all()}
    wins = [(tamed(side), chance) for side, chance in forecast.wins.items()]
    wins += [(words.say("forecast-undecided"), forecast.undecided)] if forecast.undecided.count else []
    down = [(tamed(names.get(id, id)), chance) for id, chance in forecast.down.items()]
    width = max(cell_len(label) for label, _ in (*wins, *down))
    for title, rows in ((words.say("forecast-wins", runs=forecast.runs), wins), (words.say("forecast-down"), down)):
        say(title, "bold")
        for label, chance in rows:
            say(f"  {set_cell_size(label, width)}  {_interval(words, chance)}  {_bar(chance.share)}".rstrip())
        say()
    if costs := {tamed(names[id]): each for id, each in forecast.costs.items() if each}:
        say(words.say("forecast-costs"), "bold")
        for label, spent in costs.items():
            say(f"  {set_cell_size(label, width)}  {_costs(words, spent)}")
        say()
    _show_lengths(words, forecast.rounds, forecast.runs)


def _costs(words: Catalogue, spent: Mapping[str, float]) -> str:
    def one(kind: str) -> str:
        whole, tenths = f"{spent[kind]:.1f}".split(".")
        return words.say("forecast-cost", kind=words.label(f"forecast-kind-{kind}", kind), whole=whole, tenths=tenths)

    return ", ".join(map(one, spent))


def _show_lengths(words: Catalogue, lengths: Mapping[int, int], runs: int) -> None:
    say(words.say("forecast-rounds"), "bold")
    for rounds, count in lengths.items():
        if rounds - 1 not in lengths and rounds > min(lengths):
            say("     ⋮")
        say(f"  {rounds:>4}  {_percent(words, count / runs)}  {_bar(count / max(lengths.values()))}".rstrip())


def _interval(words: Catalogue, chance: Chance) -> str:
    low, high = _percent(words, chance.low, width=4), _percent(words, chance.high)
    return f"{_percent(words, chance.share)}  {words.say('forecast-interval', low=low, high=high)}"


def _percent(words: Catalogue, share: float, width: int = 5) -> str:
    whole, tenths = f"{share * 100:>{width}.1f}".split(".")
    return words.say("forecast-percent", whole=whole, tenths=tenths)


def _bar(share: float) -> str:
    return "█" * round(share * _BAR)
