### What the operating system reports. It follows a colon, and has no full stop.

# $text is the system's own English.
system-error = { $kind ->
    [NotFound] no such file or directory
    [PermissionDenied] permission denied
    [IsADirectory] is a directory
    [StorageFull] no space left on device
   *[other] { $text }
  }
