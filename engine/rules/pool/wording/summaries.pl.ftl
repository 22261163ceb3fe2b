## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-struck = { $net ->
        [0] pudło
       *[other] {""}
    }
gist-contested = { $winner ->
        [none] remis
       *[other] wygrywa { $winner }
    }
gist-no_dice = brak kostek
gist-riposted = riposta
gist-progressed = { $total } z { $goal }
gist-fed = krew +{ $points }
gist-sank = { WORD($into) }
gist-willpower_spent = Siła Woli −1
gist-blood_spent = krew −{ $points }
gist-defended = { $gave_up_action ->
        [yes] poświęcona akcja
       *[no] {""}
    }
