plain-dummy = Mannequin
plain-name-successes = succès
plain-name-generation = génération
plain-name-frenzied = frénésie
plain-name-vampire = vampire
plain-of_target = { $name } de la cible
plain-takes = Durée : { $takes }.
plain-reaction = Répond à une attaque.
plain-steps = N’agit qu’après { $steps } usages de suite.
plain-cost = Coût : { $cost }.
plain-needs = Condition : { $sum }.
plain-uses-round = Usages par tour : { $most }.
plain-uses-fight = Usages par combat : { $most }.
plain-touch = Il faut toucher.
plain-range = Portée : { $metres } m.
plain-eyes = Il faut croiser le regard.
plain-blast = Touche tout le monde à { $metres } m du point visé.
plain-cone = Touche tout le monde dans un cône de { $metres } m.
plain-around = Touche tout le monde à { $metres } m à la ronde.
plain-most = Cibles au plus : { $most }.
plain-user_tests = Jet de l’utilisateur : { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , difficulté { $difficulty }
    }{ $against ->
        [none] { "" }
       *[other] , contre, pour chaque cible, { $against }
    }.
plain-target_tests = Jet de chaque cible : { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , difficulté { $difficulty }
    }. Qui réussit y échappe.
plain-spares = Sans effet si { $sum } dépasse 0.
plain-hits = { $hits ->
        [barrage] Frappe comme une courte rafale, et peut s’esquiver.
        [storm] Frappe comme une longue rafale, et peut s’esquiver.
       *[bolt] Frappe comme un tir, et peut s’esquiver.
    }
plain-on_target = La cible : { $what }.
plain-on_user = L’utilisateur : { $what }.
plain-nothing = Rien.
plain-outcome-from = Succès, { $least } ou plus → { $what }
plain-outcome-just = Succès, { $least } exactement → { $what }
plain-outcome-between = Succès, de { $least } à { $most } → { $what }
plain-damage = subit { $sum } de dégâts{ $notes ->
        [none] { "" }
       *[other] { " " }({ $notes })
    }
plain-pen = pénétration { $sum }
plain-direct = sans protection possible
plain-soak = absorption à { $sum }
plain-heal = guérit de { $sum }
plain-drain = cède à l’utilisateur { $counts }
plain-change = varie de { $counts }
plain-push = recule de { $metres } m
plain-hides = se cache
plain-for-turns = { $what } (tours de jeu : { $sum })
plain-for-rounds = { $what } (tours : { $sum })
plain-add = gagne « { $names } »
plain-remove = perd « { $names } »
plain-times = { $what }, fois { $sum }
plain-grants = obtient { $what }
plain-each_turn = à chaque tour de jeu { $what }{ $traits ->
        [none] { "" }
       *[other] { " " }(jet : { $traits })
    }
plain-bonus = { SIGNED($number) }
plain-difficulty = difficulté { SIGNED($number) }
plain-modifier = { $what } { $applies ->
        [all] à tous les jets
       *[other] ({ $applies })
    }
plain-summon = Invoque { $name } × { $sum }.
plain-bright = Éclaire vivement à { $metres } m.
plain-dim = Éclaire faiblement à { $metres } m.
plain-dark = Obscurcit tout à { $metres } m.
plain-ring = Enclôt tout à { $metres } m.
plain-rounds = Tours de présence : { $sum }.
plain-sustain = Dure jusqu’à ce qu’on y mette fin{ $price ->
        [none] { "" }
       *[other] , et demande à chaque tour { $price }
    }.
plain-standing = Qui le porte a { $what }.
plain-name-rating = sa valeur
plain-name-dealt = les dégâts infligés
plain-on-test = Se déclenche avant chaque jet ({ $applies }).
plain-on-hit = Se déclenche à chaque touche ; la cible est qui est touché.
plain-on-wound = Se déclenche quand un coup blesse ; la cible est qui est blessé.
plain-on-hurt = Se déclenche quand qui le porte est blessé ; la cible est l’attaquant.
plain-on-turn = Se déclenche au début du tour de jeu de qui le porte, qui en est la cible.
