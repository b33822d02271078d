# At an online table, between games.

- intent: ready
  details: {on: true}
  example: je suis prêt
  say: je suis (prêt|prête)
  also: prêt
  like: "[je suis] prêt à (jouer|commencer) / on est prêts / (paré|parée) / quand tu veux / (marque|mets) moi prêt / moi je suis prêt / c'est bon je suis prêt"
- intent: ready
  details: {on: false}
  say: je ne suis pas (prêt|prête)
  also: pas prêt
  like: "[je suis] pas [encore|tout à fait] prêt / commence pas (sans moi|tout de suite|encore)"
- intent: start
  example: commencer
  say: commencer [la partie] / on commence / revanche
  also: lance / distribue / distribuez / distribuer / c'est parti / commence jeu
  like: |
    on (y va|peut commencer|peut y aller|démarre|attaque) / allons-y / (distribue|distribuez) cartes / tous est (là|prêt) (on commence|lance|lance partie|on y va)
    (on fait|je prends) revanche / que partie commence / en avant / go / coup d'envoi
- intent: add_bot
  example: ajouter un robot difficile
  say: (ajouter|ajoute) un robot [{level}]
  also: ajoute [autre] robot [{level}] / ajoute [1] {level}
  like: |
    (ajoute|ajoute moi|fais venir|invite|il nous faut|il manque) [1|autre|encore 1] robots [{level}] [à table|à partie|de plus]
    ajoute {number} robots
    (complète|compléter|remplis) (table|places vides|place libre) avec [1] robots / (encore 1|autre) robots / [mets] 1 robots (de plus|en plus|supplémentaire)
- intent: new_game
  example: six jetons
  say: "{tokens} jetons"
- intent: timer
  details: {seconds: 60}
  example: activer le minuteur
  say: activer le minuteur
  turns_on: minuteur
  like: (ajoute|mets) minuteur [par tour] / instant par (tour|coup|joueur) / limite temps de jeu
- intent: timer
  details: {on: false}
  say: désactiver le minuteur
  turns_off: minuteur
  like: temps illimité / (plus|pas besoin) de minuteur / on joue sans minuteur
- intent: timer
  also: minuteur [à|de] {number} [secondes]
  like: |
    (règle|mets|change|passe) minuteur (à|sur|de) {number} [secondes] / [mets|donne|laisse|limite à] {number} secondes (par|pour chaque) (tour|coup|joueur)
    tours de {number} secondes / {number} secondes (pour jouer|chacun)
- intent: table_hints
  details: {on: false}
  example: interdire les conseils
  say: interdire les conseils
  turns_off: conseils / indices
  like: (interdis|interdire|interdisez|bloque) (conseils|indices) [à cette table] / (conseils|indices) interdits / pas de (conseils|indices) à cette table
- intent: table_hints
  details: {on: true}
  say: autoriser les conseils
  turns_on: conseils / indices
  like: (permets|permettre|autorise|autorisez) (conseils|indices) [pour tous|à cette table]
