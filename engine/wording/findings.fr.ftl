## What an audit finds, by its case.

audit-nothing = rien
audit-found-empty = Le fichier est vide : ce n’est pas un journal turnlog.
audit-found-header = Ce n’est pas un journal turnlog, ou son en-tête est endommagé.
audit-found-damaged = Cette entrée est endommagée : elle est illisible, ou ne s’accorde pas avec ce qui précède.
audit-found-unverified = Ce journal demande des règles ou une version de turnlog qui ne sont pas installées : rien n’est garanti.
audit-found-repeated = Cette entrée répète une clé : elle montre une valeur et en scelle une autre.
audit-found-changed = Cette entrée ne correspond pas à son empreinte : elle a été modifiée après coup.
audit-found-missing = Cette entrée manque ou n’est pas à sa place : la ligne porte un autre numéro.
audit-found-undecidable = Sa commande ne peut pas être rejouée dans l’état où en est le journal.
audit-found-key = Sa clé avait déjà servi.
audit-found-amendment = Elle se donne pour une partie d’une correction, mais ne découle d’aucune.
audit-found-dice = { $actor }, { WORD($purpose) } : le journal indique { $recorded }, mais la graine donne { $due }.
audit-found-refused = Sa commande aurait dû être refusée : { $refusal }
audit-found-event = Pour l’événement { $place }, le journal indique { $recorded } au lieu de { $due }.
audit-found-value = Pour le champ { $key } de l’événement { $place }, le journal indique { $recorded } au lieu de { $due }.
audit-found-no_receipt = { $text } n’est pas un reçu : il faut un nombre, deux-points et 32 chiffres hexadécimaux.
audit-found-cut_off = Il existe un reçu pour cette entrée, mais le journal s’arrête à l’entrée { $last }.
audit-found-rewritten = Le reçu { $text } ne correspond pas : le journal a été réécrit jusque-là.
audit-found-no_feed = Le fil gardé par { $player } contient autre chose qu’une entrée.
audit-found-not_in_log = Cette entrée a été montrée à { $player }, mais elle manque au journal.
audit-found-shown_otherwise = Cette entrée a été montrée à { $player } autrement que le journal ne la donne.
audit-found-unused = Elle mentionne un choix de `auto` qui n’a jamais été exécuté.
audit-found-salt = Son sel ou son témoin n’a pas pu être obtenu de cette façon.
audit-found-sent = Sa commande n’est pas celle que le joueur a envoyée.
