name-standard_attack = zwykły atak
    .also = atak
name-all_out_attack = szaleńczy atak
name-called_shot = atak mierzony
name-guarded_attack = ostrożny atak
name-stun = ogłuszenie
name-charge = szarża
name-semi_auto = seria półautomatyczna
name-full_auto = seria automatyczna
name-overwatch = czuwanie
name-suppressing_fire = ogień zaporowy
name-feint = finta
name-manoeuvre = manewr
name-knock_down = powalenie
name-grapple = zapasy
name-focus_power = ogniskowanie mocy
name-move = ruch
name-run = bieg
name-tactical_advance = ruch taktyczny
name-disengage = odwrót
name-jump = skok
name-stand = wstanie
name-drop_prone = padnięcie
name-aim = celowanie
name-defensive_stance = postawa obronna
name-use_skill = użycie umiejętności
name-ready = dobycie
name-brace = oparcie broni
name-reload = przeładowanie
name-unjam = odblokowanie broni
name-dodge = unik
name-parry = parowanie
name-free_attack = darmowy atak
name-fire = strzał
name-reroll = przerzut

act-standard_attack = { $grab ->
        [yes] { $actor } próbuje chwycić { whom }.
       *[no] { $at ->
            [none] { $actor } atakuje { whom }
           *[other] { $actor } atakuje punkt { $at }
        }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
    }
act-all_out_attack = { $actor } szaleńczo atakuje { whom }{ with }.
act-called_shot = { $actor } precyzyjnie atakuje { whom }, lokacja: { WORD($location) }{ with }{ at-maximal }.
act-guarded_attack = { $actor } ostrożnie atakuje { whom }{ with }{ at-maximal }.
act-stun = { $actor } próbuje ogłuszyć { whom }{ with }.
act-charge = { $actor } szarżuje { on-whom }{ with }.
act-semi_auto = { $actor } strzela serią półautomatyczną { at-whom }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-full_auto = { $actor } strzela serią automatyczną { at-whom }{ with }{ at-maximal }{ and-off-hand }{ and-further }.
act-overwatch = { $actor } czuwa z bronią gotową do strzału.
act-suppressing_fire = { $actor } kładzie ogień zaporowy.
act-feint = { $actor } próbuje zmylić fintą { whom }.
act-manoeuvre = { $actor } próbuje zepchnąć { whom }.
act-knock_down = { $actor } próbuje powalić { whom }.
act-grapple = { $move ->
        [damage] { $actor } próbuje zacieśnić chwyt.
        [throw] { $actor } próbuje rzutu.
        [push] { $actor } próbuje pchnąć przeciwnika.
        [release] { $actor } puszcza przeciwnika.
        [break] { $actor } próbuje się wyrwać.
       *[control] { $actor } próbuje przejąć chwyt.
    }
act-focus_power = { $actor } próbuje zogniskować moc „{ $power }”{ $target ->
        [none] {""}
       *[other] {" "}(cel: { $target })
    }.
act-move = { $actor } rusza.
act-run = { $actor } rzuca się do biegu.
act-tactical_advance = { $actor } przemyka od zasłony do zasłony.
act-disengage = { $actor } wycofuje się ze zwarcia.
act-jump = { $actor } próbuje skoku.
act-stand = { $how ->
        [mount] { $actor } wsiada.
        [dismount] { $actor } zsiada.
       *[up] { $actor } wstaje.
    }
act-drop_prone = { $actor } przypada do ziemi.
act-aim = { $actor } celuje ({ WORD($cost) }).
act-defensive_stance = { $actor } przyjmuje postawę obronną.
act-use_skill = { $actor } próbuje użyć umiejętności: { WORD($skill) }.
act-ready = { $weapon ->
        [none] { $actor } wyjmuje przedmiot ({ $item }).
       *[other] { $actor } dobywa broni ({ $weapon }).
    }
act-brace = { $actor } opiera broń ciężką.
act-reload = { $actor } przeładowuje broń.
act-unjam = { $actor } próbuje odblokować broń.
act-dodge = { $actor } próbuje uniku.
act-parry = { $actor } próbuje sparować.
act-free_attack = { $actor } wykonuje darmowy atak.
act-fire = { $actor } tylko na to czeka i strzela.
act-reroll = { $actor } zdaje się na Przeznaczenie.

with = { $weapon ->
        [none] {""}
        [unarmed] , bez broni
       *[other] , broń: { $weapon }
    }
degrees = { $result ->
        [one] 1 stopień
        [few] { $result } stopnie
       *[many] { $result } stopni
    }
rolled = { $outcome ->
        [success] { $actor } rzuca { $faces } przy progu { $threshold } ({ WORD($purpose) }): { degrees } sukcesu.
        [failure] { $actor } rzuca { $faces } przy progu { $threshold } ({ WORD($purpose) }): porażka.
       *[none] { $actor } rzuca { $faces } ({ WORD($purpose) }): { $result }.
    }
rolled-attack = { $outcome ->
        [success] { $actor } rzuca { $faces } przy progu { $threshold }: trafienie, { degrees } sukcesu.
       *[failure] { $actor } rzuca { $faces } przy progu { $threshold }: pudło.
    }
rolled-victim = { $actor } rzuca { $faces }, by ustalić, kto obrywa.
rolled-damage = { $actor } rzuca { $faces } na obrażenia.
hit = { $hits ->
        [one] 1 trafienie
        [few] { $hits } trafienia
       *[many] { $hits } trafień
    } { $target_accusative ->
        [none] (cel: { $target })
       *[other] w { $target_accusative }
    }.
evaded = { $left ->
        [0] { $actor } broni się: nic nie dochodzi celu.
        [one] { $actor } broni się częściowo: zostaje 1 trafienie.
        [few] { $actor } broni się częściowo: zostają { $left } trafienia.
       *[many] { $actor } broni się częściowo: zostaje { $left } trafień.
    }
jammed = { $actor_genitive ->
        [none] { $actor } ma zaciętą broń!
       *[other] Broń { $actor_genitive } się zacina!
    }
critical = { $actor } otrzymuje trafienie krytyczne: { WORD($location) }{ $kind ->
        [none] {""}
       *[other] , { WORD($kind) }
    }{ $row ->
        [none] {""}
       *[other] , wiersz { $row }
    }.
opposed = { $winner ->
        [none] Nikt nie zyskuje przewagi.
       *[other] { $winner } zyskuje przewagę.
    }
leapt = { $actor } skacze na { $centimetres } cm.
phenomena = Osnowa drży: zjawiska psioniczne, wiersz { $row }.
gains-stunned = { $actor } doznaje ogłuszenia{ lasting }.
loses-stunned = { $actor } dochodzi do siebie.
gains-pinned = { $actor } kuli się pod ostrzałem: przygwożdżenie.
loses-pinned = { $actor } odzyskuje zimną krew.
gains-grappling = { $actor } trzyma przeciwnika w chwycie.
loses-grappled = { $actor } nie jest już w chwycie.
gains-feinting = { $other } się odsłania.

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
word-half = półakcja
word-full = pełna akcja
word-head = głowa
word-right_arm = prawa ręka
word-left_arm = lewa ręka
word-body = korpus
word-right_leg = prawa noga
word-left_leg = lewa noga
word-ws = WW
word-bs = US
word-s = Siła
word-t = Wytrzymałość
word-ag = Zręczność
word-int = Inteligencja
word-per = Spostrzegawczość
word-wp = Siła Woli
word-fel = Ogłada
word-sb = premia z Siły
word-tb = premia z Wytrzymałości
word-ab = premia ze Zręczności
word-athletics = atletyka
word-awareness = czujność
word-aiming = celuje
word-all_out = bez obrony
word-braced = broń oparta
word-engaged = w zwarciu
word-feinting = finta
word-grappled = w chwycie
word-grappling = trzyma
word-guarded = ostrożnie
word-mounted = w siodle
word-pinned = przygwożdżenie
word-running = w biegu
word-stunned = ogłuszenie
word-skill = umiejętność
word-focus = moc
word-phenomena = zjawiska
word-pinning = opanowanie pod ostrzałem
word-recover = zimna krew
word-victim = ofiara
word-critical = trafienie krytyczne
word-fatigue = zmęczenie
word-fate = Przeznaczenie
word-reactions = reakcje
word-untrained = bez wyszkolenia
word-point_blank = z przyłożenia
word-short_range = bliski zasięg
word-normal_range = normalny zasięg
word-extreme_range = skrajny zasięg
word-into_melee = strzał w zwarcie
word-outnumbering = przewaga liczebna
word-unbraced = broń nieoparta
word-target_prone = cel leży
word-target_running = cel biegnie
word-target_stunned = cel ogłuszony
word-target_surprised = cel zaskoczony
word-target_defensive_stance = postawa celu
word-momentum = rozpęd
word-suppression = ostrzał
word-lull = przerwa w ostrzale
word-power = moc
word-psy_rating = poziom psioniki
word-dice = kostki
word-degrees = stopnie zamiast kostki
word-pen = penetracja
word-natural_ten = naturalne 10
word-accurate = celna
word-balanced = wyważona
word-defensive = obronna
word-unbalanced = niewyważona
word-tearing = rozrywająca
word-proven = sprawdzona
word-primitive = prymitywna
word-twin_linked = sprzężona
