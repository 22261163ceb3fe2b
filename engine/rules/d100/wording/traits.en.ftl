## Qualities, talents and traits: their actions, events, conditions and terms.

name-swift_attack = swift attack
    .also = swift
name-lightning_attack = lightning attack
    .also = lightning
name-disarm = disarm
name-frenzy = frenzy
name-counter_attack = counter-attack
    .also = counter
name-extinguish = extinguish
name-escape = escape

act-swift_attack = { $actor } rains quick blows on { $target }{ with }{ and-off-hand }.
act-lightning_attack = { $actor } falls on { $target } like lightning{ with }{ and-off-hand }.
act-disarm = { $actor } tries to disarm { $target }.
act-frenzy = { $actor } flies into a frenzy.
act-counter_attack = { $actor } strikes back.
act-extinguish = { $actor } drops and rolls.
act-escape = { $actor } strains at the snare.
and-further = { $spread ->
        [none] {""}
       *[other] , and { $spread } too
    }
and-off-hand = { $off_hand ->
        [none] {""}
       *[other] , and then with the { $off_hand }
    }
at-maximal = { $maximal ->
        [yes] , at maximal power
       *[no] {""}
    }

row_read = { $actor }, by the GM's table: “{ $text }”
strayed = It comes down at { $at }.
overheated = { $actor }'s weapon overheats!
weapon_lost = { $destroyed ->
        [yes] { $actor }'s weapon is destroyed!
       *[no] { $actor } is disarmed.
    }
rolled-scatter = { $actor } rolls { $faces } for how many metres it strays.
rolled-direction = { $actor } rolls { $faces } for the direction.

gains-burning = { $actor } catches fire!
loses-burning = { $actor } is no longer on fire.
gains-panicking = { $actor } panics, and loses the turn.
gains-snared = { $actor } is snared.
loses-snared = { $actor } gets free.
gains-crippled = { $actor } is crippled.
gains-shaken = { $actor } is shaken.
loses-shaken = { $actor } masters the fear.
gains-recharging = { $actor }'s weapon must rest a round.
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

word-burning = burning
word-panicking = panicking
word-snared = snared
word-crippled = crippled
word-shaken = shaken
word-frenzied = frenzied
word-recharging = recharging
word-countered = has struck back
word-faced_fear = has faced the fear
word-stepped_aside = second reaction spent
word-stood_still = has not moved
word-weaving = weaving
word-extra_reaction = extra reaction
word-under_fire = under fire

word-avoid = getting clear
word-ignite = not catching fire
word-burn = the fire
word-panic = keeping calm
word-toxin = the toxin
word-poison = poison
word-shock = the shock
word-concussion = the concussion
word-corrode = corrosion
word-shatter = breaking the blade
word-direction = the direction
word-alert = alertness
word-shrug_off = shrugging it off
word-regenerate = mending
word-opening = an opening
word-unnatural = unnatural, in degrees if passed
word-two_weapons = two weapons
word-spare_pen = unused penetration

word-storm = storm
word-inaccurate = inaccurate
word-scatter = scatter
word-unwieldy = unwieldy
word-flexible = flexible
word-power_field = power field
word-blast = blast
word-spray = spray
word-smoke = smoke
word-unreliable = unreliable
word-reliable = reliable
word-overheats = overheats
word-recharge = recharge
word-maximal = maximal
word-vengeful = vengeful
word-force = force
word-razor_sharp = razor sharp
word-melta = melta
word-lance = lance
word-felling = felling
word-warp_weapon = warp weapon
word-sanctified = sanctified
word-corrosive = corrosive
word-toxic = toxic
word-shocking = shocking
word-concussive = concussive
word-flame = flame
word-snare = snare
word-crippling = crippling

word-swift_attack = { name-swift_attack }
word-lightning_attack = { name-lightning_attack }
word-disarm = { name-disarm }
word-frenzy = { name-frenzy }
word-counter_attack = { name-counter_attack }
word-extinguish = { name-extinguish }
word-escape = { name-escape }
word-two_weapon_wielder = two-weapon wielder
word-two_weapon_wielder_melee = two-weapon wielder (melee)
word-two_weapon_wielder_ranged = two-weapon wielder (ranged)
word-quick_draw = quick draw
word-leap_up = leap up
word-rapid_reload = rapid reload
word-ambidextrous = ambidextrous
word-double_team = double team
word-berserk_charge = berserk charge
word-marksman = marksman
word-deadeye_shot = deadeye shot
word-sure_strike = sure strike
word-precision_killer = precision killer
word-precision_killer_melee = precision killer (melee)
word-precision_killer_ranged = precision killer (ranged)
word-takedown = takedown
word-bulging_biceps = bulging biceps
word-crushing_blow = crushing blow
word-mighty_shot = mighty shot
word-combat_master = combat master
word-hard_target = hard target
word-step_aside = step aside
word-iron_jaw = iron jaw
word-true_grit = true grit
word-nerves_of_steel = nerves of steel
word-paranoia = paranoia
word-lightning_reflexes = lightning reflexes
word-rapid_reaction = rapid reaction

word-size = size
word-fear = fear
    .apart = yes
word-fearless = fearless
word-from_beyond = from beyond
word-daemonic = daemonic
word-natural_armour = natural armour
word-machine = machine
word-natural_weapons = natural weapons
word-brutal_charge = brutal charge
word-sturdy = sturdy
word-regeneration = regeneration

# A foe sees this roll, so it is told without the talent's name.
rolled-iron_jaw = { rolled-shrug_off }
rolled-shrug_off = { $outcome ->
        [success] { $actor } rolls { $faces } against { $threshold }, and shrugs it off.
       *[failure] { $actor } rolls { $faces } against { $threshold }, and cannot shrug it off.
    }
