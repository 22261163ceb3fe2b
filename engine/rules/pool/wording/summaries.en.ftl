## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-struck = { $net ->
        [0] a miss
       *[other] {""}
    }
gist-contested = { $winner ->
        [none] a draw
       *[other] won by { $winner }
    }
gist-no_dice = no dice to roll
gist-riposted = a riposte
gist-progressed = { $total } of { $goal }
gist-fed = blood +{ $points }
gist-sank = { WORD($into) }
gist-willpower_spent = Willpower −1
gist-blood_spent = blood −{ $points }
gist-defended = { $gave_up_action ->
        [yes] an action given up
       *[no] {""}
    }
