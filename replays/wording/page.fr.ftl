page-title = Relecture du combat
page-gm = Exemplaire du MJ : il contient tous les secrets.
page-player = Vu par { $player }.
page-audit-ok = ✓ Audit réussi : { $entries } { $entries ->
        [one] entrée vérifiée
       *[other] entrées vérifiées
    }
page-audit-failed = ✗ L’audit échoue à l’entrée { $seq }
page-audit-means = L’audit vérifie la chaîne de hachage, recalcule chaque dé tiré de la graine et rejoue chaque commande. Cette page n’est qu’une image du journal : pour une preuve, lancez « turnlog audit » sur le journal lui-même, avec vos reçus.
page-rounds = Rounds
page-setup = Mise en place
page-entry = entrée
page-abandoned = annulée
page-undone = { $entries } { $entries ->
        [one] entrée annulée
       *[other] entrées annulées
    }
page-unseen = Rien de visible.
page-same-scene = La scène reste la même.
page-empty = Il ne s’est encore rien passé.
page-noted = Voir la note de l’entrée { $seq }
page-previous = Entrée précédente
page-next = Entrée suivante
page-board = Afficher ou masquer le plateau
page-map = Carte
page-zoom-in = Zoom avant
page-zoom-out = Zoom arrière
page-zoom-fit = Tout afficher
page-order = Ordre d’initiative
page-typed = dés saisis
page-fault = ✗ L’audit échoue à l’entrée { $seq }. { $why }
page-to-fault = Aller à cette entrée
page-corrects = Correction : remplace l’entrée { $seq }
page-corrected = Corrigée : l’entrée { $seq } la remplace
page-again = Entrée { $seq }, rejouée
page-about = Voir l’entrée { $seq }
page-kept = Ceci a été montré à la table, puis annulé, et ne fait pas partie du combat.
page-receipt = Reçu
page-board-name = Plateau
page-swap = Afficher l’ordre d’initiative à la place de la carte
page-keys = ← → pas à pas · N P par round · Entrée ouvre les jets · cliquez un jet pour le calcul
page-adjusts = Ajustement de l’entrée { $seq }
page-adjusted = Ajustée par l’entrée { $seq }. { $what }
page-chasing = en chasse, { $lead } de retard
