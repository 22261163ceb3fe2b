## What stands between the events: durations, lost turns, quotations and hints.

lasting = { $until ->
        [none] {""}
        [turn_start] {" "}until their turn in round { $last }
        [turn_end] {" "}until the end of their turn in round { $last }
        [round_end] {" "}until the end of round { $last }
       *[other] {" "}into round { $last }
    }
unharmed = { $stopped ->
        [none] { $actor } is unharmed: there is no force in it.
        [unknown] { $actor } is unharmed.
        [unseen] { $actor } is unharmed: their protection stops it all.
       *[other] { $actor } is unharmed: it is stopped by { $stopped }.
    }
described-text = “{ $text }”
somebody = somebody unseen
turn_lost = { $actor } is { WORD($name) }, and loses the turn.
word-GM = GM
semicolon = ;
each_turn = As each turn of theirs begins: { $what }.
each_turn-test = a test
each_turn-damage = { $amount } damage
each_turn-heal = { $amount } healing
word-pass = pass
ruled-plainly = The GM rules on { $actor }.
hand-raised = { sender } wants to cut in, and the foes wait.
hand-lowered = { sender } lets the foes go on.
