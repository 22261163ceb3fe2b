name-standard_attack = standard attack
    .also = attack; shoot; grab: grab
name-all_out_attack = all-out attack
name-called_shot = called shot
name-guarded_attack = guarded attack
name-stun = stun
name-charge = charge
name-semi_auto = semi-auto burst
    .also = semi
name-full_auto = full-auto burst
name-overwatch = overwatch
name-suppressing_fire = suppressing fire
    .also = suppress
name-feint = feint
name-manoeuvre = manoeuvre
    .also = maneuver
name-knock_down = knock-down
name-grapple = grapple
name-focus_power = focus power
    .also = focus
name-move = move
name-run = run
name-tactical_advance = tactical advance
name-disengage = disengage
name-jump = jump
name-stand = stand
    .also = mount: how=mount; dismount: how=dismount
name-drop_prone = drop prone
name-aim = aim
name-defensive_stance = defensive stance
name-use_skill = use skill
    .also = skill
name-ready = ready
    .also = draw
name-brace = brace
name-reload = reload
name-unjam = unjam
name-dodge = dodge
name-parry = parry
name-free_attack = free attack
name-fire = fire
name-reroll = reroll
    .also = fate

act-standard_attack = { $grab ->
        [yes] { $actor } tries to grab { $target }.
       *[no] { $at ->
            [none] { $actor } attacks { $target }
           *[other] { $actor } attacks the spot { $at }
        }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
    }
act-all_out_attack = { $actor } goes all out at { $target }{ with }.
act-called_shot = { $actor } goes for { $target }'s { WORD($location) }{ with }{ at-maximal }.
act-guarded_attack = { $actor } attacks { $target }{ with }{ at-maximal }, on guard.
act-stun = { $actor } strikes to stun { $target }{ with }.
act-charge = { $actor } charges { $target }{ with }.
act-semi_auto = { $actor } fires a semi-auto burst at { $target }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-full_auto = { $actor } opens up on { $target } on full auto{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-overwatch = { $actor } goes on overwatch{ with }.
act-suppressing_fire = { $actor } lays down suppressing fire{ with }.
act-feint = { $actor } tries a feint on { $target }.
act-manoeuvre = { $actor } tries to force { $target } back.
act-knock_down = { $actor } tries to knock { $target } down.
act-grapple = { $move ->
        [damage] { $actor } tries to tighten the hold.
        [throw] { $actor } tries a throw.
        [push] { $actor } tries a shove.
        [release] { $actor } lets go.
        [break] { $actor } struggles to break free.
       *[control] { $actor } struggles for the upper hand.
    }
act-focus_power = { $actor } tries to call on the power “{ $power }”{ $target ->
        [none] {""}
       *[other] {" "}against { $target }
    }.
act-move = { $actor } sets off.
act-run = { $actor } breaks into a run.
act-tactical_advance = { $actor } slips from cover to cover.
act-disengage = { $actor } disengages.
act-jump = { $actor } tries a jump.
act-stand = { $how ->
        [mount] { $actor } mounts.
        [dismount] { $actor } dismounts.
       *[up] { $actor } gets up.
    }
act-drop_prone = { $actor } drops flat.
act-aim = { $actor } takes aim for a { WORD($cost) }.
act-defensive_stance = { $actor } takes a defensive stance.
act-use_skill = { $actor } tries to use { WORD($skill) }.
act-ready = { $weapon ->
        [none] { $actor } takes out the { $item }.
       *[other] { $actor } draws the { $weapon }.
    }
act-brace = { $actor } braces a heavy weapon.
act-reload = { $actor } reloads.
act-unjam = { $actor } works at the jam.
act-dodge = { $actor } tries to dodge.
act-parry = { $actor } tries to parry.
act-free_attack = { $actor } takes a free attack.
act-fire = { $actor } has been waiting for this, and fires.
act-reroll = { $actor } calls on Fate.

with = { $weapon ->
        [none] {""}
        [unarmed] {" "}bare-handed
       *[other] {" "}with the { $weapon }
    }
degrees = { $result ->
        [one] 1 degree
       *[other] { $result } degrees
    }
rolled = { $outcome ->
        [success] { $actor } rolls { $faces } against { $threshold } for { WORD($purpose) }: a success, { degrees }.
        [failure] { $actor } rolls { $faces } against { $threshold } for { WORD($purpose) }: a failure.
       *[none] { $actor } rolls { $faces } for { WORD($purpose) }: { $result }.
    }
rolled-attack = { $outcome ->
        [success] { $actor } rolls { $faces } against { $threshold }: on target, { degrees }.
       *[failure] { $actor } rolls { $faces } against { $threshold }: a miss.
    }
rolled-victim = { $actor } rolls { $faces } for who is hit.
rolled-damage = { $actor } rolls { $faces } for damage.
hit = { $hits ->
        [one] 1 hit on { $target }.
       *[other] { $hits } hits on { $target }.
    }
evaded = { $left ->
        [0] { $actor } avoids it: nothing gets through.
        [one] { $actor } avoids part of it: 1 hit remains.
       *[other] { $actor } avoids part of it: { $left } hits remain.
    }
jammed = { $actor }'s weapon jams!
critical = A critical hit on { $actor }: { WORD($location) }{ $kind ->
        [none] {""}
       *[other] , { WORD($kind) }
    }{ $row ->
        [none] {""}
       *[other] , row { $row }
    }.
opposed = { $winner ->
        [none] Neither gets the better of it.
       *[other] { $winner } gets the better of it.
    }
leapt = { $actor } clears { $centimetres } cm.
phenomena = The warp stirs: psychic phenomena, row { $row }.
gains-stunned = { $actor } is stunned{ lasting }.
loses-stunned = { $actor } shakes off the stun.
gains-pinned = { $actor } is pinned.
loses-pinned = { $actor } finds the nerve again.
gains-grappling = { $actor } has { $other } in a hold.
loses-grappled = { $actor } is out of the hold.
gains-feinting = { $other } is wide open.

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
word-half = half action
word-full = full action
word-head = head
word-right_arm = right arm
word-left_arm = left arm
word-body = body
word-right_leg = right leg
word-left_leg = left leg
word-ws = WS
word-bs = BS
word-s = Strength
word-t = Toughness
word-ag = Agility
word-int = Intelligence
word-per = Perception
word-wp = Willpower
word-fel = Fellowship
word-sb = SB
word-tb = TB
word-ab = AB
word-athletics = athletics
word-awareness = awareness
word-aiming = aiming
word-all_out = all out
word-braced = braced
word-engaged = engaged
word-feinting = feinting
word-grappled = grappled
word-grappling = grappling
word-guarded = on guard
word-mounted = mounted
word-pinned = pinned
word-running = running
word-stunned = stunned
word-skill = the skill
word-focus = the power
word-phenomena = phenomena
word-pinning = pinning
# A roll that is `apart` comes at the end of a turn, and is no part of the action before it.
word-recover = nerve
    .apart = yes
word-victim = the victim
word-critical = the critical
word-fatigue = fatigue
word-fate = Fate
word-reactions = reactions
word-untrained = untrained
word-point_blank = point blank
word-short_range = short range
word-normal_range = normal range
word-extreme_range = extreme range
word-into_melee = into a melee
word-outnumbering = outnumbering
word-unbraced = unbraced
word-target_prone = target prone
word-target_running = target running
word-target_stunned = target stunned
word-target_surprised = target surprised
word-target_defensive_stance = target's stance
word-momentum = after moving
word-suppression = suppression
word-lull = no longer under fire
word-power = power
word-psy_rating = psy rating
word-dice = dice
word-degrees = degrees for the lowest die
word-pen = penetration
word-natural_ten = natural 10
word-accurate = accurate
word-balanced = balanced
word-defensive = defensive
word-unbalanced = unbalanced
word-tearing = tearing
word-proven = proven
word-primitive = primitive
word-twin_linked = twin-linked
