## What the commands of `turnlog` say

forecast-progress = Combats en cours
forecast-wins = Chances de victoire, sur { $runs } { $runs ->
    [one] combat
    *[other] combats
    } (intervalle à 95 %)
forecast-down = Risque de finir hors de combat
forecast-rounds = Durée en rounds
forecast-undecided = (sans vainqueur)
forecast-percent = { $whole },{ $tenths } %
forecast-interval = (de { $low } à { $high })
forecast-written = Le combat { $run } est enregistré.
play-no-party = Dans { $store }, aucun personnage n’a de joueur : personne ne rejoint ce combat.
replay-spectator = { $player } ne joue personne dans ce combat : voici donc ce que voit un spectateur.
replay-written = La page { $file } est enregistrée.
serve-folder = La campagne est dans { $folder }. Ctrl-C arrête le serveur, sans rien perdre.
serve-players = Les joueurs scannent ce code, ou ouvrent son lien :
serve-no-network = Seul cet ordinateur a accès à la table : il n’est sur aucun réseau local.
serve-no-lan = Seul cet ordinateur a accès à la table. Pour les téléphones, lancez-la avec --lan.
serve-gm = Le MJ ouvre ce lien, et le garde pour lui :
serve-store-failed = Le combat n’a pas pu être enregistré ou lu, comme quand un disque est plein. Rien n’est perdu. Prévenez le MJ.
serve-unopened = Le combat ne s’ouvre pas. Rien n’est perdu. Prévenez le MJ.
serve-advice = Si aucun téléphone ne passe, autorisez turnlog dans le pare-feu de cet ordinateur, coupez tout VPN et évitez le réseau invité.
forecast-costs = Ce que coûte une victoire, en moyenne
forecast-cost = { $kind } { $whole },{ $tenths }
forecast-kind-damage = dégâts
forecast-kind-blood = sang
forecast-kind-willpower = Volonté
forecast-kind-fate = Destin
forecast-kind-ammo = munitions
