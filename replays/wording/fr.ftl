## Événements

round_started = Round { $round }
pass_started = Passe { $number }
fight_ended = Le combat est terminé.
cloud_raised = Un nuage de { $radius } m se répand autour de { $at }.
described-notes = Note du MJ : « { $notes } »
described-feature = Terrain : { $label }{ $at ->
        [none] {""}
       *[other] {" "}en { $at }
    }{ $cover ->
        [0] {""}
       *[other] , couvert { $cover }
    }.
described-modifiers = { $labels ->
        [none] Plus rien dans la scène ne modifie les jets.
       *[other] Les jets sont modifiés par : { $labels }.
    }
joined = { $name } rejoint le camp « { $side } »{ $at ->
        [none] {""}
       *[other] {" "}en { $at }
    }{ $hidden ->
        [yes] , sans se montrer
       *[no] {""}
    }.
left = { $actor } quitte le combat.
revealed = { $name } sort de sa cachette.
concealed = { $actor } disparaît.
instructed = { $actor } a de nouvelles consignes.
declared = { $secret ->
        [yes] { $actions ->
            [none] { $actor } déclare en secret.
           *[other] { $actor } déclare en secret : { $actions }.
        }
       *[no] { $actions ->
            [none] { $actor } ne fera rien ce round-ci.
           *[other] { $actor } déclare : { $actions }.
        }
    }
declared-dice = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
declared-at = { $action } sur { $target }
ordered = { $order ->
        [none] {""}
       *[other] Ordre d’initiative : { $order }.
    }
turn_ended = { $actor } termine son tour.
acted = { $actor } : { $action }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }.
acted-held = Action retardée : { $deed }
act-special = { $actor } utilise { POWER($name) }{ $targets ->
        [none] {""}
       *[other] {" "}sur { $targets }
    }.
declined = { $purpose ->
        [defence] { $actor } ne se défend pas.
        [reroll] { $actor } garde son jet.
       *[other] { $actor } laisse passer l’occasion.
    }
delayed = { $actor } retarde une action.
forfeited = { $held ->
        [yes] { $actor } perd son action retardée.
       *[no] { $actor } renonce à son action.
    }
rolled = { $actor } lance { $faces } ({ WORD($purpose) }) : { $result }{ $outcome ->
        [success] , réussite
        [failure] , échec
       *[none] {""}
    }.
moved = { $metres ->
        [0] { $at ->
            [none] { $actor } est maintenant
           *[other] { $actor } est maintenant en { $at },
        } { $cover ->
            [0] à découvert.
           *[other] derrière un couvert { $cover }.
        }
       *[other] { $actor } se déplace de { $metres } m{ $at ->
            [none] {""}
           *[other] {" "}jusqu’en { $at }
        }{ $cover ->
            [0] {""}
           *[other] , et se met à couvert (protection { $cover })
        }.
    }
damaged = { $amount ->
        [0] { unharmed }
       *[other] { $actor } subit { $amount } { $amount ->
            [one] point
           *[other] points
        } de dommages{ $location ->
            [none] {""}
           *[other] , localisation : { WORD($location) }
        }{ in-all }.
    }
in-all = { $total ->
        [none] {""}
       *[other] {" "}({ $total } en tout)
    }
healed = { $actor } guérit de { $amount } { $amount ->
        [one] point
       *[other] points
    } de dommages.
adjusted = { $changes ->
        [none] {""}
       *[other] { $actor } : { $changes }.
    }
effect_started = { $actor } gagne l’état « { WORD($name) } »{ lasting }.
effect_ended = { $actor } perd l’état « { WORD($name) } ».
gains-down = { $actor } s’effondre !
loses-down = { $actor } reprend le combat.
gains-surprised = { $actor } se fait surprendre.
loses-surprised = {""}
gains-prone = { $actor } est à terre.
loses-prone = {""}
readjusted = Le MJ ajuste l’entrée { DIGITS($about) } pour { $actor }{ $damage ->
        [0] .
       *[other] {" "}: dommages { SIGNED($damage) }.
    }
ruled = Décision du MJ pour { $actor } : « { $reason } »
initiative_shifted = L’initiative { DE($actor) } change de { $shift }.
recurred = { $name ->
        [burning] { $actor } brûle.
        [none] Quelque chose agit sur { $actor }.
       *[other] « { WORD($name) } » agit sur { $actor }.
    }
cut_short = Les règles arrêtent l’action ici{ $reason ->
        [none] .
       *[other] {" "}: { $reason }
    }
faces-counted = [{ $dice } { $dice ->
        [one] dé compté
       *[other] dés comptés
    } à la main]
rolled-exploding = { $actor } lance { $faces } ({ WORD($purpose) }), et relance.
reranked = { $actor } passe à l’initiative { $initiative }.
applied = { $user ->
        [none] Le MJ applique
       *[other] { $user } utilise
    } { $reason ->
        [none] un effet
       *[other] « { $reason } »
    } { $user ->
        [none] à
       *[other] sur
    } { $targets }.
sender = { $by ->
        [none] Le MJ
       *[other] { $by }
    }
undone = { sender } annule, et revient à l’entrée { NUMBER($to, useGrouping: 0) }.
redone = { sender } rétablit jusqu’à l’entrée { NUMBER($to, useGrouping: 0) }.
correction = Correction : le MJ remplace l’entrée { $seq }, et la suite est rejouée.
correction-passes-over = Correction : entrées non rejouées : { $entries }.
correction-adjusts = Correction de l’entrée { $seq }, pour { $actor }.
rewound = Le MJ va à l’entrée { NUMBER($to, useGrouping: 0) }.
slip = { $actor } a « { $name } », qui n’a pas de règle. Vouliez-vous dire « { $suggestion } » ?
taken-back = Annulé : { $text }
restored = Rétabli : { $text }
dice_cut = { sender } coupe les dés.
noted = { sender }, sur l’entrée { NUMBER($about, useGrouping: 0) } : « { $text } »

## Explications

explain = { $round ->
        [0] Mise en place
       *[other] Round { $round }
    }, { $entries ->
        [one] entrée { $first }
       *[other] entrées { $first } à { $last }
    }{ $undone ->
        [yes] {" "}(branche annulée)
       *[no] {""}
    }
explain-nothing = Il n’y a rien à montrer ici.
sum-pool = { $total } { $total ->
        [one] dé
       *[other] dés
    } = { $terms }
sum-threshold = seuil { $total } = { $terms }
sum-bonus = ajoute { $terms }
sum-earlier = compte avec [{ $faces }], déjà obtenu
sum-amount = { $total } = { $terms }
sum-chance = chances de réussite { $percent } %{ $fraction ->
        [none] {""}
       *[other] {" "}(exactement { $fraction })
    }
source-seeded = dés tirés de la graine, vérifiés
source-typed = vrais dés, saisis à la main
source-counted = vrais dés, comptés à la main
source-forged = PAS les dés que donne la graine

## Noms et mots

name-special = spécial
name-delay = retardement
word-description = description
word-declaration = déclaration
word-resolution = résolution
word-ended = terminé
word-down = hors de combat
word-surprised = surprise
word-prone = à terre
word-hidden = caché
word-hurt = blessé
word-cover = couvert
word-initiative = initiative
word-tiebreak = départage
word-attack = attaque
word-dodge = esquive
word-parry = parade
word-resist = résistance
word-test = test
word-damage = dommages
word-heal = soins
word-weapon = arme
word-armour = armure
word-bonus = bonus
word-fixed = fixe
word-limit = plafond
word-long_range = longue portée
word-at_least_0 = jamais sous 0
word-unseen = termes cachés
word-free = gratuit
word-one_action = une action
word-reaction = réaction
word-dying = à l’agonie
word-each_turn = un effet durable
spared = « { POWER($name) } » n’a pas de prise sur { $actor }.
readied = { $actor } prépare « { POWER($name) } » : encore { $left }.
applied-hazard = { $targets } : { WORD($hazard) }{ $cause ->
        [none] { "" }
       *[other] { " " }({ WORD($cause) })
    }{ $reason ->
        [none] .
       *[other] , « { $reason } ».
    }
gains-readied = { "" }
gains-unseen = { "" }
loses-readied = { "" }
loses-unseen = { "" }
