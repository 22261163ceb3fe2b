## What the commands of `turnlog` say

forecast-progress = Fighting
forecast-wins = Chance to win, in { $runs } { $runs ->
    [one] run
    *[other] runs
    } (95% interval)
forecast-down = Chance to go down
forecast-rounds = Rounds
forecast-undecided = (undecided)
forecast-percent = { $whole }.{ $tenths }%
forecast-interval = ({ $low } to { $high })
forecast-written = Wrote run { $run }.
play-no-party = Nobody in { $store } has a player, so nobody comes along.
replay-spectator = { $player } plays nobody in this fight, so this is what a spectator sees.
replay-written = Wrote { $file }.
serve-folder = The campaign is in { $folder }. Ctrl-C stops the server, and loses nothing.
serve-players = Players scan this code, or open its link:
serve-no-network = Only this computer can reach the table now. This computer is on no local network.
serve-no-lan = Only this computer can reach the table now. For phones, start it with --lan.
serve-gm = The GM opens this link, and keeps it private:
serve-store-failed = The fight could not be saved or read, as when a disk is full. Nothing is lost. Tell the GM.
serve-unopened = The fight cannot be opened. Nothing is lost. Tell the GM.
serve-advice = If no phone gets through, let turnlog through this computer's firewall, switch off any VPN, and keep off a guest network.
forecast-costs = What a win costs, on average
forecast-cost = { $kind } { $whole }.{ $tenths }
forecast-kind-damage = damage
forecast-kind-blood = blood
forecast-kind-willpower = Willpower
forecast-kind-fate = Fate
forecast-kind-ammo = ammo
