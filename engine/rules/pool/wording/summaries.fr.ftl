## An action in one line. `gist-TAG` is what an event adds to it; most add nothing.

gist-struck = { $net ->
        [0] manqué
       *[other] {""}
    }
gist-contested = { $winner ->
        [none] égalité
       *[other] { $winner } l’emporte
    }
gist-no_dice = aucun dé à lancer
gist-riposted = riposte
gist-progressed = { $total } sur { $goal }
gist-fed = sang +{ $points }
gist-sank = { WORD($into) }
gist-damaged = { $amount ->
        [0] aucun dommage
        [one] 1 niveau de dommages
       *[other] { $amount } niveaux de dommages
    }
gist-willpower_spent = Volonté −1
gist-blood_spent = sang −{ $points }
gist-defended = { $gave_up_action ->
        [yes] une action abandonnée
       *[no] {""}
    }
