# Settings, at any time.

- intent: settings
  example: réglages
  say: "[les] réglages / paramètres"
  also: options
  like: |
    (ouvre|change|va dans|lis|quoi|voir|accéder aux|menu) réglages / (ouvre|change|menu|va dans) options / configuration
    (quoi|quelles options|quels réglages) je peux (changer|régler)

- intent: raise
  details: {setting: rate}
  example: plus vite
  say: "[parle] plus vite / accélère / trop lent"
  also: plus (rapide|rapidement) / c'est trop lent / (dis|dis ça|lis|va) plus vite / moins (lent|lentement)
  like: |
    (parle|lis|va) plus vite / accélère (voix|vitesse|lecture|parole) / (tu es|tu parles|voix est|ça va) trop lent / monte vitesse [de voix|de parole|de lecture]
    dépêche-toi / voix plus rapide / tu (traînes|parles lentement|parles pas assez vite) / parle vite
- intent: lower
  details: {setting: rate}
  say: "[parle] moins vite / [parle] plus lentement / ralentis / trop vite"
  also: plus lent / moins rapide / c'est trop rapide / (répète|dis|dis ça|lis|va) (plus lentement|moins vite) / lentement
  like: |
    (parle|lis|va) (moins vite|plus lent|lentement) / ralentis (voix|vitesse|lecture|parole) / (tu es|tu parles|tu vas|voix est|ça va) [beaucoup] trop vite
    baisse vitesse [de voix|de parole|de lecture] / [parle] pas (si|aussi|trop) vite / j'arrive pas à [te] suivre / voix plus lente / prends ton temps / tu parles vite / doucement
- intent: set
  details: {setting: rate}
  say: vitesse (quatre vingts|{100..600,50})
  also: (vitesse|débit) [à] {number} / {number} mots (par|à) minute
  like: (règle|régler|réglez|mets|change|passe) vitesse [de voix|de parole|de lecture] [à|sur] {number} / parle à {number} [mots par minute]
- intent: raise
  details: {setting: speech_volume}
  example: plus fort
  say: "[parle] plus fort / monte le (son|volume)"
  also: (dis|dis ça|répète) plus fort / parle plus haut / volume plus / augmente (son|volume) / trop faible
  like: |
    monte (voix|volume|son) [de voix] / je [t'] entends (pas|mal|à peine|presque pas|rien|pas bien) / (voix est|c'est|volume est|son est|tu parles) trop (bas|basse|faible|doucement)
    (mets|volume|son|voix) plus fort / [c'est|tu parles] pas assez fort / plus de (volume|son) / parle fort / tu chuchotes / remets son
- intent: lower
  details: {setting: speech_volume}
  say: "[parle] moins fort / baisse le (son|volume) / trop fort"
  also: (dis|dis ça|répète) moins fort / [parle] plus (bas|doucement) / volume moins
  like: |
    baisse (voix|volume|son|ton) [de voix] / (voix est|c'est|volume est|son est|tu parles) [beaucoup] trop fort / (mets|volume|son|voix) (moins fort|plus bas)
    [parle] pas (si|aussi) fort / (arrête de|pas besoin de|pas peine de) (crier|hurler) / (crie|hurle) pas / tu (cries|hurles|me casses oreilles) / moins de (volume|son)
- intent: set
  details: {setting: speech_volume}
  also: volume [à] {number} [pour cent]
  like: (règle|régler|réglez|mets|change|monte|baisse) (volume|son) [de voix] (à|sur) {number} [pour cent]
- intent: set
  details: {setting: speech_volume, value: 100}
  like: "[mets] (volume|son) (maximum|max|à fond)"
- intent: raise
  details: {setting: effects_volume}
  example: bruitages plus forts
  say: bruitages plus forts
  also: (sons|bruitages) plus (fort|forts) / (monte|augmente) (sons|bruitages)
  like: monte [volume de|son de] bruitages / bruitages sont (trop faibles|trop bas|pas assez forts) / j'entends (pas|mal) bruitages / mets bruitages plus fort
- intent: lower
  details: {setting: effects_volume}
  say: bruitages moins forts
  also: (sons|bruitages) moins (fort|forts) / baisse (sons|bruitages)
  like: baisse [volume de|son de] bruitages / bruitages sont trop forts / mets bruitages moins fort
- intent: set
  details: {setting: effects_volume, value: 0}
  say: couper les bruitages
  turns_off: bruitages / sons / bips
  like: (désactive|retire|pas de|marre de|plus de) [tous|ces] bruitages
- intent: set
  details: {setting: effects_volume, value: 50}
  say: activer les bruitages
  turns_on: bruitages / sons / bips
- intent: set
  details: {setting: effects_volume}
  also: "[mets|règle] [volume de] bruitages [à] {number}"
- intent: ask_for
  details: {setting: rate}
  also: à quelle vitesse tu parles / quelle est la vitesse
- intent: ask_for
  details: {setting: speech_volume}
  also: quel est le volume
- intent: next
  details: {setting: voice}
  example: voix suivante
  say: voix suivante / changer de voix
  also: autre voix / change voix
  like: |
    (utilise|essaie|prends|choisis|mets|je peux avoir|tu as|tu as pas) (autre|nouvelle) voix / change ta voix / j'aime pas (cette|ta) voix / quelles voix ya
    [mets] voix (d'homme|de femme|masculine|féminine) / (cette|ta) voix (m'énerve|m'agace|est horrible|est pénible|me plaît pas)
- intent: set
  details: {setting: voice}
  also: "[utilise la|utiliser la] voix {name} / (règle|régler) la voix sur {text}"
- intent: natural_voice
  details: {on: true}
  example: voix naturelle
  say: voix naturelle
  also: piper
  turns_on: voix naturelle / [voix] piper
  like: |
    [utilise|télécharge|je peux avoir|passe à|ya|tu as] voix [plus] (naturelle|humaine|réaliste|agréable) / meilleure voix / voix moins (robotique|artificielle|mécanique)
    (ta voix est|tu es|ta voix fait) [trop] (robotique|artificielle|robot) / tu parles comme [1] robot
- intent: natural_voice
  details: {on: false}
  say: voix du système
  also: voix système
  turns_off: voix naturelle / [voix] piper
  like: "[remets|reviens à|reprends|utilise] (voix de système|ancienne voix|voix d'avant|voix habituelle|voix normale|voix d'origine)"
- intent: reset_speech
  example: réinitialiser la voix
  say: réinitialiser la voix
  also: (réinitialise|réinitialiser|réinitialisez) (voix|son|audio|parole|synthèse)
  like: (réinitialise|réinitialiser|rétablis) réglages (de voix|vocaux) / remets (voix|vitesse) (par défaut|comme avant|à zéro) / vitesse (normale|par défaut) / voix par défaut
- intent: language
  example: changer de langue
  say: changer de langue
  also: langue / langues / change langue
  like: quelles langues [tu parles|ya|sont disponibles] / (autre|liste de|choisis) langue
- intent: language
  say: parle {language}
  also: "[en|passe en|passer en|parle en|langue] {language}"
  like: (parle|joue|on peut jouer|tu parles|mets|mets jeu|parle moi|passe|reviens|repasse|continue) [en] {language} / (change|mets) langue (en|pour) {language} / je préfère {language}

- intent: lower
  details: {setting: verbosity}
  example: moins de détails
  say: moins de détails / parle moins
  like: |
    tu (parles|causes|en dis) [beaucoup] trop / (tu es|c'est) trop (bavard|bavarde|long|verbeux) / (trop|moins) de (détails|blabla|paroles|mots|annonces|bavardage)
    sois (moins bavard|moins bavarde|plus bref|plus court) / (fais|annonces|messages) plus court / (raccourcis|abrège|abrégez) [annonces] / va (à essentiel|droit au but) / seulement essentiel
    (arrête de|pas besoin de|pas peine de) [me] (lire|répéter|dire) (main|cartes|couleurs|tout) [à chaque tour|à chaque fois] / baisse verbosité / parle pas autant / dis en moins
- intent: raise
  details: {setting: verbosity}
  say: plus de détails
  also: parle plus
  like: |
    (plus|davantage) de (détails|explications) / [remets|reviens aux] annonces (complètes|détaillées|plus longues) / monte verbosité / sois plus (bavard|précis|détaillé)
    lis (main|cartes) à chaque tour / c'est trop (bref|court) / (remets|annonce) couleurs / tu en dis pas assez / dis m'en plus / tous détails
- intent: set
  details: {setting: verbosity, value: short}
  say: mode court
  also: court / verbosité courte / annonces courtes
  like: (passe en|mets) mode court
- intent: set
  details: {setting: verbosity, value: brief}
  say: mode bref
  also: "[sois|soyez] (bref|brève) / verbosité brève"
  turns_on: mode bref
  like: (passe en|mets toi en) mode bref / mode (minimal|télégraphique)
- intent: set
  details: {setting: verbosity, value: normal}
  say: mode normal
  also: normal / verbosité normale / mode (détaillé|complet)
  turns_off: mode (bref|court)
  like: (passe|reviens|repasse) en mode normal
- intent: set
  details: {setting: bot_pace, value: fast}
  example: robots rapides
  say: robots rapides
  also: robots plus (vite|rapides)
  like: |
    accélère (robots|jeu|partie|autres joueurs) / (fais jouer|rends) robots plus vite / robots (sont trop lents|jouent trop lentement|mettent trop de temps|traînent|doivent jouer plus vite)
    moins (d'attente|de pause) entre (coups|tours)
    (fais-le|fais Robin|qu'il|dis-lui de) (joue|aller) plus vite / (dépêche-toi|grouille) Robin / (Robin|il) (est trop lent|met trop de temps|traîne)
- intent: set
  details: {setting: bot_pace, value: normal}
  say: robots normaux
  like: robots à vitesse normale
- intent: set
  details: {setting: bot_pace, value: slow}
  say: robots lents
  also: robots (plus lents|moins vite)
  like: |
    ralentis (robots|jeu|partie|autres joueurs) / (fais jouer|rends) robots (moins vite|plus lent) / (robots|autres joueurs) (sont|jouent|vont) trop vite
    plus de (temps|pause) entre (coups|tours) / j'arrive pas à suivre robots
    (fais-le|fais Robin|qu'il) joue (moins vite|plus lentement) / (Robin|il) (joue|va) trop vite
- intent: set
  details: {setting: confirmation, value: always}
  example: toujours confirmer
  say: toujours confirmer
  also: (confirme|confirmation) toujours
  turns_on: confirmation / confirmations
  like: demande [moi] [toujours] [confirmation] avant (de jouer|chaque coup|chaque carte) / confirme (chaque|tous) (coup|carte) / demande [moi] toujours [confirmation]
- intent: set
  details: {setting: confirmation, value: never}
  say: ne jamais confirmer
  also: confirmation jamais / confirme jamais
  turns_off: confirmation / confirmations
  like: |
    (arrête de me demander|arrête de demander|me demande pas) (confirmation|de confirmer|si je suis sûr) [à chaque fois|tout temps] / joue sans [me] (demander|confirmer)
    (plus|pas besoin|marre) de confirmation / arrête de [tout] confirmer
- intent: set
  details: {setting: confirmation, value: unsure}
  say: confirmer en cas de doute
  like: (demande|confirme) [moi] (seulement|uniquement|que) (si tu es pas sûr|quand tu as doute|en cas de doute|si tu hésites)
- intent: set
  details: {setting: warnings, value: false}
  example: ne m'avertis plus
  say: ne m'avertis plus / désactiver les avertissements
  also: (m'avertis|m'avertissez|me préviens|me prévenez) pas
  turns_off: avertissements / alertes
  like: (arrête de me prévenir|me préviens pas) [quand je dépasse|avant de dépasser] / (pas besoin|plus|marre) d'avertissements
- intent: set
  details: {setting: warnings, value: true}
  say: avertis-moi / activer les avertissements
  also: (préviens|prévenez|avertissez) moi
  turns_on: avertissements / alertes
  like: préviens moi (si|quand|avant de|avant que) [je] (dépasse|perds jetons|risque de dépasser)
- intent: set
  details: {setting: coach, value: true}
  example: activer le coach
  say: activer le coach
  also: mode coach / coache-moi
  turns_on: "[mode] coach / coaching / entraîneur"
  like: (quand|si) je fais (erreur|mauvais coup) / (signale|corrige|commente) [moi] (erreurs|mauvais coups)
- intent: set
  details: {setting: coach, value: false}
  say: désactiver le coach
  turns_off: "[mode] coach / coaching / entraîneur"
  like: arrête de (commenter|critiquer) coups / arrête de me coacher / (pas besoin|plus) de (coach|coaching)
- intent: set
  details: {setting: listening, value: wake-word}
  example: activer le mot d'appel
  say: activer le mot d'appel
  turns_on: mot (d'appel|d'éveil|de réveil|d'activation|clé)
  like: écoute [moi] (seulement|que|uniquement) (quand je t'appelle|après mot d'appel|quand je dis ton nom)
- intent: set
  details: {setting: listening, value: open}
  say: désactiver le mot d'appel
  also: micro ouvert
  turns_off: mot (d'appel|d'éveil|de réveil|d'activation|clé)
  like: écoute [moi] (toujours|tout temps|en permanence|en continu)
- intent: ask_for
  details: {setting: wake_word}
  example: changer le mot d'appel
  say: changer le mot d'appel
  also: "[change|change de] mot (d'appel|d'éveil|de réveil|d'activation)"
  like: (autre|nouveau|choisis|quoi) mot (d'appel|d'éveil|de réveil|d'activation)
- intent: set
  details: {setting: wake_word}
  also: (change|changer) le mot d'appel (en|pour) {text} / le mot d'appel est {text} / mot d'appel {name}
- intent: set
  details: {setting: headphones, value: true}
  example: j'ai un casque
  say: j'ai un casque
  also: "[j'ai|je porte|j'utilise|mode] casque"
  turns_on: "[mode] casque"
  like: (j'ai mis|j'ai branché|je suis au|je joue au|je porte) casque
- intent: set
  details: {setting: headphones, value: false}
  say: sans casque
  turns_off: "[mode] casque"
  like: (j'ai enlevé|j'ai retiré|j'ai débranché|j'ai pas de|j'ai plus de|je porte pas de|j'utilise pas) casque
- intent: next
  details: {setting: microphone}
  example: micro suivant
  say: micro suivant / changer de micro
  also: change micro / autre micro
  like: (utilise|essaie|prends|passe sur|choisis) autre micro / (utilise|prends) micro du casque
- intent: set
  details: {setting: microphone}
  also: micro {name} / (utilise|utiliser) le micro {text}
- intent: next
  details: {setting: speakers}
  say: haut-parleur suivant
  also: change [de] enceintes / enceintes (suivants|suivante|suivantes)
  like: (utilise|essaie|prends|passe sur) autre enceintes / change [de] sortie (audio|son)
- intent: set
  details: {setting: speakers}
  also: (haut-parleur|enceinte|enceintes) {name} / (utilise|utiliser) le haut-parleur {text}
- intent: set
  details: {setting: output, value: screen-reader}
  example: utiliser le lecteur d'écran
  say: utiliser le lecteur d'écran
  also: "[sortie|mode] lecteur d'écran"
  turns_on: "[mode] lecteur d'écran"
  like: (utilise|passe par|parle avec|j'utilise|j'ai) (lecteur d'écran|revue d'écran|nvda|voiceover|jaws)
- intent: set
  details: {setting: output, value: text}
  say: mode texte
  also: (utilise|sortie) texte
  like: texte (seul|seulement|uniquement) / passe en [mode] texte
- intent: set
  details: {setting: output, value: speech}
  say: mode vocal
  also: utilise (voix|synthèse|synthèse vocale) / sortie vocale
  turns_off: "[mode] lecteur d'écran"
  like: utilise ta [propre] voix / passe en mode vocal
- intent: set
  details: {setting: echo_typing, value: true}
  example: activer l'écho clavier
  say: activer l'écho clavier
  also: écho clavier
  turns_on: écho [clavier|du clavier|de frappe]
  like: (lis|annonce) (touches|lettres) (que|quand) je tape
- intent: set
  details: {setting: echo_typing, value: false}
  say: désactiver l'écho clavier
  turns_off: écho [clavier|du clavier|de frappe]
- intent: set
  details: {setting: quick_keys, value: true}
  example: activer les touches rapides
  say: activer les touches rapides
  also: touches rapides
  turns_on: touches rapides
- intent: set
  details: {setting: quick_keys, value: false}
  say: désactiver les touches rapides
  turns_off: touches rapides
- intent: bind
  example: changer une touche
  say: changer une touche
  also: (change|associer|réassigner) (touche|touches) / associer / (associer|associe) {action} [à] {text} / associer {name}
  like: (change|personnalise|personnaliser|réattribuer|redéfinir|configurer) (touches|raccourci|raccourci clavier)

- intent: rule_set
  example: règles classiques
  say: règles {rule_set}
  also: (utilise|passe aux|passer aux|mets) [règles] {rule_set} / règles de {rule_set}
  like: (change|mets) règles (pour|en) {rule_set} / (reviens aux|je préfère|on passe aux|on prend|prends|passe en) (règles|version|mode|variante) {rule_set}
- intent: rule_set
  say: autres règles
  also: change de règles / variantes / (utilise|utiliser|charge|charger) les règles {name} / règles {name}
  like: quelles (variantes|autres règles|versions) [ya|existent] / (autres|choisis) règles / utilise (nos|propres) règles
- intent: rule_set
  details: {rule_set: family}  # The name of the file that the game writes.
  say: règles de la famille
  also: "[utilise] règles (maison|familiales|family) / utilise règles de famille"
- intent: make_rules
  example: changer les règles
  say: changer les règles
  like: (crée|fais|invente|inventer) (propres|nos propres) règles / (personnaliser|modifier|modifie) règles / change une règle
- intent: delete_rules
  example: supprime ces règles
  say: supprime ces règles
  also: "(supprime|supprimer|efface|effacer) (ces|mes|nos) règles / (supprime|supprimer|efface|effacer) règles [de] {name} / (supprime|supprimer|efface|effacer) règles {rule_set}"
- intent: open_rules
  example: ouvrir un fichier de règles
  say: ouvrir un fichier de règles
  also: ouvre fichier de règles
- intent: write_rules
  example: créer un fichier de règles
  say: créer un fichier de règles
  also: (crée|écris|écrire) fichier de règles
  like: (fais|exporte|génère) fichier de règles
- intent: set
  details: {setting: rising_only, value: true}
  example: activer la montée seule
  say: activer la montée seule
  also: montée seule / en montant seulement
  turns_on: montée seule / règle maison
- intent: set
  details: {setting: rising_only, value: false}
  say: désactiver la montée seule
  turns_off: montée seule / règle maison

- intent: set
  details: {setting: read_back, value: false}
  example: désactiver la relecture
  say: désactiver la relecture
  turns_off: relecture
  like: arrête de (relire|répéter) coups
- intent: set
  details: {setting: read_back, value: true}
  say: activer la relecture
  turns_on: relecture
  like: relis coups avant de envoyer
- intent: set
  details: {setting: chat, value: false}
  example: couper le tchat
  say: couper le tchat
  also: (masque|masquer) (tchat|tous)
  turns_off: tchat
  like: (arrête de lire|pas entendre|masque|cache|coupe) (tchat|messages) / [mets] tchat en sourdine
- intent: set
  details: {setting: chat, value: true}
  say: activer le tchat
  also: (rétablis|rétablir) (tchat|tous)
  turns_on: tchat
- intent: ask_for
  details: {setting: name}
  example: changer mon nom
  say: (changer|épeler) mon nom
  also: "[change|change de] (nom|prénom|pseudo)"
  like: (autre|nouveau|corrige|modifie) (nom|prénom|pseudo) / renomme moi / appelle moi autrement / c'est pas nom
- intent: set
  details: {setting: name}
  also: |
    (je m'appelle|mon nom est|mon prénom est|mon pseudo est|mon nom c'est|mon prénom c'est|change mon nom en|changer mon nom en) {text}
    (appelle-moi|appelez-moi|appelle moi|appelez moi|m'appeler|nom|moi c'est) {name}
- intent: ask_for
  details: {setting: server}
  example: changer de serveur
  say: changer de serveur
  also: "[change|épelle] serveur"
  like: (utilise|me connecter à|choisis) autre serveur
- intent: set
  details: {setting: server}
  example: réseau local
  say: réseau local
  also: (pas de|sans|aucun) serveur
- intent: set
  details: {setting: server}
  also: (utilise|utiliser) le serveur {text} / serveur {text} / le serveur est {text}
