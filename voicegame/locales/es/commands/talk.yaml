# Causes, comparisons, narrow questions and small talk. game.yaml explains the fields.

- intent: cause
  details: {of: own_loss}
  example: por qué perdí una ficha
  say: por qué perdí una ficha
  like: |
    (porqué|cómo|cómo es que) (perdí|he perdido|pierdo|me quitaron|me quitaste|me has quitado|me quitas) [otra|2|esa] fichas / porqué me (costó|ha costado|cuesta) fichas
    porqué tengo (menos|solo {number}|{number}) fichas / (a dónde se fue|qué pasó con) fichas / qué hice mal [ahí] / porqué (me pasé|pierdo yo|perdí una|quedé fuera|me castigas) / perdí fichas porqué
- intent: drawn
  example: qué robé
  say: qué robé
  like: |
    qué [carta] (robé|he robado|me tocó|me ha tocado|me salió|me ha salido|saqué|agarré|cogí|he cogido|levanté|acabo de robar|me llegó|me entró|me vino) / cuál (carta nueva|nueva|robé|fue la que robé|me salió|acabo de robar|me tocó)
- intent: compare
  example: compara mis cartas
  say: compara mis cartas
  like: |
    {rank} o {rank} / compara [cartas|opciones|{rank} y {rank}] / (cuánto|qué|en cuánto) (da|daría|hace|haría|queda|quedaría) [con] cada (carta|una) / con cada (carta|una) (cuánto|en cuánto) (queda|da|quedaría)
    (qué|cuál) diferencia [hay] entre {rank} y {rank} / qué (totales|opciones de total) (puedo hacer|tengo) / a cuánto llega con cada (carta|una)
- intent: cause
  details: {of: other_loss}
  like: |
    (porqué|cómo) (perdió|ha perdido|pierde|perdieron) [{name}|él|ella] fichas / porqué ({name}|él|el bot) (perdió|ha perdido|pierde) (fichas|una) / porqué le (quitaste|quitaron) fichas [a {name}] / porqué (está|quedó) fuera {name}
- intent: cause
  details: {of: skip}
  like: |
    porqué (me saltaron|me saltaste|me has saltado|me saltó|me han saltado|no me tocó|no jugué|perdí el turno) / (quién me saltó|me saltaron|me han saltado) / qué pasó con mi turno
    porqué (juega|jugó|ha jugado|tiró) [{name}|él] (2 veces|otravez) / porqué me toca otravez
- intent: cause
  details: {of: total}
  like: |
    (porqué|cómo) (subió|bajó|cambió|ha subido|ha bajado|no cambió|saltó) [tanto] [el total] / (porqué|cómo es que) (estamos en|vamos en|el total es|está en|sigue en) {number} / cómo (llegamos|hemos llegado) a {number} / de dónde (sale|salió) {number}
- intent: cause
  details: {of: round}
  like: |
    porqué (volvió|ha vuelto|estamos|está|volvimos) (a|en) 0 / porqué (terminó|se acabó|ha terminado|cambió) la ronda / porqué (tengo|me diste) (otras cartas|cartas nuevas) / (qué pasó con|dónde están|porqué cambiaron) mis cartas
- intent: cause
  like: |
    porqué (pasó|ha pasado) eso / qué fue eso / cómo (pasó|ha pasado) eso
- intent: compare
  details: {advise: true}
  like: |
    {rank} o {rank} (cuál|qué) (es mejor|mejor|conviene|recomiendas) / (cuál|qué) (es mejor|mejor|conviene) {rank} o {rank} / (juego|tiro|pongo|echo) {rank} o {rank} / es mejor {rank} (que|o) {rank}
    (doble o mitad|suma o resta|subo o bajo) [qué conviene] / cuál de (las 2|esas) [es mejor|conviene]
- intent: hint
  details: {for_the_last_move: true}
  like: |
    (fue|ha sido|estuvo) (buena|mala|la mejor) [esa] jugada / (hice|he hecho|jugué|he jugado|estuvo) (bien|mal) [eso|ahí] / qué (debí|debería haber|tenía que haber) (jugado|juega) / habría sido mejor {rank}
- intent: move
  details: {pick: mentioned}
  like: |
    (juega|tira|pon|echa|voy con) (esa|ese|esa misma|esa carta) / (juégala|tírala|échala|juégalo|tíralo) / esa misma / pues esa
- intent: move
  details: {pick: as_just_played}
  like: |
    (juega|tiro|pongo|echo) (la misma|lo mismo|la misma carta) que ({name}|él|ella) / (copio|imito) a {name} / igual que {name}
- intent: what_if
  details: {pick: mentioned}
  like: |
    (cuánto|en cuánto) (daría|quedaría|haría) [con] (esa|eso) / (esa|ese) es (segura|seguro) / con (esa|ese) me paso / y si (juego|tiro) esa
- intent: explain
  details: {pick: mentioned}
  like: |
    (qué hace|valor|para qué sirve) (esa|ese|esa carta) / (esa|ese) qué hace
- intent: rule_point
  like: |
    cómo (se gana|gano|termina el juego) / cuál (objetivo|finalidad|idea) [del juego] / qué hay que hacer para ganar / (cuándo|cómo) (termina|se gana) la partida / (hay|tengo) que llega a 99 / quién gana al final
- intent: rule_point
  details: {point: suits}
  like: |
    (importan|importa|cuentan|sirven de algo|influye|da igual) (palos|palo|color) / (palos|palo|color) (importan|importa|cuentan|da igual|tienen que ver) / (hay|tengo) que seguir el palo / (corazones|picas) valen más
- intent: rule_point
  details: {point: starting_tokens}
  like: |
    con cuánto fichas (se empieza|empieza|empecé|empezaba) / cuánto fichas (teníamos|tenía|hay) al (principio|inicio)
- intent: rule_point
  details: {point: hand}
  like: |
    cuánto cartas (se reparten|tiene cada uno|se tienen|hay que tener) / siempre (tengo|son) {number} cartas / (tengo|hay) que robar / (cuándo|cómo) (robo|se roba) / me (das|dan) otra carta (después|cada vez)
- intent: rule_point
  details: {point: must_play}
  like: |
    (tengo|hay) que (juega|tira) (siempre|a fuerza|sí o sí|obligatoriamente) / (es obligatorio|estoy obligado a) (juega|tira) / (vale|está permitido) pasa / qué pasa si no (puedo|quiero) juega
- intent: rule_point
  details: {point: deck}
  like: |
    hay (comodines|jokers) / es (mazo|un mazo) (normal|español|francés|de póker|completo) / con cuánto (mazos|barajas) se juega
- intent: rule_point
  details: {point: reshuffle}
  like: |
    qué pasa (si|cuando) se (termina|acaban|terminan) (el mazo|las cartas) / se vuelve a barajar
- intent: rule_point
  details: {point: floor}
  like: |
    [el total] puede (ser negativo|baja de 0|quedar negativo|quedar bajo 0) / (qué pasa si|puedo) (baja|bajo) de 0 / hay (negativos|números negativos)
- intent: rule_point
  details: {point: rounding}
  like: |
    (qué pasa|cómo es) (si|con) [el total es|un número] impar / se redondea [para arriba|hacia abajo] / mitad de (impar|número impar)
- intent: rule_point
  details: {point: out}
  like: |
    qué pasa (si|cuando) (me quedo sin|se acaban|pierdo todas|alguien se queda sin) fichas / cuándo (quedo|se queda uno|estoy) (fuera|eliminado) / cómo se pierde la partida
- intent: rule_point
  details: {point: regain}
  like: |
    (puedo|se pueden) (recuperar|ganar) fichas / fichas (se recuperan|vuelven) / cómo (recupero|gano|se ganan) fichas
- intent: rule_point
  details: {point: round_end}
  like: |
    (cuándo|cómo) [se] termina [la] ronda / qué pasa (al final de la ronda|después de 99|cuando termina la ronda) / (cuándo|el total) vuelve a 0 / cuánto dura ronda
- intent: rule_point
  details: {point: landing}
  like: |
    qué (pasa|gano) (si|cuando|al) [alguien] (llega a|caigo en|hago|caer en|haz|cae en|clavo) [justo] ({number}|meta) [justo|exacto] / qué pasa en {number} / es bueno (caer en|llega a) {number}
- intent: rule_point
  details: {point: passing}
  like: |
    qué pasa (si|cuando|al) [alguien] pasarse [de {number}|de la meta] / qué pasa si paso de {number} / cuánto [fichas] (pierdo|se pierden|cuesta) [si|por|al] pasarse [de {number}] / (cómo|cuándo) se (pierde|pierden) fichas
- intent: rule_point
  details: {point: falling}
  like: |
    (cuenta|vale) [la meta|{number}] (bajando|de bajada|si bajo|al baja) / pierdo fichas (si bajo|al baja|bajando) de {number}
- intent: rule_point
  details: {point: again}
  like: |
    (meta|{number}) (cuenta|vale) (2 veces|otravez|cada vez) / puedo (haz|caer en) ({number}|la misma meta) (2 veces|otravez) / cuenta si (se queda|me quedo) en {number}
- intent: rule_point
  details: {point: seats}
  like: |
    cuánto [jugadores|personas] pueden juega / cuál máximo de jugadores / hasta cuánto (jugadores|bots)
- intent: rule_point
  details: {point: first_player}
  like: |
    quién (empieza|sale) (primero|cada ronda|la ronda) / porqué (empezó|empieza|salió) [primero] {name} / cómo se (decide|elige) quién empieza
- intent: rule_point
  details: {point: time}
  like: |
    hay (temporizador|prisa|tiempo) [para pensar|por turno] / cuánto tiempo tengo [para pensar|para juega] / puedo tomarme mi tiempo
- intent: rule_point
  details: {point: special}
  like: |
    (cuál|qué) cartas [son] especiales / hay cartas especiales / cuál especiales
- intent: rule_point
  details: {point: pictures}
  like: |
    (qué hacen|valor|para qué sirven) las figuras / las figuras (valor|qué hacen)
- intent: rule_point
  details: {point: skips}
  like: |
    (qué carta|cuál) [es la que] salta [el turno|a alguien|al siguiente] / (cómo|con qué carta) (salto|se salta) a (alguien|jugador) / hay carta para salta
- intent: rule_point
  details: {point: reverses}
  like: |
    (qué carta|cuál) [es la que] (invierte|cambia el sentido|cambia la dirección) / cómo se (invierte|cambia el sentido)
- intent: rule_point
  details: {point: lowers}
  like: |
    (qué carta|qué cartas|cuál) [es la que] (resta|restan|baja el total|bajan) / (cómo|con qué) (bajo|se baja|puedo baja) el total / el total puede baja
- intent: rule_point
  details: {point: doubles}
  like: |
    (qué carta|cuál) [es la que] doble
- intent: rule_point
  details: {point: halves}
  like: |
    (qué carta|cuál) [es la que] mitad
- intent: rule_point
  details: {point: holds}
  also: qué no suma
  like: |
    (qué carta|qué cartas|cuál) (no suma|no suman|no cambia el total|deja igual|vale 0|no hace nada)
- intent: remark
  also: |
    entiendo / entendido / entendí / veo / comprendo / tiene sentido
  like: |
    (ahora|ya) (entiendo|entendí|lo pillo|caigo|lo tengo claro) / (queda|está|quedó) claro / bueno saberlo / no (sabía|lo sabía) / con razón / (qué interesante|así es la cosa|voy entendiendo|lo tendré en cuenta)
- intent: remark
  details: {mood: pleased}
  like: |
    (genial|perfecto|estupendo|muy bien|excelente|fenomenal|buenísimo|bárbaro|chévere|qué bien|bien|toma|olé|yupi|hurra|jaja|ja ja|eso es|qué padre|menos mal|uf por poco) / (toma eso|chúpate esa|te gané|se lo merece) [{name}]
    (qué suerte|lo logré|gané|me salvé|qué alivio|soy un genio|qué buena carta|me salió bien) / me encanta {rank}
- intent: remark
  details: {mood: upset}
  like: |
    (qué mala suerte|qué rabia|qué pena|qué mal|maldición|rayos|caramba|mierda|joder|jolín|vaya|uy no|chin|no puede ser|no es justo|otravez no|qué lástima|madre mía) / qué (cartas|mano) (tan malas|más malas|horrible|tan mala)
    (odio|ojalá tuviera|siempre me toca) {rank} / (estoy perdido|estoy frita|voy a perder|qué tonta|qué tonto|metí la pata|soy un desastre|eso dolió)
- intent: remark
  details: {mood: thinking}
  like: |
    (déjame|deja que|dejame) (pensar|piense|ver) / estoy pensando / pensar / (qué difícil|está difícil|qué dilema) / no me (apures|metas prisa)
- intent: remark
  details: {mood: sorry}
  like: |
    (lo siento|mil disculpas|fue mi culpa|culpa mía) / perdón por (tardar|preguntar tanto|la demora)
- intent: remark
  details: {mood: praise}
  like: |
    (qué divertido|me gusta este juego|me encanta este juego|está entretenido|buena partida|me estoy divirtiendo|qué bonito juego) / (eres|explicas) (genial|muy paciente|muy bien|lo máximo)
- intent: remark
  details: {mood: complaint}
  like: |
    (esto|este juego) es (tonto|aburrido|una porquería|un rollo|absurdo) / (eres|qué) (inútil|pesado|pesada) / no (sirves|me ayudas|me gusta este juego) / qué aburrido
- intent: remark
  details: {mood: suspicious}
  like: |
    [{name}|él|bots] (hace|está haciendo|haces|estás haciendo|hacen) (trampa|trampas) / (esto|el juego) está (amañado|arreglado|trucado) / (tramposo|tramposa) / ({name}|él|bots) (ve|ven|puede ver|conoce) mis cartas
- intent: remark
  details: {mood: about_a_bot}
  like: |
    qué (suerte tiene|listo es|malo es|pillo|astuto|suertudo|pícaro) [{name}] / {name} es (listo|malvado|un pillo|astuto|un suertudo) / (buena jugada|bien jugado|me las pagarás|ya verás|maldito) {name} / {name} me (tiene manía|pilló|fastidió)
- intent: remark
  details: {mood: too_hard}
  like: |
    ({name}|él|bots) (es|son|juega|juegan) (demasiado|muy) (bueno|buenos|bien|fuerte|difícil) [para mí] / (esto es|es) (demasiado|muy) difícil / ({name}|él) siempre [me] gana / no (puedo ganarle|le gano) [a {name}]
- intent: remark
  details: {mood: too_easy}
  like: |
    ({name}|él|bots) (es|son|juega) (muy malo|malísimo|demasiado fácil|fatal|muy mal|muy flojo) / (esto es|es|está) (demasiado|muy) fácil / necesito más reto
- intent: cannot
  like: |
    qué (hora|día|fecha) es [hoy] / qué tiempo (hace|va a hacer) / (pon|juega|juega a) (música|canción|póker|ajedrez|dominó|truco|mus|bingo|parchís|otra cosa|noticias|alarma)
    pon (alarma|temporizador) {number} minutos / llama a (mamá|hija|hijo|médico) / lee (correo|correos|libro|noticias|periódico) / chiste / canta canción
- intent: cannot
  details: {to: peek}
  like: |
    (ver|mirar|lee|cuál|enseña) cartas de ({name}|los bots|los demás) / qué [cartas] tiene ({name}|el bot|él) [en la mano] / {name} tiene [algún] {rank} / qué va a (juega|tira) {name} / (cuál|qué) carta (sigue en el mazo|me va a salir|viene)
- intent: cannot
  details: {to: swap}
  like: |
    (cambia|baraja) [todas] (mis cartas|una carta|{rank} por otra) / (roba|robar|reparte) otra carta / (otras|mejores) cartas
- intent: cannot
  details: {to: play_several}
  like: |
    (juega|tira) (2 cartas|ambas|todas) [a la vez|juntas]
- intent: cannot
  details: {to: get_tokens}
  like: |
    (más|regálame|comprar|préstame|devuélveme) fichas / (regalar|dar|prestar) fichas a {name}
- intent: cannot
  details: {to: rename}
  like: |
    cambia el nombre (a {name}|de {name}|del bot|al bot) / llamar a {name} de otra (forma|manera)
