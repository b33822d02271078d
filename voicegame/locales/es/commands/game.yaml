# The commands of a game. en/commands/game.yaml explains the fields.
# One form of a verb stands for all those under `synonyms` in words.yaml.

- intent: move
  example: juega el cinco de corazones
  say: |
    {rank} [de {suit}] / [juega|juego|jugar] {carta} [de {suit}] / de {suit}
    (tiro|tira|pon|pongo|echo|jugá) {carta}
  like: |
    toca {rank} / (mejor|toca|tengo que|habrá que|hay que|prefiero|me animo a|me decido a) juega {rank}
    (vamos|voy|sigo|empiezo|abro|arriesgo|arriesgo con|pruebo con|me decido por|me la juego con|me quedo con) {rank}
    (toma|aquí va|ahí tienes|sale|que sea|sacrifico|gasto|prefiero|mejor) {rank} / {rank} (y listo|y ya está|va|mismo|será)
    juega {rank} (esta vez|este turno|aquí|en la mesa|primero|que tengo|de una vez) / juega (ese|otra) {rank}
    (salta a {name}|salta|invierte|cambia el sentido|paso|me salvo) con {rank}
    [juega] {rank} (para|y) (salta|invierte|cambia el sentido|pasa|salta a {name})
    mi (jugada|carta|elección) es {rank} / juega {rank} para (llega a|haz) 99
    (doble|mitad) [el total] con {rank} / juega {rank} y (doble|mitad|resta|suma) [el total]
    que {rank} (valga|cuente|sea) (1|{number}) / (parte|corta|baja) [el total] (a|por) la mitad
- intent: move
  example: as como once
  say: |
    [el|juega el] as [de {suit}] [como|más] (uno|once)
    [el|juega el] diez [de {suit}] {ten_way}
    [el|juega el] dos [de {suit}] (doble|al doble|mitad|a la mitad)
    [como|más] (uno|once) / {ten_way} [diez] / (suma|resta|sumar|restar) [diez]
    {two_way} / (el|al) doble / [a] la mitad / doblar / duplicar / dividir
- intent: move
  example: primera carta
  say: "[la|juega la] (primera|segunda|tercera|cuarta|quinta) carta / juega la última carta / [juega] la del medio / [juega] la carta del medio"
- intent: move
  example: llega a treinta y tres
  say: llega a {0..99}
- intent: move
  say: "{20..90,10} / treinta y tres / sesenta y seis / noventa y nueve"
- intent: what_if
  example: y si juego el rey
  say: (y si juego|qué pasa si juego|puedo jugar|qué tal) {carta}
  like: |
    (y si|si|supongamos que|imagina que) (juego|jugara|tirara|pusiera) {rank} [qué pasa|cuánto queda|cuánto da|en cuánto queda el total]
    qué (pasa|pasaría|ocurre|sucede) (si juego|si jugara|con) {rank} / qué (pasa|pasaría) si (doble|mitad|resta|suma) [con] [{rank}]
    cuánto (da|daría|queda|quedaría|sería|sale|tendría|haría) [el total] (con|si juego) {rank}
    (a cuánto|a dónde|hasta dónde) (llega|llegaría|sube|subiría|iría|me lleva|voy) (con|si juego) {rank}
    con {rank} (cuánto|qué) (da|queda|quedaría|pasa|sería|hago) / cómo (queda|quedaría) [el total] con {rank}
    (conviene|es seguro|es buena idea|es arriesgado|es peligroso|vale la pena|estaría bien|debo) [juega] {rank}
    (me paso|pierdo fichas|llega a 99|me salvo) (con|si juego) {rank} / {rank} me hace (pasa|perder)
    (estoy pensando en|qué te parece|qué opinas de|qué tal si) [juega] {rank}
    (y si|si) (doble|mitad|resta) [cuánto queda|cuánto da] / (y si|qué pasa si) juego la (primera|segunda|tercera) [carta]
    cuánto (da|daría|queda|quedaría|sería) si (doble|mitad|resta|suma) [{rank}]
    a quién (salto|saltaría|salta) (si juego|si tiro|con) {rank}
- intent: negated
  say: no juegues {carta} / {carta} no
  also: no (juegues|tires|pongas|uses|eches|juega|quiero|quiero jugar) {rank} / {rank} no
  like: |
    no (quiero|debo|puedo) (juega|usa|gastar) {rank} / no (juegues|tires|pongas|uses|gastes) {rank}
    (guardo|guarda|reservo|reserva|reservar|conservo|evita|estoy guardando|me quedo) {rank} [para luego|para el final|para más tarde]
    (cualquiera|todo|lo que sea) (menos|excepto|salvo) {rank} / (prefiero no|mejor no|evita|sin|ni|tampoco) juega {rank} / {rank} no (juegues|quiero|toques)
- intent: correct
  example: esa no
  say: esa no / esa no era / carta equivocada / no espera / (dije|no) {carta} / no (uno|once)
  also: |
    uy / ups / error / me equivoqué / me he equivocado / [no] (esa|ese) (no|no era|no es) / no (era|es) (esa|ese) [carta]
    no dije eso / quita esa [carta] / no [no] la otra / te (has confundido|confundiste|equivocaste|has equivocado) [de carta] / no {rank} / no no {rank} / no dije {rank} / no era {rank}
  like: |
    [no] (eso|esa) no es (lo que dije|lo que quería|la carta que pedí|la que dije|la carta)
    (entendiste|oíste|escuchaste|has entendido|has oído|entendió) mal / te (equivocaste|has equivocado|confundiste) [de carta]
    (jugaste|pusiste|tiraste) (otra carta|la carta equivocada|la que no era) / me equivoqué de carta / carta (incorrecta|mal)
    no quería (esa|eso|juega esa|juega eso) [carta] / [no] (dije|he dicho|quería|pedí|quise decir) {rank} [no {rank}]
    [no] (era|tenía que ser) {rank} / [no] quería juega {rank} / no (pedí|dije|he dicho) (esa|eso) [carta] / no {rank}
- intent: correct
  details: {way: halve}
  also: no dije [a] mitad [mitad]
- intent: correct
  details: {way: double}
  also: no dije [a] doble [doble]
- intent: correct
  details: {way: minus}
  also: no dije (restando|para abajo|hacia abajo)
- intent: correct
  details: {way: plus}
  also: no dije (sumando|para arriba|hacia arriba)
- intent: last_card
  say: última [carta]
- intent: unfinished
  details: {only_the_verb: true}
  say: juega [el|la] / jugar
  also: juego / a jugar / tira / echa / pon
- intent: unfinished
  say: no juegues / y si [juego] / llega a
  also: qué pasa si [juego] / puedo jugar / dije
- intent: pass
  example: paso
  say: paso
  also: pasa / (paso|pasa) [este] turno / (salta|salto) [este] turno
  like: |
    paso (esta vez|esta ronda|en esta) / puedo (pasa|salta el turno) / no quiero juega (nada|ninguna carta)
    (cedo|dejo pasar) el turno / no juego (nada|este turno)
- intent: undo
  example: deshacer
  say: deshacer [la jugada]
  also: deshacer (eso|última|última jugada|esa jugada|movimiento|último movimiento|última carta)
  like: |
    puedo (deshacer|cambia mi jugada|retirar la carta) / deshacer (lo que hice|lo que jugué|jugada anterior)
    (vuelve|retrocede|retroceder|echa) [atrás] (jugada|turno) / (anula|anular|cancela|retira|retiro|revertir) [última|esa] (jugada|carta)
    (devuélveme|devolveme|recuperar|regrésame) [esa|última] (carta|{rank}) / me (arrepiento|arrepentí) [de esa jugada]
    cambié de (idea|opinión) / no debí (juega|haber jugado) (eso|{rank}) / marcha atrás / rehacer jugada
- intent: total
  example: total
  say: "[cuál es el] total / cuánto (va|llevamos) / en cuánto vamos"
  also: t / cuenta / [cuál] número / total {number} / cuánto (es|hay|van|vamos|suma)
  like: |
    (cuál|cuánto) [es|va|lleva] (total|cuenta|suma|acumulado|conteo) / (en|por|a) cuánto (está|va|estamos|quedó|queda) [total|cuenta|suma|mesa|cosa]
    (en|por) qué número (va|estamos) / cómo (va|está) (total|cuenta|suma) / por dónde va la (cuenta|suma)
    (lee|repite|recuerda|olvidé|no oigo|cuál era) (total|cuenta|suma) / total otravez / total (acumulado|de la mesa)
    cuánto (hay|suma|tenemos) en (mesa|montón|pila|pozo) / cuánto (llevamos|va) (sumado|acumulado|en total) / perdí la cuenta
    cuánto puntos (van|llevamos|hay) [en la mesa] / a cuánto (llegamos|hemos llegado|subió) / cuánto (tenemos|suman las cartas) / qué (total|número) (hay|llevamos|tenemos)
- intent: hand
  example: mis cartas
  say: "[mis|lee mis|dime mis] cartas / [mi] mano / qué [cartas] tengo"
  also: cuál (cartas|mano) / qué [cartas] traigo / qué puedo jugar
  like: |
    qué [cartas] (tengo|llevo|hay|queda) en la mano / qué cartas (me quedan|me tocaron|me diste|me han tocado|son las mías|llevo|puedo jugar|tenía)
    (lee|repite|recuerda|olvidé|no recuerdo|revisa|ver|oigo|canta|nombra|enseña|di) (cartas|mano) / (cartas|mano) otravez
    tengo [algún] {rank} [en la mano] / cuánto {rank} tengo / me queda algún {rank} / sigo teniendo {rank}
    cuál (primera|segunda|tercera) carta / cuál carta más (alta|bajo) / de qué palo es {rank}
    tengo [alguna] (corazones|picas|tréboles|diamantes|figuras) / con qué (cuento|cartas cuento) / qué tengo para jugar
    (recuerda|lee|repite) (lo que|qué cartas) tengo / qué es lo que tengo
- intent: tokens
  example: fichas
  say: "[mis|cuántas] fichas / cuántas fichas (tengo|me quedan) / marcador"
  also: puntuación / puntaje
  like: |
    cuánto fichas (tenemos|tiene cada uno|tienen todos|tienen los demás|tienen los bots|llevo|hay|he perdido|queda a cada uno)
    cuánto fichas (tiene|le quedan a|lleva) {name} / {name} cuánto fichas tiene / fichas de {name} / cuánto le quedan a {name}
    (lee|revisa|recuerda|cuenta|recuento de|cuál|repite) (fichas|marcador|puntuación|puntaje) / fichas de (todos|cada uno)
    cómo (van|vamos de|estamos de|ando de|andamos de) (fichas|marcador|puntuación|puntaje)
    con cuánto fichas (estoy|cuento|voy|me quedo) / cuánto me quedan / es mi última ficha / cuánto puntos tengo / (tengo|me quedan) [muchas|pocas] fichas
- intent: leader
  example: quién va ganando
  say: quién (va ganando|gana)
  like: |
    quién (va|está) (ganando|perdiendo|primero|último|delante|adelante|en cabeza|a la cabeza|mejor|peor|arriba)
    (voy|estoy) (ganando|perdiendo|primero|último|delante|bien) / quién tiene (más|menos) fichas / cómo voy
    quién (lleva la delantera|lleva ventaja|lidera|es el líder|pierde) / [le] (va|estoy) ganando {name} / vamos empatados
- intent: turn
  example: a quién le toca
  say: a quién le toca / me toca / es mi turno
  also: turno / [de] quién es el turno / me toca a mí / quién (juega|va)
  like: |
    a quién le toca (juega|el turno) / quién (tiene que juega|tiene el turno|empieza|debe juega|tira|mueve)
    a quién (esperamos|estamos esperando) / me toca (juega|otravez) / (voy|sigo|soy) yo / me estás esperando
    (le toca a|es el turno de) {name} / turno de quién / ya jugó {name} / es turno mío / tengo que juega
- intent: next_player
  example: quién sigue
  say: quién sigue / quién va después
  also: "[y] (después|luego) quién [va|sigue]"
  like: |
    quién (va|juega|viene|sigue|está) (después|detrás|después de {name}|a continuación|siguiente)
    [quién es el|cuál] siguiente jugador / quién es el siguiente / a quién le toca (después|después de {name})
    a quién (salto|saltaría|salta la jota) / (soy|voy) el siguiente / quién está a mi (izquierda|derecha)
- intent: direction
  example: sentido
  say: sentido / en qué sentido vamos
  like: |
    [en|hacia|para] qué (sentido|lado) (va|juega|gira) [partida|ronda|turno] / (hacia|para) dónde (va|gira) [partida|ronda|turno]
    [cuál] (orden|sentido) de (juego|los turnos|la partida|la ronda) / en qué orden (juega|va) / cuál (orden|sentido) / orden
    (cambió|ha cambiado|se invirtió) (sentido|orden) / vamos (al revés|en sentido horario|en sentido contrario|a la derecha|a la izquierda)
- intent: last_plays
  example: últimas jugadas
  say: últimas jugadas / última jugada / qué (pasó|ha pasado)
  also: |
    cuál [fue] última (jugada|carta) / última carta jugada / qué se jugó
    qué carta salió / qué (tiró|ha tirado|echó|ha echado|puso|ha puesto|jugó|ha jugado)
    qué [carta] (jugó|ha jugado|tiró|ha tirado|puso|ha puesto|echó|ha echado|hizo|ha hecho|sacó) {name}
  like: |
    qué [carta] (jugué|jugó el bot|jugaron los demás|jugó el otro|ha jugado él|acaban de juega|acabo de juega) [antes|la última vez]
    qué [carta] (acaba de juega|jugó) {name} / {name} qué jugó / cuál fue la [última] (jugada|carta) de {name}
    cuál (fue|ha sido) la última (carta|jugada) [que se jugó|que salió] / qué carta (está arriba|hay encima|fue esa|salió|hay en la mesa)
    quién jugó (eso|último|{rank}) / cuál fueron las últimas [{number}] (jugadas|cartas)
    (me perdí|no oigo) la (última jugada|jugada de {name}) / qué [es lo que] me perdí / qué acaba de pasar
    (repite|lee|recuerda|revisa) [las] últimas jugadas / jugada anterior / (repite|recuerda) (qué|lo que) jugó {name}
    quién (se pasó|perdió fichas|hizo 99)
- intent: discards
  example: qué cartas han salido
  say: qué cartas han salido / descartes
  also: cuánto {rank} (han salido|salieron|se han jugado|se jugaron) / qué cartas (se jugaron|se han jugado|salieron)
  like: |
    qué [cartas] (han salido|se han jugado|salieron) [hasta ahora|en esta ronda] / cartas (jugadas|descartadas|que han salido|usadas)
    (lee|qué hay en|revisa) (descartes|descarte|pila de descartes|montón de descarte|cartas jugadas)
    cuánto {rank} (van|quedan|faltan por salir|han jugado|hay fuera) / [ha] (salido|jugado) (algún|todos los) {rank} / ya salió {rank}
    quedan {rank} (por salir|en el mazo) / cuánto cartas (han salido|se han jugado)
- intent: deck
  example: cuántas cartas quedan
  say: cuántas cartas quedan [en el mazo] / mazo
  like: |
    cuánto [cartas] (queda|hay|tiene|falta) (en el mazo|por robar|para robar|en el montón de robo)
    (tamaño del|cartas en el|cómo va el|qué queda en el) mazo / cartas restantes / (se acaba|está vacío|se está acabando) el mazo
    quedan [muchas] cartas [en el mazo|para robar] / cuándo se (baraja|barajan las cartas)
- intent: milestone
  example: próxima meta
  say: "[cuál es la] próxima meta / cuánto falta"
  also: cuánto (falta|queda) (para|hasta|para llegar a) {number}
  like: |
    cuánto [puntos] (falta|queda|necesito|hay) (para|hasta|para llegar a|para hacer) (99|meta|siguiente meta|pasarse|el límite)
    (a cuánto|qué tan lejos|qué tan cerca|a qué distancia|cómo de cerca) (estamos|está el total) de (99|meta|siguiente meta)
    cuánto (margen|espacio) (tengo|hay|queda) / cuánto puedo suma [sin pasarse] / (estamos|falta) (cerca|lejos|mucho) (99|meta)
    cuál (meta|siguiente objetivo|siguiente marca|siguiente límite|siguiente número clave) / qué meta (viene|sigue) / ya pasamos 99
    (llego|alcanzo|puedo llega) a 99 / a qué número (hay que|tengo que) llega / qué necesito para [llega a] 99
- intent: round
  example: qué ronda es
  say: qué ronda es / en qué ronda vamos
  like: |
    [en|por] qué ronda (estamos|va|es esta|juega) / [número de] ronda / qué número de ronda es
    cuánto rondas (van|llevamos|hemos jugado) / es la (primera|segunda) ronda
- intent: status
  example: estado
  say: estado
  also: braille / línea de estado
- intent: status
  unsure: true  # So it is answered in sentences, and not with the braille line.
  say: cómo vamos / resumen
  also: situación
  like: |
    cómo (va|está) (la partida|la cosa|todo|esto|la situación|el asunto|el panorama) / cómo están las cosas / cómo estamos
    [cuál|haz] (estado|situación|resumen|panorama) [de la partida|general] / resume [la partida] / resúmeme [la partida]
    pon al (día|tanto|corriente) / qué está pasando / (dónde|en qué) (nos quedamos|íbamos|estábamos)
- intent: hint
  example: pista
  say: "[dame una] pista / qué (juego|me recomiendas) / mejor jugada"
  also: consejo / sugerencia / qué carta juego / qué (harías|jugarías)
  like: |
    (alguna|necesito|tienes|otra|echa) (pista|idea) / [qué] [carta|jugada] recomiendas [juega|que juegue]
    (qué|cuál) [carta] (debo juega|conviene|conviene juega|tiro|pongo|elijo|es mejor|sería mejor|tengo que juega)
    cuál [es la] mejor (jugada|carta|opción) [para jugar] / qué es lo mejor [que puedo hacer] / qué (harías|jugarías|tirarías) [en mi lugar]
    ayuda (a elegir|a decidir|con esta jugada|con este turno|a escoger) [carta] / (nosé|no tengo idea de) (qué|cuál) [carta] (juega|elegir)
    echa una mano [con esta jugada] / recomiendas (algo|carta|jugada) / qué hago con estas cartas
- intent: hint
  details: {offer_the_move: true}
  also: juega la mejor [carta|jugada] / juega (lo|la) que (creas mejor|te parezca mejor|recomiendas|quieras)
  like: (elige|decide|escoge|juega|tira) (tú|por mí|tú por mí|cualquiera|la que sea|la que quieras)
- intent: why
  example: por qué
  say: por qué
  also: porqué (esa|eso) / explica / y eso
  like: |
    porqué esa (carta|jugada|pista|y no otra) / porqué (recomiendas|dices|elegiste) (eso|esa carta|{rank}) / porqué es (mejor|la mejor|buena) [jugada]
    explica (la pista|porqué|esa jugada|el motivo) / [cuál|por qué] (razón|motivo|lógica) / porqué [no|debo juega] {rank}
    (qué|cuál) probabilidades [hay|tengo]
- intent: safe_cards
  example: cartas seguras
  say: (cartas|jugadas) seguras / qué es seguro
  also: cuál [cartas] seguras
  like: |
    (qué|cuál) [cartas|jugadas] son seguras / (tengo|hay) [alguna] (carta|jugada|opción) segura / qué es seguro juega / cuál es la más segura
    (qué|cuál) [cartas] puedo juega sin (pasarse|perder|perder fichas|riesgo|peligro) / con (qué|cuál) [cartas] [no] (me paso|pierdo fichas)
    (qué|cuál) cartas (son peligrosas|son arriesgadas|debo evitar|me hacen perder|no me hacen pasar|me salvan) / estoy (en peligro|a salvo)
    (cómo|puedo) (evito|evitar) (pasarse|perder fichas) / me paso con todas / me voy a pasar sí o sí / hay algo seguro
- intent: save
  example: guardar la partida
  say: guardar [la partida]
  also: guarda el juego
  like: |
    (guarda|salva|salvar|graba|grabar) (esto|partida|progreso|avance) [para luego|para mañana|para más tarde] / (está guardada|se guardó) la partida
    guarda para (luego|seguir luego) / deja guardada la partida
- intent: resign
  example: me rindo
  say: me rindo / rendirme
  also: rendirse / abandono
  like: |
    (abandono|abandonar|renuncio a|me retiro de|me rindo en|doy por perdida) [esta] partida / (me retiro|renuncio|tiro la toalla)
    me doy por (vencido|vencida) / (tú ganas|ganaste) / acepto la derrota / me rindo no puedo ganar
