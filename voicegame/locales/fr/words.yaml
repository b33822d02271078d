# The words of French. ../en/words.yaml explains each field.
#
# Accents never matter, so "a" is also "à", "ou" is "où", and "joue" is "joué".

numbers: fr, fr_CH  # The second brings septante, huitante and nonante.
confirm_moves: false
wake_words: hé croupier, maître du jeu, table de jeu, allô la table
prompt: joue le roi de cœur dix moins double divise annule jetons aide quatre oui dame huit non as six
  trois stop dix cinq valet deux neuf sept
spellings: {
  non: "no", cœur: coeur, sept: "cette, set", dix: dis, dame: dames, roi: rois, valet: "valets, valais", pique: "pic, piques",
  carreau: carreaux, trèfle: trèfles, reine: renne, jouer: "jouez, joué", joue: joues, plus: "+", moins: "-",
  jetons: jeton, robots: robot, cartes: carte, règles: règle, passer: "passez, passé",
  annuler: "annulez, annulé", continuer: "continuez, continué", quitter: "quittez, quitté",
  répéter: "répétez, répété", doubler: "doublez, doublé", diviser: "divisez, divisé", fais: fait,
  pause: pose, voix: voie, baazi: "bazi, basi", playroom: play room, tchat: chat,
  première: 1ère, deuxième: 2e, troisième: 3e}
decoys: et, mais, il, elle, on, nous, ils, ça, était, avec, dans, pour, sur, chez, tout, très, bien, ici,
  quand, comme, temps, gens, chose, toi, moi, fois, droit, froid, crois, madame, drame, femme, balai,
  aller, place, classe, face, eux, peu, yeux, vieux, quart, autre, simple, saint, fils, cette, fête,
  tête, suite, vite, nuit, œuf, veuf, dit, disque, peine, rien, heure, peur
sounds: {
  œ: e, ph: f, "ch|sh": S, "qu?": k, "c(?=[eiy])": s, c: k, "g(?=[ei])": j, h: "", "e?au": o, "oi|ua": wa,
  ou: u, "[aeo]?[aeiou][nm](?![aeiounm])": "N", '[ae]i|eu|e[rz]\b': e, "y": i, '(?<=..)e?[stxd]*\b': "",
  d: t, b: p, "[zx]": s, v: f, g: k}

alphabet: {
  alpha: a, bravo: b, charlie: c, delta: d, écho: e, foxtrot: f, golf: g, hôtel: h, india: i,
  juliette: j, kilo: k, lima: l, mike: m, novembre: n, oscar: o, papa: p, québec: q, roméo: r,
  sierra: s, tango: t, uniforme: u, victor: v, whisky: w, xavier: x, yankee: y, zoulou: z}
letter_names: {
  double vé: w, i grec: y, zède: z, accent aigu: é, accent grave: è, cédille: ç}
digits: zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf
marks: {point: ".", tiret: "-", deux points: ":", slash: "/", espace: " "}
done: fini
delete: effacer
list_alphabet: alphabet

elisions: l, d, j, qu, c, m, n, s, t, jusqu, quelqu, lorsqu, puisqu

patterns:
  # The marks of the braille line, typed back.
  '^\s*(joue[rz]? )?a(?=[.!]?\s*$)': '\1as'
  '^\s*(joue[rz]? )?v\b(?![''-])': '\1valet'
  '^\s*(joue[rz]? )?d(?=[.!]?\s*$| de )': '\1dame'
  '^\s*(joue[rz]? )?r\b(?![''-])': '\1roi'
  # "Vingt" and "cent" take their s only at the end of a number, which few people get right.
  '\bquatre[ -]vingts?\b': quatre vingts
  '\bquatre vingts[ -](et[ -])?(?=(une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize)\b)': 'quatre vingt '
  '\b(deux|trois|quatre|cinq|six)[ -]cents?\b': '\1 cents'
  '\bcents[ -](?=(une?|deux|trois|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingt|trente|quarante|cinquante|soixante|septante|quatre|huitante|nonante)\b)': 'cent '
  '^\s*fai(te)?s[ -]le\W*$': oui
  '\boctante\b': huitante
  # After "ne", "plus" denies and does not add.
  '\bn(?:e |'')((?:[\w'']+ ){1,3}?)plus\b': 'ne \1pas'
  '\b(une? (petite? )?(seconde|minute|instant|moment)|deux secondes)\b': instant
  '\b(joue[sz]?) plus(?= (le |la |l''|mon |ma ))|(?<=je )(joue) plus\W*$': '\1\3 pas'
  '^\s*di(te)?s,': ''
  # These would be lost with their articles, or taken for a card.
  '\b(lance|commence|demarre)[rz]? la partie\W*$': commence
  '\b(jouer|on joue|partie) a (deux|trois|quatre|cinq|six|[2-6])\b(?! (joueurs|jetons|robots))': '\1 a \2 joueurs'
  '\bmon jeu\b': ma main
  '^\s*joue[sz]? pour moi\W*$': conseil
  # Of two cards, the second is meant: "pas le huit, le cinq", "je garde le neuf et je joue le cinq".
  '^\s*(non\W+)?pas (le |la |l'')\w+( de \w+)?,? (mais |plutot )?(?=(le |la |l'')(as|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|valet|dame|reine|roi|\d+)\b)': 'j''ai dit '
  '^\s*(je )?garde (le |la |l''|mon |ma )\w+,? (et |mais )?(?=(je )?(joue|pose|mets) (?!pas))': ''
  # "C'est quoi un jeton" is not "c'est quoi mes jetons".
  '\b(c.?est quoi|qu.?est.ce (que c.est )?que?)[ '',]+une? ': 'definis '
  # "Un" is an article, and is dropped, unless it counts something or ends a number. Templates are
  # not touched by this, so they leave the article out, except in `say`.
  '(?<!et[ -])(?<!vingt[ -])(?<!cent[ -])\bune? (?=\w)(?!(robots?|bots?|adversaires?|ordi\w*|seule?|facile|moyen|difficile|joueur|points?|pour|ou|et|avec|cette|ce|alors|donc|plutot|de|seulement|pas|non|merci|s|stp|svp)\b)': ''

synonyms:
  je: j
  me: m
  te: t
  de: d, du, des
  que: qu
  se: s
  tu: vous
  ça: cela, ceci
  cest: c est, ce n est, c etait, ce n etait, cetait
  cestbon: c est bon, cest bon
  ya: il y a, y a, y a t il, il n y a, y en a, il y en a
  estce: est ce que, est ce qu, est ce
  qui: qui est ce qui, c est qui qui, c est qui, qui c est qui, qui est ce que, qui est ce qu
  a qui: c est a qui, c a qui, a qui est ce, a qui c est, a qui est ce que c est
  quoi: qu est ce que, qu est ce qu, quest ce que, quest ce qu, qu est ce qui, c est quoi, cest quoi, quel est, quelle est,
    quels sont, quelles sont, qu est ce que c est que, qu est ce que c est, ce que, ce qu, ce qui, keske
  je ai: jai, ai je
  je me: je m
  # "As" is the ace, unless it follows "tu".
  tu avez: tu as, t as, vous avez, as tu, avez vous, tu n as, vous n avez
  tu me avez: tu m as, vous m avez, tu ne m as, m as tu
  tu en avez: tu en as, t en as
  tu avez ça: tu l as, tu les as, tu me l as
  tu lui avez: tu lui as, tu leur as
  tu nous avez: tu nous as
  tu me en avez: tu m en as
  tu es: t es
  # "Merci" is a filler, which would leave "merci du conseil" asking for one.
  remercie pour: merci pour, merci du, merci bien pour, merci beaucoup pour
  # A made-up word keeps "qui a joué" apart from "qui joue".
  ajoué: a joué, ai joué, ont joué, a posé, ai posé, ont posé, a mis, ai mis, ont mis, a t il joué, a t elle joué,
    a déjà joué, ai déjà joué, vient de jouer, viens de jouer, vient de poser, viens de poser, vient de mettre, viennent de jouer
  tu ajoué: tu as joué, t as joué, vous avez joué, as tu joué, avez vous joué, tu as posé, tu as mis, t as mis
  je ajoué: ai je joué
  sorties: été joué, été jouée, été joués, été jouées, été posées, été posés, jouées, sorti, sortie, sortis, tombés, tombées
  pas: jamais, je ne veux pas, je veux pas, je ne vais pas, je vais pas, je ne voudrais pas
  pas joue: je veux plus jouer, je ne veux pas jouer
  je arrête: je veux arrêter, je voudrais arrêter, je vais arrêter, j aimerais arrêter
  sais pas: sais plus, souviens plus, souviens pas, rappelle plus, rappelle pas
  je sais pas: chais pas, jsais pas, j sais pas
  comprends pas: comprends plus
  entends pas: entends plus
  oui: ouais, ouaip, oué, yes, ouep, voui, si si
  non: nan, no, nope, je crois pas, je ne crois pas, je pense pas, je ne pense pas
  premier: première, 1er, 1re, 1ere
  deuxième: 2e, 2eme, second
  troisième: 3e, 3eme
  dernier: dernière
  derniers: dernières
  instant: un instant, une seconde, une minute, un moment
  joue: jouer, jouez, jouons
  pose: poser, posez, posons
  dépose: déposer, déposez
  mets: mettre, mettez, met, mettons
  fais: faire, faites, faisons
  double: doubler, doublez, doublant, doublais, fois 2, multiplie par 2, multiplier par 2, multipliez par 2, multipliant par 2,
    multiplie, multiplier, multipliez, multipliant
  divise: diviser, divisez, divisant, divisais, divise par 2, diviser par 2, divisez par 2, divisant par 2, moitié, coupe en 2,
    couper en 2, coupez en 2, divise en 2, diviser en 2, division
  divise total: divise le total par 2, diviser le total par 2, divisez le total par 2, coupe le total en 2
  double total: multiplie le total par 2, multiplier le total par 2, multipliez le total par 2
  ajoute: ajouter, ajoutez, ajoutant, ajoutais, rajoute, rajouter, rajoutez
  enlève: enlever, enlevez, enlevant, enlevais
  retire: retirer, retirez, retirant, retirais
  active: activer, activez, activée, activés, activées, réactive, réactiver, réactivez, allume, allumer, allumez, rallume, rallumer
  désactive: désactiver, désactivez, désactivée, désactivés, désactivées
  coupe: couper, coupez
  éteins: éteindre, éteignez, éteint
  arrête: arrêter, arrêtez, arrêtons
  annule: annuler, annulez
  répète: répéter, répétez, répètes, redis, redire, redites
  continue: continuer, continuez, continuons
  reprends: reprendre, reprenez, reprend, reprenons
  commence: commencer, commencez, commençons, démarre, démarrer, démarrez
  recommence: recommencer, recommencez, recommençons
  lance: lancer, lancez, lançons
  quitte: quitter, quittez
  ferme: fermer, fermez
  ouvre: ouvrir, ouvrez
  change: changer, changez, changeons
  parle: parler, parlez, parles
  écoute: écouter, écoutez, écoutes
  explique: expliquer, expliquez, expliques
  utilise: utiliser, utilisez
  monte: monter, montez, montant
  baisse: baisser, baissez
  augmente: augmenter, augmentez
  ralentis: ralentir, ralentissez, ralenti
  accélère: accélérer, accélérez
  attends: attendre, attendez, attend
  reviens: revenir, revenez, revenons, retourne, retourner, retournez
  sauvegarde: sauvegarder, sauvegardez, enregistre, enregistrer, enregistrez
  supprime: supprimer, supprimez, efface, effacer, effacez
  crée: créer, créez
  rejoins: rejoindre, rejoignez, rejoint
  trouve: trouver, trouvez
  cherche: chercher, cherchez
  confirme: confirmer, confirmez
  demande: demander, demandez
  teste: tester, testez, test
  vérifie: vérifier, vérifiez
  épelle: épeler, épelez, épèle
  remplace: remplacer, remplacez
  verrouille: verrouiller, verrouillez
  déverrouille: déverrouiller, déverrouillez
  envoie: envoyer, envoyez
  remets: remettre, remettez, remet
  lis: lire, lisez, relis, relire, relisez
  donne: donner, donnez
  aide: aider, aidez
  apprends: apprendre, apprenez
  jetons: jeton, vies, pions
  robots: robot, bot, bots, adversaire, adversaires, ordinateur, ordinateurs, ordi, ordis, ia
  micro: microphone
  bruitages: bruitage, effets sonores, effet sonore, effets
  enceintes: enceinte, haut parleur, haut parleurs
  casque: écouteurs
  tchat: chat
  tutoriel: tuto, didacticiel
  réglages: paramètres, préférences
  minuteur: chrono, chronomètre, minuterie, timer, limite de temps, temps limite, compte à rebours
  hôte: organisateur, hôtesse
  prêt: prête, prêts
  tous: tout le monde

fillers: le, la, les, l, mon, ma, mes, ne, n, s'il te plaît, s'il vous plaît, sil te plait, sil vous plait, stp, svp, steuplé,
  je te prie, je vous prie, merci, merci bien, merci beaucoup, euh, heu, hum, hmm, oh, ah, ben, bah, bon, eh bien, et bien, alors, donc, ok, okay,
  d'accord, allez, voilà, hop, zou, hein, tiens, juste, maintenant, actuellement, actuel, actuelle, en ce moment, en fait,
  du coup, un peu, peu, un petit peu, petit peu, je pense, je pense que, je crois, je crois que,
  je vais, j'vais, on va, je veux, je voudrais, j'aimerais, j'aimerais bien, je voudrais bien, je souhaite,
  tu peux, peux-tu, vous pouvez, pouvez-vous, pourrais-tu, pourriez-vous, tu pourrais, vous pourriez, veuillez,
  est-ce que tu peux, est-ce que vous pouvez, est-ce que tu pourrais, est-ce que vous pourriez,
  tu peux me, peux-tu me, vous pouvez me, pouvez-vous me, pourriez-vous me, pourrais-tu me,
  tu peux me dire, peux-tu me dire, vous pouvez me dire, pouvez-vous me dire, pourriez-vous me dire, pourrais-tu me dire,
  tu peux me donner, peux-tu me donner, pouvez-vous me donner, vous pouvez me donner,
  tu peux me rappeler, peux-tu me rappeler, pouvez-vous me rappeler, vous pouvez me rappeler,
  je voudrais savoir, j'aimerais savoir, je veux savoir, dis-moi, dites-moi, dis donc, dites donc, donne-moi, donnez-moi,
  montre-moi, montrez-moi, lis-moi, lisez-moi, rappelle-moi, rappelez-moi, pour moi,
  mon grand, ma grande, ma belle, au juste, au fait, à propos, d'ailleurs, ma foi, eh ben, dis voir
frames: est-ce que, est-ce qu'on peut, est-ce que je peux, on peut, peut-on, on pourrait, puis-je, je peux, je peux avoir,
  je pourrais, j'ai besoin de, il me faut, il faut, il faudrait, je me demande, je me demandais, tu sais, vous savez, sais-tu,
  j'ai oublié, je ne sais plus, c'est possible de, est-il possible de, il y a moyen de, redis-moi, redites-moi, redonne-moi,
  redonnez-moi, relis-moi, fais-moi, faites-moi, me dire, me donner, me lire, me rappeler, moi, nous, encore, encore une fois, déjà,
  pour l'instant, pour le moment, tout de suite, ici, cette fois, désormais, à partir de maintenant, si possible, si tu peux,
  si tu veux bien, par hasard, par curiosité, des fois, à ton avis, ou pas, c'est ça, n'est-ce pas, à l'instant,
  une question, tu pourrais pas, avant de jouer, avant que je joue, pour être sûr, mais, et moi, et là, attends, excuse-moi, excusez-moi, petite question, exactement, vite fait, quand même
lead_ins: je vais, je veux, je voudrais
after_lead_in: jouer l
endings: s'il te plaît

related:
  joue: joues, jouent, jouais, jouerais, jouerai, joueriez, jouant, pose, posais, mets, mettais, utilise, jette, jeter, balance,
    abats, abattre, poserais, poserai, posant, poses, mettrais, mettrai, mettant, mette, mettes, mis, dépose, lâche, lâcher,
    lâchais, claque, claquer, dégaine, dégainer, balancer, balançais, sacrifie, sacrifier, largue, larguer, refile, fourgue,
    flanque, plaque, rejouais
  cartes: carte
  partie: parties, match, game
  coup: coups
  est: suis, es, sont, sommes, êtes, être, était, étais, étaient, cest, été, soit, soyons, sois
  ai: ait, avez, avons, ont, avoir, avais, avait, eu
  fais: fait, font
  ferait: ferais, feriez, fera, donnerait, donnera, serait, sera, serais, aurait, donnerais, mènerait, amènerait, emmènerait,
    feraient, donneraient, ramènerait
  quoi: que, quel, quelle, quels, quelles, lequel, laquelle, lesquelles, lesquels
  je: me, moi
  tu: te, toi, ton, ta, tes, votre, vos
  "on": nous, notre, nos
  il: "elle, lui, ils, elles, eux, leur, leurs, sa, ses, {name}"
  ça: ce, cet, cette, ces, celle, celui
  peux: peut, puis, pouvoir, peuvent, pourrais, pourrait, possible
  dois: doit, devrais, devrait, faut, faudrait, censé, censée, doivent
  veux: veut, voulez, envie
  voulais: voulu, voulait
  tous: tout, toute, toutes, chacun, chaque
  joueurs: joueur, joueuse, gens, personnes, participants
  amis: ami, amie, amies, copains, copain, copine, copines, potes, pote, famille, sœur, frère, fille, fils, cousin, cousine,
    neveu, nièce, collègue
  vite: rapide, rapides, rapidement
  lent: lente, lents, lentement
  fort: forte, forts, fortes
  vitesse: débit, rythme, cadence
  monte: augmente, hausse, remonte, monté, montés, grimpe, grimper, grimpé, monterait
  baisse: diminue, diminuer, diminuez, réduis, réduire, réduisez, baissé, baissant, diminué, diminuent, réduit
  change: modifie, modifier, modifiez, bascule, basculer, changé
  reste: restent, restant, restants, restante, restantes
  dépasse: dépasser, dépasses, dépassent, dépassement, déborde, déborder, franchi, franchir, dépassé, dépassant, dépasserais,
    dépasserait, dépassais, franchis, franchit, franchissant, débordé, explose, exploser, excède, delà
  perds: perd, perdre, perdu, perdus, perdues, perdez, perdrais, perde, perdent, perdrait, perdrai, perdait, paie, paye, payé,
    payer, paient, payent, pénalisé, pénalisée, puni, punie, sanctionné, sanctionnée
  gagne: gagner, gagnes, gagnées, gagnée, gagnés, gagnant, remporté, remportées, battre, battu, gagnent, gagnerais, remporte,
    remporter
  conseil: indice, indices, suggestion, recommandation
  conseille: conseilles, conseillez, conseiller, conseillerais, suggère, suggères, suggérez, suggérer, recommandes, recommandez,
    proposes, proposez
  astuces: astuce, trucs, combines
  stratégie: stratégies, tactique, tactiques, technique
  oublié: oublier, oubliez, oublies
  meilleur: meilleure, meilleurs, mieux, optimal, idéal
  choisis: choisir, choisissez, choisi, choisirais, décide, décider, décidez, opte, opter, choisirait
  comprends: comprend, compris, comprendre, comprenez, pige, saisi, capte, piger, pigé, capté, capter, saisis, saisir
  entends: entend, entendu, entendre, entendez
  dit: dis, dire, dites, disais, disiez, disait
  sais: sait, savoir, savez, connais, connaître, connaissez
  passe: passer, passez, passée, passées, passés
  saute: sauter, sautez, sautent, sauté, sautée, sautés, sauterait, sautant, zappe, zapper, zappé
  inverse: inverser, inversez, inversée, inversent, renverse, renverser, inversion, inverserait
  marche: fonctionne, fonctionnent, marchent
  sert: servent, servir
  vaut: valent, valeur, valeurs, rapporte, vaudrait, vaudra, vaille, valait, valant, rapporter
  signifie: signifient, signification, définition
  atteindre: atteint, atteins, arriver, arrive, tomber, tombe, arrivé, arrivés, arrivant, arriverais, arriverait, tombant,
    tomberais, tomberait, atterris, atterrir, retrouve
  manche: manches, round
  palier: paliers, seuil, seuils, cap, jalon
  total: compteur, cumul, somme
  pioche: paquet, talon, sabot
  tiré: piocher, piochée, tirée, reçu, reçue, tirer, ramassé, ramassée, repioché, repiocher
  règles: règle, règlement
  risque: risques, risqué, risquée, risquées, danger, dangereux, dangereuse, dangereuses, risquer, risquerais, risquées,
    périlleux, crains
  sûr: sûre, sûres, sûrs, prudent, sécurité, safe, prudente, prudence, sage, raisonnable
  prochain: prochaine, suivant, suivante, ensuite
  précédent: précédente, précédents
  dernier: derniers
  nouveau: nouvelle, nouvel, nouveaux, nouvelles
  autre: autres, différent, différente
  ancien: ancienne, anciennes, vieille, vieilles, vieux
  mauvais: mauvaise
  erreur: erreurs, fautes, faute, bêtise, boulette, gaffe, connerie, bourde, ânerie, sottise
  trompé: trompée, trompes, trompez, gouré, gourée, planté, plantée, tromper
  leçon: chapitre, exercice
  sons: bip, bips, bruit, bruits, bruitages, signaux, sonneries, ding, clochette, cloche, jingle, tintement, sonnerie
  messages: message
  table: salon, salle
  statistiques: stats, palmarès
  sauvegardes: sauvegardée, sauvegardées, enregistrée, enregistrées
  commence: lance, débute, débuter
  désactive: coupe, éteins
  retire: enlève, ôte, retranche, retrancher, soustrais, soustrait, soustraire, déduis, déduit, déduire, retiré, retires, enlèves,
    enlèvent, retirent, confisque
  vire: virer, virez, exclus, exclure, excluez, expulse, expulser, expulsez, éjecte, éjecter, bannis, bannir, dégage
  regarde: regarder, observer, observe, spectateur, spectatrice, assister
  préviens: prévenir, prévenez, avertis, avertir, avertissez, alerte
  avertissements: avertissement, alertes
  confirmation: confirmations
  détails: détail, détaillé, détaillée, détaillées, infos, informations, précisions
  annonces: annonce, phrases, commentaires
  court: courte, courtes, courts, concis
  touches: touche, raccourcis
  commandes: commande
  langue: langues
  ouverte: ouvertes, disponibles, disponible, libres, libre
  public: publique, publiques
  privé: privée
  humain: humaine, humains, vrais, vraies, vraie
  appli: application, programme, logiciel
  laisse: laisser, laissez
  prends: prendre, prenez, prend, prendrais, prenais, prenons, prendrai
  va: aller, vas, allons
  rends: rendre, rendez
  garde: garder, gardez, conserve, conserver, gardé, gardée, gardes, gardons, réserve, économise, préserve
  lis: énumère, énumérer, liste, lister, listez
  descends: descend, descendre, descendant, descendu, descente, descende, redescende, redescends, redescend, redescendre,
    redescendant, redescendu, retombe, retomber, retombé, retombant, chuté, chute, dégringolé
  coûte: coûter, coûterait, coûtent, coûtera, coût
  pile: poil, pilepoil
  débarrasse: débarrasser, déleste, délester, sépare, séparer, défais, bazarde, liquide, évacue, écoule, débarrassons,
    débarrassée, dégager, virons, éliminer, élimine, écouler, caser
  tente: tenter, tentons, essaie, essaye, essayer, essayons, hasarde
  récupère: récupérer, récupèrent, regagne, regagner, regagnent, rattraper, ravoir
  prêter: prêtes, emprunter, avancer, dépanner
  échange: échanger, échangez, troque, troquer, permuter
  ensemble: simultanément, combiner, cumuler
  remélange: remélanger, remélangent, remélangée, remélangées, mélange, mélanges, mélanger, rebat, rebats, rebattre, rebattues,
    rebrasse, brasse, brasser
  départ: début, commencement, origine, initial, initialement
  obligé: obligée, obligés, forcé, forcée, contraint, contrainte, obligatoire
  droit: permis, autorisé, autorisée, interdit, défendu
  éliminé: éliminée, éliminés, élimination
  figures: figure, têtes, habillés, habillées, honneurs, personnages
  couleur: couleurs, enseigne, enseignes
  termine: terminer, terminée, finit, finir, finis, finie, achève, achever
  hésite: hésiter, hésitation, tâte
  réfléchis: réfléchir, réfléchisse, réfléchissons, cogite, cogiter, gamberge, médite, réflexion, songe, rumine, étudie, examine,
    concentre, concentrer
  calcule: calculer, calcul, calculs, recompte, recompter
  souviens: souvenir, souvient, rappelle, retenu, retiens
  raté: loupé, manqué, rate, louper, rater
  triche: triches, trichent, tricher, trichez, tricheur, tricheuse, tricheurs, truqué, truquée, truquées, pipé, pipés, magouille,
    arnaque, louche, suspect, trafiqué, trafiquées, faussé, faussées, biaisé, combine, complot, manigance, escroc, escroquerie,
    espionne, espionner, tricherie, tricheries, trucage
  super: génial, géniale, chouette, formidable, magnifique, merveilleux, splendide, extra, épatant, excellent, fantastique,
    sensationnel, nickel, impeccable, impec, cool, top, youpi, hourra, yahou, chic, superbe, fabuleux, fameux, admirable,
    merveille, bonheur, stylé, mortel, terrible, waouh, wouah, wow, wouhou, youhou, yeah, yesss, hihi, héhé, haha, hahaha, ahah,
    olé, eurêka
  content: contente, ravi, ravie, heureux, heureuse, fier, fière, soulagé, soulagée, enchanté, enchantée, comblée, satisfait,
    satisfaite, rassuré, rassurée
  désolé: désolée, navré, navrée
  flûte: zut, mince, punaise, putain, merde, crotte, purée, sapristi, saperlipopette, bordel, tabarnak, câline, fichtre, diantre,
    rah, raah, grr, grrr, argh, pff, pfff, pffff, aïe, ouille, misère, hélas, diable, morbleu, parbleu, palsambleu, sacrebleu,
    saperlotte, boudiou, peuchère, fada, macarel, calvaire, ciboire, crisse, ostie, esti, câlisse, tabarouette, tabarnouche,
    mautadit, fuck, shit, chiotte, chiottes, ouch, aouch, arf, erf, rhaa, rho, roh, rooh, argl, oups, snif, bouh
  pourri: pourrie, pourries, pourris, affreux, affreuse, affreuses, horrible, horribles, minable, minables, lamentable, merdique,
    naze, nazes, moche, moches, atroce, infect, infâme, immonde, abominable, épouvantable, exécrable, catastrophique, désastreux,
    désastreuse, dégueu, dégueulasse, miteux, médiocre, médiocres, piteux, calamiteux
  nul: nulle, nuls, nulles, débile, stupide, ridicule, absurde
  bête: idiot, idiote, imbécile, sotte, sot, gourde, andouille, cruche, étourdi, étourdie, con, conne, abruti, abrutie, bécasse,
    nouille, gourdasse, niaiseux, niaiseuse, crétin, crétine, bêta, godiche
  cuit: cuite, mort, morte, fichu, fichue, foutu, foutue, grillé, grillée, ratatiné, condamné, condamnée, lessivé, lessivée,
    rétamé, rétamée, plumé, plumée, ruiné, ruinée, fauché, fauchée, cerné, acculé, acculée, baisé, niqué, carbonisé
  chance: bol, veine, baraka, pot
  poisse: guigne, déveine, malchance, scoumoune, malédiction, désastre, drame, tuile, pépin, galère
  énerve: énerves, énervent, énerver, énervant, agace, agaces, agacent, agaçant, agaçante, saoule, soûle, gonfle, exaspère,
    horripile, embête, embêter, irrite, irritant, enquiquine, enquiquiner, emmerde, emmerdes, bassine, gave, tanne, achale,
    insupportable, exaspérant, énervante, crispant
  malin: maligne, maline, malins, rusé, rusée, futé, futée, roublard, roublarde, finaud, habile, adroit, astucieux, astucieuse,
    retors, calculateur, calculatrice, machiavélique, diabolique, renard, stratège, calé, calée, calés, doués, douée
  coquin: coquine, filou, chipie, peste, fripouille, canaille, bandit, chenapan, vilain, vilaine, fourbe, sournois, sournoise,
    crapule, salaud, enfoiré, garce, bougre, gredin, voyou, garnement, galopin, vaurien, brigand, pirate, scélérat, traître,
    traîtresse, teigne, vipère, chameau, saligaud, salopard, connard, ordure, fumier, bâtard, coquins, polisson, gredine,
    diablesse, sadique, fripon, friponne
  gentil: gentille, aimable, adorable, mignon, mignonne, ange, chou, trésor, serviable, charmant, charmante, prévenant,
    attentionné, délicieux, bienveillant
  amusant: amusante, rigolo, rigolote, marrant, marrante, drôle, plaisant, agréable, divertissant, distrayant, sympa, sympathique,
    passionnant, captivant, entraînant, divertissante, plaisante, ludique, fun, stimulant, palpitant
  paumé: paumée, largué, larguée, embrouillé, embrouillée, déboussolé, déboussolée, mêlé, mêlée, désorienté, désorientée,
    déconcerté, déconcertée, perplexe
  dur: dure, difficile, ardu, corsé
  fatigué: fatiguée, crevé, crevée, épuisé
  dort: dorment, endormi, endormie, sieste
  gros: grosse, grosses
  bizarre: étrange, curieux, curieuse, anormal
  répète: redise, redites, répètent
  reviens: revenu, revenue, revenus, revient, reviennent
  rejoue: rejouer, rejoué, rejouent
  beau: belle, joli, jolie, beaux, belles
  donne: donnée, données, donnes, distribuée
  pourquoi: pourkoi, pk, pq
  combien: cb, cmb, combiens
  chose: choses, truc, machin
  99: 33, 66
slight: de, a, au, aux, en, y, se, estce, et, mais, très, vraiment, bien, déjà, même, quand même, exactement, aussi, enfin, ici,
  plutôt, petit, petite, simplement, franchement, sérieux, satané,
  hé, eh, croupier, chéri, chérie, monsieur, madame, gars, genre, environ, sinon, finalement, précisément,
  voyons, absolument, complètement, train, ci, drôlement, sacrément, vachement, rudement, bigrement, carrément, totalement,
  décidément, honnêtement, sincèrement, apparemment, visiblement, pourtant, cependant, bref, ouh, ouah
suffixes: e, s, es, x, er, ez, ee, ees, ent, ons, ais, ait, iez, erais, erait, ir, is, issez
bot_names: Robin, Maya, Oscar, Felix, Judy
elsewhere: café, thé, lait, œufs, pain, sucre, soupe, pizza, vin, bière, eau, repas, déjeuner, dîner, four, frigo,
  vaisselle, lessive, poubelles, cuisine, chambre, jardin, porte, fenêtre, canapé, chaise, lit, lumière, chauffage, télé,
  télévision, radio, chaîne, film, émission, musique, chanson, journal, livre, téléphone, télécommande, chargeur, courrier,
  chien, bébé, enfants, voisin, maman, papa, mère, père, mari, mamie, médecin, hôpital, médicaments, lunettes, chaussures,
  manteau, voiture, bus, taxi, gare, magasin, courses, école, bureau, vacances, anniversaire, mariage, banque, argent, euros,
  pluie, pleuvoir, météo, foot, rugby, tennis, loto, échecs, poker, belote, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche,
  semaine, mois, ans, heures, linge, casserole, assiette, tisane, fromage, beurre, colis, parapluie, pantoufles,
  chaussons, ampoule, garage, volets, aspirateur, jouets, devoirs, plombier, infirmière, kiné, pharmacie, boulangerie, minou, minette, croquettes, vélo, galette, placard, tiroir
denials: pas

switching:
  "on": "(active|mets|remets|utilise|autorise|autoriser|avec) {thing} / {thing} (activé|oui|on)"
  "off": "(désactive|coupe|éteins|arrête|enlève|retire|supprime|sans|pas de|stop) {thing} / {thing} (désactivé|non|off)"

ranks:
  A: as
  2: deux
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf, neufs
  10: dix
  J: valet, valets, vallet, valeton
  Q: dame, dames, reine, reines, dadame
  K: roi, rois, roy, monarque, roitelet
suits:
  C: trèfle, trèfles
  D: carreau, carreaux
  H: cœur, cœurs
  S: pique, piques, pic
card_name: "{rank} de {suit}"
also_spoken: reine, la reine, doubler, diviser, moitié

levels:
  easy: facile, faciles, débutant, débutants, simple, faible, faibles
  medium: moyen, moyens, moyenne, intermédiaire, intermédiaires
  hard: difficile, difficiles, expert, experts, dur, durs, costaud, costauds, coriace, coriaces, balèze, balèzes
rule_sets:
  baazi: baazi, baazi club, bazi, basi
  playroom: playroom, play room
  classic: classiques, classique, traditionnelles, traditionnelle, traditionnel
  five-card: à cinq cartes

lists:
  rival: {nano: nano, turbo: turbo, dynamo: dynamo, servo: servo, pixel: pixel, radar: radar, laser: laser, omega: omega}
  # Each rank with its article, for the moves that are listened for.
  the_rank: {A: l'as, 2: le deux, 3: le trois, 4: le quatre, 5: le cinq, 6: le six, 7: le sept, 8: le huit,
    9: le neuf, 10: le dix, J: le valet, Q: "la dame, la reine", K: le roi}
  term:
    token: jeton
    milestone: palier, paliers, seuil
    bust: dépassement, dépasser
    round: manche
    total: total
    bot: robot
  phrase:
    good_game: belle partie, gg
    hello: bonjour, salut, bonsoir
    good_luck: bonne chance, bonne partie
    well_played: bien joué, bien joue, bravo
    thank_you: merci
    one_moment: un instant, un moment
  action:
    help: aide
    first card: première carte
    second card: deuxième carte
    third card: troisième carte
    fourth card: quatrième carte
    fifth card: cinquième carte
    total: total
    hand: main
    tokens: jetons
    whose turn: à qui le tour, tour
    hint: conseil
    repeat: répéter
    status: situation
    talk: parler
    key help: aide clavier
    earlier: avant
    later: après
    "yes": oui
    "no": non
    undo: annuler mon coup
    table options: options de la table
    menu: menu
    quit: quitter
  language:
    en: anglais
    es: espagnol
    fr: français
    hi: hindi

move:
  positions:
    1: première, carte un, carte numéro un, carte de gauche, celle de gauche, carte à gauche
    2: deuxième, seconde, carte deux, carte numéro deux
    3: troisième, carte trois, carte numéro trois
    4: quatrième, carte numéro quatre
    5: cinquième, carte numéro cinq
    middle: milieu, carte du milieu, celle du milieu
    last: dernière, carte de droite, celle de droite, carte à droite
  ways:
    plus: plus, ajoute, positif, monte, augmente, addition, additionne, additionner, additionnant, vers le haut
    minus: moins, enlève, retire, négatif, soustrais, soustraire, soustrait, soustrayez, soustraction, retranche,
      soustrayant, ôte, ôter, déduis, déduire, redescends, redescend, redescendant,
      descends, descend, descendre, descendant, redescendre, baisse, diminue, vers le bas
    double: double, doubler, multiplication
    halve: divise, diviser, moitié, partage en deux, partager en deux
    high: valeur haute, grande valeur, valeur forte, haut, fort, grand, gros, maximum, max
    low: valeur basse, petite valeur, valeur faible, bas, faible, petit, minimum
  picks:
    lowest: plus petite, plus petit, plus bas, plus basse, plus faible
    highest: plus grande, plus grand, plus haut, plus fort, plus gros, plus haute, plus forte, plus grosse
    picture: figure, tête, carte habillée
    just_drawn: nouvelle carte, celle que je viens de tirer, carte que je viens de tirer, celle que j'ai tirée, celle que je viens de piocher, carte que je viens de piocher, celle que j'ai piochée
    other: autre, autre sens, autre façon
    safest: plus sûre, moins risquée
  effects:
    skip: saute-le, fais-le sauter, carte passe-tour, carte qui saute, carte qui fait sauter
    reverse: inverse, inverser, carte qui inverse, inverse le sens
  card: carte
  counted: cartes, jetons, joueurs, robots, fois, tours, coups, manches
  verbs: joue, pose, mets, utilise, jette, jeter, jetez, lance, balance, balancer, abats, abattre, choisis, choisir,
    défausse, défausser, me défausse, me débarrasse, me débarrasser, tente, tenter, essaie, essayer, sors, sortir,
    dépose, je place, sacrifie, sacrifier, dégaine, dégainer, claque, me déleste, me délester, me défais, me sépare, me séparer,
    opte pour, essaye, tentons, essayons, lâche, lâcher, envoie, assure avec, on joue, on pose, on met, va pour, pars sur, partir sur, c'est parti pour, vas-y avec
  aims: reviens à, redescends à, redescendre à, fais, pour faire, atteins, atteindre, arrive à, arriver à, tombe sur, tomber sur, tomber à, vise, viser, va à, aller à,
    monte à, descends à, descendre à, amène à, amène le total à, mets le total à, porte le total à, ramène à, revenir à
  links: à, pour, comme, en, vaut, valant, qui vaut, il vaut, ça vaut, compte, compte pour, comptant pour, qui compte, valeur, en tant que
  means: avec, grâce à
  padding: de, total, et, je, ça, par, plutôt, point, points, pile, cette fois, cette fois-ci, ce coup-ci, moi, exactement, au, vas-y
  idioms:
    '(?<=.) mais (?=a |en |plus|moins|double|divise|pour )': ' '
    '^je (prends|pars avec)\b': joue
    # "Neutre" and "sautant" are no words of a move, so what has them is never played unasked.
    '\b(celle|carte) (neutre|qui ((change|ajoute|fait|vaut) rien|vaut 0|compte pas|laisse total \w+))\b': 9 neutre
    # In "c'est plus prudent" and "plus tard", nothing is added.
    '\b(cest (plus|moins)(?= [a-z])|(plus|moins) (tard|pire|simple|prudent|sage|risque|que|rien)\b)': neutre
    '\bca (saute|inverse)$': ca sautant
    # "Le petit quatre" is a four, and "l'autre neuf" a nine.
    '\b(petit|gros|autre) (?=([3-9]|valet|dame|roi)\b)': 'neutre '
    '^(ajoute|enleve|retire|soustrais) 10\b': '10 \1'
    '^(joue )?(cette|cet|set)(?= de (trefle|carreau|coeur|pique)$)': '\g<1>7'
    '^(joue )?de(?= de (trefle|carreau|coeur|pique)$)': '\g<1>2'

setup:
  bots: robots
  players: joueur, joueurs, personnes, places
  tokens: jetons
  rising_only: en montant seulement, montée seule
  verbs: joue, commence, lance, nouvelle, fais, affronte, affronter, défie, défier, on joue, on fait, on se fait, on refait, prépare, crée, relance, refais,
    partie contre, recommence, go, c'est parti
  padding: partie, jeu, c'est parti, hors ligne, contre, avec, et, en, à, au, de, niveau, difficulté, chacun, chaque, règles, mode, moi, je,
    pour, seul, autre, petite, face, par joueur, tous, selon, départ, mets

rule_making:
  black: noir, noirs, noire, noires
  red: rouge, rouges
  articles: le, les
  pictures: figures, figure, têtes, habillés
  like: comme, pareil que, même chose que
  usual: normal, normale, normaux, comme avant, comme d'habitude
  without: sans, ni, supprime, supprimer, oublie, aucun
  over: dépasse, dépasser, dépassement, au-dessus
  milestone: palier, paliers, tomber
  padding: chez nous, de, seul, total, chacun, chaque, tous, à, au, en, par, pour, avec, on, il, joueur, joueurs, tour, points, main, peut, permet, commence, a, directement, suivant
  also: et, mais
  either: ou
  only: seulement, fait que, uniquement
  denial: pas
  cards: carte, cartes
  tokens: jetons, pièces, vies
  worth: vaut, valent, compte, comptent, est, c'est
  set: fait, font, fais, mets, porte, amène, fixe, total à
  plus: plus, ajoute, ajoutent
  minus: moins, enlève, enlèvent, retire, retirent, soustrait
  double: double, doublent
  halve: divise, divisent
  nothing: rien, sans effet, change rien, changent rien, change pas le total, inchangé
  skip: passe-tour, saute, sautent, fait sauter, font sauter, fait passer, passe le tour
  reverse: change de sens, change le sens, changent de sens, inverse, inversent, inverse le sens, changement de sens
  choose: choix du suivant, choisit, choisir, désigne, qui joue, qui suit
  say:
    - "(le|la) {rank} (ajoute {1..20}|retire {5..20,5}|fait quatre-vingt-dix-neuf|double|divise|ne change rien|saute un joueur|change de sens|choisit le suivant)"
    - "(le|la) {rank} (ajoute ou retire {10..20,10}|ajoute un ou onze)"
    - "{3..5} cartes chacun"
    - "{1..20} jetons chacun"

cues:
  additions: et, puis, et puis, ensuite, et ensuite, et après, et aussi
  reasons: mais, parce que, parce qu, car, puisque, vu que, vu qu, comme ça
  alternatives: ou, contre, mieux que
  pointing: ça, celle-là, celui-là, joue
  following_on: et
  negations: pas, joue pas, ne joue pas, ne jouez pas, jamais, ne joue plus, ne veux plus, sans, sauf, ni, garde, garder, gardez, conserve, conserver, évite, éviter,
    réserve, aucun, aucune
  questions: quoi, que, quel, quelle, quels, quelles, comment, pourquoi, quand, qui, où, combien, si, et si, estce, imagine,
    imaginons, supposons, admettons, peut-être, je peux, puis-je, dois-je, je devrais, faut-il, on peut
  supposing: si, et si, et si je jouais, si je jouais, et si je posais, et si je mettais, et avec, est-ce que, je peux, puis-je,
    est-ce que je peux, dois-je, est-ce que je dois, je devrais, faut-il, supposons que, admettons que, imaginons que, imagine que,
    peut-être, pourquoi pas
  past: a joué, ai joué, as joué, avez joué, ont joué, avait, avais, était, étais, jetons, hier, encore un, encore une, heures, euros, ans
  requests: tu peux, peux-tu, vous pouvez, pouvez-vous, pourrais-tu, pourriez-vous, tu pourrais, vous pourriez,
    est-ce que tu peux, est-ce que vous pouvez
  telling: dis-moi, dites-moi, montre, montrez, lis, lisez, me dire, rappelle, rappelez, me rappeler
  addressing: dis moi, dites moi, dis le, dis la, dis les, dis mes, dis ma, dis mon, dis ça, dis de, dis qui, dis combien,
    dis ce que, dis ce qu, dis où, dis à qui, dis un conseil, dis encore, dis voir, dites combien, dites qui, dis pourquoi, dis quel, dis quelle, dites le, dire le, dire mes,
    dis est-ce, dis qu'est-ce, dis comment, dis c'est quoi, dis c'est bien à moi, dis tu peux, dis je peux
  doubtful: dernière, dernier, points, je veux, je voudrais, j'aimerais, cette de, set, au moins, de plus,
    peu, ça pique, du neuf, mon cœur, ma reine, mon roi, oh, ah, tiens, à moitié, en double, les deux, les trois, et de, deux par deux, deux à zéro, trois à zéro, 2 à 0, 3 à 0,
    un deux, deux à un, deux à deux, deux et deux, pour cent
  doubtful_alone: premier, deuxième, seconde, troisième, milieu, haut, bas, fort, faible, grand, gros, petit, maximum, max, minimum,
    monte, baisse, augmente, diminue, descends, descend, descendre, enlève, retire, inverse, inverser, de, à, en, pour, total, pile, ça, je, moi, au, en plus
  hedges: je pense, je crois, donne-moi, donnez-moi, veux un, veux une, voudrais un, voudrais une, aimerais un, aimerais une,
    la une, la deux, la trois, la quatre, la cinq, la six, la 1, la 2, la 3, la 4, la 5, la 6, mets-en, fais-en, mets-moi deux, j'arrive
  corrections: non, nan, mais non, pardon, oups, zut, mince, attends, attendez, en fait, erreur, j'ai dit, j'avais dit, je voulais,
    je voulais dire, je veux dire, c'était, j'ai demandé
  second_thoughts: non, attends, attendez, en fait, pardon, enfin, je veux dire, ou plutôt
  but_not: pas, et pas, mais pas, et non
  instead_of: au lieu de, au lieu du, plutôt que, à la place de, à la place du
