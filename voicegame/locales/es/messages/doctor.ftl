doctor-begins = Probando el sonido.
doctor-stopped = Prueba interrumpida.
doctor-done =
    { $healthy ->
        [yes] Listo. Todo está bien.
       *[no] Listo. Hay algo que arreglar.
    }
doctor-log = Los errores se registran en { $path }
doctor-log-aloud = Los errores se registran en el archivo { $file }.

doctor-voice =
    { $natural ->
        [yes] Voz: la natural, a velocidad { $rate }.
       *[no] Voz: { $voice }, a velocidad { $rate }.
    }
doctor-reader = Voz: tu lector de pantalla, { $name }.
doctor-no-reader = No encuentro ningún lector de pantalla, así que uso mi voz. Abre el tuyo, o elige usar texto.
doctor-text-only = Voz: ninguna, porque solo escribo.
doctor-volume-low = El volumen de la voz está muy bajo. En el juego, di "restablecer la voz".
doctor-speakers =
    { $named ->
        [yes] Altavoces: { $name }.
       *[no] Altavoces: los habituales.
    } Oirás un sonido a la izquierda, y otro a la derecha.

doctor-models =
    Escucho con { AND($ears) }. { $missing ->
        [yes] Para que te entienda mejor, di "mejorar el reconocimiento" en el menú.
       *[no] { "" }
    }
doctor-ear =
    { $ear ->
        [vosk] Vosk
        [whisper] Whisper
       *[other] el reconocedor integrado
    }

doctor-microphone-off = Micrófono: apagado, como pediste.
doctor-microphone-silent = Micrófono: por ahora no llega nada. Si sigo sin oírte, comprueba que no esté silenciado y que tenga permiso.
doctor-microphone-works = Micrófono: funciona, y llega al { $percent } por ciento.
doctor-microphone-good = Micrófono: se oye bien, y llega al { $percent } por ciento.
doctor-microphone-quiet = Micrófono: se oye muy bajo. Acércate, o súbele el nivel.

doctor-commands = Ahora, tres comandos. Repite cada uno después de mí, o di "basta" para terminar.
doctor-say = Di: { $command }.
doctor-command =
    { $number ->
        [1] cinco de corazones
        [2] juega el as como once
       *[3] rey de tréboles
    }
doctor-got-it = Entendido.
doctor-sounded-like = Entendí { $heard }.
doctor-missed =
    { $voice ->
        [yes] No te entendí.
       *[no] No oí nada.
    }
doctor-understood = Entendí { $count } de { $of }.
doctor-advice = Prueba en un sitio con menos ruido, o con auriculares con micrófono. El teclado siempre funciona.

doctor-echo =
    { $state ->
        [none] Eco: no hay. Puedes hablar mientras hablo.
        [cancelled] Eco: me oigo, pero lo cancelo. Puedes hablar mientras hablo.
        [taking-turns] Eco: demasiado fuerte, así que espera a que termine. Para poder interrumpirme, baja el volumen o usa auriculares.
       *[other] Eco: no pude medirlo.
    }
