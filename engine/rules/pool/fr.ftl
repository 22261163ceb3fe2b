name-attack = attaque
name-dodge = esquive
name-block = blocage
name-parry = parade
name-move = déplacement
name-reload = rechargement
name-stand = se lever
name-feat = prouesse

act-attack = { $weapon ->
        [none] { $actor } frappe { $target } à mains nues
       *[other] { $actor } attaque { $target } ({ $weapon })
    }{ $stake ->
        [yes] , en visant le cœur
       *[no] {""}
    }.
act-dodge = { $actor } esquive.
act-block = { $actor } bloque.
act-parry = { $actor } pare.
act-move = {""}
act-reload = { $actor } recharge.
act-stand = { $actor } se relève.
act-feat = { $text ->
        [none] { $actor } tente une prouesse ({ $traits }).
       *[other] { $actor } tente une prouesse : { $text } ({ $traits }).
    }

successes = { $outcome ->
        [botch] échec critique !
       *[other] { $result ->
            [0] aucun succès.
           *[other] { $result } succès.
        }
    }
rolled = { $actor } lance { $faces } ({ WORD($purpose) }{ $threshold ->
        [none] ) : { $result }.
       *[other] , difficulté { $threshold }) : { successes }
    }
rolled-damage = Dommages { $faces } : { successes }
rolled-soak = { $actor } absorbe { $faces } : { successes }
rolled-specialty = Les 10 sont relancés { $faces } : en tout, { successes }
sum-threshold = difficulté { $total } = { $terms }
damaged = { $amount ->
        [0] { $actor } encaisse sans broncher.
        [one] { $actor } subit 1 niveau de dommages { WORD($kind) }{ in-all }.
       *[other] { $actor } subit { $amount } niveaux de dommages { WORD($kind) }{ in-all }.
    }
defended = { $gave_up_action ->
        [yes] { $actor } y sacrifie une action.
       *[no] {""}
    }
no_dice = { $actor } n’a plus aucun dé ({ WORD($purpose) }).
willpower_spent = { $actor } dépense un point de Volonté.
closed_in = { $actor } fonce sur { $target }, et perd { $dice } { $dice ->
        [one] dé
       *[other] dés
    }.
struck = { $net ->
        [0] C’est manqué.
        [one] Touché, avec 1 succès net.
       *[other] Touché, avec { $net } succès nets.
    }
contested = { $winner ->
        [none] Ni { $actor } ni { $against } ne prend l’avantage.
       *[other] { $winner } l’emporte de { $margin }.
    }
progressed = { $complete ->
        [yes] { $actor } mène à bien « { $name } » !
       *[no] { $actor } en est à { $total } sur { $goal } pour « { $name } ».
    }
gains-staked = { $actor } reçoit le pieu en plein cœur.
gains-fumbled = { $actor } perd ses actions du round.
loses-fumbled = {""}

word-staked = pieu au cœur
word-fumbled = actions perdues
word-block = blocage
word-feat = prouesse
word-soak = absorption
word-specialty = spécialité
word-bashing = contondants
word-lethal = létaux
word-aggravated = aggravés
word-difficulty = base
word-wounds = blessures
word-split = dés partagés
word-moving = en mouvement
word-closing_in = approche
word-changed_action = action changée
word-heart = le cœur
word-successes = succès en plus
word-tens = dix
word-halved = moitié
word-blood = sang
word-willpower = Volonté
word-strength = Force
word-dexterity = Dextérité
word-stamina = Vigueur
word-charisma = Charisme
word-manipulation = Manipulation
word-appearance = Apparence
word-perception = Perception
word-intelligence = Intelligence
word-wits = Astuce
word-alertness = Vigilance
word-athletics = Athlétisme
word-brawl = Bagarre
word-melee = Mêlée
word-firearms = Armes à feu
word-celerity = Célérité
word-potence = Puissance
word-fortitude = Force d’âme
