name-standard_attack = attaque standard
    .also = attaque
name-all_out_attack = attaque à outrance
name-called_shot = attaque ciblée
name-guarded_attack = attaque prudente
name-stun = étourdir
name-charge = charge
name-semi_auto = rafale semi-automatique
name-full_auto = rafale automatique
name-overwatch = qui-vive
name-suppressing_fire = tir de couverture
name-feint = feinte
name-manoeuvre = manœuvre
name-knock_down = renversement
name-grapple = lutte
name-focus_power = concentration psychique
name-move = déplacement
name-run = course
name-tactical_advance = déplacement tactique
name-disengage = désengagement
name-jump = saut
name-stand = se lever
    .also = se lever/monter en selle; monter en selle: how=mount
name-drop_prone = se jeter à terre
name-aim = viser
name-defensive_stance = posture défensive
name-use_skill = utilisation de compétence
name-ready = apprêter
name-brace = caler une arme lourde
name-reload = rechargement
name-unjam = désenrayer
name-dodge = esquive
name-parry = parade
name-free_attack = attaque gratuite
name-fire = tirer
name-reroll = relance

act-standard_attack = { $grab ->
        [yes] { $actor } tente de saisir { $target }.
       *[no] { $at ->
            [none] { $actor } attaque { $target }
           *[other] { $actor } vise le point { $at }
        }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
    }
act-all_out_attack = { $actor } attaque { $target } à outrance{ with }.
act-called_shot = { $actor } porte une attaque ciblée sur { $target }{ with }, localisation : { WORD($location) }{ at-maximal }.
act-guarded_attack = { $actor } attaque { $target } prudemment{ with }{ at-maximal }.
act-stun = { $actor } tente d’étourdir { $target }{ with }.
act-charge = { $actor } charge { $target }{ with }.
act-semi_auto = { $actor } tire une rafale semi-automatique sur { $target }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-full_auto = { $actor } tire une rafale automatique sur { $target }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-overwatch = { $actor } se tient sur le qui-vive{ with }.
act-suppressing_fire = { $actor } effectue un tir de couverture{ with }.
act-feint = { $actor } tente une feinte contre { $target }.
act-manoeuvre = { $actor } tente de faire reculer { $target }.
act-knock_down = { $actor } tente de renverser { $target }.
act-grapple = { $move ->
        [damage] { $actor } tente de resserrer sa prise.
        [throw] { $actor } tente une projection.
        [push] { $actor } tente de pousser son adversaire.
        [release] { $actor } lâche prise.
        [break] { $actor } tente de se libérer.
       *[control] { $actor } tente de prendre le contrôle.
    }
act-focus_power = { $actor } tente de manifester le pouvoir « { $power } »{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }.
act-move = { $actor } se met en mouvement.
act-run = { $actor } se met à courir.
act-tactical_advance = { $actor } progresse d’un couvert à l’autre.
act-disengage = { $actor } se désengage.
act-jump = { $actor } tente un saut.
act-stand = { $how ->
        [mount] { $actor } monte en selle.
        [dismount] { $actor } met pied à terre.
       *[up] { $actor } se relève.
    }
act-drop_prone = { $actor } se jette à terre.
act-aim = { $actor } vise pendant une { WORD($cost) }.
act-defensive_stance = { $actor } adopte une posture défensive.
act-use_skill = { $actor } tente d’utiliser la compétence { WORD($skill) }.
act-ready = { $weapon ->
        [none] { $actor } sort un objet ({ $item }).
       *[other] { $actor } dégaine ({ $weapon }).
    }
act-brace = { $actor } cale une arme lourde.
act-reload = { $actor } recharge.
act-unjam = { $actor } tente de désenrayer son arme.
act-dodge = { $actor } tente d’esquiver.
act-parry = { $actor } tente de parer.
act-free_attack = { $actor } porte une attaque gratuite.
act-fire = { $actor } n’attendait que cela, et tire.
act-reroll = { $actor } s’en remet au Destin.

with = { $weapon ->
        [none] {""}
        [unarmed] {" "}à mains nues
       *[other] {" "}({ $weapon })
    }
degrees = { $result ->
        [one] { $result } degré
       *[other] { $result } degrés
    }
rolled = { $outcome ->
        [success] { $actor } fait { $faces } contre { $threshold } ({ WORD($purpose) }) : { degrees } de réussite.
        [failure] { $actor } fait { $faces } contre { $threshold } ({ WORD($purpose) }) : échec.
       *[none] { $actor } fait { $faces } ({ WORD($purpose) }) : { $result }.
    }
rolled-attack = { $outcome ->
        [success] { $actor } fait { $faces } contre { $threshold } : touché, { degrees } de réussite.
       *[failure] { $actor } fait { $faces } contre { $threshold } : manqué.
    }
rolled-victim = { $actor } fait { $faces } pour désigner la cible touchée.
rolled-damage = { $actor } fait { $faces } aux dommages.
hit = { $hits ->
        [one] { $hits } touche sur { $target }.
       *[other] { $hits } touches sur { $target }.
    }
evaded = { $left ->
        [0] { $actor } évite le coup : rien ne passe.
        [one] { $actor } en évite une partie : il reste 1 touche.
       *[other] { $actor } en évite une partie : il reste { $left } touches.
    }
jammed = L’arme { DE($actor) } s’enraye !
critical = Coup critique sur { $actor } : { WORD($location) }{ $kind ->
        [none] {""}
       *[other] , { WORD($kind) }
    }{ $row ->
        [none] {""}
       *[other] , ligne { $row }
    }.
opposed = { $winner ->
        [none] Personne ne l’emporte.
       *[other] { $winner } l’emporte.
    }
leapt = { $actor } franchit { $centimetres } cm.
phenomena = Le warp s’agite : phénomènes psychiques, ligne { $row }.
gains-stunned = { $actor } subit l’état « sonné »{ lasting }.
loses-stunned = { $actor } reprend ses esprits.
gains-pinned = Les tirs bloquent { $actor }.
loses-pinned = { $actor } retrouve son sang-froid.
gains-grappling = { $actor } tient { $other } dans une prise.
loses-grappled = { $actor } sort de la prise.
gains-feinting = { $other } baisse sa garde.

gains-aiming = {""}
loses-aiming = {""}
gains-all_out = {""}
loses-all_out = {""}
gains-braced = {""}
loses-braced = {""}
gains-defensive_stance = {""}
loses-defensive_stance = {""}
gains-engaged = {""}
loses-engaged = {""}
gains-guarded = {""}
loses-guarded = {""}
gains-mounted = {""}
loses-mounted = {""}
gains-overwatch = {""}
loses-overwatch = {""}
gains-running = {""}
loses-running = {""}
gains-extra_reaction = {""}
loses-extra_reaction = {""}
gains-under_fire = {""}
loses-under_fire = {""}
gains-grappled = {""}
loses-grappling = {""}
loses-feinting = {""}

word-standard_attack = { name-standard_attack }
word-all_out_attack = { name-all_out_attack }
word-called_shot = { name-called_shot }
word-guarded_attack = { name-guarded_attack }
word-stun = { name-stun }
word-charge = { name-charge }
word-semi_auto = { name-semi_auto }
word-full_auto = { name-full_auto }
word-overwatch = { name-overwatch }
word-suppressing_fire = { name-suppressing_fire }
word-feint = { name-feint }
word-manoeuvre = { name-manoeuvre }
word-knock_down = { name-knock_down }
word-grapple = { name-grapple }
word-jump = { name-jump }
word-aim = { name-aim }
word-defensive_stance = { name-defensive_stance }
word-unjam = { name-unjam }
word-half = demi-action
word-full = action complète
word-head = tête
word-right_arm = bras droit
word-left_arm = bras gauche
word-body = corps
word-right_leg = jambe droite
word-left_leg = jambe gauche
word-ws = CC
word-bs = CT
word-s = Force
word-t = Endurance
word-ag = Agilité
word-int = Intelligence
word-per = Perception
word-wp = Force mentale
word-fel = Sociabilité
word-sb = BF
word-tb = BE
word-ab = BAg
word-athletics = athlétisme
word-awareness = vigilance
word-aiming = en visée
word-all_out = à outrance
word-braced = arme calée
word-engaged = au contact
word-feinting = feinte
word-grappled = saisi
word-grappling = tient une prise
word-guarded = en garde
word-mounted = en selle
word-pinned = bloqué
word-running = en course
word-stunned = sonné
word-skill = compétence
word-focus = pouvoir
word-phenomena = phénomènes
word-pinning = blocage
word-recover = sang-froid
word-victim = victime
word-critical = critique
word-fatigue = fatigue
word-fate = Destin
word-reactions = réactions
word-untrained = sans formation
word-point_blank = bout portant
word-short_range = courte portée
word-normal_range = portée normale
word-extreme_range = portée extrême
word-into_melee = tir dans une mêlée
word-outnumbering = surnombre
word-unbraced = arme non calée
word-target_prone = cible à terre
word-target_running = cible en course
word-target_stunned = cible sonnée
word-target_surprised = cible surprise
word-target_defensive_stance = posture de la cible
word-momentum = élan
word-suppression = tir nourri
word-lull = accalmie
word-power = pouvoir
word-psy_rating = niveau psy
word-dice = dés
word-degrees = degrés à la place du dé
word-pen = pénétration
word-natural_ten = 10 naturel
word-accurate = précise
word-balanced = équilibrée
word-defensive = défensive
word-unbalanced = déséquilibrée
word-tearing = déchirante
word-proven = éprouvée
word-primitive = primitive
word-twin_linked = jumelée
