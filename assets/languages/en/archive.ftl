### Why a file could not be read or written. $cause comes from the operating system, in English.

archive-cannot-read = Cannot read { $path }: { $cause }.
# $why is a clause, such as "it holds no game".
archive-cannot-open = Cannot open { $path }: { $why }.
archive-not-readable = Cannot read { $path }: it is not a file.
archive-fault = { $path }:{ $line }: { $fault }
archive-cut-short = { $path } is cut short: no result closes its moves.

archive-cannot-write = Cannot write { $path }: { $cause }.
archive-missing-folder = Cannot write { $path }: its folder does not exist.
archive-not-a-file = Cannot write { $path }: it is a folder or a device, not a file.
archive-read-only = Cannot write { $path }: the file is read-only.
archive-link-loop = Cannot write { $path }: its links lead in a circle.
archive-too-large = Cannot write this game: it is larger than the { $mebibytes } MiB that can be read back.

archive-exists = { $path } exists already.
archive-several-games = { $path } holds several games, so it is never replaced. Choose another name.
archive-autosaved = { $path } belongs to autosave, so it is never replaced. Choose another name.
archive-own-output = { $path } is where this program's output goes, so it is never replaced.

archive-no-home = There is no folder for saved games, because the home folder is unknown.
archive-nothing-to-resume = There is no unfinished game to resume.
archive-no-such-game = There is no saved game { $number }.
