# The menu.

- intent: play_offline
  example: jouer hors ligne
  say: jouer hors ligne
  also: hors ligne / (configure|configurer|prépare|préparer) (table|partie)
  like: |
    joue (seul|seule|tout seul|en solo|contre toi|contre machine|sans internet|hors connexion|en local) / [mode|partie] solo / partie (locale|hors ligne)
    change (difficulté|niveau|nombre de robots)
- intent: new_game
  example: jouer contre deux robots difficiles avec six jetons
  say: |
    [contre|jouer contre] {2..5} (robots|adversaires) [{level}] [avec {tokens} jetons]
    [contre|jouer contre] un (robot|adversaire) [{level}] [avec {tokens} jetons]
    un robot {level} et un robot {level} / jouer avec les règles {rule_set}
- intent: new_game
  also: (joue|jouer|jouez) avec les règles {name}
- intent: new_game
  details: {rule_set: family}
  say: jouer avec les règles de la famille
  also: |
    joue avec les règles (maison|de la maison|familiales)
- intent: older_game
  example: ancienne partie
  say: ancienne partie
  also: partie (précédente|d'avant|plus ancienne)
  like: (charge|ouvre|reprends|reviens à) (ancienne partie|autre partie|partie d'hier|partie d'avant|partie précédente|partie plus ancienne)
- intent: saves
  example: parties sauvegardées
  say: "[mes] parties sauvegardées"
  also: sauvegardes / parties enregistrées
  like: |
    (liste|quoi|voir|j'ai|ya|combien de|j'ai quoi comme) (sauvegardes|parties sauvegardées|parties en cours|parties en attente|parties pas finies)
    quelles parties (j'ai sauvegardées|je peux reprendre|sont enregistrées|j'ai pas finies)
- intent: delete_save
  example: supprimer une sauvegarde
  say: supprimer une sauvegarde
  also: supprime (sauvegarde|partie|partie sauvegardée) [[numéro] {number}]
  like: (supprime|retire|jette|vide) [ancienne|cette|toutes] (sauvegarde|sauvegardes|partie sauvegardée) / supprime (ancienne|cette) partie
- intent: play_online
  example: jouer en ligne
  say: jouer en ligne
  also: en ligne / joue avec [des] (ami|amis|amies)
  like: |
    (passe|va|partie|mode|jeu) en ligne / [mode|partie] multijoueur / joue (sur internet|en réseau|à distance|à plusieurs) / (connecte moi|me connecter) [à internet]
    joue (avec|contre) (vrais gens|vraies personnes|autres joueurs|quelqu'un|humains|amis|sœur|frère|fille|fils|petit-fils|{name} en ligne)
    joue avec (fille|fils|femme|mari|sœur|frère|petit-fils|petite-fille|famille|amie)
- intent: host
  example: créer une table
  say: créer une table
  also: crée (table|partie) / héberger [table|partie] / crée
  like: |
    (crée|monte|prépare|organise|organiser|héberge|héberger|lance) [nouvelle] table [privée|en ligne|pour amis|pour nous]
    (crée|organise|héberge|lance|ouvre) partie (en ligne|pour amis|privée|entre amis) / (invite|inviter) (amis|quelqu'un|{name}) / être hôte / ouvre table pour amis
    (ouvre nouvelle|propre) table
- intent: join
  example: rejoindre une table
  say: rejoindre [une table]
  also: rejoins (table|partie) / (rejoindre|rejoins) [la table|le code|avec le code] {name}
  like: |
    j'ai code [de {name}|pour rejoindre|de table] / rejoins (table|partie) de ({name}|amis|sœur|frère) / rejoins (amis|avec code)
    (entre|entrer|saisir|taper|utilise) code / me connecter à (table|partie) / (ami|{name}|on) m'a (donné|envoyé) code / {name} (m'a invité|a créé table)
- intent: open_tables
  example: tables ouvertes
  say: "[les] tables ouvertes"
  like: |
    ya (tables|parties) (ouvertes|publiques|en ligne|à rejoindre) / (liste|quoi|voir) tables [ouvertes|publiques] / tables
    (qui est|ya quelqu'un|ya du monde|qui joue) en ligne / quelles (tables|parties) (sont ouvertes|je peux rejoindre)
- intent: find_game
  example: trouver une partie
  say: (trouver|trouve-moi) une partie
  also: (trouve|trouve moi|cherche) partie
  like: |
    (trouve|cherche) [moi] (table|robots|1 robots|joueurs|quelqu'un|partenaire|quelqu'un pour jouer|quelqu'un avec qui jouer)
    (rejoins|mets moi à|mets moi dans) n'importe quelle (table|partie) / partie rapide / joue avec (n'importe qui|inconnus) / table au hasard / quelqu'un veut jouer
- intent: improve
  example: améliorer la reconnaissance
  say: améliorer la reconnaissance
  also: (télécharge|télécharger|installe|installer) [modèle|vosk|whisper] / (améliore|améliorez) reconnaissance
  like: |
    (télécharge|télécharger|installe|installer|améliore|améliorer|meilleure) (modèle vocal|reconnaissance vocale|modèle de reconnaissance)
    (comprends moi|me comprendre) mieux / où en est téléchargement
- intent: launcher
  example: créer un raccourci
  say: créer un raccourci
  also: "[crée] (raccourci|lanceur)"
  like: (mets|ajoute|crée|fais) (jeu|raccourci|icône) (sur bureau|dans menu démarrer) / (crée|ajoute) icône
