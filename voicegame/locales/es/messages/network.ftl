network-refused =
    { $reason ->
        [no-table] No hay ninguna mesa con ese código. Compruébalo con quien te invitó.
        [no-seat] Esa mesa cerró, o ya no tienes puesto. Crea otra, o únete a una.
        [wrong-codes] Demasiados códigos incorrectos. Espera un minuto y prueba otra vez.
        [table-full] Esa mesa está llena. Pide a quien la dirige que haga sitio.
        [server-full] En el servidor no caben más mesas. Prueba más tarde.
        [too-many-tables] Tu red tiene demasiadas mesas abiertas. Deja una, o prueba más tarde.
        [busy] El servidor tiene demasiadas conexiones. Prueba en un minuto.
        [flood] El servidor recibió demasiados mensajes tuyos. Espera un momento y vuelve a entrar.
        [version] El juego y el servidor son de versiones distintas. Actualiza el más antiguo.
        [not-seated] No estás en ninguna mesa. Primero crea una, o únete a otra.
        [bad-name] Ese nombre no sirve. Elige uno corto, hecho de letras.
        [removed] Puedes crear otra mesa, o unirte a una.
        [was-removed] Te expulsaron de la mesa mientras no estabas. Puedes crear otra, o unirte a una.
        [replaced] Tu puesto se abrió en otro dispositivo o ventana. Sigue allí.
        [malformed] El servidor no lo entendió. Puede ser una versión antigua: prueba otra cosa, o pide que lo actualicen.
        [too-fast] Demasiados mensajes seguidos. Espera un momento y prueba otra vez.
        [fault] El servidor no pudo hacerlo. Prueba otra vez.
        [not-storing] El servidor no puede guardar ahora. Puedes seguir jugando, pero si se reinicia se perderán las últimas jugadas. Avisa a quien lo administra.
        [storing-again] El servidor ya vuelve a guardar.
        [cut-off] No se envió, porque no hay conexión. Prueba cuando vuelva.
        [already-seated] Ya estás en una mesa. Primero déjala.
        [not-host] Eso solo puede hacerlo quien dirige la mesa. Pídeselo.
        [under-way] Hay una partida en curso. Espera a que termine.
        [too-few] Hacen falta dos para jugar. Añade un bot, o espera a alguien.
        [no-room] Los seis puestos están ocupados. Primero quita a alguien.
        [no-such-member] Aquí nadie se llama así. Pregunta quién está en la mesa.
        [removing-self] No puedes expulsarte. Si quieres irte, deja la mesa.
        [no-game] No hay ninguna partida en curso. Quien dirige la mesa puede empezar una.
        [watching] En esta partida solo escuchas. Puedes jugar la próxima.
        [stale] La partida ya había avanzado, y esa carta no se jugó. Pregunta el total.
        [not-your-turn] No te toca. Yo te aviso.
        [illegal] No puedes jugar eso. Repasa tus cartas y elige otra vez.
        [no-timer] No hay límite de tiempo. Piénsalo con calma.
        [no-more-time] Este turno no se puede alargar más. Juega una carta.
        [locked] Esa mesa está bloqueada. Pide a quien la dirige que la desbloquee.
        [barred] Te expulsaron de esa mesa, y todavía no puedes volver. Crea otra, o únete a una.
        [not-open] Esa mesa ya no está abierta. Pide otra vez las mesas abiertas.
        [newer-rules] Esa mesa usa reglas que tu versión del juego no tiene. Actualízalo, o pide que usen las reglas Baazi.
        [older-player] Alguien tiene una versión antigua del juego, que no admite esas reglas o esas fichas. Tiene que actualizarla o irse.
        [cannot-host] Solo puede dirigir la mesa una persona que esté presente. Elige a otra.
        [not-idle] No estamos esperando a esa persona. Prueba cuando le toque.
       *[other] { $text }
    }

network-bad-address = Eso no es la dirección de un servidor. Dame un nombre o un número, con su puerto si lo tiene.
network-no-server = Para eso hace falta un servidor. Di "cambiar de servidor" para dar su dirección.
network-not-found = En esta red no hay ninguna mesa con ese código. Compruébalo, o pide la dirección del servidor a quien te invitó.
network-unknown-name = No hay ningún servidor con ese nombre. Revisa la dirección y tu conexión a internet.
network-unreachable = El servidor no responde. Comprueba la dirección, y que esté en marcha.
network-untrusted = El certificado del servidor no es de confianza. Revisa la dirección, o avisa a quien lo administra.
network-not-ours = En esa dirección responde algo que no es un servidor de Noventa y Nueve. Revísala.
network-bad-proxy = El proxy de este equipo no sirve. Cámbialo o desactívalo.
network-unreadable = El servidor envió algo que este juego no entiende. Actualiza el más antiguo de los dos.
network-fault = Algo falló en la conexión. Di "continuar" para reintentarlo.

network-cannot-listen = Este equipo no me deja crear una mesa. Revisa la red y el cortafuegos, o usa un servidor.
network-offline = Este equipo no está en ninguna red. Conéctalo y vuelve a crear la mesa.
network-cannot-advertise = El código no bastará para encontrar esta mesa. Di "dirección" para saber qué servidor tienen que poner.
network-cannot-store =
    { $cause ->
        [in-use] Otra copia del juego ya tiene una mesa en este equipo. Ciérrala, o únete a su mesa.
        [newer] Las mesas de { $path } son de una versión más nueva del juego. Actualiza esta, o usa un servidor.
       *[other] No puedo guardar mesas en { $path }. Revisa los permisos de la carpeta y el espacio libre.
    }
