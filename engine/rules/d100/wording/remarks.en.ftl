## What no event tells, and the kinds of damage.

no_reaction = { $actor } is offered no dodge or parry: { $why ->
        [condition] the state “{ WORD($name) }” forbids it
        [feint] the feint has worked
        [ambush] the attack came from hiding
        [unerring] Fate guides the blow
        [swamped] a horde strikes from all sides
        [own_turn] nobody reacts in their own turn
        [spent] no reaction is left this round
        [area] a half move would not get them clear
       *[unable] they are in no state to react
    }.
empty_zone = Nobody is to be seen in the zone.
half_loaded = { $actor } has not finished: { $done } of the { $needed } half actions are done.
move_stopped = { $actor } is stopped, and gets no further.
gist-remark-empty_zone = nobody in the zone
gist-remark-half_loaded = { $done } of { $needed } half actions done
gist-remark-move_stopped = stopped on the way
word-energy = energy
word-impact = impact
word-rending = rending
word-explosive = explosive
turn_lost-panicking = {""}
