plain-dummy = Dummy
plain-name-successes = successes
plain-name-generation = generation
plain-name-frenzied = frenzy
plain-name-vampire = vampire
plain-of_target = the target’s { $name }
plain-takes = It takes { $takes }.
plain-reaction = It answers an attack.
plain-steps = It acts only once it has been used { $steps } times running.
plain-cost = It costs { $cost }.
plain-needs = It needs { $sum }.
plain-uses-round = Uses in a round: { $most }.
plain-uses-fight = Uses in a fight: { $most }.
plain-touch = It needs a touch.
plain-range = It reaches { $metres } m.
plain-eyes = It needs eye contact.
plain-blast = It catches all within { $metres } m of where it is aimed.
plain-cone = It catches all in a cone of { $metres } m.
plain-around = It catches all within { $metres } m of its user.
plain-most = Most targets: { $most }.
plain-user_tests = Its user rolls { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , at a difficulty of { $difficulty }
    }{ $against ->
        [none] { "" }
       *[other] , against each target’s { $against }
    }.
plain-target_tests = Each target rolls { $traits }{ $difficulty ->
        [none] { "" }
       *[other] , at a difficulty of { $difficulty }
    }, and is spared by passing.
plain-spares = It has no hold where { $sum } is above 0.
plain-hits = { $hits ->
        [barrage] It strikes as a short burst, and can be dodged.
        [storm] It strikes as a long burst, and can be dodged.
       *[bolt] It strikes as a shot, and can be dodged.
    }
plain-on_target = The target: { $what }.
plain-on_user = Its user: { $what }.
plain-nothing = Nothing.
plain-outcome-from = Successes, { $least } or more → { $what }
plain-outcome-just = Successes, just { $least } → { $what }
plain-outcome-between = Successes, { $least } to { $most } → { $what }
plain-damage = takes { $sum } damage{ $notes ->
        [none] { "" }
       *[other] { " " }({ $notes })
    }
plain-pen = penetration { $sum }
plain-direct = past all armour
plain-soak = soaked at { $sum }
plain-heal = heals { $sum }
plain-drain = gives up to its user { $counts }
plain-change = changes by { $counts }
plain-push = is pushed back { $metres } m
plain-hides = is hidden
plain-for-turns = { $what } (turns: { $sum })
plain-for-rounds = { $what } (rounds: { $sum })
plain-add = gains “{ $names }”
plain-remove = loses “{ $names }”
plain-times = { $what }, times { $sum }
plain-grants = has { $what }
plain-each_turn = each turn { $what }{ $traits ->
        [none] { "" }
       *[other] { " " }(test: { $traits })
    }
plain-bonus = { SIGNED($number) }
plain-difficulty = { SIGNED($number) } difficulty
plain-modifier = { $what } { $applies ->
        [all] to all rolls
       *[other] to { $applies }
    }
plain-summon = It summons { $name } × { $sum }.
plain-bright = It lights { $metres } m brightly.
plain-dim = It lights { $metres } m dimly.
plain-dark = It darkens all within { $metres } m.
plain-ring = It encloses all within { $metres } m.
plain-rounds = Rounds that it stays: { $sum }.
plain-sustain = It lasts until it is dropped{ $price ->
        [none] { "" }
       *[other] , and each turn takes { $price }
    }.
plain-standing = Its bearer has { $what }.
plain-name-rating = its rating
plain-name-dealt = the damage dealt
plain-on-test = It goes off before each test of { $applies }.
plain-on-hit = It goes off on each hit, and its target is whoever is hit.
plain-on-wound = It goes off when a hit wounds, and its target is whoever is wounded.
plain-on-hurt = It goes off when its bearer is hurt, and its target is the attacker.
plain-on-turn = It goes off as its bearer’s turn begins, and they are its target.
