# At an online table.

- intent: code
  example: code
  say: "[le|quel est le] code / code de la table"
  also: (répète|quoi) code [de table]
  like: |
    quel code je (donne|dois donner|envoie) [à amis|à {name}] / (lis|j'ai oublié|redonne moi|c'était quoi) code [de table|de partie|d'invitation]
    code (de partie|d'accès|d'invitation|pour amis) / comment (amis|{name}|autres) (peuvent|font pour) [me|nous] rejoindre / (numéro|mot de passe) de table
- intent: spell_code
  say: épeler le code
  also: épelle [moi] [code|ça]
  like: comment (ça s'écrit|s'écrit code|on écrit code) / code (lettre par lettre|en chiffres|en mots|chiffre par chiffre|lentement) / m'épeler code
- intent: address
  example: adresse
  say: "[l'|quelle est l']adresse"
  like: "[quoi] (adresse de serveur|adresse ip|lien|lien de table|url) / on est sur quel serveur / (partage|partager|envoie) lien"
- intent: who_hosts
  example: qui est l'hôte
  say: qui est l'hôte
  also: qui hôte
  like: qui (héberge|organise|dirige|gère|a créé|commande) [table|partie] / à qui est [cette] table / (je suis|c'est moi|{name} est) hôte / qui est (chef|responsable)
- intent: standings
  example: classement
  say: "[le] classement"
  like: |
    qui a gagné plus de parties [ce soir] / (quoi|lis) classement [général] / (score|classement) (général|de soirée|de parties) / tableau de (scores|victoires)
    combien de parties (chacun|{name}) a gagné / qui (mène|gagne) au général / qui a plus de victoires
- intent: more_time
  example: plus de temps
  say: "[il me faut] plus de temps"
  like: |
    (j'ai besoin de|laisse moi|accorde moi|je peux avoir|encore|ajoute) [plus] de temps / (prolonge|prolonger|rallonge) (temps|tour|minuteur) / temps (supplémentaire|en plus)
    je réfléchis [encore] / laisse moi (réfléchir|temps de réfléchir) / me presse pas / (encore|ajoute) (quelques|{number}) secondes

- intent: chat
  also: dis / dire / tchat / envoie message / (écris|écrire) message / (dis|dire|écris|écrire|envoie) quelque chose / message
- intent: chat
  say: dis {phrase}
  also: |
    (dis|dites|dis que|dites que|tchat|chat|envoie le message|envoyer le message) {text} / (dis-leur|dites-leur) que {text}
    (dis|dites|écris|écrivez) (à tout le monde|à tous|aux autres|à la table|leur|dans le chat|dans le tchat) {text} / (dis-leur|dites-leur) {text}
# "Dire que..." opens a remark, so it is asked about.
- intent: chat
  unsure: true
  also: dire {text}
- intent: chat
  details: {set_phrase: good_game}
  example: envoyer belle partie
  say: envoyer belle partie
  also: belle partie [à tous|tous] / gg
- intent: chat
  details: {set_phrase: good_luck}
  say: envoyer bonne chance
  also: "[souhaite|souhaite-leur] bonne (chance|partie) [à tous|tous]"
- intent: chat
  details: {set_phrase: well_played}
  say: envoyer bien joué
  also: bien joué [à tous|tous]
- intent: chat
  details: {set_phrase: hello}
  say: envoyer bonjour
  also: (bonjour|salut|bonsoir) (à tous|tout le monde)
- intent: dictate
  example: dicter un message
  say: dicter [un message]
  also: (dicter|dicte|dictée) [message]
  like: (enregistre|dicte) message [vocal|pour table] / message vocal / (parle|envoie message|écrire) (à tous|aux autres|à table|aux joueurs)
- intent: chat_history
  example: lire le tchat
  say: lire le tchat / historique du tchat
  also: (qu'a|qu'est-ce qu'a) (dit|écrit) {name} / qu'est-ce que {name} a (dit|écrit) / {name} a (dit|écrit) quoi / qu'est-ce qu'{name} a (dit|écrit) / messages
  like: |
    (lis|répète|quoi|quoi ya dans) [derniers] (tchat|messages|messages de tchat|discussion) / (ya|j'ai|j'ai reçu|j'ai raté) [nouveaux] messages
    quoi ({name}|il|autres|gens) (a|ont) (dit|écrit) [dans tchat] / (répète|lis|quoi) [dernier] message de {name} / quelqu'un a (écrit|dit quelque chose)
- intent: mute
  details: {on: true}
  example: masquer un joueur
  say: masquer un joueur
  also: masquer 1 joueur / (masque|masquer|masquez|fais taire|faire taire|mute) {name} / (mets|mettre|mettez) {name} en sourdine
  like: (pas entendre|ignore|ignorer|bloque|bloquer) {name} / (coupe|masque|bloque|arrête de lire|pas entendre) (messages|tchat|son|micro) de {name} / rends {name} muet
- intent: mute
  details: {on: false}
  say: rétablir un joueur
  also: rétablir / (rétablis|rétablir|rétablissez|démasque|démasquer|débloque|débloquer) {name}
  like: (remets|active|rétablis) (messages|tchat|son) de {name} / (réentendre|entendre de nouveau|enlève sourdine de|rends parole à|active) {name}
- intent: watch
  example: regarder
  say: regarder / je regarde
  also: "[mode] spectateur"
  like: |
    [je] regarde (seulement|partie|cette partie|sans jouer|cette fois) / (être|je suis|mets moi|passe en|je reste) spectateur / je peux regarder
    je (joue pas|participe pas à) (cette partie|cette fois|prochaine) / [je] écoute (partie|sans jouer|seulement) / (jouez|ce sera) sans moi / je passe cette partie
- intent: deal_in
  say: je participe
  like: |
    (compte|comptez|inscris|remets) moi [dans partie|dans jeu|pour prochaine] / je (joue|participe à|suis de) prochaine [partie] / j'en suis
    arrête de regarder / [je] (reprends|prends) place / (participer|entrer dans partie|revenir dans jeu) / distribue moi cartes
- intent: leave
  example: quitter la table
  say: quitter la table
  also: quitte cette table / je quitte table
- intent: leave
  unsure: true
  also: partir / je pars / [je] quitte partie
  like: (sors|sortir|sors moi|partir|je pars|me retire) de [cette] table / quitte (salon|partie en ligne|cette partie) / (déconnecte moi|me déconnecter|déconnexion) / je (libère|laisse) place
- intent: remove
  example: exclure un joueur
  say: exclure un joueur / retirer un robot
  also: (exclus|exclure|excluez|expulse|expulser|expulsez) {name} [de la table|de la partie] / exclure / enlève 1 robot
- intent: remove
  unsure: true
  also: (vire|virer|virez|éjecte) {name} [de la table|de la partie]
  like: |
    (vire|retire|sors|fais sortir) {name} de (table|partie) / mets {name} dehors / (vire|retire) {name} / vire (quelqu'un|ce joueur|1 joueur)
    (vire|retire|supprime) [1|ce] robots
- intent: replace
  example: remplacer un joueur
  say: remplacer un joueur
  also: remplace [1 joueur par 1 robot] / (remplace|remplacer|remplacez) {name} (par un robot|par un bot) / (mets|mettre|mettez) un (robot|bot) à la place de {name}
- intent: replace
  unsure: true
  also: (remplace|remplacer|remplacez) {name}
  like: |
    (mets|fais jouer) [1] robots à place de {name} / donne (place de {name}|sa place|place) à [1] robots / remplace [{name}] par [1] robots
    [1] robots (joue pour|prend place de|remplace) {name}
- intent: hand_over
  example: changer d'hôte
  say: changer d'hôte
  also: (nomme|nommer|nommez) {name} hôte / (fais|faire|faites) de {name} l'hôte / (donne|passe|donner|passer) la (main|table) à {name}
  like: |
    (donne|passe|cède|céder|confie|transfère|transférer|laisse) (table|rôle d'hôte|main|contrôle|hôte) à {name} / {name} (devient|sera|doit être) hôte
    (mets|rends|passe|désigne) {name} [comme] hôte / nouvel hôte
- intent: lock
  details: {on: true}
  example: verrouiller la table
  say: verrouiller la table
  like: |
    verrouille [partie|cette table] / (ferme|bloque) (table|accès|entrées) [aux nouveaux] / laisse [plus|pas] personne [d'autre] (entrer|rejoindre)
    (plus personne|personne d'autre) (entre|peut rejoindre) / (pas|plus) de nouveaux joueurs / empêche (gens|autres) de (rejoindre|entrer)
- intent: lock
  details: {on: false}
  say: déverrouiller la table
  like: déverrouille [partie] / (rouvre|rouvrir|débloque) table / laisse (gens|autres) (entrer|rejoindre)
- intent: open_to_all
  details: {on: true}
  example: ouvrir la table
  say: ouvrir la table [à tous]
  like: ouvre [cette] (table|partie) (à tous|au public|aux inconnus) / (rends|mets|passe) (table|partie) publique / (n'importe qui|tous) peut (rejoindre|venir) / table publique
- intent: open_to_all
  details: {on: false}
  say: rendre la table privée
  like: (rends|mets|passe|remets) (table|partie) privée / table privée / (seulement|uniquement) (amis|sur invitation) / pas d'inconnus
- intent: end_game
  say: arrêter la partie pour tous
  like: (arrête|termine|terminer|annule|mets fin à) [cette] partie pour (tous|toute table) / (dissous|dissoudre|supprime) table
- intent: dictate
  like: |
    (dis|dites|dire) à {name} que (je reviens|je dois partir|je lui souhaite bonne chance|je suis désolé)
    [je peux] (parler|écrire) à {name} / discuter avec {name}
- intent: play_online
  like: |
    (ma femme|mon mari|ma fille|mon fils|mon petit-fils|un ami) (peut|veut) (jouer|nous rejoindre) [aussi|avec moi]
    comment (jouer avec|inviter) (un ami|quelqu'un|ma famille) / on peut jouer à deux personnes
- intent: ask_for
  details: {setting: tokens}
  also: changer les jetons
  like: (change|choisis) [le] nombre de jetons / change les jetons
- intent: dictate
  like: dis-lui que (je reviens|je suis là|je dois partir) / remercie {name} / envoyer un message à {name}
