## What stands between the events: durations, lost turns, quotations and hints.

lasting = { $until ->
        [none] {""}
        [turn_start] {" "}jusqu’à son tour du round { $last }
        [turn_end] {" "}jusqu’à la fin de son tour du round { $last }
        [round_end] {" "}jusqu’à la fin du round { $last }
       *[other] {" "}jusqu’au round { $last }
    }
unharmed = { $stopped ->
        [none] { $actor } est indemne : le coup manque de force.
        [unknown] { $actor } est indemne.
        [unseen] { $actor } est indemne : sa protection arrête tout.
       *[other] { $actor } est indemne : tout est arrêté ({ $stopped }).
    }
described-text = « { $text } »
somebody = une silhouette invisible
turn_lost = { $actor } perd son tour (état : { WORD($name) }).
word-GM = MJ
semicolon = {" "};
each_turn = Au début de chacun de ses tours : { $what }.
each_turn-test = un test
each_turn-damage = dommages { $amount }
each_turn-heal = soins { $amount }
word-pass = passe
ruled-plainly = Décision du MJ pour { $actor }.
hand-raised = { sender } veut intervenir, et les ennemis attendent.
hand-lowered = { sender } laisse les ennemis continuer.
