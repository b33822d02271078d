- intent: backup
  example: hacer una copia de seguridad
  help: de tus partidas y ajustes; o "restaurar una copia".
  say: hacer una copia de seguridad
  also: copia de seguridad / (haz|crea|crear|guarda) (copia|copia de seguridad|respaldo) / respaldo
  like: |
    (exporta|exportar|copia|respalda) mis (partidas|datos|estadísticas) / (quiero|necesito) (copia de seguridad|respaldo) / (pasar|llevar) (mis partidas|todo) a otro (móvil|teléfono|ordenador)
- intent: restore
  say: restaurar una copia
  also: restaurar / (restaura|restaurar|carga|importa) (copia de seguridad|respaldo) / (restaura|restaurar) copia
  like: |
    (recupera|recuperar|importar) mis (partidas|datos|estadísticas) [de la copia] / tengo (copia de seguridad|respaldo) / traer mis partidas del otro (móvil|ordenador)
