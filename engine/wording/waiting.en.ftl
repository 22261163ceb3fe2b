## Whom a fight waits for, as the English refusals end. Screens show the prompts themselves.

waiting = Waiting for { $whom }{ $others ->
        [0] .
       *[other] {" "}and others.
    }
awaited = { $kind ->
        [start] the GM to start
        [describe] the GM to describe the round
        [declare] { $name } to declare
        [turn] { $name } to act
        [held] { $name }, who holds an action
        [react] { $name } to { $choices } or decline
        [roll] { $name } to roll for { $purpose }
       *[gm] the GM
    }
