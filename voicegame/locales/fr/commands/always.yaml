# Commands for any time.

- intent: "yes"
  say: oui / ouais / d'accord / oui merci
  also: |
    o / ok / okay / d'acc / dac / entendu / voilà / exact / exactement / correct / confirme / je confirme / valide / je valide / valider
    [oui] (bien sûr|tout à fait|absolument|certainement|volontiers|avec plaisir|évidemment|carrément|affirmatif|pourquoi pas|bien entendu)
    [oui] (vas-y|allez-y|c'est ça|c'est bien ça|c'est bon|c'est exact|c'est correct|ça marche|ça me va|ça ira|ça roule|très bien)
    [oui] (je veux bien|je suis sûr|je suis sûre|j'en suis sûr|j'en suis sûre|sûr|celle-là|c'est celle-là|c'est ce que j'ai dit|joue quand même)
    oui (fais-le|ça va|oui|oui oui|exactement|je confirme|joue-la|parfait|je sais|c'est parfait|continue) / mais oui / ok d'accord / ok merci / bon d'accord / ah d'accord
- intent: "no"
  say: non / non merci
  also: n / non non [non] / pas du tout / pas encore / pas vraiment / pas question / surtout pas / non pas maintenant / mais non
  like: |
    non (surtout pas|pas du tout|ça va|ça ira|c'est bon|laisse|pas encore|pas cette fois|pas besoin|fais pas ça|pas tout de suite|pas)
    (certainement|sûrement|je préfère|vaut mieux) pas / bien sûr que non / hors de question / fais pas ça / négatif / jamais de vie
    pas (aujourd'hui|cette fois|pour instant|tout de suite|peine) / autre fois / sans façon / peut-être plus tard
- intent: dont_know
  say: je ne sais pas / aucune idée
  like: |
    je suis pas (sûr|certain|certaine) / j'en sais rien / je sais pas (trop|du tout) / j'ai aucune idée / pas moindre idée / bof
    peu importe / ça m'est égal / comme tu veux / n'importe / je m'en (fiche|fous|moque) / j'arrive pas à me décider / va savoir / peut-être
- intent: cancel
  example: annuler
  say: annuler / annule / laisse tomber
  also: annule ça / (oublie|oubliez) [ça] / laissez tomber / laisse / j'annule / terminé / (quitte|ferme|sors de|sortir de) réglages
  like: |
    (oublie|annule|ignore) (ce que j'ai dit|question|demande|tout) / j'ai rien dit / [non] rien / c'est pas grave / tant pis
    [non] laisse (tomber|béton) / fais comme si j'avais rien dit / annulation
- intent: stop
  example: stop
  say: stop / silence / tais-toi / arrête
  also: chut / taisez-vous / arrête de parler / ça suffit / assez / ta gueule / coupe son
  like: |
    stop (stop|ça suffit|arrête) / arrête (de lire|ça|ton blabla|de causer) / [te|vous] taire / parle pas / boucle-la / plus mot / chut chut
    (c'est bon|ça va) (j'ai compris|tais-toi|arrête|stop) / j'en ai assez entendu / du calme / fais silence / assez parlé
- intent: skip
  say: passer
  also: passez / passons / (saute|sauter|sautez) [ça] / (passe|passer) ça / ignorer
  like: |
    (passe|saute) (cette étape|cette question|intro|ce passage|explication) / (question|étape) suivante / on passe / suite / abrège ça
- intent: repeat
  example: répéter
  say: répète / répéter / tu peux répéter / pardon / qu'est-ce que tu as dit / je n'ai pas entendu
  also: encore / hein / quoi / comment / répète (ça|moi ça|encore) / encore fois / tu as dit quoi / plaît-il / tu dis / tu disais / (refais|répète|recommence) leçon
  like: |
    j'ai (pas|mal|pas bien|rien) entendu [ce que tu as dit|fin|phrase] / j'ai (raté|loupé|pas saisi) (ce que tu as dit|fin|début)
    répète (question|phrase|dernière phrase|ce que tu as dit|ce que tu viens de dire|dernier message|annonce|encore fois|pour voir)
    quoi tu (viens de dire|disais|as demandé|m'as demandé) / c'était quoi question / (excuse|excusez) moi / je (te|vous) demande pardon
    j'écoutais pas / réécouter / (dis|lis) ça encore [fois] / pardon (tu disais|répète|j'ai pas compris)
- intent: earlier
  example: message précédent
  say: message précédent / avant ça
  also: avant / historique / plus tôt / (ligne|annonce|phrase) (précédente|d'avant) / message d'avant
  like: quoi tu as dit (avant|avant ça|plus tôt) / et avant ça / (remonte|recule) de message / encore avant
- intent: later
  say: message suivant / plus tard
  also: après [ça] / (ligne|annonce|phrase) (suivante|d'après) / message d'après
  like: quoi tu as dit (après|ensuite) / avance de message
- intent: back
  example: retour
  say: retour / reviens en arrière
  also: reviens / précédent / retour (arrière|en arrière) / en arrière / recule
  like: "[reviens|retour] (menu|écran|étape|question|page) (précédent|d'avant) / on revient en arrière"
- intent: hello
  example: où suis-je
  say: bonjour / allô / tu es là / vous êtes là / où suis-je
  also: salut / coucou / bonsoir / hé / hello / tu m'entends / vous m'entendez / je suis où / où je suis / ya quelqu'un / t'es là
  like: |
    tu es (toujours là|encore là|réveillé|planté|bloqué|avec moi) / t'es (toujours|encore) là / tu (m'écoutes|m'entends|me reçois|dors)
    (allô|bonjour|salut|coucou) (allô|toi|jeu|tu es là|ya quelqu'un|ça va|tu m'entends) / quelqu'un m'entend / ça marche ce truc
    (je suis|on est) dans quel (menu|écran) / comment (ça va|vas-tu|allez-vous) / rebonjour / jeu est (planté|bloqué|allumé)
- intent: thanks
  say: merci [beaucoup]
  also: merci (bien|à toi|à vous)
  like: |
    merci (infiniment|mille fois|pour aide|pour conseil|pour tout|c'est gentil) / mille mercis / je (te|vous) remercie
    ça m'aide
    c'est (gentil|sympa) / tu es gentil
- intent: help
  example: aide
  say: aide / à l'aide / aide-moi / qu'est-ce que je peux dire
  also: au secours / help / quoi je (peux faire|fais)
  like: |
    j'ai besoin d'aide / (je peux avoir|il me faut) aide / m'aider / [quoi] (options|choix|possibilités) / quelqu'un peut m'aider
    quoi je (peux|dois|suis censé) (dire|demander|faire) [d'autre] / je (peux|dois) (dire|faire) quoi / je fais quoi / quoi tu (sais|peux) faire
    comment (ça marche|ça s'utilise|marche ce truc|marche appli|on fait|je fais|je commence|je te parle) / je suis (bloqué|coincé|bloquée|coincée) / guide moi
    je sais pas quoi (faire|dire) / quoi tu attends de moi / par où je commence / mode d'emploi
- intent: confused
  say: je ne comprends pas / je suis perdu
  also: je suis perdue / j'ai pas compris
  like: |
    je [y] comprends (rien|pas ça|pas ce qui se passe|rien du tout|pas ce que tu dis|rien à ce jeu) / j'ai rien compris / je suis (paumé|largué|perdu|perdue|paumée|larguée|dépassé)
    c'est (pas clair|trop compliqué|confus|du chinois|incompréhensible|compliqué) / ça (veut rien dire|a pas de sens) / (ça veut dire quoi|quoi tu veux dire|comment ça)
    explique [moi] (autrement|mieux|plus simplement|encore) / réexplique / tu m'as perdu / je te suis pas / c'est-à-dire / de quoi tu parles
- intent: commands
  example: commandes
  say: "[les|toutes les] commandes"
  also: plus d'aide
  like: |
    (liste|lis|quoi) [toutes] commandes [vocales|possibles|disponibles] / quelles commandes (ya|je peux utiliser|tu connais|existent)
    [liste] tout ce que je peux dire / quels (mots|phrases) tu (connais|comprends)
- intent: keys
  example: touches
  say: "[les] touches"
  also: clavier / raccourcis [clavier]
  like: |
    (quoi|liste) touches [de clavier] / (quelle touche|sur quelle touche) (pour|appuyer|je dois appuyer|fait quoi|joue carte|pour main)
    comment (jouer au|on joue avec|utiliser) clavier / commandes de clavier
- intent: key_help
  example: aide clavier
  say: aide clavier
  like: (apprendre|découvrir|explorer|décris) (touches|clavier) / (que fait|à quoi sert) cette touche / aide (de|à) saisie
- intent: rules
  example: règles
  say: "[les|quelles sont les] règles / comment on joue"
  also: |
    instructions / règles du jeu / règle du jeu
    comment (jouer|ça se joue)
  like: |
    (explique|explique moi|lis|répète|j'ai oublié|rappeler|je connais pas|quoi) règles [de jeu] / explique [moi] [ce] jeu
    quoi ce jeu / en quoi consiste jeu
    (que font|à quoi servent|que valent|combien valent|que fait chaque) cartes [spéciales]
    (on joue avec|on utilise) quelles règles
    comment (on joue à ce jeu|on joue au 99|se joue ce jeu|marche ce jeu|on compte points) / (quoi|explique) (valeur des cartes|effets des cartes)
- intent: rules
  say: explique les règles {rule_set}
  also: explique [moi] [règles] {rule_set} / quoi règles {rule_set}
  like: (quoi change|quelle différence) (avec|dans) [règles] {rule_set} / comment on joue [règles] {rule_set}
- intent: explain
  example: que fait le valet
  say: que fait (le|la|un) {rank} / à quoi sert (le|un) {rank}
  also: |
    (que fait|quoi fait|que vaut|combien vaut|à quoi sert|explique|explique moi|quoi|definis|aide) {rank}
    {rank} [ça|il|elle] (fait quoi|vaut combien|sert à quoi|vaut quoi) / (ça|il|elle) (fait quoi|vaut combien|sert à quoi) {rank}
  like: |
    (que font|combien valent|à quoi servent|que veut dire|combien compte) {rank} / (ça fait quoi|il fait quoi|ça vaut combien|ça sert à quoi) {rank}
    [quoi] (valeur|effet|rôle|pouvoir|règle|particularité|intérêt) (de|pour) {rank} / {rank} (vaut|compte|ajoute|rapporte) combien [de points]
    {rank} [ça] (saute|fait sauter|inverse|change|ajoute|peut diviser|fait passer) (tour|joueur|sens|total|quelque chose|nombre impair)
    {rank} (vaut|c'est) (1 ou {number}|plus ou moins|spécial|carte spéciale) / {rank} vaut bien {number} / pourquoi {rank} (ajoute|fait|change) rien
    comment (marche|on utilise|se joue|utiliser) {rank} / (parle moi de|décris|quoi je peux faire avec) {rank} / (j'ai oublié|je sais pas) ce que (fait|vaut) {rank}
    quoi se passe quand on joue {rank} / {rank} a quoi de spécial
- intent: define
  example: c'est quoi un jeton
  say: c'est quoi un {term} / que veut dire {term}
  also: (definis|définir|définition de|explique|explique moi|que signifie|à quoi sert|à quoi servent|ça veut dire quoi) {term}
  like: |
    {term} (ça veut dire quoi|ça sert à quoi|ça signifie quoi) / quoi (veut dire|tu appelles|tu entends par|tu veux dire par|ça veut dire) {term}
    comment marchent {term} / je comprends pas {term} / definis {term}
- intent: define
  details: {term: milestone}
  also: quoi paliers / palier c'est quoi
  like: quoi 99 a de (spécial|particulier) / pourquoi 99 est important
- intent: define
  details: {term: bust}
  also: quoi (dépasser|dépassement)
- intent: tips
  example: astuces
  say: "[des] astuces"
  also: stratégie / conseils
  like: |
    [tu as] (astuces|conseils|stratégie) [pour gagner|pour débutant|pour mieux jouer|pour progresser|de stratégie|généraux]
    quoi (meilleure|bonne) stratégie / comment (mieux jouer|progresser|m'améliorer|gagner plus souvent|battre robots|devenir meilleur|bien jouer) / quoi secret [pour gagner]
- intent: sounds
  example: les sons
  say: les sons
  also: (explique|explique moi|écoute|apprends|joue) (sons|bruitages) / bruitages
  like: |
    (que veulent dire|que signifient|à quoi correspondent|à quoi servent|quoi|quoi veut dire) [ces|tous|différents] sons
    (quoi|que veut dire|que signifie) ce (son|bruit|bip) / (fais moi écouter|fais moi entendre|liste|présente) sons / pourquoi ça (bipe|sonne)
- intent: statistics
  example: statistiques
  say: "[mes] statistiques"
  like: |
    [lis|quoi|voir] (statistiques|bilan|résultats|record) / combien de (parties|fois) j'ai (gagné|perdu|joué) / combien de parties je ajoué
    combien de (victoires|défaites) [j'ai] / quoi (taux de victoire|pourcentage de victoires|meilleure série|série) / je gagne souvent
    victoires et défaites / combien de fois j'ai fait 99 / j'ai déjà (gagné|battu robots) / je progresse / historique de parties
- intent: review
  example: analyse
  say: analyse [de la partie]
  also: analyser [partie]
  like: |
    comment (je ajoué|je m'en suis sorti|je me suis débrouillé) [dans cette partie] / j'ai (bien|mal) joué / j'ai fait des erreurs
    (analyse|revoir|revois|reviens sur|passe en revue|commente|débriefe|évalue) (erreurs|coups|partie|dernière partie|jeu) / quoi [étaient] erreurs
    où (je me suis trompé|j'ai fait erreur) / quoi (j'ai mal fait|j'ai fait de mal|j'aurais pu faire de mieux|j'aurais dû faire) / pourquoi j'ai perdu [partie]
    débrief / débriefing / quoi pire coup
- intent: players
  example: qui est là
  say: qui est là / [les] joueurs
  also: |
    qui / qui est à table
    (qui est|c'est qui) (robin|maya|oscar|felix|judy)
  like: |
    (contre|avec) qui (je|on) joue / qui [d'autre] est (dans partie|à table|autour de table|encore en jeu|encore là|connecté|présent|éliminé|prêt|arrivé|avec moi)
    qui sont (robots|joueurs|autres) / qui (participe|reste en jeu|joue avec moi|joue contre moi|a rejoint) / on est combien [de joueurs|à table|à jouer]
    combien [ya|il reste] de (joueurs|robots) / (liste|noms de|présente) (joueurs|robots) / {name} est (encore là|toujours là|connecté|arrivé|éliminé|en jeu)
    (ya qui|qui ya) (à table|dans partie) / quelqu'un (est arrivé|a rejoint) / comment s'appellent (robots|joueurs) / je suis seul / tous est là
    (qui est|c'est qui) [ce|cette] {name} / {name} c'est (qui|une personne|un robots|quelqu'un de vrai)
- intent: sleep
  example: arrête d'écouter
  say: arrête d'écouter / coupe le micro
  also: n'écoute pas / dors / veille
  turns_off: micro / écoute
  like: |
    (arrête de|cesse de) m'écouter [instant] / m'écoute pas [pendant instant|pour instant] / (mets toi|passe) en veille / va dormir / ferme micro
    (bouche toi|ferme tes) oreilles / micro en (sourdine|pause) / écoute plus
- intent: wake
  say: écoute-moi / active le micro
  also: réveille-toi / réveillez-vous / (reprends|recommence à) écoute / écoute
  turns_on: micro / écoute
  like: "[m'] écoute (de nouveau|à nouveau|encore) / remets toi à écouter / (rouvre|ouvre) micro / sors de veille / debout / recommence à m'écouter"
- intent: pause
  example: pause
  say: pause / attends / un instant
  also: "[attends] (instant|minute) / mets [jeu|partie] en pause / mets pause"
  like: |
    (je fais|on fait|fais|j'ai besoin de|je prends) pause / je reviens [tout de suite|dans instant|dans {number} minutes] / temps mort
    pause (de partie|de jeu|instant|café|pipi) / (suspends|suspendre|interromps|interrompre|fige) (partie|jeu) / (patiente|patientez) [instant]
    attends (moi|je réfléchis|on sonne|téléphone sonne|{number} minutes|je reviens|attends) / {number} minutes / bouge pas / quitte pas / laisse moi instant
    je (m'absente|dois répondre au téléphone|dois aller ouvrir) / arrête instant
- intent: stop_game
  say: arrête la partie / j'arrête
  also: je veux plus jouer / arrête (jeu|de jouer|cette partie) / on arrête / (termine|terminer|stop|stoppe) partie / fin de partie
  like: |
    pas joue / j'ai (plus|pas) envie de jouer / j'en ai (marre|assez|ras bol) [de ce jeu|de cette partie|de jouer] / (on arrête|j'arrête) (là tout|partie|de jouer|tout)
    (mets fin à|annule|finis|finir) [cette] partie / on en reste là / on s'arrête / c'est fini / sors moi de (là|cette partie) / assez joué / je joue pas
- intent: menu
  example: menu
  say: menu [principal]
  also: (retour|reviens|va|aller) au menu [principal] / (quitte|arrête|sortir du) tutoriel / accueil
  like: |
    (ouvre|affiche|ramène moi au|emmène moi au|on retourne au|lis) menu [principal] / (retour|reviens|ramène moi) à (accueil|début) / (page|écran) d'accueil
    (passe|saute) tutoriel
- intent: continue
  example: continuer
  say: continuer [la partie] / continue / reprendre [la partie] / on reprend
  also: on continue / je suis (de retour|revenu|revenue) / me revoilà / je (continue|reprends)
  like: |
    (reprends|continue|charge|charger|recharge|on reprend|on continue) (dernière partie|partie|partie en cours|partie sauvegardée|jeu|notre partie|de jouer)
    [on] reprends où (on en était|j'en étais|on s'est arrêté|je me suis arrêté) / (retour|reviens) (à partie|au jeu) / (enlève|fin de|arrête) pause
    (poursuis|poursuivre|poursuivez|poursuivons) / c'est reparti / on y retourne / (c'est bon|vas-y) (on reprend|continue|je suis là) / on peut (reprendre|continuer)
- intent: new_game
  example: nouvelle partie
  say: "[une] nouvelle partie / rejouer / on rejoue"
  also: recommence [partie] / on recommence / (lance|commence|fais|joue|on fait) [nouvelle|autre] partie / autre partie / nouveau jeu / encore partie / rejoue
  like: |
    (on refait|on en refait|on se fait|on se refait|refais|relance|relancer|on joue|je fais|on commence|j'ai envie de) [autre|nouvelle] partie
    on (en refait 1|remet ça|joue) / encore 1 / [on] (recommence|repart|reprends) (à zéro|depuis début) / joue (au 99|aux cartes) / redistribue [cartes] / partie
- intent: tutorial
  example: tutoriel
  say: "[le|lance le] tutoriel"
  also: apprends [moi] [à jouer] / (continue|reprends|commence) tutoriel
  like: |
    (apprends moi|m'apprendre|apprends) (à jouer|jeu|bases|comment jouer|pas à pas) / je (suis débutant|suis débutante|suis nouveau|débute)
    j'ai pas joué [à ce jeu|avant] / c'est première fois [que je joue] / (ouvre|fais|suivre|va au|refaire) tutoriel / entraînement / m'entraîner / (partie guidée|initiation)
    je sais pas jouer
- intent: tutorial
  also: (tutoriel|leçon) {rule_set} / apprends [moi] [règles] {rule_set}
- intent: doctor
  example: tester le micro
  say: (tester|teste) le micro
  also: diagnostic / (teste|vérifie) [de] (micro|son|audio)
  like: |
    (micro|son|audio) (marche|marche pas|est cassé|est bien réglé|est branché) / (fais|lance) (diagnostic|test de son|test de micro|essai de micro) / (teste|vérifie) (enceintes|casque)
    (problème|souci) (de|avec) (micro|son) / tu (m'entends|me comprends) (pas|mal|correctement) / pourquoi tu m'entends pas / vérifie (si|que) micro marche
- intent: quit
  example: quitter
  say: quitter [le jeu]
  also: (ferme|quitte) (jeu|appli|application|programme) / sauvegarde et quitte / sortir du jeu / je quitte jeu
- intent: quit
  unsure: true  # At a table, these may be meant for the other players.
  say: au revoir
  also: bye / ciao / tchao / à plus / ferme / sortir / je quitte
  like: |
    (ferme|éteins|arrête|sors de) (appli|tout|toi) / éteins jeu / bonne (nuit|soirée|journée) / à (demain|bientôt|prochaine|plus tard) / adieu / bye bye
    (ça suffit|c'est tout|c'est fini|j'arrête|j'ai fini|assez|on arrête|c'est bon) pour (aujourd'hui|ce soir) [au revoir|bonne nuit]
    je (dois y aller|dois partir|m'en vais|file|te laisse|vais me coucher) [au revoir] / me coucher
    on (finira|continue|reprends|reprendra|continuera) demain

# What is said in a room, and not to the game. These keep like sentences from being taken for commands.
- intent: unknown
  like: |
    on est quel jour / quoi (météo|on mange|ya à télé|ton nom) [ce soir]
    qui (est à porte|a sonné|appelle|est au téléphone|a appelé) / où (est|sont|j'ai mis|tu as mis) (téléphone|télécommande|chien|clés|lunettes|chargeur)
    (allume|éteins|baisse|monte|coupe|mets) (lumière|télé|télévision|radio|chauffage|four|musique|ventilateur) / baisse son de télé
    passe moi (sel|télécommande|pain|ça|eau) / (ouvre|ferme) (porte|fenêtre|volets) / (mets|débarrasse|réserve|essuie) table / à table
    carte (bleue|bancaire|vitale|postale|d'identité|de crédit) / je (te parle pas|parle à quelqu'un|parle au robot|parle pas à toi)
    {number} (heures|euros|sucres|ans|degrés|kilos|baguettes|œufs) / il est {number} [heures] / c'était {number} / quoi de neuf / tout neuf
    {rank} (m'a coûté|était|d'Angleterre|d'Espagne|de cantine|du volant) / galette des rois / {rank} (du dessus|d'à côté|d'en face|de accueil) / (fais|prends|bois) (café|thé|vaisselle|courses) / ça fait du bruit
    score (de foot|de match|de rugby) / à toi de faire vaisselle / commande (pizza|taxi)
    (bus|train|dîner|repas|film|rendez-vous) (est|passe|commence|part) à {number} [heures] / on mange à {number} heures / tu veux (café|thé|manger quoi|boire)
    (sors|promène|nourris) (chien|poubelles|chat) / à qui est ce (manteau|téléphone|sac|verre) / viens (ici|manger|voir) / descends du canapé / assieds-toi
    tu as quel âge / qui (es-tu|t'a créé) / comment tu t'appelles
    il (pleut|fait froid|fait chaud|fait beau) / j'ai (faim|soif|froid|sommeil|mal) / j'arrive / tu as (pris médicaments|fait devoirs|vu lunettes|mangé)
    (oublie pas|pense à) (acheter|appeler|pain) / ajoute (lait|beurre|pain) à liste [de courses] / change de chaîne / (alexa|siri|google) / ça pique / mal au cœur
    je (mise|parie|relance de) {number} / (belote|atout|bingo|uno|échec et mat|bataille) / lance dés / range chambre
  also: serveur est (en panne|lent|cassé)
- intent: options
  example: options de la table
  say: options de la table
