error-not_a_log = Ce n’est pas un journal turnlog, ou son en-tête est endommagé.
error-broken_entry = L’entrée { $seq } est endommagée : ce n’est pas un objet JSON entier.
error-missing_entry = L’entrée { $seq } manque ou n’est pas à sa place : la ligne porte un autre numéro.
error-changed_entry = L’entrée { $seq } ne correspond pas à son empreinte : elle a été modifiée après coup.
error-header = L’en-tête du journal est endommagé. { $fault }
error-entry_fields = L’entrée { $seq } est endommagée : elle n’a pas les champs d’une entrée.
error-entry_events = L’entrée { $seq } est endommagée. { $fault }
place-within = { $outer } : { $inner }
error-fault = { $name ->
    [ENOENT] ce fichier ou ce dossier n’existe pas
    [EACCES] l’accès est refusé
    [EPERM] l’accès est refusé
    [EISDIR] c’est un dossier
    [ENOTDIR] une partie du chemin n’est pas un dossier
    [EEXIST] un fichier porte déjà ce nom
    [ENAMETOOLONG] le nom est trop long
    [ENOSPC] le disque est plein
    [EROFS] le disque est en lecture seule
    [EADDRINUSE] il est déjà pris
    [SQLITE_CANTOPEN] le fichier de la base ne s’ouvre pas
    [SQLITE_NOTADB] ce n’est pas une base SQLite
    [SQLITE_CORRUPT] la base est endommagée
    [SQLITE_BUSY] la base est verrouillée
    [SQLITE_FULL] le disque est plein
    *[other] { $text }
    }
error-failed = Impossible { $verb ->
    [read] de lire
    *[written] d’écrire dans
    } { $place } : { $fault }.
error-no_folder = son dossier n’existe pas
error-locked = un autre programme le verrouille depuis trop longtemps
error-utf16 = { $store } a été enregistré en UTF-16. Il reste lisible ; enregistrez-le en UTF-8 pour continuer à jouer.
error-scheme = L’URL d’une base commence par sqlite:/// ou postgresql://.
error-no_store = Un journal se désigne par un chemin, ou par une URL sqlite:/// ou postgresql://.
error-fight_name = L’URL d’une base finit par le nom du combat, de { $most } caractères au plus : ajoutez #NOM.
error-empty_log = { $store } est vide : ce n’est pas un journal turnlog.
error-not_a_folder = { $path } n’est pas un dossier.
error-psycopg = PostgreSQL demande psycopg : installez turnlog avec son extra `postgres`.
error-escapes = Dans un mot de passe, écrivez %23 pour #, %2F pour /, %40 pour @ et %25 pour %.
error-postgres_url = L’URL PostgreSQL est illisible. { $advice }
error-postgres_silent = La connexion à PostgreSQL a échoué, et la raison pourrait citer une partie du mot de passe. { $advice }
error-sqlite_path = Une base SQLite se désigne par le seul chemin de son fichier, et { $path } en dit davantage.
error-read_only = le fichier ou son dossier est en lecture seule
error-replaced = { $store } a été tronqué ou remplacé pendant qu’il était ouvert : rouvrez-le.
error-exists = { $store } existe déjà, et un combat n’est jamais écrasé : ouvrez-le, ou choisissez un autre nom.
error-overtaken = Quelqu’un d’autre vient d’écrire dans le journal. Regardez où en est le combat, puis réessayez.
error-entry_format = L’entrée { $seq } est endommagée : elle n’a pas de numéro de format.
error-newer_format = Ce journal est au format { $given }, et ce turnlog lit jusqu’au format { $most } : mettez-le à jour.
refusal-at = { $place } : { $refusal }
hint-nearest = {" "}Vouliez-vous dire { $name } ?
hint-choices = {" "}Au choix : { $names }
error-unknown_fight = la base n’a aucun combat de ce nom
error-undeletable = { $store } ne peut pas être supprimé : ce type de stockage n’a pas de `delete`.
error-undeletable_file = { $store } n’est pas le journal d’un combat, et n’a donc pas été supprimé.
place-command = commande { $nth }
error-reason = { $reason }
