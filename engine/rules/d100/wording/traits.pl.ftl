## Qualities, talents and traits: their actions, events, conditions and terms.

name-swift_attack = szybki atak
name-lightning_attack = błyskawiczny atak
name-disarm = rozbrojenie
name-frenzy = szał
name-counter_attack = kontratak
name-extinguish = gaszenie
name-escape = uwolnienie się

act-swift_attack = { $actor } szybko atakuje { whom }{ with }{ and-off-hand }.
act-lightning_attack = { $actor } błyskawicznie atakuje { whom }{ with }{ and-off-hand }.
act-disarm = { $actor } próbuje rozbroić { whom }.
act-frenzy = { $actor } wpada w szał.
act-counter_attack = { $actor } oddaje cios.
act-extinguish = { $actor } tarza się po ziemi.
act-escape = { $actor } szarpie się w więzach.
and-further = { $spread ->
        [none] {""}
       *[other] { " " }(dalsze cele: { $spread })
    }
and-off-hand = { $off_hand ->
        [none] {""}
       *[other] , druga broń: { $off_hand }
    }
at-maximal = { $maximal ->
        [yes] , pełna moc
       *[no] {""}
    }

row_read = { $actor }, według tabeli MG: „{ $text }”
strayed = Pocisk spada w { $at }.
overheated = { $actor_genitive ->
        [none] { $actor } ma przegrzaną broń!
       *[other] Broń { $actor_genitive } się przegrzewa!
    }
weapon_lost = { $destroyed ->
        [yes] { $actor } traci broń: jest zniszczona!
       *[no] { $actor } wypuszcza broń.
    }
rolled-scatter = { $actor } rzuca { $faces } na odchylenie w metrach.
rolled-direction = { $actor } rzuca { $faces } na kierunek.

gains-burning = { $actor } staje w ogniu!
loses-burning = { $actor } już nie płonie.
gains-panicking = { $actor } wpada w panikę i traci turę.
gains-snared = { $actor } grzęźnie w więzach.
loses-snared = { $actor } się uwalnia.
gains-crippled = { $actor } doznaje okaleczenia.
gains-shaken = { $actor } ulega strachowi.
loses-shaken = { $actor } opanowuje strach.
gains-recharging = { $actor } musi dać broni rundę przerwy.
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

word-burning = płonie
word-panicking = w panice
word-snared = w więzach
word-crippled = okaleczenie
word-shaken = roztrzęsienie
word-frenzied = w szale
word-recharging = ładuje się
word-countered = po kontrataku
word-faced_fear = po teście strachu
word-stepped_aside = druga reakcja zużyta
word-stood_still = bez ruchu
word-weaving = kluczy
word-extra_reaction = dodatkowa reakcja
word-under_fire = pod ostrzałem

word-avoid = uskoczenie
word-ignite = uniknięcie podpalenia
word-burn = ogień
word-panic = opanowanie
word-toxin = toksyna
word-poison = trucizna
word-shock = wstrząs
word-concussion = wstrząs
word-corrode = korozja
word-shatter = złamanie broni
word-direction = kierunek
word-alert = czujność
word-shrug_off = otrząśnięcie się
word-regenerate = gojenie
word-opening = okazja
word-unnatural = nadludzka cecha, w stopniach po sukcesie
word-two_weapons = dwie bronie
word-spare_pen = zbędna penetracja

word-storm = szturmowa
word-inaccurate = niecelna
word-scatter = rozrzut
word-unwieldy = nieporęczna
word-flexible = giętka
word-power_field = pole siłowe
word-blast = wybuch
word-spray = strumień
word-smoke = dym
word-unreliable = zawodna
word-reliable = niezawodna
word-overheats = przegrzewanie
word-recharge = ładowanie
word-maximal = pełna moc
word-vengeful = mściwa
word-force = psioniczna
word-razor_sharp = ostra jak brzytwa
word-melta = termiczna
word-lance = lanca
word-felling = powalająca
word-warp_weapon = broń Osnowy
word-sanctified = uświęcona
word-corrosive = żrąca
word-toxic = toksyczna
word-shocking = porażająca
word-concussive = wstrząsowa
word-flame = płomień
word-snare = pętająca
word-crippling = okaleczająca

word-swift_attack = { name-swift_attack }
word-lightning_attack = { name-lightning_attack }
word-disarm = { name-disarm }
word-frenzy = { name-frenzy }
word-counter_attack = { name-counter_attack }
word-extinguish = { name-extinguish }
word-escape = { name-escape }
word-two_weapon_wielder = walka dwiema broniami
word-two_weapon_wielder_melee = walka dwiema broniami (wręcz)
word-two_weapon_wielder_ranged = walka dwiema broniami (dystans)
word-quick_draw = szybkie dobycie
word-leap_up = poderwanie się
word-rapid_reload = szybkie przeładowanie
word-ambidextrous = oburęczność
word-double_team = walka zespołowa
word-berserk_charge = szaleńcza szarża
word-marksman = strzelec wyborowy
word-deadeye_shot = sokole oko
word-sure_strike = pewny cios
word-precision_killer = precyzyjny zabójca
word-precision_killer_melee = precyzyjny zabójca (wręcz)
word-precision_killer_ranged = precyzyjny zabójca (dystans)
word-takedown = obezwładnienie
word-bulging_biceps = potężne mięśnie
word-crushing_blow = miażdżący cios
word-mighty_shot = potężny strzał
word-combat_master = mistrz walki
word-hard_target = trudny cel
word-step_aside = odskok
word-iron_jaw = żelazna szczęka
word-true_grit = hart
word-nerves_of_steel = stalowe nerwy
word-paranoia = paranoja
word-lightning_reflexes = błyskawiczny refleks
word-rapid_reaction = szybka reakcja

word-size = rozmiar
word-fear = strach
word-fearless = nieustraszony
word-from_beyond = nie z tego świata
word-daemonic = demoniczny
word-natural_armour = naturalny pancerz
word-machine = maszyna
word-natural_weapons = naturalna broń
word-brutal_charge = brutalna szarża
word-sturdy = krzepki
word-regeneration = regeneracja

# A foe sees this roll, so it is told without the talent's name.
rolled-iron_jaw = { rolled-shrug_off }
rolled-shrug_off = { $outcome ->
        [success] { $actor } rzuca { $faces } przy progu { $threshold } i otrząsa się.
       *[failure] { $actor } rzuca { $faces } przy progu { $threshold } i nie może się otrząsnąć.
    }
