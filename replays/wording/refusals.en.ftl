refused-gm_only-replay = A replay holds whole states, secrets and all. Use `narrate` for a seat.
refused-no_such_round-zero = There is no round 0: rounds count from 1.
refused-gm_only-simulate = Only the GM may simulate a fight.
refused-ended-simulate = The fight has ended there: start from an earlier entry.
refused-no_fight = There is nothing to simulate: fewer than two sides are standing.
refused-malformed-handle = That takes an Encounter or a seat, not { $given }.
