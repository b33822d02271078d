# The tutorial. en/commands/game.yaml explains the fields.

- intent: next_lesson
  example: siguiente lección
  say: siguiente lección
  also: siguiente / lección siguiente / salta [esta] lección
  like: (pasa|ir|vamos|avanza|salta|seguir) (a|con) la siguiente [lección|parte] / siguiente (parte|ejercicio) / esta [lección] ya me la conozco / otra lección
- intent: previous_lesson
  say: lección anterior
  like: (vuelve|ir|repite) a la lección (anterior|de antes|pasada) / (retrocede|atrás) lección
- intent: lessons
  example: lecciones
  say: lecciones
  also: lección / lista de lecciones
  like: (qué|cuánto|cuál) lecciones [hay|quedan|tienes|faltan] / (lee|todas) las lecciones / en qué lección (estoy|va)
- intent: tutorial
  details: {number: 1}
  also: (reinicia|reiniciar) el tutorial / primera lección
  like: empieza el tutorial (otravez|desde el principio|de cero)
- intent: tutorial
  details: {number: 2}
  also: segunda lección
  like: (empieza|pon|pasa a) la segunda lección
- intent: tutorial
  details: {number: 3}
  also: tercera lección
  like: (empieza|pon|pasa a) la tercera lección
- intent: tutorial
  say: lección {1..20}
  also: "[ir a] (lección|tutorial) [número] {number}"
  like: (ir a|salta a|pasa a|empieza|abre|repite|vuelve a|vamos|pon|haz) la lección [número] {number}
