## The mark on a roll, and what a phone finds of its salts.

screen-witnessed-by = témoin : le téléphone de { $player }
screen-witnessed = témoin : le téléphone d’un joueur
screen-salts-witnessed = Jets dont le téléphone d’un joueur a été témoin : { $witnessed } sur { $rolls }.
screen-salts-kept = Rien de ce que ce téléphone a donné aux dés n’a été écarté.
screen-salts-forged = D’après le journal, vous avez été témoin de ces entrées, mais pas ce téléphone : { $entries }. Si vous n’avez pas joué aussi sur un autre appareil, c’est un faux.
screen-salts-moved = Ce que ce téléphone a donné aux dés a servi à une autre commande que celle prévue, dans ces entrées : { $entries }.
screen-salts-dropped = Ce téléphone a été pris à témoin d’un jet qui a ensuite été écarté, vers ces entrées : { $entries }. Le MJ a pu le voir et se raviser.
screen-salts-ignored = La réponse de ce téléphone est arrivée trop tard ou a été écartée, et les dés sont tombés sans elle, dans ces entrées : { $entries }.
screen-salts-slipped = Ces entrées se sont glissées entre votre geste et votre jet, et ont pu le changer : { $entries }.
screen-salts-lost = Commandes de ce téléphone refusées ou jamais arrivées : { $count }.
screen-salts-unknown = Ce téléphone n’a gardé aucune trace des jets de ce combat : il ne peut pas vérifier ceux dont vous seriez le témoin.
screen-salts-log-whole = Le journal lui-même est intact et conforme aux reçus de ce téléphone.
