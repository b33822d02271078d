# At an online table, between games. en/commands/game.yaml explains the fields.

- intent: ready
  details: {on: true}
  example: todo listo
  say: (todo|estoy) listo / estoy lista
  also: listo / lista / [estoy] (preparado|preparada)
  like: (estoy|estamos) listo [para jugar|para empezar] / (márcame|pon) como listo / cuando (quieras|quieran|queráis) / por mí puedo empieza
- intent: ready
  details: {on: false}
  say: no estoy (listo|lista)
  also: no empiecen
  like: no estoy listo todavía / no (empiecen|empieces|empecéis) [sin mí]
- intent: start
  example: empezar
  say: empezar [la partida] / revancha
  also: empieza (el juego|a jugar) / reparte / repartir / repartí
  like: |
    (reparte|repartir) las cartas / (estamos todos|están todos) [empieza] / puedo empieza / que empiece la partida / (juega|haz|pido|vamos con) la revancha
    (vamos allá|en marcha|vamos|a darle) / empieza de una vez
- intent: add_bot
  example: añadir un bot difícil
  say: (añadir|agregar) un bot [{level}]
  also: (añade|pon|suma|mete) (bot|un bot|otro bot) [{level}] / añade {level}
  like: |
    (añade|pon|trae|invita|necesitamos|falta) [otro] bots [{level}] (más|a la mesa|a la partida) / (otro bot|un bot más)
    (llena|rellena|completa) (la mesa|los asientos|los puestos) con bots / añade [jugador] de la máquina
- intent: new_game
  example: seis fichas
  say: "{tokens} fichas"
- intent: timer
  details: {seconds: 60}
  example: activa el reloj
  say: activa el reloj
  turns_on: reloj [de turno]
  like: (pon|añade) (reloj|tiempo) (por turno|a los turnos) / un minuto por turno / turnos con tiempo
- intent: timer
  details: {on: false}
  say: quita el reloj
  turns_off: reloj [de turno]
  like: tiempo ilimitado / (sin|quita el) (tiempo|reloj) por turno / que no haya reloj
- intent: timer
  also: reloj [a|en] {number} [segundos]
  like: |
    (pon|cambia|ajusta) (reloj|tiempo) a {number} [segundos] / [pon] {number} segundos (por|cada|para cada) (turno|jugada|jugador) / turnos de {number} segundos
- intent: table_hints
  details: {on: false}
  example: sin pistas
  say: sin pistas
  turns_off: pistas
  like: (prohíbe|prohibir|no permitas|desactiva|que no haya|nada de) pistas [en esta mesa|para todos] / que nadie use pistas
- intent: table_hints
  details: {on: true}
  say: con pistas
  turns_on: pistas
  like: (permite|activa) pistas (en esta mesa|para todos) / que (haya|se puedan usar|todos puedan pedir) pistas
