"""Fights as releases recorded them, with `record_fights.py`. No later release may decide them otherwise.

TURNLOG_TEST_RECORDINGS names another folder of recordings to check, such as a large throwaway one.
"""

import os
import random

import pytest

from support import recordings
from support.contents import contents
from turnlog.engine import Encounter
from turnlog.replays import audit

FIGHTS = list(recordings.read(os.environ.get("TURNLOG_TEST_RECORDINGS", recordings.RECORDED)))
UNFINISHED = [each for each in FIGHTS if each["view"]["phase"] != "ended"]
PLAYED_ON = [pytest.param(each, marks=[pytest.mark.slow] * bool(n % 8)) for n, each in enumerate(UNFINISHED)]


def named(recorded):
    return f"{recorded['release']}-{recorded['name']}"


@pytest.mark.parametrize("recorded", FIGHTS, ids=named)
def test_a_recorded_fight_opens_to_its_view_and_passes_its_audit(recorded, d20):
    assert list(recordings.differences(recorded)) == []


@pytest.mark.parametrize("recorded", PLAYED_ON, ids=named)
def test_an_unfinished_fight_can_be_played_on_and_still_passes_its_audit(recorded, d20):
    fight, rng = Encounter.open(recordings.stored(recorded)), random.Random(recorded["name"])
    for _ in range(4):
        prompt = rng.choice(fight.view()["waiting"])
        fight.submit(rng.choice(fight.choices(prompt["actor"])))
    assert audit(fight, receipts=[recorded["receipt"]]).findings == ()


# The names of release 1.0.0, written out because the code will gain more. `a|b` stands for each of the two.
_ATTACK, _GOING = "target weapon metres", "to path metres cover"
_POOLED = "dice willpower specialty"
ACTIONS = {
    "d100": {
        "standard_attack": f"{_ATTACK} grab",
        "all_out_attack": _ATTACK,
        "called_shot": f"{_ATTACK} location=head|right_arm|left_arm|right_leg|left_leg",
        "guarded_attack": _ATTACK,
        "stun": _ATTACK,
        "charge": f"{_ATTACK} grab path",
        "semi_auto": f"{_ATTACK} spread",
        "full_auto": f"{_ATTACK} spread",
        "overwatch": "toward targets weapon mode=single|semi|full",
        "suppressing_fire": "toward targets weapon mode=semi|full",
        "feint": "target metres",
        "manoeuvre": "target metres to",
        "knock_down": "target metres",
        "grapple": "target move=damage|throw|push|release|break|control",
        "focus_power": "power target metres push=1|2|3 strength=fettered|unfettered|push",
        "move": _GOING,
        "run": _GOING,
        "tactical_advance": _GOING,
        "disengage": _GOING,
        "jump": "to direction=long|high",
        "stand": "how=up|mount|dismount",
        "drop_prone": "",
        "aim": "cost=half|full",
        "defensive_stance": "",
        "use_skill": "skill cost=half|full characteristic=ws|bs|s|t|ag|int|per|wp|fel",
        "ready": "weapon item",
        "brace": "weapon",
        "reload": "weapon",
        "unjam": "weapon",
        "dodge": "",
        "parry": "weapon",
        "free_attack": "weapon",
        "fire": "",
        "reroll": "",
        "special": "name targets",
    },
    "pool": {
        "attack": f"{_POOLED} {_ATTACK} moving stake approach",
        "dodge": f"{_POOLED} to cover",
        "block": _POOLED,
        "parry": _POOLED,
        "move": "to metres cover",
        "reload": "weapon",
        "stand": "",
        "feat": f"{_POOLED} moving traits difficulty text against goal name",
        "special": "name targets",
    },
    "d20": {"strike": "target", "taunt": "target", "shield": "", "special": "name"},
}
COMMANDS = {
    "join": "name player at initiative rolls=seeded|table hidden orders cover surprised state count group",
    "leave": "",
    "start": "",
    "describe": "text notes features modifiers",
    "declare": "actions secret celerity",
    "act": "action modifiers end",
    "delay": "",
    "end_turn": "",
    "react": "action modifiers",
    "decline": "",
    "roll": "faces",
    "orders": "",
    "auto": "",
    "apply": "actor test cost damage heal effect",
    "ruling": "set change sheet add remove modifiers rounds",
    "end": "",
    "undo": "to=step|action|turn|round",
    "redo": "",
    "goto": "",
    "cut": "",
    "note": "seq",
}
_COMMON = "descriptions=True|False declare_order=free|reverse"
OPTIONS = {
    "d100": f"""{_COMMON} order=turns|passes degrees=margin|tens semi_auto=literal|book
        degrees_replace_die=True|False lethal_critical=1|8|20""",
    "pool": f"""{_COMMON} edition=2e|v20 initiative=successes|total botch=more_ones|no_success
        specialty=reroll|double celerity_blood=once|per_action celerity_dice=True|False dodge_ability=dodge|athletics
        abort_willpower=0|1|2 extra_damage=firearms|all potence=successes|dice wounds_on_damage=True|False
        soak=all|by_kind metres_per_die=1|2|3 staking=successes|difficulty ones_on_damage=True|False""",
}
WORDS = {
    "the only option of v20": """declare_order initiative botch specialty celerity_blood celerity_dice dodge_ability
        abort_willpower extra_damage potence wounds_on_damage soak metres_per_die staking""",
    "a hit with the quality": """accurate balanced defensive unbalanced unwieldy flexible tearing razor_sharp
        reliable unreliable twin_linked proven primitive""",
    "a hit with the word": "storm inaccurate blast_3 spray flame toxic_2 RazorSharp scatter melta force overheats",
    "d100 action under": "burning frenzied fleeing snared shaken clinched sonné",
    "pool action under": "burning frenzied fleeing snared shaken clinched sonné",
    "a pool of": "siła zręczność force dextérité self_control",
    "d100 special": "hide aim bite clinch swift_attack frenzy extinguish",
    "pool special": "hide aim bite clinch swift_attack frenzy extinguish",
    "d100 term": "point_blank short_range long_range extreme_range proven primitive tearing accurate braced",
    "d100 limit": "-60 60",
    "d100 event": "jammed critical phenomena evaded",
    "auto in": "d100_turns d100_passes pool d20",
    "a cut by": "gm player",
    "an entry with": "key time again",
    "a command to a group:": "act declare auto ruling leave",
    "a hidden watcher who": "fires holds_fire",
    "a roll-off by": "seen hidden",
    "an open action at the end of": "d100_roll d100_react pool_roll pool_react",
    "the situation": """latecomer hidden_foe_suppressed apply_to_several_on_table_dice downed_roller_on_table_dice
        patch_in_another_case default_sheet heavy_shot_with_a_braced_modifier""",
}


def _spelt_out(words):
    for word in words.split():
        name, _, values = word.partition("=")
        yield from [f"{name}={value}" for value in values.split("|")] if values else [name]


def wanted():
    for rules, actions in ACTIONS.items():
        for action, arguments in actions.items():
            yield from (f"{rules} action {action} {each}".strip() for each in ["", *_spelt_out(arguments)])
    for command, arguments in COMMANDS.items():
        yield from (f"command {command} {each}".strip() for each in ["", *_spelt_out(arguments)])
    for rules, options in OPTIONS.items():
        yield from (f"{rules} option {each}" for each in _spelt_out(options))
    for kind, words in WORDS.items():
        yield from (f"{kind} {word}" for word in words.split())


@pytest.mark.slow
def test_between_them_the_fights_hold_every_action_quality_option_command_and_free_word(d20):
    held = {fact for each in recordings.read() if each["release"] == "1.0.0" for fact in contents(each)}
    assert [fact for fact in wanted() if fact not in held] == []


# What release 2.0.0 added.
LATER = {
    "d100 action": """counter_attack disarm escape extinguish frenzy lightning_attack swift_attack""",
    "pool action": """aim bite clinch escape feed hide release search""",
    "a hit with the quality": """storm inaccurate scatter power_field blast spray overheats recharge maximal vengeful
        force melta lance felling warp_weapon sanctified corrosive toxic shocking concussive flame snare crippling""",
    "an action by one with": """swift_attack lightning_attack disarm frenzy quick_draw leap_up rapid_reload
        two_weapon_wielder two_weapon_wielder_melee two_weapon_wielder_ranged ambidextrous double_team berserk_charge
        marksman deadeye_shot sure_strike precision_killer precision_killer_melee precision_killer_ranged takedown
        bulging_biceps crushing_blow mighty_shot combat_master hard_target step_aside counter_attack iron_jaw true_grit
        nerves_of_steel paranoia lightning_reflexes rapid_reaction fear fearless from_beyond daemonic natural_armour
        machine natural_weapons brutal_charge sturdy regeneration size_hulking""",
    "d100 action standard_attack": "at maximal off_hand",
    "d100 action under": "burning crippled frenzied shaken snared",
    "d100 event": "cloud_raised row_read recurred",
    "d100 option": "edition=dh2 fatigue=threshold cover_wears=True latecomers=this_round claims=scene",
    "pool declares": "full_defence",
    "pool action attack": "mode=burst|full",
    "pool action under": "clinched fleeing frenzied",
    "pool event": "sank recurred",
    "pool option": """closing_in=slot|with_blow abort_to=dodge|any armour_soaks_aggravated=True|False
        blocking=any|protected parry_wounds=True|False bashing_overflow=lost|lethal""",
    "command act": "anyway",
    "command declare": "blood",
    "command roll": "successes botch",
    "command ruling": "turns each_turn",
    **{f"tactics in {game}": "cautious steady reckless" for game in ("d100_turns", "d100_passes", "pool")},
    "an entry with": "left",
    "the situation": "adjustment",
}


# What release 3.0.0 added.
LATEST = {
    "d100 action": "board drive hide search open_door spend_fate",
    "d100 event": "built charted sighted lost_to_sight routed boarded turned shaped triggered",
    "pool action": "chase outrun ram board alight open_door",
    "pool event": "built charted sighted chased boarded triggered",
    "pool special": "claws dread_gaze",
    "command": "build post",
    "an entry with": "salt witness",
}


@pytest.mark.slow
@pytest.mark.parametrize(("release", "added"), [("2.0.0", LATER), ("3.0.0", LATEST)])
def test_the_fights_of_a_release_hold_what_it_added(release, added):
    held = {fact for each in recordings.read() if each["release"] == release for fact in contents(each)}
    wanted = [f"{kind} {word}" for kind, words in added.items() for word in _spelt_out(words)]
    assert [fact for fact in wanted if fact not in held] == []
