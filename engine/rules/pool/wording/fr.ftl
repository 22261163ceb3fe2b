name-attack = attaque
name-dodge = esquive
name-block = blocage
name-parry = parade
name-move = déplacement
name-reload = rechargement
name-stand = se lever
name-feat = prouesse
name-clinch = étreinte
name-bite = morsure
    .also = mordre
name-feed = se nourrir
name-escape = se dégager
name-release = lâcher prise
name-full_defence = défense totale
name-aim = viser
name-hide = se cacher
name-search = fouiller
    .also = chercher

act-attack = { $weapon ->
        [none] { $actor } attaque { $target } à mains nues
        [unarmed] { $actor } attaque { $target } à mains nues
       *[other] { $actor } attaque { $target } ({ $weapon })
    }{ $mode ->
        [burst] , d’une rafale
        [full] , en tir automatique
       *[single] {""}
    }{ $stake ->
        [yes] , en visant le cœur
       *[no] {""}
    }.
act-dodge = { $actor } tente d’esquiver.
act-block = { $actor } tente de bloquer.
act-parry = { $actor } tente de parer.
act-move = {""}
act-reload = { $actor } recharge.
act-stand = { $actor } se relève.
act-feat = { $text ->
        [none] { $actor } tente une prouesse ({ $traits }).
       *[other] { $actor } tente une prouesse : « { $text } » ({ $traits }).
    }
act-clinch = { $actor } tente d’empoigner { $target }.
act-bite = { $target ->
        [none] { $actor } tente de mordre.
       *[other] { $actor } tente de mordre { $target }.
    }
act-feed = { $actor } se nourrit.
act-escape = { $actor } tente de se dégager.
act-release = { $actor } lâche prise.
act-full_defence = { $actor } ne fait qu’esquiver.
act-aim = { $target ->
        [none] { $actor } vise.
       *[other] { $actor } vise { $target }.
    }
act-hide = { $actor } tente de se cacher.
act-search = { $actor } fouille les lieux.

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
rolled-damage = { $actor } lance { $faces } pour les dommages : { successes }
rolled-soak = { $actor } lance { $faces } pour absorber : { successes }
rolled-specialty = { $actor } relance ses 10, { $faces } : en tout, { successes }
sum-threshold = difficulté { $total } = { $terms }
damaged = { $amount ->
        [0] { unharmed }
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
extra_action = C’est une action de plus, due à la Célérité.
quickened = La Célérité donne à { $actor } { $extra ->
        [one] { $extra } action
       *[other] { $extra } actions
    } de plus.
blood_spent = { $actor } dépense { $points } { $points ->
        [one] point
       *[other] points
    } de sang ({ WORD($use) }).
action_lost = { $why ->
        [down] { $actor }, hors de combat, perd { $lost ->
            [one] { $lost } action
           *[other] { $lost } actions
        }.
       *[other] { $actor } ne peut pas agir comme annoncé : { $why ->
            [target_down] la cible est hors de combat
            [target_gone] la cible a disparu
            [too_far] c’est trop loin
            [out_of_reach] la cible est hors d’atteinte
            [out_of_range] la cible est hors de portée
            [no_ammo] il manque des munitions
            [clinched] l’étreinte l’en empêche
            [fleeing] la peur l’emporte
            [no_clinch] il n’y a pas d’étreinte
            [no_bite] aucune morsure n’a porté
            [nowhere_to_hide] aucune cachette n’est assez proche
            [no_willpower] il n’y a plus de Volonté à dépenser
           *[other] la situation a changé
        }.
    }
defenceless = { $actor } { $why ->
        [orders] n’a aucun dé en réserve
       *[other] ne peut pas esquiver
    } : { $why ->
        [surprised] la surprise est totale
        [clinched] l’étreinte l’en empêche
        [still] impossible de bouger
        [fumbled] aucun dé en réserve, et l’échec critique a emporté ses actions
        [willpower] aucun dé en réserve, et pas assez de Volonté pour sacrifier une action
        [orders] ses consignes ne sacrifient jamais d’action
        [empty_pool] les blessures ou l’armure ne lui laissent aucun dé
        [unfit] la défense annoncée ne peut rien contre cette attaque
       *[no_dice] plus aucun dé, ni action à sacrifier
    }.
riposted = La parade { DE($actor) } ({ $weapon }) blesse { $target }.
fed = { $points ->
        [0] { $actor } ne tire aucun sang { DE($target) }.
        [one] { $actor } prend 1 point de sang à { $target }.
       *[other] { $actor } prend { $points } points de sang à { $target }.
    }
searched = { $found ->
        [0] { $actor } ne trouve personne.
       *[other] {""}
    }
sank = { $into ->
        [torpor] { $actor } sombre dans la torpeur.
       *[dead] { $actor } meurt.
    }
gains-clinched = { $actor } est dans une étreinte.
loses-clinched = { $actor } sort de l’étreinte.
gains-frenzied = { $actor } entre en frénésie.
gains-fleeing = { $actor } prend la fuite.
gains-dead = { $actor } meurt.
gains-blood_boost = {""}
loses-blood_boost = {""}
gains-steady_aim = {""}
loses-steady_aim = {""}
gains-fangs_in = {""}
loses-fangs_in = {""}
gains-blood_lost = {""}
loses-blood_lost = {""}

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
word-stealth = Furtivité
word-conscience = Conscience
word-self_control = Maîtrise de soi
word-courage = Courage
word-clinched = dans une étreinte
word-frenzied = en frénésie
word-fleeing = en fuite
word-incapacitated = invalide
word-torpor = torpeur
word-dead = mort
word-beyond = au-delà du dernier niveau
word-ammo = munitions
word-progress = progression
word-accuracy = précision
word-aim = visée
word-single = coup par coup
word-burst = rafale
word-full = tir automatique
word-hide = dissimulation
word-search = fouille
word-escape = dégagement
word-feed = se nourrir
word-full_defence = défense totale
word-clinch = étreinte
word-bite = morsure
word-extra_action = action en plus
word-blood_boost = accru par le sang
word-steady_aim = en joue
word-fangs_in = a mordu
word-blood_lost = saigné
word-move = déplacement
word-defence = défense
word-other = autres
word-unarmed = mains nues
