error-play_call = Donnez une scène ou --rules, puis le journal à tenir : `turnlog play SCÈNE.toml combat.jsonl`
error-feed_call = --feed et --as vont ensemble : le fil enregistré, et le joueur qui l’a gardé.
error-receipt = { $given } n’est pas un reçu : il faut un nombre, deux-points et 32 chiffres hexadécimaux.
error-party_rules = Le combat { $store } suit les règles { $played } : son groupe ne peut pas rejoindre un combat aux règles { $wanted }.
error-not_a_page = { $file } existe et n’est pas une page web : il reste intact. Choisissez un autre nom.
error-large_file = { $file } dépasse la limite de { $most } Mo.
error-archive = { $file } est un classeur ou une archive, et non du texte.
error-not_text = { $file } n’est pas un fichier texte.
error-empty_file = { $file } est vide.
error-encoding = { $file }, ligne { DIGITS($line) } : ce n’est pas du texte dans un encodage courant. Enregistrez-le en UTF-8.
error-toml = { $line ->
    [end] à la fin du fichier
    *[other] à la ligne { $line }
    }, { $twice ->
    [yes] une clé ou une table figure deux fois
    *[no] vérifiez les guillemets, les crochets et le signe =
    }
place-line = ligne { $number }
place-part = { $whole }, { $part }
error-not_toml = { $file } n’est pas du TOML valide : { $fault }.
error-no_rows = { $file } n’a aucune ligne : commencez chacune par { $heading }.
error-no_table = { $file } n’a aucune ligne sous un en-tête avec la colonne { $heading }.
place-party = { $id }, du groupe
error-not_a_scene = { $file } n’est pas une scène en TOML : { $fault }.
place-import = import { $number }
place-imported = { $id }, de { $file }
place-combatant = combattant { $number }
place-named = { $place } ({ $id })
error-campaign_folder = { $folder } ne peut pas être le dossier d’une campagne : { $fault }.
error-empty_ledger = { $store } est vide : ce n’est pas le registre d’une campagne.
error-newer_ledger = { $store } a été écrit par un turnlog plus récent : mettez celui-ci à jour.
error-damaged_ledger = { $store } est endommagé à la ligne { $line }.
error-port = Le port { $port } est inutilisable : { $fault }. Choisissez-en un autre avec --port.
error-campaign_store = La base d’une campagne est sqlite:///FICHIER ou postgresql://…, sans #NOM. Écrivez %23 pour #.
error-psycopg_pool = Pour servir depuis PostgreSQL, il faut psycopg-pool : installez turnlog avec son extra `postgres`.
error-long_roster = { $file } dépasse la limite d’un tableau de personnages, qui est de { $most } caractères.
error-not_json = { $file } n’est pas du JSON valide : voyez la ligne { $line }, colonne { $column }.
place-column = colonne { $number }
place-row = ligne { $number }
place-sheet = feuille { $name }, { $place }
error-damaged_workbook = { $file } est endommagé, protégé par un mot de passe, ou n’est pas un classeur : enregistrez-le en CSV.
error-large_workbook = { $file } contient bien plus qu’un tableau de personnages : copiez celui-ci dans un classeur à part.
error-large_export = { $file } dépasse la limite de { $most } valeurs. N’exportez que les acteurs nécessaires.
place-walls = mur { DIGITS($number) }
error-not_a_map = { $file } n’est ni une carte Universal VTT, ni une scène de Foundry VTT, ni une image PNG, JPEG ou WebP.
error-large_map = { $file } dépasse la limite d’une carte, qui est de { $most } valeurs.
error-picture_table = La base de données n’a pas pu garder ou rendre une image : { $fault }.
