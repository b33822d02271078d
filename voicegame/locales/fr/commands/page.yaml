# The page's own commands.

- intent: eyes_free
  say: mode gestes
  also: utiliser les gestes
  like: |
    (active|activer|mets|utilise) [mode] gestes / jouer (sans regarder|avec gestes|en balayant)
- intent: leave_eyes_free
  say: quitter le mode gestes
  also: désactiver le mode gestes / afficher les boutons
  like: |
    (désactive|quitte|arrête|enlève|coupe) [mode] gestes / plus de gestes / revenir aux boutons
