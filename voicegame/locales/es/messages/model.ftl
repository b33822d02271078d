model-unreachable = No puedo conectar con el sitio de descarga. Revisa la conexión a internet.
model-refused = El sitio de descarga no entregó el modelo. Prueba más tarde.
model-cut-off = La descarga se cortó. Revisa la conexión y prueba otra vez: seguirá donde se quedó.
model-arrived-damaged = La descarga llegó dañada. Prueba más tarde.
model-download-too-large = La descarga es demasiado grande para ser el modelo. Prueba más tarde.
model-failed = La descarga falló. Prueba más tarde.
model-busy = El modelo de voz ya se está instalando. Espera a que termine.
model-disk-full = El disco está lleno. Libera { $megabytes } megas y prueba otra vez.
model-not-copied = No pude copiar el modelo de voz a la carpeta del juego. Revisa los permisos de las carpetas y prueba otra vez.
model-no-such-source = No hay ningún archivo ni carpeta con el nombre { $source }. Compruébalo.
model-file-missing = En esa carpeta falta el archivo { $file }. Descárgalo de { $hub }, en Hugging Face.
model-file-differs = El archivo { $file } está dañado, o es de otro modelo. Descárgalo otra vez de { $hub }, en Hugging Face.
model-bad-zip = Ese archivo está dañado, o no es un zip. Descárgalo otra vez.
model-too-large = Es demasiado grande para ser el modelo de voz del juego. Usa uno de los modelos pequeños de Vosk.
model-unsafe-zip = Ese zip no es seguro: apunta fuera de su carpeta. Usa uno de los modelos pequeños de Vosk.
model-damaged = El modelo de voz está dañado, o no funciona en este equipo.

model-entry =
    { $name }: { $name ->
        [vosk] reconoce rápido los comandos en inglés.
        [whisper] entiende frases corrientes, en inglés y español.
        [whisper-base] un Whisper más grande, para el francés.
        [piper] una voz natural en inglés.
       *[other] el más grande, para el hindi.
    } { $megabytes } MB, licencia { $licence }, { $installed ->
        [yes] instalado.
       *[no] sin instalar.
    }
model-downloading = Descargando el modelo de voz, { $megabytes } MB.
model-copying = Copiando el modelo de voz.
model-percent = { $percent } por ciento.
model-already-installed = Ese modelo ya está instalado, y funciona.
model-installed =
    { $name ->
        [vosk] Modelo de voz instalado. Desde ahora, el juego escuchará con Vosk.
        [piper] Voz natural instalada. Para usarla, di "voz natural" en el juego.
       *[other] Modelo de voz instalado. Desde ahora, el juego escuchará con Whisper.
    }
model-needs-library = Esta copia del juego todavía no puede usarlo. Instala el juego con el extra natural-voice.
model-needs-source = Solo se puede descargar el modelo de Vosk para inglés. Para otro idioma, indica su zip o su carpeta.
model-wanted = Para entender bien la voz, el juego necesita una descarga de { $megabytes } MB. Para omitirla, pulsa Control C.
model-none-wanted = No hay ningún modelo de voz que descargar.
