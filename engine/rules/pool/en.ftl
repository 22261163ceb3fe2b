name-attack = attack
    .also = strike; shoot; punch
name-dodge = dodge
name-block = block
name-parry = parry
name-move = move
    .also = run
name-reload = reload
name-stand = stand
name-feat = feat

act-attack = { $weapon ->
        [none] { $actor } throws a punch at { $target }
       *[other] { $actor } attacks { $target } with the { $weapon }
    }{ $stake ->
        [yes] , going for the heart
       *[no] {""}
    }.
act-dodge = { $actor } dodges.
act-block = { $actor } blocks.
act-parry = { $actor } parries.
act-move = {""}
act-reload = { $actor } reloads.
act-stand = { $actor } gets up.
act-feat = { $text ->
        [none] { $actor } tries a feat of { $traits }.
       *[other] { $actor } tries a feat: { $text } ({ $traits }).
    }

successes = { $outcome ->
        [botch] a botch!
       *[other] { $result ->
            [0] no successes.
            [one] 1 success.
           *[other] { $result } successes.
        }
    }
rolled = { $actor } rolls { $faces } for { WORD($purpose) }{ $threshold ->
        [none] : { $result }.
       *[other] {" "}at difficulty { $threshold }: { successes }
    }
rolled-damage = Damage { $faces }: { successes }
rolled-soak = { $actor } soaks { $faces }: { successes }
rolled-specialty = The tens roll again { $faces }: in all, { successes }
sum-threshold = difficulty { $total } = { $terms }
damaged = { $amount ->
        [0] { $actor } shrugs it off.
        [one] { $actor } takes 1 level of { WORD($kind) } damage{ in-all }.
       *[other] { $actor } takes { $amount } levels of { WORD($kind) } damage{ in-all }.
    }
defended = { $gave_up_action ->
        [yes] It costs { $actor } an action.
       *[no] {""}
    }
no_dice = { $actor } has no dice left for { WORD($purpose) }.
willpower_spent = { $actor } spends a point of Willpower.
closed_in = { $actor } closes in on { $target }, losing { $dice ->
        [one] a die
       *[other] { $dice } dice
    }.
struck = { $net ->
        [0] It misses.
        [one] It hits, with 1 net success.
       *[other] It hits, with { $net } net successes.
    }
contested = { $winner ->
        [none] Neither { $actor } nor { $against } gains anything.
       *[other] { $winner } gets the better of it, by { $margin }.
    }
progressed = { $complete ->
        [yes] { $actor } completes “{ $name }”!
       *[no] { $actor } stands at { $total } of { $goal } in “{ $name }”.
    }
gains-staked = The stake finds { $actor }'s heart.
gains-fumbled = { $actor } loses this round's actions.
loses-fumbled = {""}

word-staked = staked
word-fumbled = fumbled
word-block = block
word-feat = the feat
word-soak = soak
word-specialty = specialty
word-bashing = bashing
word-lethal = lethal
word-aggravated = aggravated
word-difficulty = base
word-wounds = wounds
word-split = split pool
word-moving = moving
word-closing_in = closing in
word-changed_action = changed action
word-heart = the heart
word-successes = extra successes
word-tens = tens
word-halved = halved
word-blood = blood
word-willpower = Willpower
word-strength = Strength
word-dexterity = Dexterity
word-stamina = Stamina
word-charisma = Charisma
word-manipulation = Manipulation
word-appearance = Appearance
word-perception = Perception
word-intelligence = Intelligence
word-wits = Wits
word-alertness = Alertness
word-athletics = Athletics
word-brawl = Brawl
word-melee = Melee
word-firearms = Firearms
word-celerity = Celerity
word-potence = Potence
word-fortitude = Fortitude
