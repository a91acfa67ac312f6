system-error = { $kind ->
    [NotFound] no existe ese archivo o esa carpeta
    [PermissionDenied] no tienes permiso
    [IsADirectory] es una carpeta
    [StorageFull] no queda espacio en el disco
   *[other] { $text }
  }
