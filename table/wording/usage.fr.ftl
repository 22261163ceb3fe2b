## `turnlog --help`

cli-usage = Usage : turnlog { $command } [OPTIONS] { $arguments }
cli-usage-turnlog = Usage : turnlog [OPTIONS] COMMANDE …
cli-arguments = Arguments :
cli-options = Options :
cli-commands = Commandes :
cli-try = Pour l’aide : { $call } --lang fr --help
cli-no-command = La commande « { $name } » n’existe pas.
cli-no-option = L’option { $name } n’existe pas ici.
cli-missing = Il manque { $name }.
cli-bad-value = La valeur de { $name } manque ou ne convient pas.
cli-too-many = Il y a trop d’arguments.

## Placeholders

cli-LOG = JOURNAL
cli-SCENE = SCÈNE
cli-SCRIPT = SCRIPT
cli-FILE = FICHIER
cli-FOLDER = DOSSIER
cli-PLAYER = JOUEUR
cli-SEQ = ENTRÉE
cli-NAME = NOM
cli-TEXT = TEXTE
cli-RUNS = NOMBRE
cli-RULES = RÈGLES
cli-NEW = NOUVEAU

## What several commands take

cli-any-help = Affiche cette aide.
cli-any-lang = La langue de tout ce qui est dit, aide comprise.
cli-any-version = Affiche la version.
cli-any-log = Un fichier .jsonl, sqlite:///FICHIER#NOM ou postgresql://…#NOM.
cli-any-player = Ne montre que ce que ce joueur peut savoir.
cli-any-as_json = Affiche du JSON.
cli-any-rules = Les règles, si le fichier ne les indique pas.

## Each command, then what it takes

cli-turnlog = Mène les tours d’un combat de jeu de rôle, et en tient un journal qui tranche toute dispute.
cli-demo = Joue un combat d’exemple, annule et rétablit une action, rouvre le journal et reconstruit le round.
cli-run = Joue un script. Sans ligne d’ouverture, il poursuit un JOURNAL existant.
cli-run-script = Une commande par ligne, en texte ou en JSON.
cli-run-output = Où tenir le journal.
cli-play = Mène un combat en ligne de commande.
cli-play-places = Une scène commence le JOURNAL ; un JOURNAL existant reprend.
cli-play-rules = Commence un combat vide, sans scène.
cli-play-after = Amène les personnages des joueurs depuis ce combat.
cli-serve = Lance la table en direct, pour l’ordinateur du MJ et les téléphones des joueurs.
cli-serve-folder = La campagne, créée au besoin. Par défaut : { $default }.
cli-serve-lan = Ouvre la table aux téléphones de ce réseau.
cli-serve-port = Par défaut 8642, ou le premier port libre après lui. 0 prend n’importe lequel.
cli-serve-store = Garde la campagne dans une base de données.
cli-serve-as_json = Affiche son adresse et le jeton du MJ, une fois prête.
cli-replay = Raconte de nouveau un combat, d’après son journal.
cli-replay-round = Ce round seulement.
cli-replay-at = Tel qu’était le journal juste après cette entrée.
cli-replay-html = Écrit une page autonome.
cli-replay-brief = Une ligne par action, sans ses jets.
cli-audit = Vérifie la chaîne, les dés et les règles d’un journal, et classe ce qui a été cru sur parole.
cli-audit-receipts = Un reçu à vérifier ; peut se répéter.
cli-audit-feed = Le fil qu’un joueur a gardé, en JSON.
cli-audit-player = Le joueur à qui est ce fil.
cli-audit-in_full = Liste tout ce qui est cru sur parole, routine comprise.
cli-explain = Montre tout le calcul d’une action, et les chances qu’elle avait.
cli-explain-seq = N’importe quelle entrée de l’action.
cli-import = Affiche les commandes `join` des combattants d’un fichier, ou le terrain d’une carte, et dit ce qui n’a pas pu être repris.
cli-import-file = Un tableur, des profils, un export de Foundry VTT ou une carte Universal VTT.
cli-import-side = Le camp de ceux à qui le fichier n’en donne pas.
cli-import-system = Le système Foundry, si l’export ne l’indique pas.
cli-import-square = Le côté d’une case de la carte, en mètres. Par défaut : 1,5, sauf si le fichier le donne.
cli-simulate = Joue un combat de nombreuses fois par `auto` : qui gagne, qui tombe, et en combien de temps.
cli-simulate-source = Une scène en TOML, ou un journal à poursuivre.
cli-simulate-runs = Combien de fois le jouer. Par défaut : { $default }.
cli-simulate-at = Part de cette entrée du journal.
cli-simulate-seed = Un autre texte donne d’autres combats.
cli-simulate-max_rounds = Un combat plus long reste sans vainqueur. Par défaut : { $default }.
cli-simulate-workers = Le nombre de processus. Par défaut : un par cœur.
cli-simulate-run = Le combat qu’écrit -o. Par défaut : { $default }.
cli-simulate-output = Écrit un seul combat sous forme de journal, et rien d’autre.
cli-rpc = Sert JSON-RPC 2.0 sur l’entrée et la sortie standard, un message par ligne.
cli-schemas = Affiche les schémas JSON d’un jeu (commandes, événements, vues, fiches, options) et des appels des écrans.
cli-schemas-rules = Le nom des règles.
cli-schemas-revision = Une révision antérieure de ces règles.
cli-copy = Copie un combat dans un autre fichier ou une autre base, avec les mêmes empreintes.
cli-copy-target = Un journal qui n’existe pas encore.
