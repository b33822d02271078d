# The menu. en/commands/game.yaml explains the fields.

- intent: play_offline
  example: jugar sin conexión
  say: jugar sin conexión
  also: sin conexión / [juega] offline / (prepara|preparar|configura|configurar) (partida|mesa)
  like: |
    juega (solo|yo solo|contra ti|contigo|contra vos|contra la máquina|sin internet|en solitario) / (partida|modo) (individual|local|sin conexión|de un jugador|en solitario)
    cambia (dificultad|nivel|el número de bots)
- intent: new_game
  example: jugar contra dos bots difíciles con seis fichas
  say: |
    [jugar contra|contra] {2..5} (bots|rivales) [{niveles}] [con {tokens} fichas]
    [jugar contra|contra] un (bot|rival) [{level}] [con {tokens} fichas]
    jugar con reglas {rule_set}
- intent: new_game
  also: (juega|jugar) con [las] reglas [de] {name}
- intent: new_game
  details: {rule_set: family}
  say: jugar con reglas de la familia
  also: juega con reglas (familiares|family|de la casa)
- intent: older_game
  example: partida anterior
  say: partida anterior
  also: partida [más] (antigua|vieja) / otra partida guardada
  like: (carga|cargar|abre|continúa|vuelve a) (partida anterior|partida de ayer|partida más antigua|otra partida guardada)
- intent: saves
  example: partidas guardadas
  say: partidas guardadas
  like: |
    (lista de|lee|ver|cuál|revisa) partidas (guardadas|pendientes) / (qué|cuánto) partidas (guardadas|pendientes|sin terminar|a medias) (tengo|hay)
    (tengo|hay) [alguna] partida (guardada|pendiente|sin terminar|a medias)
- intent: delete_save
  example: borrar una partida
  say: borrar una partida [guardada]
  also: borra partida [guardada] [número] {number}
  like: (borra|quita|descarta) [esa|todas las] partidas (guardadas|viejas|antigua|anterior) / borra (esa partida|el juego guardado|lo guardado)
- intent: play_online
  example: jugar en línea
  say: jugar en línea / jugar online
  also: en línea / juega con amigos / multijugador
  like: |
    (partida|modo|juega|nueva partida) (online|multijugador|en red|en internet) / (conectarme|conéctate|conéctame) [a internet|para jugar]
    juega (con|contra) (gente real|gente de verdad|otras personas|otros jugadores|alguien|humanos|amigos|mi hermana|mi hermano|mi nieto|mi hija) [online]
    juega online con {name}
    juega con (hija|hijo|esposa|marido|hermana|hermano|nieto|nieta|familia|amiga)
- intent: host
  example: crear una mesa
  say: crear [una] mesa
  also: crea [partida] / ser anfitrión
  like: |
    (crea|haz|prepara|empieza|pon) [nueva] mesa (nueva|privada|online|para mis amigos|para nosotros|para jugar con amigos)
    (crea|abre|hospedar|alojar|nueva) partida (privada|para mis amigos|para jugar con amigos) / crea partida online / (invitar|invita) a (amigos|alguien|{name})
    (hago de|seré|ser) anfitrión [de una partida] / (nueva|propia) mesa
- intent: join
  example: unirme a una mesa
  say: unirme [a una mesa]
  also: |
    (unirme|entra) [a|en] (mesa|partida) / entra
    (unirme|unirse|únete|entrar) [a la mesa|a mesa|con el código|con código|código] {name}
  like: |
    tengo [el] código [de {name}|para entrar|de una mesa] / (unirme|entra) a la (mesa|partida) de ({name}|mi amigo) / (unirme|entra) con código
    (pon|introducir|ingresar|escribir|usa) el código / (me dieron|me han dado|me pasaron|me mandaron) código / ({name}|mi amigo) me (dio|pasó|mandó|ha dado) el código
    {name} (tiene|creó|me invitó a) mesa
- intent: open_tables
  example: mesas abiertas
  say: mesas abiertas
  also: mesas
  like: |
    [qué] (mesas|partidas) (abiertas|públicas) hay / hay [alguna] mesa [abierta|pública] / (lista de|ver|lee|qué) mesas [abiertas|públicas|hay]
    (hay alguien|quién está) [jugando] online / a qué mesas puedo (unirme|entra)
- intent: find_game
  example: buscar partida
  say: buscar partida
  like: |
    busca (mesa|bots|gente|alguien) [para jugar|con quien jugar] / busca partida (online|abierta) / (unirme|entra|pon) a cualquier (mesa|partida)
    juega con (cualquiera|desconocidos|quien sea|gente al azar) / emparéjame [con alguien] / alguien quiere jugar
- intent: improve
  example: mejorar el reconocimiento
  say: mejorar el reconocimiento
  also: mejora el reconocimiento / (descarga|descargar|instala|instalar) (vosk|whisper|modelo)
  like: |
    (descarga|descargar|instala|instalar|mejora|mejorar) [mejor] (modelo|reconocimiento) de voz / (que me entiendas|entiéndeme) mejor / cómo va la descarga
- intent: launcher
  example: crear un acceso directo
  say: crear un acceso directo
  also: acceso directo / [crea] lanzador
  like: (pon|crea|añade|haz) (acceso directo|icono|el juego) en el (escritorio|menú de inicio) / (crea|haz) icono
