archive-cannot-read = No se puede leer { $path }: { $cause }.
archive-cannot-open = No se puede abrir { $path }: { $why }.
archive-not-readable = No se puede leer { $path }: no es un archivo.
archive-fault = { $path }:{ $line }: { $fault }
archive-cut-short = { $path } está incompleto: falta el resultado al final de las jugadas.

archive-cannot-write = No se puede escribir { $path }: { $cause }.
archive-missing-folder = No se puede escribir { $path }: su carpeta no existe.
archive-not-a-file = No se puede escribir { $path }: es una carpeta o un dispositivo, no un archivo.
archive-read-only = No se puede escribir { $path }: el archivo es de solo lectura.
archive-link-loop = No se puede escribir { $path }: sus enlaces forman un círculo.
archive-too-large = No se puede guardar esta partida: supera los { $mebibytes } MiB que se pueden volver a leer.

archive-exists = { $path } ya existe.
archive-several-games = { $path } contiene varias partidas, así que nunca se sobrescribe. Elige otro nombre.
archive-autosaved = { $path } es del guardado automático, así que nunca se sobrescribe. Elige otro nombre.
archive-own-output = { $path } recibe la salida de este programa, así que nunca se sobrescribe.

archive-no-home = No hay carpeta para las partidas guardadas, porque no se sabe cuál es tu carpeta personal.
archive-nothing-to-resume = No hay ninguna partida sin terminar que reanudar.
archive-no-such-game = No existe la partida guardada { $number }.
