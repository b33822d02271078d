- intent: daily
  example: donne du jour
  say: "[la] donne du jour"
  also: "[jouer] (partie|défi) du jour / jouer la donne du jour"
  like: (faire|lancer|essayer|ouvrir) (donne|défi|partie) (du jour|d'aujourd'hui) / défi quotidien
- intent: share
  example: partager mon résultat
  say: partager mon résultat
  also: partager
  like: (partage|copie|copier|publier) (résultat|série|résultat du jour)
- intent: rivals
  example: les rivaux
  say: "[les] rivaux"
  also: liste des rivaux / échelle
  like: (quels|combien de) rivaux [j'ai débloqués] / choisir un rival / (voir|monter) l'échelle
- intent: rival
  example: rival suivant
  say: rival suivant
  also: prochain rival
  like: (passer au|affronter le) rival suivant / (nouveau|autre) rival
- intent: rival
  details: {step: easier}
  example: rival plus faible
  say: rival plus faible
  also: rival (plus facile|moins fort)
- intent: rival
  details: {step: harder}
  say: rival plus fort
  also: rival plus (difficile|coriace)
- intent: rival
  example: jouer contre Turbo
  also: (jouer contre|affronter|défier) {rival}
- intent: puzzle
  example: énigme
  say: énigme [suivante]
  also: énigmes / casse-tête / autre énigme
  like: (résoudre|faire|pose|essayer) (énigme|casse-tête|puzzle)
- intent: mistakes
  example: travailler mes erreurs
  say: travailler mes erreurs
  like: (apprendre de|m'entraîner sur|rejouer|corriger) mes erreurs / énigmes de mes parties
- intent: achievements
  example: trophées
  say: "[mes] trophées"
  also: succès
  like: (quels|combien de) (trophées|succès|badges) [j'ai|il me manque] / liste des trophées
- intent: clear_statistics
  example: effacer mes statistiques
  say: effacer mes statistiques
  like: (efface|supprime|réinitialiser|remettre à zéro) (statistiques|bilan|victoires et défaites)
- intent: statistics
  details: {piece: wins}
  example: mes victoires
  say: mes victoires
  also: combien de parties j'ai (gagnées|perdues)
- intent: statistics
  details: {piece: streak}
  example: ma série
  say: ma série
  also: quelle est ma série
- intent: statistics
  details: {piece: hits}
  also: paliers atteints / combien de fois j'ai fait {number}
- intent: statistics
  details: {piece: rivals}
  also: bilan contre les rivaux
- intent: statistics
  details: {piece: daily}
  also: ma série de jours
  like: |
    j'ai déjà fait la donne du jour
- intent: statistics
  details: {piece: puzzles}
  also: énigmes résolues
- intent: statistics
  also: bilan contre ({rival}|{level}) / combien de fois j'ai battu {rival}
- intent: set
  details: {setting: remarks, value: false}
  example: pas de remarques
  say: pas de remarques
  also: sans remarques
  like: (assez de|arrête les) (remarques|piques) / fais taire le rival
