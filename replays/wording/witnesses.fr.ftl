## Salts and their witnesses

audit-witnessed = Jets dont un joueur a été témoin : { $witnessed } sur { $rolls }.
audit-kind-freeing = Coupes qui ont libéré les jets déjà tombés
audit-trust-freeing = Le MJ a coupé les dés : tout jet déjà fait pouvait alors être annulé et retomber autrement.
audit-kind-gm_salt = Sels donnés par le MJ
audit-trust-gm_salt = Le MJ a donné son propre sel, qui permettait de choisir les dés suivants.
source-witness = témoin : le téléphone de { $player }
source-unseen-witness = témoin : le téléphone d’un joueur
