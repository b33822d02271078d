- intent: daily
  example: reto del día
  say: reto del día
  also: "[jugar] (reto|partida) (del día|de hoy) / reto diario / partida diaria"
  like: (hacer|abrir|empezar|probar) (reto|desafío) (del día|de hoy|diario) / cuál es el reto de hoy
- intent: share
  example: compartir mi resultado
  say: compartir mi resultado
  also: compartir
  like: (comparte|copia|copiar|publicar) (resultado|racha|resultado de hoy)
- intent: rivals
  example: lista de rivales
  say: lista de rivales
  also: rivales / escalera
  like: (qué|cuáles) rivales (hay|he desbloqueado) / (elegir|escoger) rival / (ver|subir) la escalera
- intent: rival
  example: siguiente rival
  say: siguiente rival
  also: próximo rival
  like: (pasar al|vamos con el|que venga el) siguiente rival
- intent: rival
  details: {step: easier}
  example: rival más flojo
  say: rival más flojo
  also: rival más (fácil|débil)
- intent: rival
  details: {step: harder}
  say: rival más fuerte
  also: rival más (difícil|duro)
- intent: rival
  example: jugar contra Turbo
  also: (jugar contra|jugar con|retar a|desafiar a) {rival}
- intent: puzzle
  example: problema
  say: "[siguiente] problema"
  also: problemas / acertijo / puzle / otro problema
  like: (resolver|hacer|ponme|probar) (problema|acertijo|puzle|rompecabezas)
- intent: mistakes
  example: practicar mis errores
  say: practicar mis errores
  like: (aprender de|entrenar|trabajar|corregir) mis (errores|fallos) / problemas de mis partidas
- intent: achievements
  example: logros
  say: "[mis] logros"
  also: trofeos
  like: (qué|cuántos) (logros|trofeos|medallas) (tengo|me faltan|he conseguido|hay) / qué he desbloqueado
- intent: clear_statistics
  example: borrar mis estadísticas
  say: borrar mis estadísticas
  like: (borra|reinicia|reiniciar|elimina|poner a cero) (estadísticas|historial de partidas|victorias y derrotas)
- intent: statistics
  details: {piece: wins}
  example: cuántas partidas he ganado
  say: cuántas partidas he ganado
  also: victorias / cuántas partidas he (perdido|jugado)
- intent: statistics
  details: {piece: streak}
  example: cuál es mi racha
  say: cuál es mi racha
  also: racha
- intent: statistics
  details: {piece: hits}
  also: cuántas veces he hecho {number} / aciertos
- intent: statistics
  details: {piece: rivals}
  also: resultados contra los rivales
- intent: statistics
  details: {piece: daily}
  also: racha diaria
  like: |
    [ya] he hecho el reto de hoy
- intent: statistics
  details: {piece: puzzles}
  also: cuántos problemas he resuelto
- intent: statistics
  also: (resultados|récord) contra ({rival}|{level}) / cuántas veces he ganado a {rival}
- intent: set
  details: {setting: remarks, value: false}
  example: sin comentarios
  say: sin comentarios
  like: (basta de|no más|quita los) comentarios / que el rival no hable
