archive-cannot-read = Impossible de lire { $path } : { $cause }.
archive-cannot-open = Impossible d'ouvrir { $path } : { $why }.
archive-not-readable = Impossible de lire { $path } : ce n'est pas un fichier.
archive-fault = { $path }:{ $line }: { $fault }
archive-cut-short = Le fichier { $path } est incomplet : aucun résultat ne termine ses coups.

archive-cannot-write = Impossible d'écrire { $path } : { $cause }.
archive-missing-folder = Impossible d'écrire { $path } : son dossier n'existe pas.
archive-not-a-file = Impossible d'écrire { $path } : c'est un dossier ou un périphérique, pas un fichier.
archive-read-only = Impossible d'écrire { $path } : le fichier est en lecture seule.
archive-link-loop = Impossible d'écrire { $path } : ses liens tournent en rond.
archive-too-large = Impossible d'écrire cette partie : elle dépasse les { $mebibytes } Mio qui peuvent être relus.

archive-exists = Le fichier { $path } existe déjà.
archive-several-games = Le fichier { $path } contient plusieurs parties, il n'est donc jamais remplacé. Choisis un autre nom.
archive-autosaved = Le fichier { $path } sert à l'enregistrement automatique, il n'est donc jamais remplacé. Choisis un autre nom.
archive-own-output = Le fichier { $path } reçoit la sortie de ce programme, il n'est donc jamais remplacé.

archive-no-home = Il n'y a pas de dossier pour les parties, car le dossier personnel est inconnu.
archive-nothing-to-resume = Il n'y a pas de partie en cours à reprendre.
archive-no-such-game = Aucune partie enregistrée ne porte le numéro { $number }.
