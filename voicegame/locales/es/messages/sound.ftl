sound-no-portaudio =
    { $system ->
        [linux] No hay sonido porque falta PortAudio. Instala el paquete libportaudio2.
       *[other] No hay sonido porque falta PortAudio. Vuelve a instalar el juego.
    }
sound-no-speakers = No encuentro altavoces. Conecta unos, o unos auriculares, y los usaré.
sound-no-microphone =
    { $system ->
        [linux] No encuentro ningún micrófono. Conecta uno, o escribe tus jugadas.
       *[other] No encuentro ningún micrófono. Conecta uno y dale permiso en los ajustes de privacidad del sistema, o escribe tus jugadas.
    }
sound-speakers-gone = No encuentro los altavoces { $name }, así que uso los habituales.
sound-microphone-gone = No encuentro el micrófono { $name }, así que uso el habitual.
sound-telephone-quality = Este micrófono suena como un teléfono. Con otro te entendería mejor.
sound-microphone-silent = No me llega nada del micrófono. Comprueba que no esté silenciado y que el juego tenga permiso para usarlo.
sound-microphone-clipping = El micrófono está tan alto que no te entiendo. Bájale el nivel, o aléjate un poco.
sound-keeps-failing = El sonido sigue fallando. Revisa los altavoces y el micrófono. Yo sigo intentándolo.
sound-microphone-keeps-failing = El micrófono sigue fallando. Vuelve a conectarlo, o escribe tus jugadas.
sound-back = Ya hay sonido.
sound-microphone-back = El micrófono ya funciona.
sound-cut-out = El sonido se cortó un momento.

sound-no-voice =
    { $system ->
        [linux] No puedo hablar porque falta espeak. Instala el paquete espeak-ng.
       *[other] No puedo hablar porque no funciona ninguna voz. Añade una en los ajustes de voz del sistema.
    }
sound-no-voice-for-language =
    { $language ->
        [en] Este equipo no tiene voz en inglés.
        [es] Este equipo no tiene voz en español.
        [fr] Este equipo no tiene voz en francés.
        [hi] Este equipo no tiene voz en hindi.
       *[other] Este equipo no tiene voz en ese idioma.
    } { $remedy }
sound-add-voice =
    { $system ->
        [win32] Para añadirla, abre Configuración, Hora e idioma, Voz, Agregar voces. Luego abre otra vez el juego.
        [darwin] Para añadirla, abre Ajustes del Sistema, Accesibilidad, Contenido leído, Voz del sistema, Gestionar voces. Luego abre otra vez el juego.
       *[other] Para añadirla, instala el paquete espeak-ng. Luego abre otra vez el juego.
    }
sound-no-scratch-folder = No puedo hablar sin una carpeta temporal. Libera espacio en el disco.
sound-voice-restarted = Mi voz se detuvo un momento, y la reinicié.
sound-voice-broken = La voz { $voice } no funciona, así que uso otra.
sound-voice-gone = No encuentro la voz { $voice }, así que uso otra.
sound-voice-keeps-failing = Mi voz sigue fallando. Revisa el espacio en el disco. Yo sigo intentándolo.
sound-natural-voice-missing = La voz natural no está instalada, así que uso la del sistema. Para descargarla, di "voz natural".
sound-natural-voice-not-in-language = La voz natural no habla español, así que uso la del sistema.
sound-natural-voice-damaged = No pude cargar la voz natural, así que uso la del sistema. Para descargarla otra vez, di "voz natural".
sound-natural-voice-fails = La voz natural sigue fallando, así que uso la del sistema.

sound-listening-again = Dejé de oír un momento. Ya te escucho.
sound-listening-keeps-failing = No consigo escuchar. Escribe tus jugadas mientras sigo intentándolo.
sound-part-keeps-failing =
    { $part ->
        [vosk] Vosk sigue fallando, así que no lo uso. Vuelve a instalar su modelo.
        [whisper] Whisper sigue fallando, así que no lo uso. Vuelve a instalar su modelo.
        [detector] El detector de voz sigue fallando, así que me guío por el volumen. Irá mejor en un sitio sin ruido.
       *[other] El reconocedor integrado sigue fallando, así que no lo uso. Vuelve a instalar el juego.
    }
sound-part-needs-newer-processor =
    { $part ->
        [vosk] Vosk necesita un procesador más moderno, así que no lo uso.
        [whisper] Whisper necesita un procesador más moderno, así que no lo uso.
        [detector] El detector de voz necesita un procesador más moderno, así que me guío por el volumen. Irá mejor en un sitio sin ruido.
       *[other] El reconocedor integrado necesita un procesador más moderno, así que no lo uso.
    }
sound-detector-will-not-load =
    { $system ->
        [win32] No pude cargar el detector de voz, así que me guío por el volumen. Quizá se arregle instalando las bibliotecas de Microsoft Visual C++.
       *[other] No pude cargar el detector de voz, así que me guío por el volumen. Quizá se arregle instalando otra vez el juego.
    }
