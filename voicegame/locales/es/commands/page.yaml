# The page's own commands.

- intent: eyes_free
  say: modo sin mirar
  also: sin mirar / usar gestos
  like: |
    (activa|activar|usa|pon) (modo sin mirar|gestos) / jugar (sin mirar|con gestos|deslizando)
- intent: leave_eyes_free
  say: salir del modo sin mirar
  also: desactivar modo sin mirar / mostrar los botones
  like: |
    (desactiva|quita|quitar|apaga|termina) (modo sin mirar|gestos) / no más gestos / volver a botones
