"""An audit and a forecast, as the terminal shows them."""

from collections import Counter

from turnlog.engine import State
from turnlog.replays import Audit, Chance, Forecast
from turnlog.table.terminal import say

_BAR, _SCREEN = 30, 15


def show_audit(report: Audit) -> None:
    """The verdict first, then what was taken on trust."""
    if report.findings and report.findings[0].seq == 0 and report.findings[0].kind != "receipt":
        say(report.findings[0].message, "bold red")  # without a sound header there is no more to say
        return
    if report.ok:
        say("The audit passes.", "bold green")
        say(f"Entries decided again: {report.entries:,}. Seeded dice derived again: {report.seeded_dice:,}.")
    else:
        say(f"The audit fails at entry {report.findings[0].seq}.", "bold red")
        for finding in report.findings:
            say(f"{finding.seq:>6}  {finding.kind:<11} {finding.message}")
    if report.on_trust:
        counts = Counter(item.kind.replace("_", " ") for item in report.on_trust)
        say(f"\nTaken on trust ({', '.join(f'{kind} {count}' for kind, count in counts.items())}):", "bold")
    for item in report.on_trust:
        say(f"{item.seq:>6}  {item.kind.replace('_', ' '):<11} {item.message}")
    if len(report.on_trust) > _SCREEN:
        say(
            "\nThe audit passes." if report.ok else "\nThe audit FAILS: see the top.",
            "bold green" if report.ok else "bold red",
        )


def show_forecast(forecast: Forecast, state: State) -> None:
    """Who wins, who goes down, and how long it takes."""
    names = {each.id: each.name for each in state.combatants.all()}
    wins = [*forecast.wins.items(), *([("(undecided)", forecast.undecided)] if forecast.undecided.count else [])]
    down = [(names.get(id, id), chance) for id, chance in forecast.down.items()]
    width = max(len(label) for label, _ in (*wins, *down))
    for title, rows in (
        (f"Chance to win, in {forecast.runs:,} runs (95% interval)", wins),
        ("\nChance to go down", down),
    ):
        say(title, "bold")
        for label, chance in rows:
            say(f"  {label:<{width}}  {_interval(chance)}  {_bar(chance.share)}".rstrip())
    say("\nRounds", "bold")
    for rounds, count in forecast.rounds.items():
        if rounds - 1 not in forecast.rounds and rounds > min(forecast.rounds):
            say("     ⋮")
        say(f"  {rounds:>4}  {count / forecast.runs:>6.1%}  {_bar(count / max(forecast.rounds.values()))}".rstrip())


def _interval(chance: Chance) -> str:
    return f"{chance.share:>6.1%}  ({chance.low:>5.1%} to {chance.high:>6.1%})"


def _bar(share: float) -> str:
    return "█" * round(share * _BAR)
