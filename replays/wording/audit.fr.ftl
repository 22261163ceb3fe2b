## Le rapport

audit-passed = L’audit ne relève aucune anomalie.
audit-failed = L’audit échoue à l’entrée { $seq }.
audit-checked = Entrées rejouées : { $entries }. Dés recalculés depuis la graine : { $dice }.
audit-findings = Anomalies
audit-more-findings = Et { $count } de plus. Une falsification fausse souvent les entrées suivantes.
audit-leads = À regarder, par ordre d’importance
audit-no-leads = Rien de ce qui est cru sur parole ne sort de l’ordinaire.
audit-rest = Également cru sur parole
audit-count = { $kind } : { $count }{ $notable ->
        [0] {""}
       *[other] {" "}(dont { $notable } hors routine)
    }
audit-list-all = Ajoutez --all pour tout afficher.
audit-kind-undone_roll = Jets annulés
audit-kind-undo = Annulations
audit-kind-goto = Sauts vers une autre entrée
audit-kind-amend = Corrections
audit-kind-cut = Coupes du MJ
audit-kind-join = Arrivées sans coupe d’un joueur ensuite
audit-kind-ruling = Décisions du MJ
audit-kind-apply = Effets appliqués par le MJ
audit-kind-anyway = Entorses aux règles
audit-kind-note = Remarques
audit-kind-modifiers = Modificateurs du MJ
audit-kind-for_player = Commandes données à la place d’un joueur
audit-kind-claim = Couverts et distances annoncés
audit-kind-typed_dice = Jets de vrais dés
audit-kind-torn = Lignes tronquées

## Ce qui est cru sur parole

audit-sender = { $gm ->
        [yes] Le MJ
       *[no] Le joueur { $player }
    }
audit-trust-undone_roll = { $how ->
        [correction] Une correction
       *[undo] Le MJ
    } a annulé le jet { $faces } de l’entrée { $was } ({ $actor }, { WORD($purpose) }) ; { $fate ->
        [dropped] rien ne l’a remplacé.
        [same] l’entrée { $next } a donné le même résultat.
       *[other] l’entrée { $next } a donné { $instead } à la place.
    }
audit-trust-undo = { audit-sender } est revenu à l’entrée { $to }.
audit-trust-goto = Le MJ est allé à l’entrée { $to }.
audit-trust-amend = Le MJ a corrigé l’entrée { $to }.
audit-trust-adjustment = Le MJ a corrigé l’entrée { $to } par une décision sur { $actor } ({ $what }).
audit-trust-cut = Le MJ a coupé les dés, et aucun joueur n’a recoupé avant le jet suivant.
audit-trust-join = Le MJ a fait entrer { $actor }, et aucun joueur n’a coupé les dés avant le jet suivant.
audit-trust-ruling = Décision du MJ pour { $actor } ({ $what }){ $reason ->
        [none] .
       *[other] {" "}: « { $reason } »
    }
audit-trust-apply = Le MJ a appliqué « { $reason } » à { $actor } ({ $what }).
audit-trust-anyway = Le MJ a permis à { $actor } une action que les règles interdisent.
audit-trust-note = { audit-sender } a noté : « { $text } »
audit-trust-modifiers = { $whom ->
        [one] Le MJ a donné à { $actor } : { $what }.
       *[all] Le MJ a fixé : { $what }.
    }
audit-trust-for_player = Le MJ a joué { $actor } pour { $player }.
audit-trust-claim = Le joueur { $player } a annoncé : { $what }.
audit-trust-typed_dice = { $actor }, { WORD($purpose) } : { $faces }, { $how ->
        [counted] compté à la main.
       *[typed] saisi à la main.
    }
audit-trust-torn = Le journal contient une ligne tronquée de { $bytes } { $bytes ->
        [one] octet
       *[other] octets
    }, comme en laisse une panne. Elle ne fait pas partie du combat.
audit-label = « { $label } »
audit-botch = échec critique
audit-revealed = révélé
audit-no-numbers = aucune valeur modifiée
audit-word-at = position
audit-word-sheet = fiche
audit-word-effect = effet durable
audit-word-hidden = caché
audit-word-difficulty = difficulté
audit-word-damage = dommages
audit-word-heal = soins
audit-word-cover = couvert
audit-word-metres = distance
audit-word-approach = approche
audit-word-moving = déplacement
