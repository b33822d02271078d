# At an online table. en/commands/game.yaml explains the fields.

- intent: code
  example: código
  say: "[cuál es el] código / código de la mesa"
  also: (repite|di|cuál) código [de la mesa] [otravez]
  like: |
    qué código (doy|paso|mando|digo) a (mis amigos|{name}|los demás) / (lee|recuerda|olvidé|cuál era|pásame) el código [de la mesa]
    [cuál] código (de la partida|de invitación|para entrar|para unirse|para invitar) / cómo (entran|se unen|invito a) (mis amigos|los demás) / [cuál] (clave|número|contraseña) de la mesa
- intent: spell_code
  say: deletrea el código
  also: deletrea
  like: deletrea (eso|el código de la mesa) / cómo se (escribe|deletrea) [el código|eso] / código (letra por letra|letra a letra|despacio|en números)
- intent: address
  example: dirección del servidor
  say: dirección del servidor
  also: "[cuál] dirección"
  like: "[cuál] (dirección del servidor|ip|dirección ip|enlace|link|url) [de la mesa] / en qué servidor (estamos|juega) / (comparte|compartir|pásame) el (enlace|link)"
- intent: who_hosts
  example: quién dirige la mesa
  say: quién dirige la mesa / quién es el anfitrión
  like: |
    quién (manda|dirige|organiza|está a cargo|es el dueño|creó|abrió|ha creado|administra) [esta] mesa / de quién es [esta] mesa / (soy|es {name}) el anfitrión / quién manda aquí
- intent: standings
  example: clasificación
  say: clasificación
  also: tabla de posiciones / ranking / posiciones
  like: |
    quién (ha ganado|ganó|lleva) más (partidas|victorias) [hoy|esta noche] / (cómo va|lee|cuál) la (clasificación|tabla|serie)
    (marcador|resultado|clasificación) (general|global) / cuánto partidas (ha ganado|lleva) (cada uno|{name}) / quién va ganando en general
- intent: more_time
  example: más tiempo
  say: "[necesito] más tiempo"
  like: |
    (necesito|pido) más (tiempo|segundos) [para pensar] / (alarga|amplía|extiende|añade) (el tiempo|mi turno) / tiempo extra / más tiempo para pensar
    (sigo|estoy) pensando / déjame pensar / no me (apures|metas prisa) / [{number}] segundos más

- intent: chat
  also: di / chat / chatear / (envía|escribir|escribe) mensaje [al chat] / mensaje / (decir|di|decí|escribir) algo
- intent: chat
  example: di buena partida
  say: di {phrase}
  also: |
    (di|decí|diles|deciles|dígales|di que|decí que|diles que|deciles que|chat|escribe en el chat|di en el chat|pon en el chat|envía el mensaje|manda el mensaje|enviar mensaje) {text}
    (di|dile|diles|decile|deciles) a (todos|la mesa|los demás) [que] {text}
- intent: chat
  details: {set_phrase: good_game}
  also: (buena partida|buen juego) [a todos] / gg
- intent: chat
  details: {set_phrase: good_luck}
  also: buena suerte [a todos] / suerte a todos / deséales [buena] suerte
- intent: chat
  details: {set_phrase: well_played}
  also: bien jugado
- intent: dictate
  example: dictar
  say: dictar [un mensaje]
  like: (dicta|dictar|graba|grabar) mensaje [de voz|para el chat] / (decir algo|decirles algo|envía mensaje|habla|escribir) a (todos|la mesa|los demás|{name})
- intent: chat_history
  example: leer el chat
  say: leer el chat / historial del chat
  also: qué (dijo|ha dicho|escribió|ha escrito) {name} / mensajes [del chat]
  like: |
    (lee|repite|revisa|qué hay en) [últimos] (chat|mensajes del chat) / lee los [últimos] mensajes / (hay|tengo) [algún] (mensajes|mensajes nuevos)
    qué (dijo|han dicho) ({name}|los demás|la gente) [en el chat] / qué (dijeron|han dicho) en el chat / (repite|lee|cuál fue) el [último] mensaje de {name} / (alguien|{name}) [ha] dijo algo
- intent: mute
  details: {on: true}
  example: silenciar a alguien
  say: silenciar a alguien
  also: (silencia|silenciar|silencie|mutea|mutear) a {name} / silencia a un jugador
  like: (no quiero oír|no leas|deja de leer|ignora|bloquea) [los mensajes de] {name} / calla a {name} / silencia los mensajes de {name}
- intent: mute
  details: {on: false}
  say: quitar el silencio
  also: (quita|quitar|quítale) el silencio a {name} / (deja|dejar) de silenciar a {name} / (desmutea|desilencia|reactiva) a {name}
  like: (vuelve a oír|vuelve a escucha|desbloquea|oír otravez) a {name}
- intent: watch
  example: solo mirar
  say: solo (mirar|escuchar)
  also: mirar
  like: |
    [solo] (mirar|ver) [esta] partida / (ser|pon de|modo|me quedo de|entra como) espectador / (solo|me quedo) (mirando|escuchando|ver)
    (esta vez|esta partida|esta|la siguiente) no juego [solo miro] / (me quedo|déjame) fuera [de esta] / no cuenten conmigo
- intent: deal_in
  say: cuenta conmigo / me apunto
  also: repárteme / (cuenten|contá) conmigo
  like: (juego|entro|apúntame|inclúyeme|me apunto) en la siguiente [partida] / deja de mirar / (recuperar|devuélveme) mi (asiento|puesto|sitio|lugar) / (inclúyeme|apúntame|participar)
- intent: leave
  example: dejar la mesa
  say: (dejar|salir de) la mesa
  also: (deja|salir de) esta mesa / (abandona|abandonar) [esta] mesa
- intent: leave
  unsure: true
  like: |
    (mevoy|me levanto|me salgo|sácame|irme|salgo|me retiro|dejo|abandono) de [esta] mesa / salir de la partida online / (desconectar|desconéctame|desconectarme) [de la mesa]
- intent: remove
  example: expulsar a alguien
  say: expulsar a alguien / quitar un bot
  also: |
    (expulsa|expulsar|expulse) a {name} [de la mesa|de la partida|de la sala] / expulsa / (expulsa|echa|quita|saca) a un jugador
    (echa|echar|saca|sacar|quita|quitar) a {name} (de la mesa|de la partida|de la sala)
- intent: remove
  unsure: true
  also: (echa|echar|saca|sacar|quita|quitar) a {name}
  like: (bota|fuera|banea|borra|expulsa|echa) a {name} [de aquí] / que se vaya {name} / (quita|saca|borra|echa) [ese] bots [de la mesa] / (echa|saca|expulsa) a (alguien|ese jugador)
- intent: replace
  example: dar un puesto a un bot
  say: dar un puesto a un bot
  also: |
    dar puesto a un bot / (reemplaza|reemplazar|sustituye|sustituir) a {name} [por un bot|con un bot] / (reemplazar|sustituir) [a alguien]
  like: |
    que (juegue|siga) un bot por {name} / pon un bot (en lugar de|en vez de|por|en el puesto de|en el sitio de|en el asiento de) {name}
    cambia a {name} por un bot / (da|dar|pasa) el (puesto|asiento|sitio|lugar) de {name} a un bot / que un bot (reemplace|sustituya) a {name}
- intent: hand_over
  example: ceder la mesa
  say: ceder la mesa
  also: |
    (cede|ceder|cédele) la mesa a {name} / (haz|hacer|nombra|nombrar) (anfitrión|anfitriona) a {name} / (haz|hacer|nombra|nombrar) a {name} (anfitrión|anfitriona)
  like: |
    (pasa|pásale|da|transfiere|entrega|cede) (la mesa|el control|el mando|anfitrión) a {name} / que {name} (sea el anfitrión|dirija la mesa) / (cambia de|otro|nuevo) anfitrión
    pon a {name} (de anfitrión|como anfitrión|a cargo)
- intent: lock
  details: {on: true}
  example: bloquear la mesa
  say: bloquear la mesa
  also: (bloquea|cierra) la mesa
  like: |
    (bloquea|bloquear) [la partida|la entrada] / que no (entre|se una|pueda entrar) nadie [más] / no dejes (entra|que entre|que se una) [a] nadie [más] / no más jugadores
    cierra la mesa (con llave|a nuevos jugadores) / nadie más puede entrar
- intent: lock
  details: {on: false}
  say: desbloquear la mesa
  also: desbloquea [la mesa]
  like: (desbloquear|desbloquea) [la partida|la entrada] / deja (entra|que entre) [más] gente [otravez] / quita el (bloqueo|candado)
- intent: open_to_all
  details: {on: true}
  example: abrir la mesa
  say: abrir la mesa
  also: mesa pública
  like: abre la (mesa|partida) (a todos|a cualquiera|al público|a todo el mundo) / (haz|pon) (la mesa|la partida) pública / que (entre|pueda entrar|se una) (cualquiera|quien quiera)
- intent: open_to_all
  details: {on: false}
  say: mesa privada
  like: (haz|pon|que sea) (la mesa|la partida) privada / solo (amigos|con invitación|con código|invitados) / (sin|nada de) desconocidos
- intent: end_game
  say: terminar la partida para todos
  like: (termina|parar|cancela|anula|suspende|cierra) [esta] partida [para] todos / (termina|disuelve) la mesa
- intent: dictate
  like: |
    (dile|decile|decirle) a {name} que (buena suerte|ya vuelvo|lo siento|me tengo que ir|espere)
    [puedo] (hablar|chatear) con {name}
- intent: play_online
  like: |
    puede (jugar|unirse) [mi] (esposa|marido|amiga|hija|nieto) [conmigo|también] / [mi] (hija|nieto|amigo) [también] quiere jugar
    cómo (juego con|invito a) (un amigo|alguien|mi familia) / pueden jugar dos personas
- intent: ask_for
  details: {setting: tokens}
  also: cambiar [las] fichas
  like: (cambia|elige) [el] número de fichas / cambia las fichas
- intent: dictate
  like: cómo [puedo] (chatear|mandar un mensaje)
