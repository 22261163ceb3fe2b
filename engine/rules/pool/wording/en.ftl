name-attack = attack
    .also = strike; shoot; punch: weapon=unarmed
name-dodge = dodge
name-block = block
name-parry = parry
name-move = move
    .also = run
name-reload = reload
name-stand = stand
name-feat = feat
name-clinch = clinch
name-bite = bite
name-feed = feed
name-escape = escape
name-release = release
    .also = let go
name-full_defence = full defence
    .also = full defense
name-aim = aim
name-hide = hide
name-search = search

act-attack = { $weapon ->
        [none] { $actor } throws a punch at { $target }
        [unarmed] { $actor } throws a punch at { $target }
       *[other] { $actor } attacks { $target } with the { $weapon }
    }{ $mode ->
        [burst] , in a burst
        [full] , on full automatic
       *[single] {""}
    }{ $stake ->
        [yes] , going for the heart
       *[no] {""}
    }.
act-dodge = { $actor } tries to dodge.
act-block = { $actor } tries to block.
act-parry = { $actor } tries to parry.
act-move = {""}
act-reload = { $actor } reloads.
act-stand = { $actor } gets up.
act-feat = { $text ->
        [none] { $actor } tries a feat of { $traits }.
       *[other] { $actor } tries a feat: “{ $text }” ({ $traits }).
    }
act-clinch = { $actor } tries to grapple { $target }.
act-bite = { $target ->
        [none] { $actor } tries to bite.
       *[other] { $actor } tries to bite { $target }.
    }
act-feed = { $actor } feeds.
act-escape = { $actor } struggles to break free.
act-release = { $actor } lets go.
act-full_defence = { $actor } does nothing but dodge.
act-aim = { $target ->
        [none] { $actor } takes aim.
       *[other] { $actor } takes aim at { $target }.
    }
act-hide = { $actor } tries to hide.
act-search = { $actor } searches.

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
rolled-damage = { $actor } rolls { $faces } for damage: { successes }
rolled-soak = { $actor } rolls { $faces } to soak: { successes }
rolled-specialty = { $actor } rolls the tens again, { $faces }: in all, { successes }
sum-threshold = difficulty { $total } = { $terms }
damaged = { $amount ->
        [0] { unharmed }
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
extra_action = This is one of Celerity's extra actions.
quickened = Celerity buys { $actor } { $extra ->
        [one] an extra action
       *[other] { $extra } extra actions
    }.
blood_spent = { $actor } spends { $points } blood on { WORD($use) }.
action_lost = { $why ->
        [down] { $actor } is down, and loses { $lost ->
            [one] an action
           *[other] { $lost } actions
        }.
       *[other] { $actor } cannot do as declared: { $why ->
            [target_down] the target is down
            [target_gone] the target is nowhere to be seen
            [too_far] it is too far
            [out_of_reach] the target is out of reach
            [out_of_range] the target is out of range
            [no_ammo] the clip has too few rounds
            [clinched] a clinch is in the way
            [fleeing] fear has taken over
            [no_clinch] there is no clinch
            [no_bite] no bite has drawn blood
            [nowhere_to_hide] no hiding place is near
            [no_willpower] there is no Willpower to spend
           *[other] things have changed
        }.
    }
defenceless = { $actor } { $why ->
        [orders] has no dice set aside
       *[other] cannot dodge
    }: { $why ->
        [surprised] the attack comes as a surprise
        [clinched] a clinch leaves no room
        [still] they cannot stir
        [fumbled] no dice were set aside, and the botch took the round's actions
        [willpower] no dice were set aside, and giving up an action costs more Willpower than is left
        [orders] standing orders never give up an action
        [empty_pool] wounds or armour leave no dice to roll
        [unfit] the declared defence is no use against this attack
       *[no_dice] no dice are left for it, and no action to give up
    }.
riposted = { $actor }'s { $weapon } catches { $target }.
fed = { $points ->
        [0] { $actor } gets no blood from { $target }.
       *[other] { $actor } takes { $points } blood from { $target }.
    }
searched = { $found ->
        [0] { $actor } finds nobody.
       *[other] {""}
    }
sank = { $into ->
        [torpor] { $actor } sinks into torpor.
       *[dead] { $actor } is dead.
    }
gains-clinched = { $actor } is in a clinch.
loses-clinched = { $actor } is out of the clinch.
gains-frenzied = { $actor } flies into a frenzy.
gains-fleeing = { $actor } takes flight.
gains-dead = { $actor } is dead.
gains-blood_boost = {""}
loses-blood_boost = {""}
gains-steady_aim = {""}
loses-steady_aim = {""}
gains-fangs_in = {""}
loses-fangs_in = {""}
gains-blood_lost = {""}
loses-blood_lost = {""}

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
word-stealth = Stealth
word-conscience = Conscience
word-self_control = Self-Control
word-courage = Courage
word-clinched = clinched
word-frenzied = frenzied
word-fleeing = fleeing
word-incapacitated = incapacitated
word-torpor = torpor
word-dead = dead
word-beyond = past the last level
word-ammo = ammunition
word-progress = progress
word-accuracy = accuracy
word-aim = aim
word-single = single shot
word-burst = burst
word-full = full automatic
word-hide = hiding
word-search = the search
word-escape = the escape
word-feed = feeding
word-full_defence = full defence
word-clinch = clinch
word-bite = bite
word-extra_action = extra action
word-blood_boost = raised by blood
word-steady_aim = aiming
word-fangs_in = has bitten
word-blood_lost = drained
word-move = movement
word-defence = defence
word-other = other
word-unarmed = bare hands
