system-error = { $kind ->
    [NotFound] Datei oder Ordner nicht gefunden
    [PermissionDenied] keine Berechtigung
    [IsADirectory] Das ist ein Ordner
    [StorageFull] Der Datenträger ist voll
   *[other] { $text }
  }
