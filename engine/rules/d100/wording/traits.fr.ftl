## Qualities, talents and traits: their actions, events, conditions and terms.

name-swift_attack = attaque rapide
name-lightning_attack = attaque éclair
name-disarm = désarmement
name-frenzy = frénésie
name-counter_attack = contre-attaque
name-extinguish = éteindre le feu
name-escape = se dégager

act-swift_attack = { $actor } porte une attaque rapide à { $target }{ with }{ and-off-hand }.
act-lightning_attack = { $actor } porte une attaque éclair à { $target }{ with }{ and-off-hand }.
act-disarm = { $actor } tente de désarmer { $target }.
act-frenzy = { $actor } entre en frénésie.
act-counter_attack = { $actor } riposte.
act-extinguish = { $actor } se roule à terre.
act-escape = { $actor } tente de se dégager.
and-further = { $spread ->
        [none] {""}
       *[other] { " " }(autres cibles : { $spread })
    }
and-off-hand = { $off_hand ->
        [none] {""}
       *[other] , puis de l’autre main ({ $off_hand })
    }
at-maximal = { $maximal ->
        [yes] , à puissance maximale
       *[no] {""}
    }

row_read = { $actor }, d’après la table du MJ : « { $text } »
strayed = Le projectile retombe en { $at }.
overheated = L’arme { DE($actor) } surchauffe !
weapon_lost = { $destroyed ->
        [yes] L’arme { DE($actor) } est détruite !
       *[no] { $actor } lâche son arme.
    }
rolled-scatter = { $actor } fait { $faces } pour la déviation, en mètres.
rolled-direction = { $actor } fait { $faces } pour la direction.

gains-burning = { $actor } prend feu !
loses-burning = { $actor } ne brûle plus.
gains-panicking = { $actor } panique, et perd son tour.
gains-snared = { $actor } ne peut plus bouger.
loses-snared = { $actor } se dégage.
gains-crippled = { $actor } reçoit une blessure invalidante.
gains-shaken = La peur saisit { $actor }.
loses-shaken = { $actor } surmonte sa peur.
gains-recharging = L’arme { DE($actor) } doit reposer un round.
loses-panicking = {""}
gains-frenzied = {""}
loses-recharging = {""}
gains-countered = {""}
loses-countered = {""}
gains-faced_fear = {""}
loses-faced_fear = {""}
gains-stepped_aside = {""}
loses-stepped_aside = {""}
gains-stood_still = {""}
loses-stood_still = {""}
gains-weaving = {""}
loses-weaving = {""}

word-burning = en feu
word-panicking = en panique
word-snared = entravé
word-crippled = estropié
word-shaken = ébranlé
word-frenzied = frénétique
word-recharging = en recharge
word-countered = a riposté
word-faced_fear = a affronté la peur
word-stepped_aside = seconde réaction dépensée
word-stood_still = n’a pas bougé
word-weaving = en zigzag
word-extra_reaction = réaction en plus
word-under_fire = sous le feu

word-avoid = éviter le jet
word-ignite = ne pas prendre feu
word-burn = le feu
word-panic = garder son calme
word-toxin = la toxine
word-poison = poison
word-shock = le choc
word-concussion = la commotion
word-corrode = corrosion
word-shatter = briser l’arme
word-direction = direction
word-alert = vivacité
word-shrug_off = encaissement
word-regenerate = guérison
word-opening = une ouverture
word-unnatural = surnaturel, en degrés si réussi
word-two_weapons = deux armes
word-spare_pen = pénétration en trop

word-storm = tempête
word-inaccurate = imprécise
word-scatter = dispersion
word-unwieldy = encombrante
word-flexible = flexible
word-power_field = champ énergétique
word-blast = explosion
word-spray = jet
word-smoke = fumée
word-unreliable = peu fiable
word-reliable = fiable
word-overheats = surchauffe
word-recharge = recharge
word-maximal = maximale
word-vengeful = vengeresse
word-force = de force
word-razor_sharp = tranchante
word-melta = fusion
word-lance = lance
word-felling = abattage
word-warp_weapon = arme warp
word-sanctified = sanctifiée
word-corrosive = corrosive
word-toxic = toxique
word-shocking = électrisante
word-concussive = commotionnante
word-flame = incendiaire
word-snare = entrave
word-crippling = invalidante

word-swift_attack = { name-swift_attack }
word-lightning_attack = { name-lightning_attack }
word-disarm = { name-disarm }
word-frenzy = { name-frenzy }
word-counter_attack = { name-counter_attack }
word-extinguish = { name-extinguish }
word-escape = { name-escape }
word-two_weapon_wielder = combat à deux armes
word-two_weapon_wielder_melee = combat à deux armes (corps à corps)
word-two_weapon_wielder_ranged = combat à deux armes (distance)
word-quick_draw = dégainement rapide
word-leap_up = rétablissement
word-rapid_reload = rechargement rapide
word-ambidextrous = ambidextre
word-double_team = combat en équipe
word-berserk_charge = charge berserk
word-marksman = tireur d’élite
word-deadeye_shot = tir infaillible
word-sure_strike = frappe assurée
word-precision_killer = tueur de précision
word-precision_killer_melee = tueur de précision (corps à corps)
word-precision_killer_ranged = tueur de précision (distance)
word-takedown = neutralisation
word-bulging_biceps = gros bras
word-crushing_blow = coup écrasant
word-mighty_shot = tir puissant
word-combat_master = maître du combat
word-hard_target = cible difficile
word-step_aside = pas de côté
word-iron_jaw = mâchoire d’acier
word-true_grit = dur à cuire
word-nerves_of_steel = nerfs d’acier
word-paranoia = paranoïa
word-lightning_reflexes = réflexes éclair
word-rapid_reaction = réaction rapide

word-size = taille
word-fear = peur
word-fearless = sans peur
word-from_beyond = d’outre-monde
word-daemonic = démoniaque
word-natural_armour = armure naturelle
word-machine = machine
word-natural_weapons = armes naturelles
word-brutal_charge = charge brutale
word-sturdy = robuste
word-regeneration = régénération

# A foe sees this roll, so it is told without the talent's name.
rolled-iron_jaw = { rolled-shrug_off }
rolled-shrug_off = { $outcome ->
        [success] { $actor } fait { $faces } contre { $threshold }, et encaisse.
       *[failure] { $actor } fait { $faces } contre { $threshold }, et n’encaisse pas.
    }
