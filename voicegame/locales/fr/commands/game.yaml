# The commands of a game. ../../en/commands/game.yaml explains the fields.
#
# `synonyms` makes one word of "joue", "jouez" and "jouer", and of "tu" and "vous". Outside `say`,
# the articles are left out, "un" and "une" too.

- intent: move
  example: joue le cinq de cœur
  say: |
    [joue] {rank} [de {suit}] / [joue|je joue|jouer] {the_rank} [de {suit}] / de {suit}
    je (pose|mets) {the_rank}
  like: |
    (je dois|il faut|il faut que je|autant|je préfère|je ferais mieux de|je choisis de|je décide de|je suis obligé de) joue {rank}
    (va pour|voici|prends|envoie|on y va avec|ce sera|ça sera|c'est parti|en avant|tant pis|disons|on tente) {rank}
    {rank} (fera affaire|ça ira|et voilà|pour ce tour|cette fois|évidemment|bien sûr|tant pis)
    joue {rank} (sur tas|dessus|ce tour|cette fois|d'abord|tout de suite) / joue (ce|cette|autre) {rank}
    (saute {name}|saute tour|je passe|je inverse sens|change de sens|je reste) avec {rank}
    [joue] {rank} pour (sauter|inverser|passer|changer de sens|faire sauter) [tour|{name}|sens]
    (choix|carte|coup) (est|c'est) {rank} / je (choisis|prends|opte pour|sacrifie|risque|commence par|termine par) {rank}
    joue {rank} et (divise|double|enlève|ajoute) [total] / joue {rank} pour (faire|arriver à|atteindre) 99
    (divise|double) [total] avec {rank} / (compte|fais compter) {rank} [pour|comme] (1|{number})
    (descends|monte|baisse) [total] (de|avec) {rank} / je joue sécurité avec {rank} / (oui|bien|très bien) {rank}
    débarrasse moi de {rank} / on (divise|double) / (divise|double) moi ça
- intent: move
  example: as à onze
  say: |
    (as|l'as|joue l'as|je joue l'as) [de {suit}] [à|pour] (un|onze) / as plus (un|onze)
    (dix|le dix|joue le dix|je joue le dix) [de {suit}] ({ten_way}|{ten_way} dix|en {ten_way}) / dix à {ten_way} dix
    (deux|le deux|joue le deux|je joue le deux) [de {suit}] ({two_way}|en doublant|en divisant)
    [à|plus] (un|onze) / {ten_way} [dix] / {two_way} [le total] / je (double|divise) / (divise|diviser) par deux / fois deux
- intent: move
  example: première carte
  say: "[la|joue la] (première|deuxième|troisième|quatrième|cinquième) carte / joue la dernière carte"
- intent: move
  example: faire trente-trois
  say: faire {0..99} / fais (trente trois|soixante six|quatre vingt dix neuf)
- intent: move
  # Totals said aloud. Without these, "quatre-vingt-dix-neuf" would be heard as a four, a ten or a nine.
  say: |
    {20..90,10} / {17..19} / trente trois / soixante six / quatre vingt dix neuf
    septante / nonante [neuf]
- intent: what_if
  example: et si je joue le roi
  say: (et si je joue|si je joue|je peux jouer) {the_rank}
  like: |
    (si|imagine que|supposons que|admettons que) je joue {rank} [ça fait combien|ça donne quoi|il se passe quoi|on est à combien|on arrive où|je dépasse]
    (quoi|combien) (ferait|donne) {rank} [ici|comme total] / {rank} ça (ferait|donne) (quoi|combien) / {rank} ça (fait combien|nous amène où|mène à combien)
    (quoi se passe|que se passe-t-il|que se passerait-il|ça fait combien|ça ferait combien|ça donne quoi|total serait de combien|on serait à combien|je obtiens quoi) (si je joue|avec|en jouant) {rank}
    {rank} (est|c'est|serait) (sans risque|risqué|sûr|bonne idée|mauvaise idée|jouable|trop) / c'est (risqué|sans risque|prudent|bonne idée) de jouer {rank}
    {rank} (me fait dépasser|me ferait dépasser|ça dépasse|ça passe|me ferait perdre jetons|fait 99)
    je (dépasse|perds jetons|risque quoi|risque quelque chose) (avec|si je joue) {rank}
    je (hésite à|me demande si je|pense à|songe à) joue {rank} / (simule|simuler) {rank}
    si je (divise|double|enlève|ajoute) [total|{number}] [ça fait combien|ça donne quoi|ça ferait quoi] / (ça ferait combien|ça donne quoi) (en divisant|en doublant|moins {number})
    si je joue (première|deuxième|troisième) carte [ça fait combien] / je (peux|dois) (jouer|tenter|risquer) {rank} [sans risque|sans dépasser]
    (tu penses quoi de|que penses-tu de|ça vaut coup de jouer|il vaut mieux jouer|tu crois que je dois jouer) {rank}
    qui (est|sera|serait) sauté (si je joue|avec) {rank} / {rank} (saute|fait sauter) qui
- intent: negated
  say: (ne joue pas|pas) {the_rank}
  like: |
    [surtout] pas [joue] {rank} [tout de suite|encore] / je (garde|réserve) {rank} [pour plus tard|pour après|de côté|pour fin]
    garde {rank} [pour plus tard|en réserve] / (tout|n'importe quoi) sauf {rank} / je préfère (pas jouer|garder) {rank} / je joue pas {rank}
    pas question de jouer {rank}
- intent: correct
  example: erreur
  say: erreur / mauvaise carte / c'est pas ça / non attends / (j'ai dit|non) {the_rank} / (j'ai dit|non) {rank} / non (un|onze)
  also: oups / faux / c'est faux / [non] pas (ça|celle-là|cette carte) / je n'ai pas dit ça / non c'est pas ça
  like: |
    [non] c'est pas (ce que j'ai dit|ce que je voulais|bonne carte|carte que je voulais|celle-là|ce que j'ai demandé)
    tu (as|m'as) mal (compris|entendu) / tu t'es trompé [de carte] / vous vous êtes trompé [de carte] / tu te trompes
    tu as joué mauvaise carte / c'est mauvaise carte / erreur de carte / ya erreur
    je voulais pas [jouer] (ça|cette carte|celle-là|{rank})
    [non|mauvaise carte] (j'ai dit|je voulais|j'ai demandé|je voulais jouer|je voulais dire|je t'ai dit) {rank} [pas {rank}]
    j'ai pas (dit|demandé|choisi) {rank} / non c'était {rank}
- intent: last_card
  say: "[la] dernière carte"
  also: dernière
- intent: unfinished
  details: {only_the_verb: true}
  say: joue [le|la] / je joue
- intent: unfinished
  say: ne joue pas / et si [je joue] / faire
  also: si [je [joue]] / pas / je peux [jouer] / j'ai dit
- intent: pass
  example: je passe
  say: je passe [mon tour]
  also: passe / (passe|passer) tour
  like: |
    je passe (cette fois|ce tour|ce coup|pour ce tour) / je peux passer [tour] / je saute tour / je joue rien / pas joue de carte
    je laisse passer tour
- intent: undo
  example: annuler mon coup
  say: (annule|annuler) (mon|le dernier) coup / je reprends ma carte
  also: |
    annule (coup|ce coup|dernier coup|dernière carte|carte|dernière action) / reprends (coup|carte|dernier coup|dernière carte)
    défaire / undo
  like: |
    je peux (annuler|reprendre|refaire|rejouer|changer) [dernier] (coup|carte) / (reviens|recule) [en arrière] (de|sur) [dernier] (coup|tour)
    (rends|redonne) moi (carte|{rank}) / je (récupère|retire|reprends) [dernier] (carte|coup|{rank}) / j'ai changé d'avis
    je me suis trompé [de carte] / j'ai fait erreur / j'ai pas fait exprès / (refais|rejoue|rejouer) [dernier|ce] (coup|tour) / annule (ce que je viens de jouer|ce que j'ai joué|{rank})
    j'aurais pas dû jouer (ça|{rank}) / (efface|oublie|on annule) (dernier|ce) coup
- intent: total
  example: total
  say: "[le|quel est le|c'est quoi le] total / on est à combien"
  also: t / total {number} / on en est à combien / ça fait combien / combien
  like: |
    (quoi|combien fait|à combien est|où en est|de combien est) (total|compte|tas|pile) / (total|compte|tas|pile) (est à combien|c'est combien|c'est quoi|en est où|fait combien)
    (à combien|à quel nombre|à quel chiffre|à quel total) (on est|en est-on|sommes-nous|on en est|on est rendu) / on est (rendu|arrivé|monté) à combien
    (lis|répète|j'ai oublié|j'ai pas entendu|je sais pas|annonce) total / total (de table|en cours|encore)
    ya combien (sur table|au total|sur tas) / combien (ça fait|au total|en tout|de points sur table) / ça (monte|nous fait|fait) [à] combien [en tout]
    j'ai perdu compte / compte / c'est à combien / quoi (nombre|chiffre)
- intent: hand
  example: ma main
  say: "[ma] main / [mes|lis mes|quelles sont mes] cartes / qu'est-ce que j'ai [en main]"
  also: j'ai quoi [en main|comme cartes] / quoi je peux jouer
  like: |
    quelles cartes (j'ai|je tiens|il me reste|me restent|je peux jouer|sont dans main) [en main] / quoi j'ai (comme cartes|dans main|comme jeu|dans jeu)
    (lis|répète|j'ai oublié|je sais pas|annonce|décris|voir|écoute|entendre|c'est quoi|rappeler) (cartes|main) / (cartes|main) encore [fois]
    (lis|répète|annonce|j'ai quoi comme|j'ai quoi dans) jeu / quoi ya dans main / (il me reste quoi|quoi il me reste) [en main|comme cartes]
    j'ai [encore|toujours] {rank} [en main|dans jeu] / il me reste {rank} / combien j'ai de {rank} / ya {rank} dans main
    quoi (première|deuxième|troisième|plus forte|plus petite) carte / quoi carte (du milieu|de gauche|de droite)
    de quelle couleur est {rank} / j'ai de (cœur|pique|trèfle|carreau|figures) / avec quoi je joue / quoi tu m'as (donné|distribué)
- intent: tokens
  example: jetons
  say: "[mes|les|combien de] jetons / j'ai combien de jetons / [le] score"
  also: quoi score
  like: |
    combien de jetons (j'ai|il me reste|me reste-t-il|on a|a chacun|ont robots|ont autres|il reste|il reste à chacun|il lui reste)
    (il me reste|j'ai encore|ils ont|on a|chacun a) combien de jetons / combien de jetons (a|il reste à|pour) {name}
    {name} [il] (a|en a|a encore) combien [de jetons] / jetons de {name} / il reste combien de jetons à {name}
    (nombre|compte|état|point|décompte|total) de jetons / jetons (restants|de tous|des autres) / (lis|quoi|annonce|répète) (jetons|scores|score) / scores
    (où on en est|on en est où|où j'en suis|ça donne quoi) [côté|niveau|pour|avec|question] jetons / il m'en reste combien / combien il m'en reste
    c'est dernier jeton / qui a combien de jetons / j'ai combien de points / j'ai perdu combien de jetons / il me reste (des|assez de|beaucoup de) jetons
    fais point sur jetons
- intent: leader
  example: qui gagne
  say: qui (gagne|mène) / qui est en tête
  like: |
    qui (est devant|est derrière|est premier|est dernier|perd|a avantage|domine|mène partie|est en train de gagner|va gagner|s'en sort mieux) [pour instant]
    je (gagne|perds|mène|suis en tête|suis devant|suis derrière|suis premier|suis dernier|suis en train de gagner|suis en train de perdre)
    qui a (plus|moins) de jetons / {name} (gagne|mène|est devant|est en tête|me bat) / je m'en sors comment / c'est moi qui (gagne|mène)
    qui (est presque|va être) éliminé / on est à égalité / je suis devant {name}
- intent: turn
  example: à qui le tour
  say: à qui le tour / c'est à qui [de jouer] / c'est (à moi|mon tour)
  also: qui joue / à moi / tour / c'est (à moi|tour) ou (pas|quoi)
  like: |
    qui (doit jouer|commence|a main|on attend|est en train de jouer) / on attend (qui|quoi) / c'est tour (de|à) (qui|{name}) / à qui (de jouer|tour de jouer)
    c'est (à moi|à {name}|à toi) de jouer / (est-ce que c'est|est-ce|c'est bien|c'est encore|c'est toujours) (à moi|tour) / je (dois|peux) jouer tout de suite
    tu m'attends / c'est moi qui (joue|commence) / à moi de jouer
- intent: next_player
  example: qui joue après
  say: qui joue (après|ensuite) / qui est le suivant
  like: |
    qui (joue|vient|est|passe) (après moi|après {name}|ensuite|après|prochain) / [qui est] (prochain joueur|prochain à jouer)
    (à qui|à qui tour|ce sera à qui) (après|ensuite|après moi) / qui me suit / je suis prochain / qui (sera|serait) sauté / qui est à (gauche|droite)
    après moi c'est qui / c'est {name} après moi
- intent: direction
  example: sens du jeu
  say: sens du jeu / dans quel sens
  also: sens / direction
  like: |
    (dans quel sens|quel sens|dans quel ordre) (on joue|on tourne|ça tourne|va jeu|tourne jeu|on va) / on (joue|tourne) dans quel (sens|ordre)
    quoi (sens|ordre|direction) [de jeu|de joueurs|de passage|de rotation] / (sens|ordre) [de jeu] (a changé|est inversé|a été inversé)
    on (tourne|joue|va) (dans sens des aiguilles de montre|à envers|dans autre sens|vers gauche|vers droite) / sens horaire / on a changé de sens
- intent: last_plays
  example: derniers coups
  say: "[les] derniers coups / qu'est-ce qui s'est passé"
  also: |
    [quoi] dernier coup [joué] / [quoi] dernière carte (jouée|posée) / quoi dernière carte
    (qu'a|qu'est-ce qu'a) (joué|posé|fait|mis) {name} / qu'est-ce que {name} a (joué|posé|fait|mis)
    {name} a (joué|posé|fait|mis) quoi / qu'est-ce qu'{name} a (joué|posé|fait|mis)
  like: |
    (quoi|quelle carte) (il|je|tu|robots|{name}|autres|joueur précédent) ajoué [en dernier|avant|au dernier tour|tout à heure]
    (il|je|tu|{name}|robots) ajoué (quoi|quelle carte) / quoi ajoué {name} / quoi (coup|carte|dernier coup|dernière carte) de {name}
    qui ajoué (ça|en dernier|{rank}|quoi|cette carte) / (il|{name}|quelqu'un) ajoué {rank} / quoi (vient d'être joué|a été joué en dernier|vient de se passer)
    (quoi|répète|lis|récapitule|résume) [{number}] derniers (coups|cartes jouées|tours) / (coup|carte) (précédent|d'avant) / quoi carte (du dessus|sur tas|sur table)
    j'ai (raté|loupé|manqué|pas entendu) (coup|carte|tour|dernier coup) [de {name}] / quoi j'ai (raté|loupé|manqué) / il s'est passé quoi
    qui a (perdu jetons|dépassé|fait 99)
- intent: discards
  example: cartes jouées
  say: "[les] cartes jouées / la défausse"
  also: combien de {rank} (sont sortis|ont été joués) / quelles cartes sont sorties
  like: |
    (quoi|quelles cartes) (sont|ont|est|a) [déjà] (sorties|passées|été jouées) [dans cette manche|jusqu'ici] / cartes [déjà] (sorties|passées)
    (lis|quoi ya dans|ya quoi dans) (défausse|pile de défausse|cartes jouées) / combien de {rank} (sont passés|déjà sortis|il reste|restent dans pioche|on a vu|on a joué)
    (ya|ya eu) [déjà] {rank} (sortis|joués|de sortis) / [tous] {rank} (sont|est|ont|a) [déjà] (sortis|passés|été joués) / il reste de {rank} [dans pioche|à sortir]
    combien de cartes ont été jouées / quelles cartes on (ajoué|a vues) / ya combien de {rank} dans défausse
- intent: deck
  example: la pioche
  say: "[la] pioche / il reste combien de cartes"
  like: |
    combien [il reste|reste-t-il|ya] de cartes [dans pioche|à piocher] / cartes restantes / (taille|état) de pioche
    pioche (est vide|est épuisée|est presque finie|en est où|est grosse) / il reste (quoi|combien|des cartes|beaucoup de cartes) dans pioche / quand on (remélange|rebat cartes)
- intent: milestone
  example: prochain palier
  say: "[le|quel est le] prochain palier"
  also: combien (pour|jusqu'à|avant) {number} / palier
  like: |
    (on est|je suis) (à combien|loin|près|proche) de (99|palier|prochain palier|limite) / (distance|écart) (de|jusqu'à|avec|avant) (99|palier)
    combien [de points] [il manque|il me manque|il faut|il me faut|il reste|encore] (pour|avant|jusqu'à|pour faire|pour atteindre) (99|palier|prochain palier)
    (j'ai|ya|il me reste) (combien de|quelle|de) marge / combien (avant de dépasser|je peux ajouter) / il (manque|me manque) combien
    (quoi|où est|c'est combien) prochain (palier|objectif|cible) / on (a dépassé|a passé|approche de) (99|palier) / quoi il me faut pour [faire|atteindre] 99
    je peux (tomber pile sur|faire|atteindre) (99|palier) / on vise (quoi|combien|quel nombre) / (99|palier) c'est (loin|dans combien)
- intent: round
  example: quelle manche
  say: quelle manche
  like: |
    (on est à|on en est à|c'est|on joue) quelle manche / [numéro de] manche [en cours] / quoi numéro de manche
    combien de manches (on ajoué|on a fait|déjà|ont été jouées) / c'est (première|deuxième|nouvelle|combientième) manche
- intent: status
  example: situation
  say: "[la] situation / fais le point"
  also: braille / statut / état / où on en est / on en est où / où en est-on / où en sommes-nous
  like: |
    quoi (situation|état de partie|état de jeu) / où en est (partie|jeu) / (résumé|récap|récapitulatif|topo|point|bilan) (de partie|de situation|sur partie)
    [fais|fais moi] (résumé|récap|récapitulatif|topo|point) / (résume|résumez|récapitule|récapitulez) [moi] [partie|situation|tout]
    où (on en était|j'en suis|j'en étais|en étions-nous) / j'ai perdu fil / quoi se passe / ça en est où / comment (se présente|se passe|va) partie / ligne d'état
- intent: hint
  example: conseil
  say: "[un|donne-moi un] conseil / [un] indice / qu'est-ce que je joue / je joue quoi"
  also: meilleur coup / que (jouer|faire) / tu ferais quoi
  like: |
    (j'ai besoin de|tu as|je peux avoir|il me faut|tu aurais) (conseil|idée|tuyau|coup de pouce) / conseille moi [carte|coup|quelque chose]
    quoi tu [me] (conseilles|en penses|en dis) [de jouer] / tu [me] conseilles (quoi|quelle carte) / aide moi à (choisir|jouer) [carte]
    (quoi|quelle carte) [je dois|il faut|je] (jouer|choisir) / (quoi|quelle carte est) meilleur [coup|carte|choix|option|à jouer]
    quoi tu (ferais|jouerais) [à place] / tu jouerais quoi [à place] / à place tu ferais quoi / (choisis|choisis carte|choisis à place|joue à place)
    je sais pas (quoi|quelle carte) (jouer|choisir) / coup de (pouce|main) / quoi il vaut mieux jouer / definis coup
    je suis (bloqué|coincé) conseil / conseil pour ce (coup|tour)
- intent: hint
  details: {offer_the_move: true}
  also: joue (meilleur coup|meilleure carte) / joue ce que tu (veux|conseilles|penses être le mieux)
- intent: why
  example: pourquoi
  say: pourquoi
  also: pourquoi ça / explique [moi]
  like: |
    pourquoi (cette carte|ce coup|celle-là|ce choix|ce conseil) / pourquoi tu [me] (conseilles|dis|choisis) (ça|{rank}|cette carte)
    pourquoi c'est meilleur [coup] / explique [moi] (pourquoi|conseil|ton choix|ce coup|ton raisonnement) / pour quelle raison / comment ça se fait
    quoi (raison|logique|chances|probabilités|intérêt) / pourquoi [pas|jouer|je dois jouer] {rank} / justifie [ton choix] / en quoi c'est mieux
- intent: safe_cards
  example: cartes sans risque
  say: (cartes|coups) sans risque
  also: "[quelles] cartes [sont] sûres"
  like: |
    (j'ai|ya|il me reste) (carte|coup|quelque chose de) (sûr|sans risque) / (quoi|quelle carte) (est|sont) (sans risque|plus sûre|moins risquée|sûr)
    (quoi|quelles cartes) je peux jouer (sans risque|sans dépasser|sans perdre|sans perdre de jetons|en sécurité)
    (quoi|quelles cartes) [me] (font|fait|feraient|font pas) (dépasser|perdre jetons) / quelles cartes (sont risquées|je dois éviter|passent|dépassent pas)
    je (peux éviter de|suis obligé de|risque de) (dépasser|perdre jetons) / je suis en (danger|sécurité) / je risque (quoi|quelque chose) / comment (éviter de|pas) dépasser
    quoi me laisse sous 99 / coups sûrs
- intent: save
  example: sauvegarder
  say: sauvegarder [la partie]
  like: |
    (sauvegarde|sauve|sauver) (ça|partie|progression|jeu|où j'en suis) [pour plus tard] / sauvegarde pour (demain|plus tard|ce soir|prochaine fois) / (partie est|c'est) [bien] sauvegardé
    garde [cette] partie (pour plus tard|en mémoire|de côté) / fais sauvegarde
- intent: resign
  example: j'abandonne
  say: j'abandonne / abandonner
  like: |
    je (déclare forfait|capitule|me rends|jette éponge|renonce|me couche|concède|m'avoue vaincu|laisse tomber partie)
    (abandonner|j'abandonne|abandonne|abandon de) [cette] partie / abandon / forfait / tu as gagné / je peux pas gagner
