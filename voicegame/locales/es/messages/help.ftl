help-for-more = Para saber más, di "ayuda".
    .touch = { "" }
help-commands =
    { $topic ->
        [always] En cualquier momento: { LIST($examples) }.
        [settings] Ajustes: { LIST($examples) }.
       *[other] Aquí: { LIST($examples) }.
    }
help-sound =
    { $sound ->
        [your_turn] Te toca.
        [heard] Te oí.
        [missed] No te entendí.
        [card] Se juega una carta. Suena más agudo cuanto más cerca está la meta.
        [reverse] Cambia el sentido.
        [skip] Alguien pierde el turno.
        [hit] Alguien cae en una meta antes del 99.
        [bust] Alguien se pasa.
        [ninety_nine] Alguien hace 99.
        [out] Alguien queda fuera.
        [win] Ganas.
        [shuffle] Se barajan las cartas.
        [deal] Se reparten las cartas.
        [token] Alguien pierde una ficha. Suena desde su lado.
        [danger] El total se acerca a 99.
       *[loss] Pierdes.
    }
help-asleep = No escucho hasta que digas "vuelve a escuchar".
help-listening = Te escucho.
help-not-listening = No estoy escuchando.
help-microphone-off = El micrófono está apagado.
help-wake-word = Antes de cada comando, pulsa la tecla de hablar, o di "{ $word }".
    .touch = Empieza cada orden hablada con "{ $word }".
help-reader-lost = No encuentro ningún lector de pantalla, así que hablaré yo. Si el tuyo lee la terminal, di "usar texto".
help-failed = Algo falló dentro del juego.
help-game-is-saved = Tu partida está guardada.
help-go-on = Puedes seguir.
help-log = Los detalles quedan en un registro. Di "diagnóstico" para saber dónde.
