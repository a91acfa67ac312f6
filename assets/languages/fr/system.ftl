system-error = { $kind ->
    [NotFound] ce fichier ou ce dossier n'existe pas
    [PermissionDenied] accès refusé
    [IsADirectory] c'est un dossier
    [StorageFull] le disque est plein
   *[other] { $text }
  }
