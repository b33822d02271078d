# The tutorial.

- intent: next_lesson
  example: leçon suivante
  say: leçon suivante
  also: suivant / suivante / prochaine leçon / (passe|passer|saute|sauter) [cette] leçon
  like: (passe|va|on passe) à (leçon suivante|suivante|leçon d'après) / leçon d'après / je connais déjà [ça|cette leçon]
- intent: previous_lesson
  say: leçon précédente
  also: leçon d'avant
  like: (reviens|retour|refais) à (leçon précédente|leçon d'avant|dernière leçon) / recule de leçon
- intent: lessons
  example: les leçons
  say: les leçons
  also: liste des leçons / leçon
  like: (quoi|combien de|ya combien de|lis|toutes|il reste combien de) leçons / (je suis à|on est à|c'est) quelle leçon / sommaire
- intent: tutorial
  details: {number: 1}
  also: recommence tutoriel / première leçon
  like: (recommence|reprends) tutoriel (depuis début|à zéro)
- intent: tutorial
  details: {number: 2}
  also: deuxième leçon
  like: (lance|commence|passe à) deuxième leçon
- intent: tutorial
  details: {number: 3}
  also: troisième leçon
  like: (lance|commence|passe à) troisième leçon
- intent: tutorial
  say: leçon {1..20}
  also: "[va à|aller à] (leçon|tutoriel) [numéro] {number}"
  like: (emmène moi à|passe à|saute à|commence|fais|refais|ouvre|répète|reviens à) leçon [numéro] {number}
