## What the commands of `turnlog` say

forecast-progress = Trwają walki
forecast-wins = Szansa na zwycięstwo w { $runs } { $runs ->
    [one] walce
    *[other] walkach
    } (przedział 95%)
forecast-down = Ryzyko wyłączenia z walki
forecast-rounds = Liczba { -rund }
forecast-undecided = (bez rozstrzygnięcia)
forecast-percent = { $whole },{ $tenths }%
forecast-interval = (od { $low } do { $high })
forecast-written = Zapisano walkę { $run }.
play-no-party = W { $store } żadna postać nie ma gracza, więc nikt nie przechodzi do tej walki.
replay-spectator = { $player } nikim nie gra w tej walce, więc to jest widok widza.
replay-written = Zapisano { $file }.
serve-folder = Kampania jest w folderze { $folder }. Ctrl-C zatrzymuje serwer i nic nie przepada.
serve-players = Gracze skanują ten kod albo otwierają jego link:
serve-no-network = Do stołu ma teraz dostęp tylko ten komputer: nie jest w żadnej sieci lokalnej.
serve-no-lan = Do stołu ma teraz dostęp tylko ten komputer. Dla telefonów uruchom go z opcją --lan.
serve-gm = MG otwiera ten link i nikomu go nie pokazuje:
serve-store-failed = Nie udało się zapisać albo odczytać walki, jak przy pełnym dysku. Nic nie przepadło. Powiedz o tym MG.
serve-unopened = Nie można otworzyć walki. Nic nie przepadło. Powiedz o tym MG.
serve-advice = Jeśli żaden telefon się nie łączy, przepuść turnlog przez zaporę tego komputera, wyłącz VPN i nie używaj sieci dla gości.
forecast-costs = Ile średnio kosztuje zwycięstwo
forecast-cost = { $kind } { $whole },{ $tenths }
forecast-kind-damage = obrażenia
forecast-kind-blood = krew
forecast-kind-willpower = Siła Woli
forecast-kind-fate = Przeznaczenie
forecast-kind-ammo = amunicja
