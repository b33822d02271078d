terminal-type-a-line = Escribe.
terminal-line-cleared = Borrado.
terminal-not-text = Me salté una línea con letras que no puedo leer. Envíala en UTF-8.
terminal-key-not-text = No puedo leer esa tecla. Configura la terminal en UTF-8.
terminal-still-hosting = Los demás siguen jugando, así que no cerraré hasta que terminen.
terminal-microphone-off = El micrófono está apagado. Abre el juego sin la opción no-mic.
