# Causes, comparisons, narrow questions and small talk. game.yaml explains the fields.

- intent: cause
  details: {of: own_loss}
  example: pourquoi j'ai perdu un jeton
  say: pourquoi j'ai perdu un jeton
  also: pourquoi j'ai perdu jeton
  like: |
    (pourquoi|comment|comment ça se fait que) [est-ce que] (j'ai perdu|je perds|tu m'as pris|tu m'enlèves|on m'a enlevé) [2|ce|encore] jetons / pourquoi ça [me|m'a] (coûte|coûté) jetons
    pourquoi (j'ai|je suis à|il me reste) [plus que] {number} jetons / où est passé jetons / quoi j'ai fait de (mal|travers) / pourquoi (j'ai dépassé|j'en perds un|j'en ai perdu un|je suis éliminé|c'est moi qui perds)
- intent: drawn
  example: j'ai pioché quoi
  say: j'ai pioché quoi
  like: |
    (quoi|quelle carte) (j'ai|je viens de) (pioché|piocher|tiré|tirer|reçu|ramassé|eu) / (j'ai|je viens de) (pioché|piocher|tiré|reçu) (quoi|quelle carte) / quoi (nouvelle carte|nouvelle|carte piochée) / nouvelle carte c'est quoi
- intent: compare
  example: compare mes cartes
  say: compare mes cartes
  like: |
    {rank} ou {rank} / compare [cartes|{rank} et {rank}] / (chaque carte|chacune) [ça] (donne|donnerait|fait|ferait) (quoi|combien) / (quoi|combien|que) [ça] (donne|donnerait|fait|ferait) [avec] (chaque carte|chacune)
    ça (fait|ferait|donne) (combien|quoi) avec (chaque carte|chacune) / (quoi|quelle) différence entre {rank} et {rank} / (quels totaux|quoi) je peux (atteindre|obtenir)
- intent: cause
  details: {of: other_loss}
  like: |
    (pourquoi|comment) ({name}|il|elle|robots) (a perdu|perd|ont perdu) [2] jetons / pourquoi ({name}|il) (en perd un|est éliminé)
- intent: cause
  details: {of: skip}
  like: |
    pourquoi (j'ai été sauté|j'ai été sautée|on m'a sauté|tu m'as sauté|j'ai pas joué|tour a sauté|je passe tour|on a sauté tour) / (qui m'a sauté|j'ai été sauté|où est passé tour)
    pourquoi ({name}|il) (rejoue|joue 2 fois|ajoué 2 fois|a rejoué) / pourquoi (c'est encore à moi|je rejoue)
- intent: cause
  details: {of: total}
  like: |
    pourquoi (total|ça) a [pas|autant] (changé|baissé|monté|bougé|grimpé) / (pourquoi|comment ça se fait que) (on est|total est|c'est) [déjà|toujours] à {number} / comment on est arrivé à {number} / d'où (sort|vient) [ce] {number}
- intent: cause
  details: {of: round}
  like: |
    pourquoi (on est|total est|c'est|on repart|ça repart) [revenu|retombé] (à|de) 0 / pourquoi manche (est finie|s'arrête|est terminée) / pourquoi (j'ai de nouvelles cartes|cartes ont changé|j'ai d'autres cartes) / où sont passées cartes
- intent: cause
  like: |
    pourquoi (c'est arrivé|ça s'est passé) / comment c'est arrivé / c'était quoi ça
- intent: compare
  details: {advise: true}
  like: |
    {rank} ou {rank} (quoi|lequel est|laquelle est|c'est quoi) (mieux|meilleur) / (quoi|lequel est|il vaut|vaut) mieux {rank} ou {rank} / je (joue|pose|mets) {rank} ou {rank} / {rank} c'est mieux que {rank}
    j'hésite entre {rank} et {rank} / je (double ou je divise|monte ou je descends) / (lequel|laquelle) de 2 [est mieux]
- intent: hint
  details: {for_the_last_move: true}
  like: |
    c'était (bon|mauvais|meilleur) (coup|choix) / j'ai (bien|mal) (joué|fait) [là] / quoi j'aurais dû (joue|fais) / (c'était bien joué|c'était erreur) / {rank} aurait été mieux
- intent: move
  details: {pick: mentioned}
  like: |
    (joue|pose|mets|je prends|va pour) (celle-là|celui-là|ça|cette carte) / (celle-là|celui-là)
- intent: what_if
  details: {pick: mentioned}
  like: |
    (ça|celle-là) (ferait|donnerait) (combien|quoi) / (celle-là|elle) est (sûre|sans risque) / avec (ça|celle-là) je dépasse / et si je joue celle-là
- intent: explain
  details: {pick: mentioned}
  like: |
    (elle|il|celle-là|cette carte) (fait|vaut|sert à) (quoi|combien) / (que|quoi) fait (celle-là|cette carte)
- intent: rule_point
  like: |
    comment (gagner|on gagne|je gagne|on fait pour gagner|partie se termine) / quoi (but|objectif|principe) [de jeu] / quand partie (se termine|est finie|s'arrête) / (il faut|je dois) (arriver à|atteindre|fais) 99
- intent: rule_point
  details: {point: suits}
  like: |
    (couleurs|couleur) [ça] (comptent|compte|ont importance|a importance|servent à quelque chose|sont importantes|change quelque chose) / (il faut|je dois) (suivre|fournir) couleur / ya atout / (cœur|pique) vaut plus
- intent: rule_point
  details: {point: starting_tokens}
  like: |
    on (commence|a commencé|part) avec combien de jetons / combien de jetons au (départ|début)
- intent: rule_point
  details: {point: hand}
  like: |
    on (a|reçoit) combien de cartes / combien de cartes (par joueur|on a|chacun) / j'ai toujours {number} cartes / (je dois|il faut) piocher / (quand|comment) (je|on) pioche
- intent: rule_point
  details: {point: must_play}
  like: |
    (on a|j'ai) droit de passer / (je suis|on est) (obligé|obligée) de joue / quoi se passe si je peux pas joue
- intent: rule_point
  details: {point: deck}
  like: |
    ya jokers / c'est jeu (normal|classique|de 52 cartes|de 32 cartes) / on joue avec combien de paquets
- intent: rule_point
  details: {point: reshuffle}
  like: |
    (quoi se passe|que se passe-t-il|il se passe quoi) (quand|si) (pioche est vide|ya plus de cartes) / on (remélange|rebat) [cartes]
- intent: rule_point
  details: {point: floor}
  like: |
    (total|on|ça) peut (être négatif|descendre sous 0|passer sous 0|descendre en dessous de 0|aller dans négatif) / et si (on|je) (descends|passe) sous 0
- intent: rule_point
  details: {point: rounding}
  like: |
    (on|ça|tu) arrondit [comment|en dessous|au-dessus] / (et si|quoi se passe si) [total|nombre] (est|c'est) impair / divise nombre impair
- intent: rule_point
  details: {point: out}
  like: |
    (quoi se passe|que se passe-t-il|il se passe quoi) (quand|si) (j'ai plus|on a plus|je perds tous) [de] jetons / (quand|comment) on (est éliminé|perd partie)
- intent: rule_point
  details: {point: regain}
  like: |
    (on peut|je peux) (récupérer|regagner|gagner) [de] jetons / jetons (reviennent|se récupèrent) / comment on (récupère|gagne) [de] jetons
- intent: rule_point
  details: {point: round_end}
  like: |
    (quand|comment) manche (se termine|est finie|s'arrête|finit) / manche (se termine|finit|s'arrête) quand / (quoi se passe|il se passe quoi) (à fin de manche|après 99) / total (repart|revient) à 0
- intent: rule_point
  details: {point: landing}
  like: |
    (quoi se passe|que se passe-t-il|il se passe quoi|je gagne quoi) (si|quand) (on|je|total|j') (atteint|atteins|tombe pile sur|tombe sur|fait|fais|arrive à) [pile] ({number}|palier) [pile] / (quoi se passe|il se passe quoi) à {number} / c'est bien de tomber sur {number}
- intent: rule_point
  details: {point: passing}
  like: |
    (quoi se passe|que se passe-t-il|il se passe quoi) (si|quand) (on|je|total) dépasse [{number}|palier] / (je perds|on perd|ça coûte) combien [de jetons] (si je dépasse|de dépasser|en dépassant) [{number}] / (comment|quand) on perd [de] jetons
- intent: rule_point
  details: {point: falling}
  like: |
    (ça|palier|{number}) compte [aussi] (en descendant|à descente|si je redescends) / je perds jetons (si je redescends|en redescendant) sous {number}
- intent: rule_point
  details: {point: again}
  like: |
    (palier|{number}|même palier) (compte|peut compter) (2 fois|plusieurs fois|à chaque fois) / ça compte si (on|total|ça) reste (à|sur) {number}
- intent: rule_point
  details: {point: seats}
  like: |
    on peut joue à combien / combien de joueurs (maximum|au maximum|peuvent joue)
- intent: rule_point
  details: {point: first_player}
  like: |
    qui (commence|joue) (en premier|manche|chaque manche) / pourquoi (c'est {name} qui|{name}) commence
- intent: rule_point
  details: {point: time}
  like: |
    ya minuteur / j'ai combien de temps [pour joue|pour réfléchir] / je peux prendre temps
- intent: rule_point
  details: {point: special}
  like: |
    (quoi|quelles) cartes [sont] spéciales / ya [de] cartes spéciales
- intent: rule_point
  details: {point: pictures}
  like: |
    (que font|que valent|combien valent|à quoi servent) (figures|têtes) / (figures|têtes) [ça|elles] (valent|vaut|font) (combien|quoi)
- intent: rule_point
  details: {point: skips}
  like: |
    (quelle carte|laquelle|quoi carte qui) (saute|fait sauter|fait passer) [tour|joueur] / comment (on|je) (saute|fais sauter) (tour de quelqu'un|joueur)
- intent: rule_point
  details: {point: reverses}
  like: |
    (quelle carte|laquelle|quoi carte qui) (inverse|change) [de] sens / comment on (inverse|change de) sens
- intent: rule_point
  details: {point: lowers}
  like: |
    (quelle carte|quelles cartes|laquelle|quoi) (fait|font) (baisse|descendre) total / comment (on fait|je fais|fais) (baisse|descendre) total / total peut (baisse|redescendre)
- intent: rule_point
  details: {point: doubles}
  like: |
    (quelle carte|laquelle|quoi carte qui) double [total]
- intent: rule_point
  details: {point: halves}
  like: |
    (quelle carte|laquelle|quoi carte qui) divise [total]
- intent: rule_point
  details: {point: holds}
  like: |
    (quelle carte|quelles cartes|laquelle) (change rien|changent rien|vaut 0|ajoute rien|laisse total pareil)
- intent: remark
  also: |
    je vois / j'ai compris / compris / c'est noté / je comprends
  like: |
    (c'est|ça devient) (clair|logique|plus clair) / (bon|c'est bon) à savoir / je (savais pas|comprends mieux|commence à comprendre|note|m'en souviendrai) / (entendu|pigé|intéressant|c'est pour ça)
- intent: remark
  details: {mood: pleased}
  like: |
    (super|parfait|génial|cool|nickel|impeccable|top|excellent|chouette|formidable|youpi|hourra|ouf|haha|ha ha|et toc|et paf|tant mieux|trop bien) / (bien fait|prends ça|je t'ai eu|dans dents) [{name}|pour lui|pour toi]
    (quelle chance|c'était juste|j'ai réussi|j'ai gagné|j'ai eu chaud|je suis fort|je suis trop forte|bonne pioche) / (j'adore|j'aime) {rank}
- intent: remark
  details: {mood: upset}
  like: |
    (zut|mince|flûte|merde|aïe|punaise|dommage|pas de chance|pas de bol|quelle poisse|c'est pas juste|c'est pas vrai|oh là là|pas encore|ça fait mal|tant pis) / (quelle main|quel jeu|quelles cartes) (pourrie|pourri|nul|nulles|horrible)
    (je déteste|si seulement j'avais|encore) {rank} / je (suis fichu|suis fichue|vais perdre|suis nul|suis nulle|suis bête|me suis fait avoir)
- intent: remark
  details: {mood: thinking}
  like: |
    (laisse-moi|laissez-moi) (réfléchir|voir) / je réfléchis / réfléchir / (voyons|voyons voir|j'hésite|pas facile|c'est dur de choisir) / me presse pas
- intent: remark
  details: {mood: sorry}
  like: |
    (désolé|désolée|je suis désolé|c'est faute|au temps pour moi|toutes excuses) / (désolé|pardon) (pour attente|je suis lent|de redemander)
- intent: remark
  details: {mood: praise}
  like: |
    (c'est|ce jeu est) (amusant|rigolo|marrant|prenant|très bien) / (j'aime bien|j'adore) ce jeu / (je m'amuse bien|belle partie|ça me plaît) / tu (explique bien|es patient|es génial)
- intent: remark
  details: {mood: complaint}
  like: |
    (c'est|ce jeu est) (nul|idiot|ennuyeux|pénible|débile|agaçant) / tu (es nul|sers à rien|m'énerves|m'aides pas) / (ça m'énerve|j'aime pas ce jeu|n'importe quoi)
- intent: remark
  details: {mood: suspicious}
  like: |
    ({name}|il|elle|tu|robots) (triche|triches|trichent|a triché) / (c'est|jeu est) truqué / (tricheur|tricheuse|c'est de triche) / ({name}|il|robots) (voit|voient|peut voir|connaît) cartes
- intent: remark
  details: {mood: about_a_bot}
  like: |
    ({name}|il) (a de chance|a du bol|est malin|est rusé|est méchant|m'en veut|m'a eu|m'a eue) / (bien joué|joli coup|sacré|coquin de|tu vas me payer|je t'aurai) {name} / quel (veinard|filou|coquin)
- intent: remark
  details: {mood: too_hard}
  like: |
    ({name}|il|robots) (est|sont) trop (fort|forts|bon|dur) [pour moi] / c'est trop (dur|difficile) / ({name}|il) gagne (toujours|tout temps) / j'arrive pas à battre [{name}]
- intent: remark
  details: {mood: too_easy}
  like: |
    ({name}|il|robots) (est|sont) (nul|nuls|trop faible|trop facile|mauvais) / [c'est] trop facile / (il me faut|je veux) plus de défi
- intent: cannot
  like: |
    quelle heure (est-il|il est) / quel temps (fait-il|il fait) [demain] / (joue|on joue|mets) (musique|chanson|poker|belote|tarot|échecs|rami|scrabble|autre chose|aux dames) / mets (réveil|alarme) [à {number} heures]
    mets minuteur (de {number} minutes|pour pâtes) / (appelle|téléphone à) (maman|fille|médecin|fils) / lis (mails|livre|journal|courrier|sms) / [raconte] blague / chante [chanson]
- intent: cannot
  details: {to: peek}
  like: |
    (voir|regarde|quoi|lis) (cartes|main|jeu) de ({name}|robots|autres) / quelles cartes a ({name}|il|robots) / ({name}|il) a quoi (en main|comme cartes) / quoi ({name}|il) a en main / ({name}|il) a {rank} / quoi prochaine carte [de pioche] / ({name}|il) va joue quoi
- intent: cannot
  details: {to: swap}
  like: |
    (échange|échanger|change|mélange) [toutes|de] (cartes|carte|main) / (pioche|piocher) (autre carte|carte de plus) / (d'autres|de meilleures) cartes
- intent: cannot
  details: {to: play_several}
  like: |
    (joue|pose) (2 cartes|toutes cartes) [en même temps|d'un coup|à fois]
- intent: cannot
  details: {to: get_tokens}
  like: |
    (plus de|rajoute moi|achète|acheter|prête moi|vole|rends-moi) jetons / donne jetons à {name}
- intent: cannot
  details: {to: rename}
  like: |
    (renomme|renommer) ({name}|robots) / change nom de ({name}|robots) / appeler {name} autrement
