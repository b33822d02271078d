# Commands for any time. en/commands/game.yaml explains the fields.

- intent: "yes"
  say: sí / sí por favor / vale / dale / claro / de acuerdo
  also: |
    s / ok / okay / okey / bueno / venga / órale / ándale / va / sale / ya / bien / vale vale / dale dale / bueno vale / bueno dale / venga vale / venga va / pues vale
    [sí] (sí|claro|claro que sí|por supuesto|desde luego|correcto|exacto|exactamente|eso es|así es|eso|eso mismo|esa|esa misma|afirmativo|obvio|cómo no)
    [sí] (adelante|hazlo|hacelo|hágalo|hágale|juégala|juégalo|jugala|tírala|confirmo|confirmado|confirma|acepto|está bien|me parece bien|deacuerdo|sin duda|porqué no)
    [sí] [estoy] (seguro|segura) / [sí] (juégala|hazlo) (igual|igualmente|de todos modos) / sí (señor|perfecto|esa es|es esa|sí sí) / que sí
- intent: "no"
  say: no / no gracias
  also: n / no no [no] / mejor no / creo que no / todavía no / aún no / que no / para nada / negativo / no quiero
  like: |
    no (lo hagas|la juegues|déjalo|hace falta|es necesario|por ahora|esta vez|mejor no|así está bien|creo)
    (claro que|por supuesto que|desde luego que|prefiero que|hoy|por ahora|de momento) no / ni (hablar|loco|loca|de broma|modo) / de ninguna manera / en absoluto / en otro momento
- intent: dont_know
  say: no sé / ni idea
  also: no estoy (seguro|segura)
  like: |
    no tengo [ni] idea / (me da|es) (lo mismo|igual) da / no sabría [decir|decirte] / quién sabe / cualquiera / como (quieras|sea) / lo que (sea|quieras)
    no lo tengo claro / la verdad nosé / no me decido / qué sé yo / nosé la verdad
- intent: cancel
  example: cancelar
  say: cancelar / olvídalo
  also: déjalo / dejalo así / olvidalo / olvídate / cancela eso / nada / no importa / anular / (salir|cierra) ajustes
  like: |
    (olvida|olvídate de|ignora|cancela) (eso|lo que dije|la pregunta) / no (dije|he dicho) nada / nada (nada|olvídalo|déjalo)
    déjalo (estar|no importa) / mejor (nada|déjalo|olvídalo)
- intent: stop
  example: silencio
  say: silencio / para / basta / cállate
  also: alto / stop / parar / deja de hablar / suficiente / chito / sh / shh / shhh / para para / basta basta
  like: |
    (deja de|basta de) (lee|habla|hablarme) / no (hables|digas|sigas) [nada] más / no sigas / es suficiente / calla (momento|rato|de una vez|la boca)
    silencio (momento|rato) / cierra (la boca|el pico) / ya te oí / guarda silencio / corta [el rollo] / ya (entendí|está bien) calla
- intent: skip
  say: saltar / omitir
  also: salta (eso|esto)
  like: |
    salta (esta parte|este paso|esta pregunta|la introducción|la explicación|el resto) / siguiente (pregunta|paso)
    pasa (a lo siguiente|de esto|a otra cosa) / avanza / avanzar
- intent: repeat
  example: repite
  say: repite / repetir / otra vez / cómo / qué (dijiste|has dicho) / no te oí
  also: qué / eh / perdón / mande / repite eso / repite la lección / otravez la lección / (dilo|di|di eso|decilo|dígalo) otravez / cómo (dices|dijiste|dice) / qué (dijo|dices) / [perdón|perdona|disculpa] no te (he oído|escuché|he escuchado|oí)
  like: |
    no (oí|escuché|he oído|entendí|he entendido|alcancé a oír|capté|pillé) (bien|lo que dijiste|lo último|qué dijiste)
    repite (lo último|la pregunta|lo que dijiste|otravez|el mensaje|lo que acabas de decir|lo último que dijiste)
    (perdón|perdona) (qué|cómo|no te oí|qué dijiste) / vuelve a (decirlo|decir|repite|decir eso|leerlo) / qué acabas de decir
    (cuál|cómo) era [la pregunta] / qué fue (eso|lo que dijiste|lo último) / no estaba (escuchando|atento|atenta|prestando atención) / no (oí|entendí) repite
- intent: earlier
  example: antes
  say: antes / mensaje anterior
  also: historial / antes de eso / (frase|línea|aviso) anterior
  like: qué (dijiste|has dicho|había) antes [de eso] / lo (anterior|de antes) / más atrás / mensaje de antes
- intent: later
  say: después / mensaje siguiente
  also: siguiente (mensaje|frase|línea) / después de eso
  like: qué (dijiste|has dicho|venía) después [de eso] / más adelante
- intent: back
  example: atrás
  say: atrás / volver
  also: (vuelve|ir|para|hacia) atrás / anterior / retrocede / retroceder
  like: "[vuelve|ir] [a] (menú|pantalla|paso|pregunta) anterior / paso atrás / vuelve para atrás"
- intent: hello
  example: dónde estoy
  say: hola / estás ahí / dónde estoy / me oyes
  also: hola hola / buenas / aló / hey / dónde estamos / hola (estás ahí|me oyes) / hay alguien [ahí]
  like: |
    (sigues|seguís|sigue) (ahí|aquí|conmigo) hola / (sigues|seguís) (ahí|aquí|conmigo) / me estás (escuchando|oyendo) / buenos días / buenas tardes / buen día
    hola (qué tal|cómo estás|buenas|buenos días|buenas tardes) / (qué tal|cómo estás|qué onda) / (esto funciona|estás funcionando|probando) / en qué (menú|pantalla) estoy
    te (colgaste|has colgado|trabaste|quedaste) / alguien me escucha / estás (despierto|vivo|encendido)
- intent: thanks
  say: gracias
  also: (vale|ok|bueno|dale) gracias
  like: |
    (gracias|muchas gracias) por (todo|la ayuda|la pista) / te lo agradezco / muy amable
- intent: help
  example: ayuda
  say: ayuda / qué puedo (decir|hacer) / qué hago
  also: auxilio / [y] qué más / socorro / opciones
  like: |
    (necesito|ocupo) ayuda / (qué|cuál) opciones [tengo|hay] / qué (puedo|debo|tengo que|hay que) (decir|haz|pregunta|pedir) [aquí]
    qué (cosas|más) puedo (decir|haz|pedir) / (nosé|no entiendo) qué (haz|decir|tengo que hacer) / cómo (funciona|se usa|uso|se maneja) (esto|la aplicación|el programa)
    qué (digo|sabes hacer|se supone que haga|quieres que diga|hago aquí|sigue) / estoy (atascado|atascada|trabado|trabada) / por dónde empiezo / guíame
- intent: confused
  say: no entiendo / me perdí
  also: estoy (perdido|perdida|perdidísimo|perdidísima) / me he perdido
  like: |
    no (entiendo|me entero de|comprendo|pillo|cacho) (nada|esto|nada de esto|qué pasa|nada de nada) / no entendí
    estoy (confundido|confundida|liado|liada|hecho un lío) / qué (quieres decir|significa eso|lío) / (esto|eso) (no tiene sentido|es confuso|es muy complicado)
    explica (mejor|de otra forma|de otra manera|más fácil|otravez) / no te sigo / con otras palabras / no me queda claro
- intent: commands
  example: comandos
  say: "[todos los] comandos / más ayuda"
  like: |
    (lista de|lee|cuál) [todos] comandos [de voz] / qué comandos (hay|puedo usa|conoces|entiendes|existen)
    todo lo que puedo decir / qué (palabras|frases) (entiendes|conoces)
- intent: keys
  example: teclas
  say: teclas
  also: teclado / atajos [de teclado] / lista de teclas
  like: |
    qué teclas se usan
    (cuál|lee|lista de) teclas [del teclado] / qué (teclas|botón) (hay|puedo usa|uso|pulso|aprieto|presiono|tengo que pulsar)
    cómo (juego con|se usa|uso) el teclado / (comandos|controles) de teclado
- intent: key_help
  example: ayuda de teclas
  say: ayuda de teclas
  also: ayuda de teclado
  like: (aprender|practicar|explorar|describe) las teclas / qué hace (esta|cada) tecla
- intent: rules
  example: reglas
  say: "[cuáles son las] reglas / cómo se juega"
  also: |
    instrucciones / cómo se juega [a] (esto|este juego)
    cómo juego
  like: |
    (explica|lee|recuerda|repite|revisa|olvidé|cómo son) las (reglas|instrucciones) [del juego] / reglas del juego
    [explica] cómo se juega [a esto|este juego|al 99] / explica el juego
    (de qué va|de qué se trata|en qué consiste) [el juego|esto]
    (qué hace|valor|para qué sirve) (cada carta|las cartas|todas las cartas)
    con qué reglas (juega|estamos jugando)
    cómo (funciona|va) (el juego|la puntuación)
- intent: rules
  say: explica las reglas {rule_set}
  also: cuál reglas {rule_set} / explica {rule_set}
  like: (cómo son|en qué cambian|en qué se diferencian) las reglas {rule_set} / cómo se juega {rule_set}
- intent: explain
  example: qué hace la jota
  say: (qué hace|cuánto vale) (el|la) {rank}
  also: |
    (qué hacen|qué es|explica|para qué sirve|para qué sirven|cómo funciona|cuánto suma|qué suma|qué significa|ayuda|regla|reglas) {rank}
    [y] {rank} (qué hace|qué hacía|cuánto vale|cuánto suma|para qué sirve) / y qué hace {rank}
  like: |
    (qué hace|qué hacía|valor|para qué sirve|para qué es|cuánto suma|cuánto cuenta|cuánto valía) {rank} / {rank} (qué hace|valor|para qué sirve|cuánto suma)
    (qué|cuál) (efecto|función|poder|regla|valor) [tiene] {rank} / qué tiene de especial {rank} / cuánto puntos (vale|suma|da|es) {rank}
    (recuerda|explica|olvidé|no recuerdo) (qué hace|cómo funciona|para qué sirve|valor|lo de) {rank} / habla (de|sobre) {rank}
    {rank} (salta|invierte|cambia) (el turno|el sentido|al siguiente|a alguien|el total|algo) / {rank} (suma o resta|1 u 11|1 o 11|es especial|doble o mitad)
    porqué {rank} no (suma|hace|cambia) [nada] / cómo (se usa|uso|se juega) {rank} / qué puedo haz con {rank} / qué pasa cuando [alguien] juega {rank}
- intent: define
  example: qué es una ficha
  say: qué es {term}
  also: (qué son|qué significa|qué quiere decir|explica|define|para qué sirve|para qué sirven|para qué son) {term}
  like: |
    (a qué te refieres con|qué quieres decir con|qué es eso de|cómo funciona|no entiendo lo de|qué significa eso de|explica qué es) {term}
- intent: define
  details: {term: milestone}
  like: qué tiene de especial 99 / porqué (importa|es importante) 99
- intent: define
  details: {term: bust}
  also: qué (es|significa) (reventar|pasarse de la meta)
- intent: tips
  example: consejos
  say: consejos / trucos
  also: estrategia / estrategias / tips
  like: |
    [algún|tienes] (consejos|estrategia|táctica) [para ganar|para principiantes|para mejorar|para juega mejor|generales]
    consejo (para ganar|para mejorar|de estrategia|general|para juega mejor) / cuál (mejor estrategia|secreto|truco) [para ganar]
    cómo (puedo|hago para) (mejorar|juega mejor|ganar más|ganarle a los bots) / cómo (mejoro|juego mejor) / enseña (estrategia|trucos)
- intent: sounds
  example: sonidos
  say: sonidos
  also: (explica|aprender|enseña) sonidos
  like: |
    qué (significa|es|quiere decir) [ese|cada] (sonidos|sonido|efectos) / (oigo|escucha|lista de|reproduce|revisa) los (sonidos|efectos)
    para qué (son|sirve) los (sonidos|efectos) / porqué (sonó|pitó|suena) [eso]
- intent: statistics
  example: estadísticas
  say: "[mis] estadísticas"
  like: |
    (lee|ver|cuál|cómo van) (estadísticas|récord|resultados) / cuánto (partidas|veces) [he|llevo] (ganado|perdido|jugado)
    cuánto (victorias|derrotas) [tengo|llevo] / [cuál] [mejor] racha / porcentaje de victorias / victorias y derrotas / récord
    historial de partidas / cómo me ha ido en general / cuánto veces he hecho 99 / estoy mejorando
- intent: review
  example: repasar la partida
  say: repasar [la partida] / repaso
  like: |
    (revisa|analiza|analizar|análisis de|repaso de|evalúa) (la partida|última partida|mis errores|mis jugadas) / cuál fueron mis errores
    (cómo|qué tal) (jugué|he jugado|lo hice|lo he hecho|me fue|estuve) [en la partida] / (en qué|dónde) (me equivoqué|fallé|me he equivocado)
    qué (hice|he hecho) mal / qué (pude|podía|podría) haber hecho mejor / (jugué bien|cometí errores) / porqué perdí [la partida] / cuál fue mi peor jugada
- intent: players
  example: quién está
  say: quién está [aquí] / jugadores
  also: |
    quién / quién está (jugando|en la mesa) / quiénes juegan
    quién es (robin|maya|oscar|felix|judy)
  like: |
    (contra|con) quién (juego|estoy jugando) / quién [más] (está|hay|queda|sigue) en (la mesa|la partida|pie) / quién (queda|más está|más juega|anda por ahí)
    quién (está conectado|está listo|está mirando|ha entrado|se unió|está fuera|llegó) / quién son (los jugadores|mis rivales|los demás)
    cuánto (jugadores|bots) (hay|somos|quedan|juegan) / cuánto somos / (lista de|lee|nombres de) (jugadores|bots) / cómo se llaman los (bots|jugadores|demás)
    (está|sigue) {name} (aquí|en la mesa|conectado|jugando) / (llegó|entró|se unió|ha entrado) (alguien|{name}) / hay alguien más
    quién es [ese|esa|ese tal] {name} / {name} es (una persona|un bot|real|de verdad)
    quién sigue vivo / quiénes siguen vivos
- intent: sleep
  example: deja de escuchar
  say: deja de escuchar
  also: silencia el micrófono / no escuches / duerme / duérmete / cierra el micrófono
  turns_off: micrófono
  like: |
    (deja de|no) escucha (rato|momento|por ahora|más|por un rato) / (descansa|vete a dormir|ponte a dormir|modo reposo)
    (deja de oírme|no me hagas caso|ignórame|tápate los oídos) [rato] / desactiva el micrófono (rato|momento)
- intent: wake
  say: vuelve a escuchar / despierta
  also: escucha [otravez] / escúchame / empieza a escuchar / despiértate / despertá / abre el micrófono
  turns_on: micrófono
  like: (ponte a|continúa|seguir) (escucha|escuchando) [otravez] / vuelve a oírme / activa el micrófono otravez
- intent: pause
  example: pausa
  say: pausa / espera [un momento] / un momento
  also: pausa (partida|el juego) / (pon|haz) [en] pausa / (para|parar|pausa) momento / espera espera
  like: |
    (necesito|hagamos|tomemos|tomar|haz) (descanso|pausa|respiro|break) / (ahora|enseguida|ya) (vuelvo|vengo|regreso) / pon (la partida|esto) en pausa
    vuelvo en (momento|rato|{number} minutos) / [espera] {number} minutos / tiempo (muerto|fuera) / (espera|pausa) (rato|ratito|que pienso|que ya vuelvo)
    (espera|pausa|momento) [que] (llaman a la puerta|tocan la puerta|suena el teléfono|me llaman|voy al baño|tocan el timbre) / (parar|congela) [la partida] (momento|rato)
- intent: stop_game
  say: (parar|terminar) la partida / dejar de jugar
  also: (termina|parar|deja|cancela) (el juego|partida|esta partida) / salir de (la|esta) partida / termina
  like: |
    no quiero (juega más|seguir|seguir jugando|juega) / (me cansé|me he cansado|estoy harto|estoy harta|me aburrí|basta) de (juega|este juego)
    (dejémoslo|lo dejamos|lo dejo|hasta|termina|parar) aquí / se acabó [la partida] / no juego más / sácame de esta partida
- intent: menu
  example: menú
  say: menú [principal]
  also: (ir|vuelve|salir|abre|vamos) [a] menú [principal] / (salir|termina|deja|cierra) tutorial / inicio
  like: |
    (ir|vuelve|salir) (al inicio|al principio|a la pantalla principal|a la pantalla de inicio) / (ver|oigo|lee|pon|sácame al) menú / salta el tutorial
- intent: continue
  example: continuar
  say: continuar [la partida] / seguir / sigue
  also: (continúa|seguir|sigue) (partida|el juego|jugando) / (volví|he vuelto|estoy aquí) / quita la pausa / prosigue
  like: |
    (continúa|seguir|sigue|carga|cargar|abre) [con] (última partida|partida guardada|la partida de antes|partida pendiente|partida)
    (continúa|seguir|sigue) (donde|por donde) (lo dejé|lo dejamos|estaba|íbamos|me quedé|quedamos) / vuelve a la partida
    (volví|he vuelto|estoy aquí|listo|estoy otravez) (seguir|continúa|sigue) / puedo (seguir|continúa)
- intent: new_game
  example: nueva partida
  say: nueva partida / partida nueva / otra partida / jugar otra vez
  also: |
    (empieza|juega|crea|haz|echa) (nueva partida|otra partida|otra) / (juega|echa) partida / empieza otravez / reiniciar / reinicia / otra / vuelve a (juega|empieza)
  like: |
    (partida|una|otra) más / (echamos|echemos|hacemos|hagamos|vamos con|qué tal) [otra] partida / (reinicia|reiniciar) la partida / partida rápida
    empieza (de cero|desde cero|desde el principio) / juega (al 99|a las cartas|otra más) / reparte otravez / otra ronda / (vamos|echamos|va) otra
- intent: tutorial
  example: tutorial
  say: "[empezar el] tutorial / enséñame a jugar"
  also: enseña / aprender [a jugar] / (continúa|abre|haz|pon|ir a) tutorial
  like: |
    (enseña|aprender) (cómo se juega|el juego|lo básico|desde cero|paso a paso) / soy (nuevo|principiante|novato|novata) [en esto|aquí]
    no (he jugado|jugué) [antes|a esto] / es mi primera vez [jugando] / nosé juega / (practicar|práctica|entrenamiento|partida de práctica|modo aprendizaje)
- intent: tutorial
  also: (tutorial|lección) [de reglas] {rule_set} / (enseña|aprender) [reglas] {rule_set}
- intent: doctor
  example: probar el micrófono
  say: probar el micrófono / prueba de sonido
  also: doctor / diagnóstico / (prueba|revisa) (micrófono|sonido|audio|altavoces)
  like: |
    (funciona|está bien|va bien|está encendido) [bien] (micrófono|audio|sonido) / (micrófono|audio|sonido) no (funciona|va|sirve)
    (haz prueba|test|problema|problemas|algo falla) [con] (micrófono|audio|sonido) / [porqué] no me (oyes|entiendes|entendés) [bien] / me oyes bien
- intent: quit
  example: salir
  say: salir [del juego] / cerrar el juego
  also: (cierra|salir) (programa|aplicación|app) / guarda y (salir|cierra|sal)
- intent: quit
  unsure: true
  say: adiós
  also: chao / chau / hasta (luego|mañana|pronto) / sal / cierra
  like: |
    (apaga|cierra) (todo|el juego|el programa|la aplicación|esto) / apágate / ciérrate / buenas noches / nos vemos [mañana|luego] / hasta la próxima
    (es todo|basta|suficiente|ya está|terminé|lo dejo|termina|está bien) por hoy [adiós|chao] / mevoy [adiós|chao|hasta luego] / (adiós|chao) (hasta mañana|buenas noches)

# What is said in a room, and not to the game.
- intent: unknown
  like: |
    (parece que va a llover|hace frío|hace calor) / cómo te llamas
    quién (es|llama|llamó|está en la puerta|toca la puerta|toca el timbre) / dónde (está|dejé|dejaste|pusiste) (teléfono|celular|móvil|mando|control|llaves|gafas|lentes|perro|cargador)
    (activa|apaga|sube|baja|pon) (luz|luces|tele|televisión|radio|ventilador|calefacción|horno|música|aire|persiana)
    (pásame|pasame|tráeme|alcánzame) (sal|mando|control|agua|eso|pan)
    (abre|cierra) (puerta|ventana) / (pon|quita|recoge|limpia|reserva) la mesa [para cenar|para comer]
    carta (del banco|del restaurante) / no (hablo|estoy hablando|es) contigo / estoy hablando con (la máquina|alguien|el juego)
    {number} (euros|pesos|dólares|años|kilos|cucharadas|huevos|de azúcar) / son las {number} [y media] / (cena|comida|autobús|tren|cita|novela) (es|llega|empieza) a las {rank}
    {rank} (me costó|de España|de Inglaterra|de la casa|magos)
    {rank} (salió|habló|estuvo|viene) (anoche|ayer|hoy|en las noticias|en la tele) / {rank} (tráeme|pásame|ven|ven a comer) [café|agua]
    cómo (va|quedó) el (fútbol|Madrid|Barça) / te toca (fregar|lavar|cocinar|sacar la basura) / (pide|pedir) (pizza|taxi|comida) / (haz|pon|prepara) (café|agua|mate|lavadora)
    (saca|pasear) (al perro|la basura) / de quién es (abrigo|bolso|teléfono|taza) / (ven|siéntate) aquí / qué (hay de|quieres) (cenar|comer|cena) / tengo (hambre|sed|sueño|frío)
    cuánto (años tienes|cuesta) / (eres|estás) (real|humano|tonto|haciendo trampa) / quién (eres|te hizo) / (tomaste|toma) (pastillas|medicina) / recuerda (llamar|comprar|tomar)
    añade (leche|pan|huevos) a la lista [de la compra] / cambia de canal / apuesto {number} [fichas] / tira los dados / ya voy / (niños|chicos) a (dormir|comer|la cama) / ya (comiste|hiciste la tarea)
  also: |
    el servidor (no funciona|está caído|caído|va lento|no responde) / ah
    son las {number} y (media|cuarto) / (cena|comida|almuerzo) (es|está) a las {number}
- intent: options
  example: opciones de mesa
  say: opciones de mesa
