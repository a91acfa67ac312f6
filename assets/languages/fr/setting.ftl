setting-entry = { $name } : { $value } ({ $values })
setting-how-to-change = Pour en changer un, tape par exemple réglages thème bleu, ou réglages thème défaut.
setting-changed = { $name ->
    [screen] { $value ->
        [on] Clique sur une pièce, puis sur sa case d'arrivée. Tu peux aussi taper. Pour revenir : écran arrêt.
       *[off] Le dialogue défile de nouveau. Tape écran pour remplir la fenêtre.
      }
   *[other] Le réglage { $name } vaut maintenant { $value }.
  }
setting-letters-stay = Les initiales des pièces ne changent pas, comme dans { $now }. Pour écrire { $mv }, tape lettres { $code }.
setting-unknown = Aucun réglage ne s'appelle { $name }. Les réglages sont { $names }.
setting-wrong-value = Le réglage { $name } ne peut pas valoir { $value }. Il accepte { $values }.
setting-no-screen = Le plein écran demande un terminal capable de déplacer son curseur, et un style d'échiquier autre que words.

setting-a-name = n'importe quel nom
setting-a-program = un programme UCI, comme stockfish
setting-milliseconds = un nombre de millisecondes, de 1 à { $most }

setting-file-unreadable = Impossible de lire { $path } : { $cause }.
setting-file-syntax = { $path }, ligne { $line } : un réglage s'écrit ainsi : theme = "blue"
setting-file-fault = { $path }, ligne { $line } : { $error }
setting-not-remembered = Ce choix vaut jusqu'à ton départ, mais il ne peut pas être retenu. { $error }

setting-computer = L'ordinateur a { $side }, au niveau { $level } sur { $top }.
setting-no-such-level = Les niveaux vont de 1, pour débuter, à { $top }.
setting-no-computer = L'ordinateur ne joue pas. Les deux camps sont à toi.
setting-computers-move = L'ordinateur joue :

setting-left-unfinished = La partie est enregistrée. Pour la reprendre : hotseat --resume
setting-left-finished = La partie est enregistrée. Pour la revoir : hotseat --resume --game { $number }
