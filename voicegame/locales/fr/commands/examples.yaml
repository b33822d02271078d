# Model-written sentences as people say them in play, for the classifier to learn from.
#
# The `patterns` of words.yaml do not touch templates, so these are written as the patterns leave a
# sentence: without the article "un" or "une", and with "ne ... pas" for "ne ... plus".

- intent: move
  like: |
    bon je crois que le plus simple c'est de poser le {rank} / allez je me décide ce sera le {rank} / tout bien réfléchi je mets mon {rank}
    finalement je vais partir sur le {rank} / réflexion faite le {rank} / je vais me contenter du {rank} / on va rester sage avec le {rank}
    je reste prudente je pose le {rank} / par prudence je mets le {rank} / soyons fous le {rank} / soyons raisonnables le {rank}
    j'ai pas le choix je mets le {rank} / pas le choix le {rank} / j'ai pas trop le choix c'est le {rank} / il ne me reste que le {rank} alors allons-y
    bien obligé de jouer le {rank} / je suis bien forcée de lâcher mon {rank} / perdu pour perdu je joue le {rank} / fichu pour fichu le {rank}
    tant qu'à perdre autant mettre le {rank} / quitte à dépasser je balance le {rank} / advienne que pourra le {rank} / à la grâce de Dieu le {rank}
    de toute façon je dépasse alors le {rank} / de toute manière c'est cuit mets le {rank} / je suis coincé donc le {rank} / je suis cuite le {rank}
    c'est mort je pose le {rank} / ça passe ou ça casse le {rank} / la mort dans l'âme je joue mon {rank} / à contrecœur le {rank}
    ça me fait mal au cœur mais je donne mon {rank} / adieu mon {rank} / au revoir mon petit {rank} / bye bye le {rank}
    tant pis pour le jeton je mets le {rank} / je vais perdre jeton mais tant pis le {rank} / je sais que ça dépasse joue le {rank} quand même
    j'assume le {rank} / je prends le risque avec le {rank} / je tente ma chance avec le {rank} / je tente le coup avec le {rank}
    qui ne tente rien n'a rien le {rank} / on verra bien je pose le {rank} / le {rank} et on verra bien / le {rank} on verra ce que ça donne
    je mets le {rank} pour voir / essayons le {rank} pour voir ce qui se passe / tiens le {rank} juste pour voir
    je joue le {rank} histoire de voir ce que ça fait / le {rank} pour essayer / je teste le {rank} / testons donc ce {rank} / on essaye avec le {rank}
    j'essaye le {rank} tiens / je commence avec le {rank} / pour commencer le {rank} / on démarre doucement avec {rank} / j'ouvre avec le {rank}
    j'ouvre du {rank} / j'attaque avec mon {rank} / j'attaque au {rank} / j'entame avec le {rank} / en entrée petit {rank} / commençons par le {rank}
    d'abord le {rank} / en premier je pose le {rank} / pour débuter je vais mettre mon {rank} de pique / on attaque fort avec le {rank}
    je démarre par le {rank} de carreau / je continue avec le {rank} / on poursuit avec le {rank} / j'enchaîne avec le {rank} / on enchaîne le {rank}
    ensuite le {rank} / et ensuite mon {rank} de trèfle / après ça le {rank} / puis mon {rank} / et puis le {rank} tiens / dans la foulée le {rank}
    au tour du {rank} / c'est au tour de mon {rank} / maintenant c'est le {rank} qui y passe / à présent le {rank} / place au {rank} / au suivant le {rank}
    la suite c'est le {rank} / et derrière je mets le {rank} / je termine avec le {rank} / pour terminer le {rank} / je finis par le {rank}
    on finit avec mon {rank} de cœur / et enfin le {rank} / en dernier mon {rank} / pour conclure le {rank} / je l'achève avec le {rank}
    le coup de grâce avec le {rank} / je remets {rank} / je rejoue {rank} / encore {rank} pour moi / rebelote le {rank} / re {rank} / mon deuxième {rank}
    je pose mon autre {rank} / le second {rank} maintenant / {rank} de plus allez / le {rank} aussi / le {rank} également tant qu'on y est
    pendant que j'y suis le {rank} / tant qu'à faire je mets le {rank} / autant jouer le {rank} / autant me débarrasser du {rank} tout de suite
    j'en profite pour passer mon {rank} / profitons-en pour caser le {rank} / je case mon {rank} tant que c'est bas / je me déleste du {rank}
    je me défais de mon {rank} / je me sépare du {rank} / je vire le {rank} / dégage le {rank} / je liquide mon {rank} / j'évacue le {rank}
    je bazarde le {rank} / du balai le {rank} / le {rank} m'encombre je le joue / ce {rank} me gêne pose-le / il faut bien que je sorte ce {rank} jour
    je veux plus de ce {rank} joue-le / ouste le {rank} / dehors le {rank} / je fourgue mon {rank} / j'écoule le {rank}
    les grosses cartes d'abord donc le {rank} / je vide les grosses le {rank} / on est encore bas alors je mets le {rank}
    il y a de la marge je pose le {rank} / j'ai de la place pour le {rank} alors vas-y / le total est petit j'en profite le {rank} / je claque le {rank}
    je dégaine le {rank} / j'abats mon {rank} / je plaque le {rank} / je tape le {rank} / je plante le {rank} / je colle {rank} / je flanque le {rank}
    je fous le {rank} / fous-moi le {rank} / je crame mon {rank} / je grille le {rank} / je dépose le {rank} / je place mon {rank} / je glisse petit {rank}
    j'avance le {rank} / je pousse le {rank} / je couche le {rank} / je tire le {rank} de ma main et je le pose / je fournis le {rank}
    je présente le {rank} / j'aligne le {rank} / mets-moi le {rank} / pose-moi donc ce {rank} / joue-moi le {rank} de pique / tu me mets le {rank}
    tu me poses le {rank} s'il te plaît / tu joues le {rank} pour moi / sois gentil mets le {rank} / vous seriez aimable de poser mon {rank}
    je te demande de jouer le {rank} / merci de jouer le {rank} / j'aimerais que tu poses le {rank} / je voudrais que vous mettiez le {rank}
    je veux bien jouer le {rank} / si tu veux bien le {rank} / le {rank} si ça ne te dérange pas / le {rank} je te prie mon grand
    ça sera le {rank} pour moi / pour ma part le {rank} / moi ce sera {rank} / de mon côté je mets le {rank} / moi je dis le {rank} / je dis {rank}
    j'annonce le {rank} / on va dire le {rank} / disons le {rank} de cœur / je dirais le {rank} / je dirais bien le {rank} / à mon avis c'est le {rank}
    il me semble que c'est le {rank} / ça doit être le {rank} / c'est sûrement le {rank} / c'est le {rank} je suppose / le {rank} sans doute
    le {rank} si je ne me trompe pas / c'est le {rank} / c'est le {rank} qu'il faut / c'est le {rank} qu'il faut jouer / la réponse c'est le {rank}
    la bonne carte c'est le {rank} / facile c'est le {rank} / je sais c'est le {rank} / ah je me rappelle c'est le {rank} / j'ai trouvé le {rank}
    si j'ai bien compris je pose le {rank} / si j'ai tout suivi c'est le {rank} / logiquement le {rank} / forcément le {rank} / le {rank} bien entendu
    le {rank} naturellement / {rank} sans hésiter / {rank} sans hésitation / le {rank} les yeux fermés / {rank} obligé / le {rank} mais sans conviction
    le {rank} mais je suis pas certaine / je suis pas sûr mais je tente le {rank} / j'hésite mais allez le {rank} / au pif le {rank} / au hasard le {rank}
    am stram gram le {rank} / plouf plouf ce sera le {rank} / je t'écoute je mets le {rank} / je suis ton conseil le {rank}
    d'accord je te crois va pour le {rank} / comme tu dis le {rank} / tu as raison je joue le {rank} / puisque tu le dis le {rank}
    je me fie à toi le {rank} / bonne idée le {rank} / tu m'as convaincue le {rank} / ça marche pour le {rank} / banco le {rank} / vendu le {rank}
    adjugé le {rank} / d'accord pour le {rank} / ok pour le {rank} / entendu le {rank} alors / très bien alors le {rank} / parfait je le joue ce {rank}
    top le {rank} alors / non merci je préfère le {rank} / je préfère quand même mon {rank} / j'aime mieux le {rank} / je fais à mon idée le {rank}
    je maintiens le {rank} / je reste sur le {rank} / je confirme le {rank} / je valide le {rank} / le {rank} c'est mon dernier mot / dans ce cas le {rank}
    à ce moment-là je mets le {rank} / à défaut le {rank} / faute de mieux le {rank} / sinon le {rank} alors / bon alors je me rabats sur le {rank}
    je me replie sur le {rank} / puisque c'est comme ça le {rank} / c'est décidé le {rank} / mon choix est fait le {rank} / j'ai choisi le {rank}
    je me lance avec le {rank} / je me jette à l'eau le {rank} / j'y vais pour le {rank} / j'y vais du {rank} / allons-y pour le {rank} / on y va le {rank}
    go le {rank} / {rank} go / en route le {rank} / en piste le {rank} / à toi mon {rank} / à toi de jouer petit {rank} / au boulot le {rank}
    vas-y mon beau {rank} / viens là mon {rank} / en avant mon petit {rank} de trèfle / sa majesté le {rank} entre en scène / roule pour le {rank}
    feu le {rank} / voici mon {rank} / et voilà joli {rank} / voilà le {rank} pour toi / et un {rank} un / petit {rank} / bon gros {rank} / mon brave {rank}
    ma jolie {rank} de carreau / mon fidèle {rank} / {rank} bien placé / {rank} tout simple / {rank} tranquille / et paf le {rank} / et bim le {rank}
    boum {rank} / vlan le {rank} / et toc {rank} / tac le {rank} / pan le {rank} / et hop là mon {rank} / tiens prends ce {rank} / mange ce {rank}
    prends ça {name} le {rank} / tiens {name} voilà {rank} pour toi / cadeau pour {name} {rank} / pardon {name} mais je mets le {rank}
    navré {name} ce sera le {rank} / excuse-moi {name} je joue mon {rank} / attention {name} j'envoie le {rank} / accroche-toi {name} voilà le {rank}
    sans rancune {name} le {rank} / à nous deux {name} le {rank} / je réponds avec le {rank} / je riposte au {rank} / je vais embêter {name} avec mon {rank}
    pour coincer {name} je mets le {rank} / le {rank} pour lui mettre la pression / je lui colle le {rank} / je lui laisse le {rank}
    je me venge avec le {rank} / le {rank} ça lui apprendra / le {rank} et qu'il se débrouille / je le bloque avec le {rank} / on va le piéger avec le {rank}
    le {rank} pour l'embêter / le {rank} rien que pour la faire râler / je lui rends la monnaie de sa pièce avec le {rank} / je contre avec le {rank}
    {rank} direct / {rank} tout de suite / {rank} vite / {rank} sec / {rank} cash / {rank} point / {rank} et c'est tout / {rank} et basta / {rank} pépère
    {rank} comme prévu / {rank} du coup / {rank} quand même / {rank} pour moi / {rank} ce coup-ci / {rank} là / le {rank} ça ira très bien
    le {rank} fera l'affaire / le {rank} me paraît bien je le pose / le {rank} me semble le mieux / le mieux c'est le {rank} / le moins pire c'est le {rank}
    le {rank} c'est plus sûr / le {rank} c'est plus sage / le {rank} me va / le {rank} ne risque rien je le mets
    avec le {rank} je suis tranquille je le joue / le {rank} passe donc je le pose / le {rank} ça passe allez / le {rank} ça passe tout juste vas-y
    je ne prends pas de risque le {rank} / sécurité le {rank} / je me mets à l'abri avec le {rank} / je sauve ma peau avec le {rank}
    je m'en sors avec le {rank} / heureusement j'ai mon {rank} je le joue / ouf j'ai {rank} je le mets / mon {rank} va me sauver
    je sors mon joker le {rank} / ma botte secrète le {rank} / ça tombe bien j'ai {rank} je le pose / justement j'ai le {rank} alors je le joue
    j'ai {rank} et je le joue / j'ai ce qu'il faut le {rank} / j'ai pile la carte le {rank} / le {rank} que je viens de piocher joue-le
    je joue le {rank} que j'ai tiré / j'ai deux {rank} joue des deux / un de mes {rank} peu importe lequel / n'importe quel {rank} / {rank} celui que tu veux
    l'un ou l'autre de mes {rank} / le {rank} peu importe la couleur / le {rank} rouge / le {rank} noir / mon pique le {rank} / le cœur là mon {rank}
    {number} et {rank} ça fait {number} donc je joue le {rank} / {number} plus {rank} égale {number} allez le {rank}
    on est à {number} alors je mets le {rank} / à {number} je peux mettre le {rank} donc je le mets / avec le {rank} ça fait {number} je le joue
    le {rank} ça nous mène à {number} c'est bon / le {rank} et ça fait 33 / le {rank} et on est à 66 / {rank} et 99 / le {rank} pour tomber pile
    le {rank} ça tombe juste je le joue / {rank} pile poil / le {rank} pile sur le palier / pile 66 avec le {rank} / 33 tout rond avec mon {rank}
    et 99 avec le {rank} / je fais 33 avec le {rank} / je touche 66 grâce au {rank} / je boucle à 99 avec le {rank} / je ferme la manche avec le {rank}
    il manque {rank} et j'ai le {rank} je le pose / il me faut {rank} ça tombe bien je le joue / le compte est bon {rank}
    si je compte bien le {rank} fait pile alors je le mets / j'ai fait le calcul c'est le {rank} / j'ai recompté je mets le {rank}
    le {rank} ça fera {number} / le {rank} ce qui fait {number} / le {rank} ce qui nous amène à {number} / {rank} total {number} / {rank} donc {number}
    {rank} soit {number} / le {rank} pour rester en dessous / le {rank} pour rester sous 66 / le {rank} pour pas dépasser
    je joue le {rank} comme ça je ne dépasse pas / le {rank} histoire de ne rien perdre / le {rank} pour me rapprocher / le {rank} pour monter peu
    je monte doucement avec le {rank} / le {rank} pour changer / le {rank} pour fois / le {rank} pour la forme / le {rank} pour le plaisir
    le {rank} pour rigoler / le {rank} pour faire simple / le {rank} en attendant mieux / le {rank} pour souffler / le {rank} pour gagner du temps
    je temporise avec le neuf / je bouge pas neuf / je reste à {number} avec le neuf / le neuf pour ne rien changer / neuf on reste là
    je laisse le total comme il est avec le neuf / statu quo neuf / je patiente avec mon neuf / je passe avec le neuf / je joue la carte qui ne change rien
    pose celle qui ne fait rien / mets celle qui vaut zéro / je prends la carte neutre / celle qui laisse le total pareil je la joue
    je pose celle qui n'ajoute rien / je sors la carte qui ne compte pas / le valet pour sauter {name} / valet et {name} passe son tour
    je fais sauter {name} avec mon valet / valet comme ça je rejoue / valet pour rejouer / le valet et c'est encore à moi
    je le prive de son tour avec le valet / valet tu sautes / le quatre pour changer de sens / quatre on repart dans l'autre sens
    je renverse le jeu avec le quatre / marche arrière avec le quatre / le quatre et on tourne à l'envers / je renvoie à {name} avec le quatre
    quatre j'inverse / l'as et il comptera onze / l'as je le prends à onze / mon as en version onze / l'as qui vaudra un seulement / l'as pour un seul point
    as à ça suffira / je mets l'as mais rien qu'un point / l'as au plus bas / l'as au plus haut / je le compte onze / compte-le pour onze / on va dire onze
    je prends onze / mettons onze / ce sera onze / onze tant qu'à faire / onze bien sûr / je préfère onze / va pour onze points / qu'il vaille onze
    allons-y pour onze / je le compte un seulement / rien qu'un point / un seul point ça suffit / on va dire un / disons un / je préfère un / ce sera un
    c'est plus prudent / un point seulement / qu'il compte pour un / la petite valeur c'est mieux / le dix mais vers le bas cette fois
    je fais redescendre avec le dix / je fais baisser de dix / on redescend de dix / je recule de dix / dix de moins pour respirer
    le dix en soustraction bien sûr / j'enlève dix ça soulage / on retire c'est plus sûr / je préfère enlever / il vaut mieux soustraire
    en moins évidemment / moins bien sûr / on descend ça vaut mieux / je choisis de retirer / en négatif cette fois / on soustrait sinon je dépasse
    fais-le en moins / le dix et je monte / je grimpe de dix / dix de plus pour le coincer / le dix en addition cette fois / je rajoute dix points au total
    on monte de dix tant pis / en plus évidemment / je préfère ajouter / on additionne c'est mieux / fais-le en plus / je divise ça fera {number}
    on divise c'est plus sage / je préfère diviser / divise-moi tout ça / on partage en deux / je casse le total en deux / la moitié ça ira
    je prends la moitié / je réduis de moitié / le deux pour faire retomber de moitié / je divise pour tomber sur 33 / on coupe la poire en deux
    je sors mon deux et je divise / mon deux en division / il vaut mieux diviser / je divise sinon je dépasse / diviser bien sûr
    on divise pour souffler peu / je double ça fera {number} / on double soyons fous / je préfère doubler / double-moi tout ça / je double la mise
    je double pour faire 66 / le deux et je fais le double / mon deux en multiplication / doubler évidemment / allez on double pour voir
    j'ajoute {rank} au total / ajoute-moi {rank} points / on rajoute petit {rank} / je monte de {rank} / {rank} de plus / je mets {rank} points
    plus {rank} et voilà / je conserve le {rank} et je pose le {rank} / je garde le {rank} pour plus tard et je mets le {rank}
    le {rank} je le garde je joue le {rank} / je mets le {rank} de côté et je sors le {rank} / oublie le {rank} prends le {rank}
    laisse le {rank} mets plutôt le {rank} / le {rank} est trop gros alors le {rank} / le {rank} me ferait dépasser donc je joue le {rank}
    comme j'ai pas de {rank} je mets le {rank} / entre les deux je prends le {rank} / le {rank} euh non plutôt le {rank}
    j'allais mettre le {rank} mais je préfère le {rank} / je joue ma plus petite carte pour être tranquille / débarrasse-moi de la plus grosse
    mets la plus forte que j'ai / prends la plus faible de ma main / je pose celle que je viens de tirer / joue donc la carte du milieu pour voir
    je prends la première que tu as dite / la dernière que tu as lue joue-la / je me débarrasse de ma figure / je vise 33 / je vais chercher le 66
    emmène-nous à 99 / on file à 99 / je me pose sur 66 / je tape le 33 pile / je m'en vas jouer mon {rank} / m'a mettre le {rank} / envoye donc le {rank}
    on y va avec le {rank} là / je vais y aller avec mon {rank} / le {rank} fois / je sais jouer le {rank} donc je le mets / ouais le {rank} frère
    vas-y {rank} mon pote / wesh le {rank} / bon à moi le {rank} / c'est à moi alors je pose le {rank} / à mon tour je mets le {rank}
    me revoilà je joue le {rank} / donc je dis simplement {rank} / je dois dire {rank} alors {rank} / je répète le {rank} / comme tout à l'heure le {rank}
    toujours le {rank} / on enlève c'est mieux / on enlève alors / j'enlève c'est plus sage / je retire c'est moins risqué / on ajoute c'est sans risque
    j'ajoute alors ça passe / alors le {rank} ça fait {number} c'est parfait / le {rank} ça fait {number} ça me va / le {rank} ça fait {number} et ça passe
    bon le {rank} ça nous fait {number} très bien / je vais me risquer à mettre le {rank} / je me risque à jouer mon {rank} / je me résous à lâcher le {rank}
    je me résigne à poser le {rank} / je crois bien que je vais opter pour le {rank} / j'ai bien envie de poser mon {rank}
    je suis d'avis de jouer le {rank} / je penche pour le {rank} / je m'en tiens au {rank} / je vais oser le {rank} / j'ose le {rank}
    je me permets de poser le {rank} / le {rank} ça me laisse à {number} / le {rank} ça me met à {number} / le {rank} ça nous amène à {number}
    {rank} ça monte à {number} / le {rank} et on monte à {number} / le {rank} et je reste à {number} / {rank} on passe à {number}
    {rank} ça fera {number} tout rond / avec le {rank} j'arrive à {number} allez / le {rank} ça me laisse de la marge / le {rank} ça nous rapproche
    {rank} et je suis à {number} / le {rank} on sera à {number} / mon petit {rank} il ne fera de mal à personne / le {rank} ça ne peut pas faire de mal
    le {rank} ça ne mange pas de pain / le {rank} il ne me sert à rien autant le poser / le {rank} il est temps qu'il parte / le {rank} il a assez attendu
    mon {rank} il va servir / ce {rank} ne me plaît pas je m'en débarrasse / le {rank} c'est pas grave / le {rank} ça change pas grand-chose
    le {rank} il n'y a que ça / y a que le {rank} alors / je n'ai que ça le {rank} / je vois que le {rank} / le {rank} c'est tout ce que j'ai
    je n'ai rien d'autre que le {rank} / le {rank} puisqu'il le faut / le {rank} y a pas mieux / il n'y a pas qu'à jouer le {rank} / reste le {rank}
    il me reste le {rank} je le mets / le {rank} forcé / seul coup le {rank} / j'ai {rank} je le joue / j'ai {rank} ça tombe bien / j'ai justement {rank}
    j'ai mon {rank} qui fait pile / ah mais j'ai le {rank} qui va bien / tiens j'ai {rank} je vais le mettre / puisque j'ai {rank} autant s'en servir
    je me sers de mon {rank} / servons-nous du {rank} / je fais appel à mon {rank} / j'emploie le {rank} / {number} et {rank} {number} je joue le {rank}
    {number} et {rank} ça fait 33 allez le {rank} / {number} plus {rank} 66 donc le {rank} / {rank} et {number} font {number} je le pose
    on est à {number} plus {rank} ça fait {number} j'y vais / {number} moins dix {number} je joue le dix en moins
    {number} divisé par deux {number} je divise / {number} fois deux 66 je double / je vais être vache le {rank} / je vais être gentille je mets le {rank}
    je ne vais pas être méchante le {rank} / je joue petit avec le {rank} / je joue gros le {rank} / je frappe fort le {rank} / j'y vais mollo avec le {rank}
    j'y vais franco le {rank} / on y va doucement le {rank} / je mets le paquet avec le {rank} / on fait grimper avec le {rank}
    on calme le jeu avec le {rank} / {rank} on s'en fiche / {rank} m'en fous / {rank} tant pis je paie / {rank} je prends le jeton / {rank} j'encaisse
    {rank} je limite la casse / {rank} pour limiter les dégâts / {rank} je bloque / {rank} j'attends / {rank} je laisse venir / {rank} à lui de voir
    {rank} à toi {name} / {rank} pour {name} / {rank} et il est mal / {rank} et c'est plié / {rank} et j'ai gagné / {rank} fin de manche / {rank} palier
    {rank} pile / {rank} obligatoire / {rank} vite fait / eh bien ce sera donc mon {rank} / ça sera la {rank} de cœur cette fois / ma foi le {rank}
    ma foi pourquoi pas va pour le {rank} / bon ben y a plus qu'à le {rank} / oh et puis zut le {rank} / oh et puis flûte je mets mon {rank}
    et merde le {rank} / rien à faire c'est le {rank} / allez savoir je mets le {rank} / bon je ne réfléchis pas le {rank} / sans réfléchir le {rank}
    cette fois-ci ce sera le {rank} / ce coup-ci je pose le {rank} / pour ce tour je prends le {rank} / ce tour-ci le {rank} / là je mets le {rank}
    et là le {rank} / et maintenant je vais jouer mon {rank} de pique / après je mets le {rank} / tout de suite le {rank} / pour l'instant le {rank}
    en attendant je pose mon {rank} / c'est le moment de sortir le {rank} / c'est l'heure du {rank} / alors comme tu me l'as conseillé le {rank}
    je fais comme tu as dit le {rank} / je vais t'écouter et jouer le {rank} / si tu le dis alors le {rank} / bon puisque c'est sans risque le {rank}
    puisque ça passe je mets le {rank} / si ça passe alors va pour le {rank} / ça me va je joue le {rank} / c'est bon pour le {rank} / c'est parti mon {rank}
    eh bien jouons-le ce {rank} / eh bien mettons-la cette {rank} / je pense que c'est le {rank} la réponse / il faut jouer le {rank} je crois
    il faut mettre le {rank} / je dois poser le {rank} / faut le {rank} / ce doit être le {rank} / ça ne peut être que le {rank} / je parie sur le {rank}
    je mise sur le {rank} / je vote pour le {rank} / je réponds le {rank} / ma réponse est le {rank} / c'est le {rank} qui convient
    celle qu'il faut c'est le {rank} / c'est le {rank} qui fait ça donc le {rank} / je te donne mon {rank} / je lui offre {rank} / je lui sers {rank}
    je lui mets {rank} dans les dents / je lui balance mon {rank} / je leur envoie le {rank} / je rends mon {rank} / j'abandonne mon {rank}
    je laisse partir le {rank} / je fais tomber le {rank} / je jette mon dévolu sur le {rank} / je passe le {rank} / je fais le {rank} / je tire le {rank}
    je ressors {rank} / mon as et je le fais valoir onze / l'as qu'il ne compte qu'un point / l'as tout petit / l'as en grand / le gros as
    l'as pour onze ça fait {number} / as onze pile / l'as à un pour rester dessous / l'as et je choisis un / l'as je choisis onze / alors onze pour voir
    onze ça fera {number} / ça suffira bien / le plus petit un / eh bien onze allons-y / je ne vais pas chercher midi à quatorze heures le {rank}
    je ne vais pas tourner en rond je mets le {rank} / je ne me pose pas de question le {rank} / je ne me casse pas la tête le {rank}
    c'est pas génial mais le {rank} / ce n'est pas l'idéal mais je joue le {rank} / je ne suis pas fière mais le {rank} / pas de quartier le {rank}
    pas de pitié le {rank} / pas de folie le {rank} / je ne peux pas faire autrement que le {rank} / ça ne me plaît pas mais va pour le {rank} / on retranche
    et on soustrait / et j'enlève / et je retire dix / on déduit / et on ajoute / et j'additionne / et on multiplie / et je divise / on redescend alors
    on monte alors / en retirant bien sûr
    (bon|allez|alors|tant pis|cette fois|finalement|du coup) (je vais|on va|je préfère|je compte) (tenter|lâcher|sortir|utiliser|sacrifier|prendre|essayer) mon {rank}
    le {rank} (comme ça|pour que|histoire que|afin que) ({name} perde jeton|il soit coincé|je sois tranquille|on avance|ça monte|il ne joue pas|je garde mon neuf)
- intent: move
  details: {effect: skip}
  like: |
    je saute le suivant / je fais sauter {name} / je fais sauter son tour / je lui fais passer son tour / on saute {name} / hop je saute le tour de {name}
    {name} va passer son tour je le saute / je prive {name} de son tour / je zappe {name} / je joue la carte pour sauter {name}
    mets celle qui fait sauter le tour / saute-moi {name} / je bloque le tour de {name}
- intent: move
  details: {effect: reverse}
  like: |
    je change le sens / je change de sens / on fait demi-tour / demi-tour / je renverse le sens du jeu / on repart dans l'autre sens
    je fais tourner dans l'autre sens / je joue celle qui change le sens / mets la carte qui fait demi-tour / allez changement de sens / je retourne le sens
- intent: move
  details: {pick: mentioned}
  like: |
    bon je la joue / allez je le mets / alors je la pose / vas-y joue-la / je le pose alors / d'accord mets-la / je prends celle-là alors
    je suis ton conseil / je fais comme tu dis / joue ce que tu as dit / va pour celle que tu conseilles / je t'écoute joue-la / on fait comme ça
    je te fais confiance vas-y / tant pis je la joue quand même / eh bien je le tente / je le joue / je la mets / je le pose / joue-le donc / mets-la alors
    eh bien allons-y avec celle-là / parfait je la prends / c'est celle-là que je veux jouer / bon je m'en débarrasse / bon d'accord je la joue / ok joue ça
    va pour ça alors
- intent: what_if
  like: |
    et si je posais le {rank} ça ferait combien / si je mets mon {rank} on arrive à combien / si jamais je joue le {rank} il se passe quoi
    admettons que je mette le {rank} / mettons que je pose le {rank} ça donne quoi / à supposer que je joue le {rank}
    qu'est-ce que ça donnerait avec le {rank} / ça nous mènerait où le {rank} / le {rank} m'amène à combien / le {rank} ça m'emmène où
    avec mon {rank} je monte à combien / avec le {rank} on tombe sur quoi / j'arrive à combien avec le {rank} / je serais à combien avec mon {rank}
    quel serait le total avec le {rank} / le total ferait combien après le {rank} / ça monterait à combien si je sortais le {rank}
    combien on aurait avec le {rank} / combien ça ferait en posant le {rank} / calcule-moi avec le {rank} / fais le calcul pour le {rank}
    dis-moi juste ce que ferait le {rank} / sans le jouer le {rank} ça donne quoi / je ne le joue pas encore mais le {rank} ferait combien
    par curiosité le {rank} donnerait quoi / juste pour savoir avec le {rank} ça fait combien / simple question si je mets le {rank} / le {rank} ça passe
    est-ce que le {rank} passe / il passe mon {rank} / le {rank} passe encore ou pas / ça passe avec le {rank} / ça passerait le {rank} / le {rank} ça rentre
    le {rank} ça tient / j'ai la place pour le {rank} / il y a assez de marge pour le {rank} / {rank} ça passe ou ça casse / le {rank} ça déborde
    est-ce que je déborde avec le {rank} / le {rank} me fait sauter le palier / je crève le plafond avec le {rank} / je saute si je mets le {rank}
    avec le {rank} j'explose / le {rank} ça fait trop / le {rank} c'est pas trop gros / le {rank} dépasse ou pas
    est-ce que je dépasse 66 si je joue le {rank} / avec le {rank} je passe au-dessus de 33 / le {rank} me fait franchir 99
    je reste en dessous avec le {rank} / est-ce que le {rank} me laisse sous 66 / je ne dépasse pas avec le {rank} hein / avec le {rank} je suis encore bon
    est-ce que je perds jeton si je mets le {rank} / ça me coûte quelque chose le {rank} / le {rank} me coûterait combien / je paie si je joue le {rank}
    je perds rien avec le {rank} / qu'est-ce que je risque avec le {rank} / qu'est-ce qui m'arrive si je pose le {rank} / c'est dangereux de mettre le {rank}
    il y a risque avec le {rank} / le {rank} est sans danger / le {rank} c'est safe / {rank} safe / {rank} risqué
    est-ce bien raisonnable de jouer le {rank} / je suis tranquille si je pose le {rank} / je crains quelque chose avec mon {rank}
    est-ce que je peux mettre mon {rank} sans problème / je pourrais jouer le {rank} là / je peux me permettre le {rank}
    j'ai le droit de poser le {rank} maintenant / ce serait bête de jouer le {rank} / ce serait malin de sortir le {rank}
    c'est le moment de jouer le {rank} / le {rank} ce serait bien / le {rank} ça irait / ça irait si je mettais le {rank} / ça marcherait avec le {rank}
    que dirais-tu du {rank} / ton avis sur le {rank} / le {rank} t'en penses quoi / et le {rank} ça vaut le coup
    est-ce bonne idée de lâcher le {rank} maintenant / avec le {rank} je tombe pile / est-ce que le {rank} fait pile 33 / le {rank} ferait bien 66 non
    avec {rank} j'arrive à 99 c'est ça / le {rank} ça ferait {number} c'est bien ça / si je mets le {rank} ça fait bien {number}
    avec mon {rank} je serais à {number} n'est-ce pas / avec {rank} on arrive à {number} non / mais avec le {rank} j'atteins le palier non
    le {rank} tomberait juste ou je me trompe / {number} plus {rank} ça fait combien / {number} et {rank} ça fait bien {number}
    {number} plus mon {rank} ça donne quoi / ça fait combien {number} avec {rank} en plus / et avec le {rank} alors / et le {rank} ça ferait quoi
    et si c'était le {rank} / et si je prenais plutôt le {rank} / et en jouant le {rank} / et dans le cas du {rank} / {rank} ça donne / {rank} ça ferait
    {rank} ça fait quoi comme total / {rank} combien ça ferait / total avec {rank} / si {rank} / et si je double ça fait combien
    si je doublais on serait à combien / le double ça ferait quoi / en doublant je dépasse / doubler ça passe / ça donne quoi si je multiplie par deux
    le double de {number} c'est combien / {number} fois deux ça fait bien {number} / deux fois {number} ça fait 66 non / si je divise on tombe à combien
    et en divisant / la moitié ça ferait combien / la moitié de {number} c'est combien / la moitié de {number} c'est bien {number} non
    {number} divisé par deux ça donne quoi / diviser ça me ramène où / je perds quelque chose si je divise / si je coupe en deux ça fait 33
    et si j'enlève dix on est à combien / moins dix ça donnerait quoi / avec le dix en moins je tombe où / {number} moins dix ça fait combien
    si je retire dix je perds jeton / en descendant de dix ça fait quoi / dix moins ça fait combien / et si j'ajoute dix ça dépasse / plus dix ça passe
    dix en plus ça ferait combien / le dix en montant ça donne quoi / dix plus ça fait trop / si je rajoute {rank} ça fait quoi / l'as à onze ça passe
    et si je compte l'as pour onze / l'as à ça donnerait combien / si mon as vaut onze je dépasse / avec onze ça ferait quoi / à onze je dépasse
    as onze ça donne quoi / et si je le compte un / si je mets le valet c'est qui qui saute / le valet ferait sauter qui / si je pose le valet je rejoue
    avec le quatre ce serait à qui / si je joue le quatre qui joue après / le {rank} là ça saute / le {rank} ça ferait perdre jeton à {name}
    si je joue le {rank} {name} peut faire 99 / qu'est-ce que je laisse à {name} si je mets le {rank} / si je mets le {rank} il perd jeton
    je gagne si je pose le {rank} / le {rank} finirait la manche / à {number} le {rank} ça passe / à {number} je peux jouer le {rank} / si je joue le {rank}
    si je mettais mon {rank} / si je pose la {rank} de cœur / si je sors le {rank} maintenant / imaginons le {rank}
    je me demande ce que donnerait le {rank} / je voudrais savoir où m'amène le {rank} / supposons le {rank} / le {rank} me ferait monter jusqu'où
    le {rank} me laisserait à combien / le {rank} ça me mettrait à combien / ça irait chercher dans les combien avec le {rank}
    on finirait à combien avec le {rank} / où est-ce que j'atterris avec le {rank} / quel total si je lâche le {rank} / le {rank} donnerait 66 ou pas
    si je me débarrasse du {rank} on monte à combien / avant de jouer le {rank} ça ferait quoi / si je mets le {rank} je me fais avoir
    ça craint avec le {rank} / je suis mal si je joue le {rank} / c'est grave si je pose le {rank} / le {rank} me mettrait en danger
    ça pose problème si je mets le {rank} / il y a piège avec le {rank} / est-ce que le {rank} me fait perdre / est-ce que je survis avec le {rank}
    le {rank} ça me tue / je meurs avec le {rank} / {rank} ça coûte / {rank} ça paie / {rank} ça dépasse / et le {rank} il passerait lui
    et mon {rank} il irait / est-ce que le {rank} conviendrait / est-ce que ça vaut la peine de jouer le {rank} / tu crois que je peux mettre le {rank}
    tu crois que le {rank} passe / tu es sûr que le {rank} ne dépasse pas / je ne risque rien avec le {rank} n'est-ce pas
    le {rank} ne me fait pas perdre au moins / rassure-moi le {rank} ça passe / si je le pose ça change le total / si je joue le {rank} ça reste à {number}
    si je pose le {rank} ça bouge / en mettant le {rank} on reste sous 33 / en posant le {rank} est-ce qu'on arrive pile / le {rank} suffirait pour faire 66
    avec le {rank} il manquerait combien / {rank} plus {number} égale combien / le {rank} sur {number} ça fait quoi / le {rank} ça me mène à 66 ou pas
    le {rank} ça fait pile ou pas / avec le {rank} je dépasse ou pas / le {rank} ça fait {number} ou pas
- intent: what_if
  details: {pick: mentioned}
  like: |
    et ça ferait combien / ça donnerait quoi / ça nous mènerait où / et là je dépasse / si je la joue ça fait combien / si je le mets je perds jeton
    elle passe celle-là / et ça me coûterait quelque chose / on arriverait à combien
- intent: negated
  like: |
    non pas le {rank} surtout / ah non pas mon {rank} / oh non pas le {rank} alors / donc pas le {rank} / bon alors pas la {rank}
    le {rank} certainement pas / le {rank} non / le {rank} jamais de la vie / hors de question de lâcher mon {rank} / ne touche pas à mon {rank}
    ne me joue pas le {rank} hein / je garde mon {rank} au chaud / le {rank} je le garde / je le garde pour plus tard / je la garde pour la fin
    je conserve mon {rank} précieusement / mon {rank} reste dans ma main / je réserve le {rank} pour coup dur / le {rank} attendra / on oublie le {rank}
    j'évite le {rank} / il ne faut pas que je joue le {rank} / je ne vais sûrement pas mettre le {rank} / vaut mieux pas jouer le {rank}
    pas envie de gâcher mon {rank} / je ne veux pas gaspiller le {rank} / le {rank} c'est trop tôt / mauvaise idée le {rank} alors / ne la joue pas
    ne pose rien pour l'instant / je n'ai pas dit de le jouer / le {rank} je me le garde sous le coude / je me réserve le {rank}
    mon {rank} je le mets de côté / le {rank} je préfère le garder en réserve / je ne la mets pas alors / ah non je ne le joue pas
    bon je ne vais pas la poser / on ne touche pas au {rank} / le {rank} pas maintenant / le {rank} pas tout de suite / j'économise mon {rank}
    il peut servir plus tard je le garde / ouh là non pas celle-là / alors surtout pas / je m'en garderai bien / laisse le {rank} où il est
    le {rank} sans le jouer / le {rank} (évite|éviter|évitez) de le jouer / (évite|éviter) de jouer le {rank}
    le {rank} (garde-le|gardez-le|conserve-le|réserve-le) sans le jouer / ni le {rank} ni le {rank} / ne joue aucun {rank} / aucun {rank} à jouer
    aucune {rank} à poser / joue tout sauf le {rank} / le {rank} sauf si je dois le jouer / le {rank} jamais je ne le joue / le {rank} ne le joue pas
    le {rank} ne le jouez pas / le {rank} je ne le joue pas / le {rank} je ne veux pas le jouer / ni jouer le {rank} ni le poser
    le {rank} (à garder|à conserver|en réserve|à éviter) [ne pas jouer]
- intent: correct
  like: |
    non je voulais mettre le {rank} / c'est le {rank} que je voulais / mais j'avais dit le {rank} / je me suis mal exprimée c'était le {rank}
    ma langue a fourché je voulais dire {rank} / pardon je pensais au {rank} / non non c'est le {rank} que j'ai demandé / rectification le {rank}
    je corrige le {rank} / correction {rank} / tu as mal entendu c'était le {rank} / remplace par le {rank} / mets le {rank} à la place
    oups je voulais l'autre / non je voulais enlever / je voulais diviser pas doubler / non en moins je voulais / je voulais qu'il compte onze
    mince c'était le {rank} qu'il fallait mettre change / c'est pas celle-là que je voulais / ce n'est pas du tout ce que j'ai demandé
    tu as posé la mauvaise / mais je n'ai jamais dit ça / tu m'as comprise de travers / c'est pas la bonne / je ne voulais pas la jouer
    je posais juste la question / non annule ça / non non annule / ah non annule / non annule je voulais pas
- intent: undo
  like: |
    est-ce que je peux revenir sur mon coup / je voudrais reprendre ce que j'ai posé / on peut revenir en arrière de coup / laisse-moi rejouer ce coup
    je retire ce que j'ai joué / reprends-la / je la reprends / rends-la-moi / remets-la dans ma main / reprends mon {rank} / annule ça je me suis trompée
    non annule le coup / annule mon {rank} / oups annule / annule annule / je me suis planté annule / on efface et je rejoue
    fais comme si je n'avais pas joué / ça compte pas je recommence mon coup / j'ai joué trop vite je peux recommencer
    j'ai mal calculé je peux la reprendre / tu me laisses changer de carte j'ai fait bêtise / retour arrière sur mon coup / contrôle z / coup annulé
    je regrette je reprends ma carte / il est trop tard pour reprendre mon coup / je peux pas revenir sur ma carte
    ce n'est pas ce que je voulais reprends-la / oh non je peux revenir en arrière / je n'aurais pas dû on peut annuler
    tu peux annuler ce que je viens de faire / rends-moi mon {rank} / annule le dernier / je voudrais changer ce que j'ai joué / efface ça je rejoue
- intent: pass
  like: |
    je préfère passer / je passe pour cette fois / je ne joue rien ce tour-ci / je vais passer mon tour tiens / saute mon tour / fais-moi passer
    je laisse mon tour à {name} / je ne peux rien mettre je passe / parole / je m'abstiens / sans moi pour ce tour
- intent: compare
  like: |
    qu'est-ce qui change entre le {rank} et le {rank} / c'est quoi la différence entre mon {rank} et mon {rank} / le {rank} et le {rank} ça donne quoi chacun
    compare-moi le {rank} avec le {rank} / ça fait combien avec le {rank} et combien avec le {rank} / le {rank} et le {rank} c'est pareil
    {rank} contre {rank} / dis-moi ce que donne chacune de mes cartes / fais-moi le calcul pour chaque carte / passe mes cartes en revue avec les totaux
    où m'amène chaque carte / quels sont mes coups possibles / mes trois cartes elles donnent quoi / tous les totaux possibles
    qu'est-ce que je peux faire avec mes cartes / mes options avec les totaux
- intent: compare
  details: {advise: true}
  like: |
    je mets le {rank} ou le {rank} à ton avis / tu jouerais le {rank} ou le {rank} / toi tu choisirais quoi entre le {rank} et le {rank}
    vaut-il mieux poser le {rank} ou le {rank} / plutôt le {rank} ou plutôt le {rank} / le {rank} ou bien le {rank} / {rank} ou {rank} tu dis quoi
    entre {rank} et {rank} lequel / c'est mieux le {rank} ou le {rank} / je balance entre le {rank} et le {rank}
    je sais pas si je mets le {rank} ou le {rank} / mon cœur balance entre le {rank} et le {rank} / le {rank} ou le {rank} je n'arrive pas à choisir
    lequel est le moins risqué le {rank} ou le {rank} / je garde le {rank} ou le {rank} / tu me conseilles le {rank} ou le {rank}
    j'hésite le {rank} ou le {rank} / il vaut mieux doubler ou diviser / j'ajoute ou j'enlève à ton avis / plus ou moins tu ferais quoi
    un ou onze c'est quoi le mieux / laquelle des deux tu prendrais / le {rank} serait pas mieux que le {rank}
    je me débarrasse du {rank} ou du {rank} d'abord
- intent: hint
  like: |
    qu'est-ce que tu ferais toi / tu mettrais quoi à ma place / à ton avis je joue quoi / je ne sais pas quoi poser
    je ne sais vraiment pas laquelle choisir / aide-moi peu je sèche / souffle-moi la réponse / petit coup de main ne serait pas de refus / t'aurais pas idée
    quelle carte me recommandes-tu / c'est quoi le bon coup ici / qu'est-ce qu'il faut que je mette / laquelle je dois poser / je mets quoi
    je pose laquelle / guide-moi pour ce coup / éclaire-moi je joue quoi / suggestion / ton avis / idée / tuyau / le coup optimal
    qu'est-ce qui serait le plus malin / comment je me sors de là / qu'est-ce que je peux bien jouer avec ça / je fais quoi avec ces cartes
    tu peux m'aider pour ce tour / j'ai besoin de tes lumières / que ferait bon joueur / c'est quoi le moins pire / tu prendrais laquelle
    encore conseil s'il te plaît / je suis bien embêtée que faire / je sèche / tu vois quelque chose toi / qu'est-ce que tu me suggères de beau
    conseille-moi donc / quelle est la meilleure carte à poser / le mieux c'est quoi / quoi jouer / je joue laquelle à ton avis / dis-moi quoi mettre
    dis-moi ce qu'il faut jouer / j'aimerais bien petit conseil / je ne trouve pas aide-moi / c'est quoi la solution / donne-moi la réponse
    (que|qu'est-ce que) (feriez-vous|ferais-tu|jouerais-tu|mettriez-vous|poserais-tu|choisiriez-vous) à ma place / vous joueriez quoi à ma place
    à ma place vous joueriez laquelle / que joueriez-vous maintenant
- intent: hint
  details: {offer_the_move: true}
  like: |
    joue à ma place / choisis pour moi et joue / tu peux jouer à ma place cette fois / je te laisse choisir / je te laisse jouer ce coup / décide à ma place
    choisis toi-même / fais au mieux / mets ce que tu veux / pose celle que tu veux / à toi de choisir ma carte / prends la meilleure et joue-la
    joue le meilleur coup pour moi / vas-y choisis à ma place / fais-le à ma place / je m'en remets à toi / joue n'importe quoi / joue n'importe laquelle
    mets carte au hasard / coup automatique / tu veux pas jouer à ma place / débrouille-toi joue ce qu'il faut / tu veux bien choisir à ma place
    choisis à ma place pour cette fois / tu peux décider à ma place / tu choisis à ma place / choisis donc à ma place je te fais confiance / vas-y joue toi
    joue toi-même j'en sais rien / tu n'as qu'à jouer à ma place / je te laisse faire / fais comme pour toi / choisis et pose / c'est toi qui décides
    tu joues à ma place / pose la meilleure / mets la mieux
    je sais pas quoi mettre choisis pour moi
- intent: hint
  details: {for_the_last_move: true}
  like: |
    j'ai bien fait de jouer ça / est-ce que j'ai eu raison / c'était bien ce que j'ai joué / c'était pas mal mon coup / j'ai fait bêtise là
    c'était idiot de mettre le {rank} / j'ai eu tort de jouer le {rank} / mon {rank} c'était erreur / il était bon mon coup / c'était la bonne carte
    j'aurais dû jouer autre chose / il y avait mieux à faire / y avait mieux / j'aurais mieux fait de mettre le {rank} / tu aurais joué pareil
    tu aurais fait quoi à ma place / qu'est-ce qu'il fallait jouer / je pouvais éviter ça / que penses-tu de mon dernier coup / c'était optimal
    j'ai bien choisi ou pas / c'était malin mon {rank} / bien joué ou pas
    (j'ai eu raison|j'ai eu tort|j'ai bien fait|j'ai mal fait|c'était bien|c'était bête|c'était faute|c'était judicieux) (de jouer|de poser|d'avoir joué|d'avoir mis) mon {rank}
    c'était pas idiot mon {rank} / c'était pas bête ce que j'ai fait / mon {rank} de tout à l'heure c'était bien / il fallait le jouer ce {rank} ou pas
    c'était le meilleur choix / j'avais mieux / je pouvais faire mieux / fallait jouer quoi / correct mon coup
- intent: why
  like: |
    pourquoi tu me dis ça / et pourquoi donc / pourquoi le {rank} plutôt que autre / pourquoi pas autre / ah bon pourquoi ce choix
    qu'est-ce qui te fait dire ça / explique-moi ton idée / quel est l'intérêt de jouer ça / en quoi c'est bonne idée / tu es sûr de ton conseil
    pour quoi faire / je ne vois pas pourquoi celle-là / pourquoi lui / qu'est-ce qu'elle a de mieux / la raison / pourquoi tu préfères le {rank}
- intent: safe_cards
  like: |
    qu'est-ce qui passe / j'ai quelque chose qui passe / il y a carte qui passe / aucune ne passe / j'ai rien qui passe là / lesquelles passent / tout passe
    tout dépasse / elles me font toutes dépasser / qu'est-ce que je peux poser sans danger / j'ai carte sûre / les cartes safe / quoi de sûr
    est-ce que je peux m'en sortir sans perdre de jeton / il y a moyen de ne pas dépasser / je vais forcément perdre jeton / je suis obligée de dépasser
    laquelle ne me coûte rien / avec quoi je ne risque rien / j'ai porte de sortie / y a-t-il coup sans risque / qu'est-ce qui est jouable sans casse
    lesquelles sont dangereuses / quelles cartes me feraient perdre / est-ce que je risque quelque chose ce tour-ci
    je peux jouer n'importe quoi sans perdre / donc là je ne perds rien quoi que je joue / qu'est-ce qui me garde en dessous de 66
    j'ai de quoi rester sous 99 / rien de sûr / il y a truc qui passe / y a quelque chose qui passe ou pas / j'ai truc jouable
    quelque chose qui ne dépasse pas / qu'est-ce qui ne coûte rien / ça passe avec quoi / je peux jouer quoi tranquille / il me reste solution
    je suis coincée ou il y a issue / est-ce que toutes mes cartes dépassent / y en a qui passe / laquelle est sans danger / je peux éviter de payer
    je suis à l'abri avec lesquelles
    je suis coincé là / je suis coincée
- intent: total
  like: |
    on en est à combien maintenant avec tout ça / ça nous fait combien là / tu peux me redire le total / j'ai oublié où en était le compte
    le tas est à combien / combien il y a au milieu / c'est quoi le chiffre déjà / on est monté jusqu'où / ça fait combien en tout maintenant
    on est rendus à combien / tu as dit combien déjà / combien tu dis / c'était combien le total / on était à combien / on est bien à {number}
    le total c'est bien {number} / on est à {number} c'est ça / on est toujours à {number} / le cumul / la somme actuelle / le compteur
    je n'ai pas retenu le total / j'ai pas entendu le nombre / à combien on joue là / on part de combien
    (redis-moi|rappelle-moi|c'est quoi déjà|j'ai oublié|je n'ai pas entendu) (le total|le compte|où en est le total|à combien on est)
- intent: tokens
  like: |
    il me reste combien de jetons avec tout ça / on en est où des jetons / fais-moi le compte des jetons de chacun / j'en ai encore combien
    et {name} il lui en reste combien / et lui il en a combien / combien ils en ont les autres / redonne-moi les scores / quel est le score maintenant
    ça fait combien de jetons pour moi / je suis à combien de jetons / mes vies / les points de chacun / donne les jetons / annonce les jetons
    donne le score / dis-moi les jetons / qui a combien / il m'en reste beaucoup / il ne m'en reste pas qu'un / j'ai toujours mes {number} jetons
    {name} est à combien / combien nous en avons chacun / je voudrais connaître mon nombre de jetons / les jetons de {name} / c'est quoi mes jetons là
    quels sont mes jetons / c'est quoi le nombre de jetons / donne-moi les jetons de chacun / donne les jetons de tout le monde / donne les scores
    redonne les jetons / (il me reste|j'ai|il lui reste|elle a|ils ont) (encore|toujours|bien) (combien de|des|quelques) jetons / on a combien tous les deux
    ça fait quoi au score / où en sont les jetons / {name} a encore des jetons / il a encore des jetons lui / est-ce que {name} a toujours des jetons
    elle a encore des jetons {name} / j'ai encore des jetons / donne aussi les jetons / et donne-moi les jetons après / donne les jetons restants
    ({name}|il|elle) a (encore|toujours) (des|quelques|ses|beaucoup de) jetons / {name} a encore des jetons (à perdre|en stock|ou pas)
    il reste encore des jetons à {name}
- intent: leader
  like: |
    c'est qui le premier pour l'instant / qui est-ce qui gagne là / est-ce que je suis en train de gagner / je suis devant ou derrière
    c'est moi la dernière / je suis première / je suis bien placée / je suis à la traîne / qui est le mieux placé / qui a l'avantage
    qui est en train de perdre / je gagne ou pas / j'ai de l'avance / j'ai beaucoup de retard sur {name} / {name} est devant moi / qui est bon dernier
    je suis combientième / qui est le plus près de sortir / je mène toujours / j'ai encore chance de gagner / je suis en tête ou pas
    c'est {name} qui est devant / je suis loin derrière / on en est où qui gagne / classement de la partie / je suis la dernière c'est ça
    qui s'en tire le mieux / je me défends comment par rapport aux autres / je suis en bonne position ou pas / est-ce que je suis bien partie pour gagner
    quelle est ma position / je suis à quelle place / qui est en meilleure position / est-ce que je m'en sors bien par rapport à {name}
    ça veut dire que j'ai gagné la partie / j'ai gagné alors
    qui a [le] plus de jetons / qui en a le plus
- intent: turn
  like: |
    c'est bien à moi de jouer là / c'est à moi ou à {name} / c'est à lui ou à moi / à qui c'est maintenant / c'est mon tour ou le sien
    est-ce que je dois jouer / tu attends que je joue / c'est déjà à moi / c'est de nouveau mon tour / {name} a fini de jouer / qui a la main
    c'est à qui le tour là / je peux y aller c'est à moi / on m'attend / qui doit poser / c'est bien mon tour là / c'est encore à {name}
    je joue maintenant ou j'attends / ça y est c'est à moi / qui est en train de réfléchir
- intent: next_player
  like: |
    après moi ce sera qui / qui vient derrière moi / c'est qui le prochain à jouer / et ensuite c'est à qui / qui joue juste après
    le suivant c'est {name} ou {name} / qui est mon voisin / qui va jouer après mon coup / qui passerait son tour / c'est qui qui saute alors
    ça tomberait sur qui / à qui je passe la main / qui suit / et après {name} / celui qui joue après moi c'est {name} / c'est bien {name} qui joue ensuite
    derrière moi il y a qui
- intent: direction
  like: |
    ça tourne comment maintenant / on va dans quel sens là / le jeu tourne dans quel sens déjà / c'est toujours le même sens / on est reparti à l'envers
    le sens est normal ou inversé / quel est l'ordre des joueurs / rappelle-moi l'ordre de jeu / ça tourne vers {name} ou vers {name}
    on tourne à gauche ou à droite / l'ordre du tour
- intent: round
  like: |
    on en est à la combientième manche / c'est la quelle de manche / ça fait combien de manches qu'on joue / on a déjà fait combien de manches
    c'est toujours la même manche / on est encore dans la première manche / manche numéro combien / on est au combientième round / c'est nouvelle manche là
- intent: deck
  like: |
    il reste beaucoup de cartes à piocher / la pioche est encore grosse / combien de cartes dans le paquet encore / il en reste combien dans la pioche
    le talon en est où / on arrive au bout de la pioche / il y a encore des cartes à tirer / combien au talon / reste combien en pioche
    le paquet est bientôt fini / cartes dans le sabot
- intent: players
  like: |
    je joue contre qui déjà / c'est qui mes adversaires / qui sont les autres à la table / on est combien à jouer dans cette partie
    ils s'appellent comment les autres / il y a qui en face / j'affronte qui / avec qui est-ce que je joue aujourd'hui / présente-moi les joueurs
    qui est encore dans la course / {name} joue encore / ils sont combien contre moi / ils sont de quel niveau / {name} est de quel niveau
    c'est qui ce {name} / il reste qui
- intent: status
  like: |
    où est-ce qu'on en était déjà / remets-moi dans le bain / fais-moi petit résumé de la partie / j'ai perdu le fil tu peux récapituler
    redis-moi tout le total mes cartes les jetons / je ne sais pas du tout où on en est / petit point s'il te plaît / comment ça se présente
    quelle est la situation maintenant / on en est où de la partie / état des lieux / récap / topo complet / rafraîchis-moi la mémoire / où j'en étais moi
    on fait le point
- intent: hand
  like: |
    qu'est-ce que j'ai dans les mains / tu peux me relire mes cartes / j'ai déjà oublié mes cartes / c'est quoi mes cartes maintenant / redis-moi ce que j'ai
    qu'est-ce qu'il me reste comme cartes / rappelle-moi ce que je tiens / j'ai quoi moi / mes trois cartes c'est quoi / énumère ma main
    qu'est-ce que j'ai sous la main / fais voir ma main / je ne me souviens pas de mes cartes / j'ai pas retenu ma main / quelles sont les deux autres
    et mes autres cartes / j'ai quoi d'autre / ma nouvelle main / est-ce que j'ai {rank} dans ma main / j'ai {rank} ou non / j'ai pas {rank}
    j'aurais pas {rank} par hasard / il me reste pas {rank} quelque part / je l'ai toujours mon {rank} / j'ai bien {rank} hein / j'avais {rank} non
    il me faudrait {rank} est-ce que j'en ai un / {rank} j'en ai / j'en ai un de {rank} / j'ai du {rank} / y a {rank} chez moi / est-ce que je possède {rank}
    j'ai combien de {rank} en main / j'ai des figures ou pas / mon {rank} il est de quelle couleur / j'ai encore le {rank} ou je l'ai joué
    j'en ai un ou pas / j'en ai pas par hasard / tu me redis mes trois cartes / relis-moi mes cartes doucement / tu me répètes ma main
    redis mes cartes par une / j'aurais pas {rank} des fois / je n'aurais pas encore {rank} / il ne me resterait pas {rank} / dis-moi si j'ai {rank}
    vérifie si j'ai {rank} / regarde si j'ai encore mon {rank} / j'ai pas de {rank} moi / j'ai quoi pour jouer / qu'est-ce que j'ai à ma disposition
    mes cartes s'il te plaît que je réfléchisse / j'ai quoi à part le {rank}
- intent: drawn
  like: |
    qu'est-ce que je viens de piocher / c'est quoi la carte que j'ai tirée / j'ai tiré quoi / j'ai eu quoi / j'ai reçu quoi à la place
    tu m'as donné quoi comme nouvelle carte / je n'ai pas entendu ma nouvelle carte / j'ai pas compris ce que j'ai tiré / redis-moi la carte piochée
    répète ce que j'ai pioché / ma pioche c'était quoi / ma dernière pioche / tiré quoi / j'ai pioché {rank} c'est ça / c'est bien {rank} que j'ai pioché
    qu'est-ce qui est rentré / j'ai ramassé quoi / j'ai pigé quoi comme carte / la carte que je viens de recevoir c'est laquelle
    j'ai raté la carte que j'ai piochée / quelle carte est arrivée dans ma main / carte piochée / j'ai touché quoi / c'est quoi la petite nouvelle
    et j'ai eu quoi en échange / qu'est-ce que tu m'as donné là / la nouvelle c'est laquelle / j'ai pioché quoi déjà j'ai pas écouté
    c'était quoi ma carte piochée / j'ai récupéré quoi
    (j'ai pas compris|j'ai pas entendu|j'ai oublié|je n'ai pas retenu|redis-moi|c'était quoi) la carte (que tu m'as donnée|que j'ai piochée|que j'ai reçue|que je viens de tirer)
- intent: last_plays
  like: |
    qu'est-ce qu'il a mis {name} / {name} il a posé quoi / elle a joué quoi {name} / et {name} qu'est-ce qu'elle a fait / il vient de jouer quoi {name}
    c'était quoi la carte de {name} / j'ai pas entendu ce que {name} a joué / redis-moi le coup de {name} / {name} a sorti quoi
    qu'a fait {name} à l'instant / le dernier coup de {name} / {name} a bien mis {rank} / et {name} il a fait quoi lui / {name} a lâché quoi
    qu'est-ce qu'ils ont joué les autres / ils ont mis quoi / qu'est-ce qui s'est passé pendant ce tour / répète les dernières cartes posées
    j'ai raté ce qui vient d'être joué / c'est quoi la dernière carte qui a été mise / qu'est-ce que j'ai joué juste avant / j'ai mis quoi déjà
    refais-moi le dernier tour / qui a posé le {rank} / qui a joué quoi / l'historique des coups / ça a été trop vite ils ont joué quoi / j'ai joué le {rank}
    j'ai bien joué le {rank} tout à l'heure / j'ai posé {rank} / tu as mis le {rank} / j'ai mis mon {rank} avant / qu'est-ce qu'il vient de poser {name}
    qu'est-ce qu'elle a mis / il a joué quoi / {name} c'était quoi sa carte / j'ai pas suivi le coup de {name} / {name} a fait quoi pour arriver là
    coup de {name} / et {name} avant il avait mis quoi / {name} a répondu quoi
- intent: discards
  like: |
    est-ce que les {rank} sont tous tombés / il y a déjà eu des {rank} / combien de {rank} ont déjà été posés / on a vu passer combien de {rank}
    il reste des {rank} dans le jeu / les {rank} sont déjà tous partis / il en est sorti combien des {rank} / des {rank} il en reste
    ils sont tous passés les {rank} / combien de {rank} dehors / {rank} sortis / compte des {rank} / {rank} est déjà tombé / il peut encore sortir {rank}
    combien de {rank} dans la défausse / qu'est-ce qui est déjà tombé / quelles cartes ont été jouées depuis le début / fais-moi la liste de ce qui est sorti
    qu'est-ce qu'il y a dans le tas / tout ce qui est passé dans cette manche / les cartes déjà posées / lis la défausse / cartes tombées
    il y a encore des {rank} qui traînent / il traîne encore {rank} quelque part / des {rank} en circulation / combien de {rank} restent à venir
    tous les {rank} sont joués / quelqu'un a déjà mis {rank} dans cette manche / on en a eu combien des {rank} / j'ai perdu le compte des {rank}
    c'était le dernier {rank} / reste des {rank} / les {rank} c'est fini
- intent: milestone
  like: |
    c'est quoi le prochain palier à atteindre / on est encore loin du palier / il faut combien pour tomber pile / combien il me manque pour y arriver
    j'ai combien de marge avant de dépasser / je peux monter de combien sans risque / le prochain cap c'est combien / le palier est à combien d'ici
    quel est le prochain seuil dangereux / la marge / l'écart au palier / jusqu'où je peux monter / il manque combien pour arriver à 33
    on est à combien de 66 / combien de points jusqu'à 99 / il reste combien avant 66 / pour faire 33 il me faut quoi / 99 c'est encore loin / distance à 66
    reste combien pour 99 / de {number} à 66 ça fait combien / il faudrait quelle carte pour faire 66 / on a déjà passé 33 / combien pour aller à {number}
    on est loin du prochain / c'est dans combien le palier / combien de marge avant 99 / j'ai droit à combien avant de dépasser / on approche de 66 là
    il s'en faut de combien
  also: |
    je peux tomber pile sur {number}
- intent: cause
  details: {of: own_loss}
  like: |
    mais pourquoi tu m'enlèves jeton / pourquoi est-ce que je viens de perdre jeton / comment ça j'ai perdu jeton / qu'est-ce que j'ai fait pour perdre jeton
    je ne comprends pas pourquoi je perds / pourquoi je paie / pourquoi c'est moi qui paye / pourquoi j'ai payé là / pourquoi je suis pénalisée
    c'est quoi cette pénalité / d'où ça sort ce jeton en moins / d'où j'ai perdu jeton / en quel honneur je perds jeton / il est parti où mon jeton
    qui m'a pris jeton / pourquoi il me manque jeton / j'avais {number} jetons pourquoi j'en ai moins / pourquoi moins un / pourquoi moins deux
    pourquoi deux jetons de coup / pourquoi j'en perds deux / ça m'a coûté jeton pourquoi / pourquoi ça me coûte aussi cher / pourquoi tu m'en as retiré deux
    j'ai perdu jeton sans rien faire comment ça se fait / je n'ai pas dépassé alors pourquoi je perds
    c'est {name} qui a joué et c'est moi qui perds pourquoi / pourquoi je perds quand il fait 33 / pourquoi moi / et pourquoi moi aussi
    explique-moi ce jeton perdu / qu'est-ce qui m'a fait perdre ce jeton / j'ai perdu à cause de quoi / pourquoi je perds encore
    pourquoi je me prends jeton / pour quelle raison on me retire jeton / pourquoi je me suis fait avoir là / attends j'ai perdu jeton là
    comment j'ai pu en perdre un / jeton perdu pourquoi / pourquoi je suis punie / qu'est-ce que j'ai fait de mal encore
    (pourquoi|comment ça se fait que|comment se fait-il que) (je perde|j'aie perdu|je paie|je sois pénalisé|tu me retires|on me prenne|tu m'as piqué) (jeton|deux jetons|quelque chose)
    pourquoi j'en ai un de moins / pourquoi j'en ai perdu deux / pourquoi je suis descendue à {number} jetons / mais je n'avais rien fait pourquoi ce jeton
    j'ai perdu jeton je ne sais même pas pourquoi / tu peux m'expliquer pourquoi j'ai perdu / qu'est-ce qui me vaut ça / c'est pour quoi ce jeton en moins
    pourquoi je trinque / pourquoi je casque / pourquoi je prends / pourquoi ça me retombe dessus / je perds pour quoi là / j'ai dépassé quoi
    où est-ce que j'ai dépassé / pourquoi je suis morte / pourquoi je suis dehors / c'est normal que je perde jeton là / j'ai perdu jeton c'est normal
    je viens de perdre jeton pour quelle raison / jeton en moins mais pourquoi
- intent: cause
  details: {of: other_loss}
  like: |
    pourquoi {name} vient de perdre jeton / et lui pourquoi il perd / pourquoi elle paie {name} / {name} a payé pourquoi
    comment ça se fait que {name} perde jeton / qu'est-ce qu'il a fait pour perdre jeton / pourquoi ça lui a coûté jeton / pourquoi il en perd deux
    pourquoi tu lui enlèves jeton / pourquoi {name} est pénalisé / pourquoi les autres ont perdu jeton / pourquoi ils perdent tous / d'où {name} perd jeton
    {name} a perdu à cause de quoi / pourquoi {name} est sorti du jeu / pourquoi elle est éliminée / qu'est-ce qui est arrivé à {name}
    pourquoi {name} ne joue pas / c'est grâce à moi qu'il a perdu jeton / pourquoi {name} a jeton de moins / pourquoi moins un pour {name}
    (pourquoi|comment ça se fait que|comment se fait-il que) ({name}|il|elle) (en ait perdu|en a perdu|ait perdu|paie|en perde|a lâché) (deux|jeton|deux jetons)
    pourquoi {name} trinque / et {name} il a perdu pour quelle raison / qu'est-ce qui lui a coûté jeton / pourquoi c'est lui qui perd et pas moi
    {name} perd pourquoi / pourquoi ils ont tous payé / pourquoi il est mort {name} / qu'est-ce qu'elle a fait de mal {name}
- intent: cause
  details: {of: skip}
  like: |
    pourquoi je n'ai pas pu jouer / pourquoi tu as sauté mon tour / et mon tour alors / on m'a oubliée ou quoi / pourquoi ce n'était pas à moi
    comment ça je passe mon tour / pourquoi on me saute / pourquoi mon tour est passé / je n'ai pas eu mon tour pourquoi / c'était à moi pourquoi il a joué
    d'où je saute mon tour / qui m'a fait passer mon tour / pourquoi {name} a joué deux fois de suite / comment ça se fait qu'il rejoue
    pourquoi {name} n'a pas joué / pourquoi il passe son tour / pourquoi elle a été sautée / pourquoi c'est de nouveau à moi / pourquoi ça revient déjà à moi
    comment ça se fait que je rejoue / il a le droit de jouer deux fois / j'ai pas joué moi ce tour-ci / je n'ai pas joué moi / mais je n'ai même pas joué
    tu m'as sautée / tu as oublié mon tour / mon tour a sauté / j'ai été zappé pourquoi / pourquoi je n'ai pas eu la main / pourquoi il a joué avant moi
    pourquoi c'est encore lui / pourquoi {name} est passé à la trappe / pourquoi on ne m'a pas laissé jouer / pourquoi ça a sauté {name}
    {name} a rejoué c'est normal / il a rejoué / {name} a joué deux fois / c'est normal qu'il rejoue / c'est normal que je n'aie pas joué
    il rejoue pourquoi / {name} n'a pas joué c'est normal
- intent: cause
  details: {of: total}
  like: |
    comment on est arrivés à {number} si vite / comment ça se fait qu'on soit à {number} / pourquoi ça fait {number} / comment ça {number}
    d'où ils sortent ces {number} / on était à {number} et maintenant {number} pourquoi / comment on est passé de {number} à {number}
    pourquoi on se retrouve à {number} / comment on en est arrivé là / déjà {number} comment c'est possible / quoi déjà 99 / pourquoi le total a fait bond
    pourquoi ça a baissé de coup / pourquoi c'est redescendu / qu'est-ce qui a fait monter le total comme ça / pourquoi le total n'a pas bougé
    pourquoi c'est toujours {number} / pourquoi ça a doublé / qui a fait retomber le total / pourquoi le compte a été divisé / explique-moi ce total
    je ne comprends pas le calcul / ça devrait faire {number} pourquoi tu dis {number} / moi je trouve {number} pas {number} / comment tu trouves {number}
    pourquoi {number} / pourquoi on est si haut / pourquoi on est retombé à {number} / le total a chuté comment ça se fait / comment ça on est à 99
    pourquoi ma carte n'a rien ajouté / pourquoi on est revenus à {number} / comment on a pu descendre à {number}
    on était à {number} tout à l'heure comment ça se fait / qu'est-ce qui nous a amenés à {number} / comment ça a grimpé à {number} / {number} mais comment
    {number} de coup comment ça / c'est passé à {number} comment / pourquoi ça ne fait que {number} / pourquoi ça n'a pas monté / il sort d'où ce {number}
    qui a fait monter à {number} / je comptais {number} pourquoi {number} / ça a bondi pourquoi / c'est normal qu'on soit à {number}
    comment on est montés si haut / comment ça a pu baisser autant / c'est normal que le total ne bouge pas
- intent: cause
  details: {of: round}
  like: |
    pourquoi on repart de zéro / pourquoi le total est à zéro / comment ça zéro / pourquoi tout recommence / pourquoi tu redistribues
    pourquoi je n'ai pas les mêmes cartes / où est passé mon {rank} / pourquoi c'est nouvelle manche / la manche est déjà finie pourquoi
    qu'est-ce qui a terminé la manche / pourquoi ma main a changé / pourquoi ça s'est arrêté / comment ça nouvelle manche
    pourquoi on a remis le compteur à zéro / j'avais {rank} il est passé où / mon {rank} a disparu pourquoi / ce ne sont pas mes cartes
    tu as changé mes cartes pourquoi / qu'est-ce que tu as fait de mes cartes / pourquoi j'ai trois nouvelles cartes / on recommence déjà pourquoi
    zéro mais on était à {number} / pourquoi la manche s'est terminée / mais j'avais {rank} tout à l'heure où est-il / où est parti le {rank} que j'avais
    j'avais pas ces cartes-là avant
- intent: cause
  like: |
    mais qu'est-ce qui s'est passé là je n'ai rien compris / comment ça a pu arriver / pourquoi ça a fait ça / explique-moi ce qui vient d'arriver
    c'est dû à quoi / comment c'est possible ça
- intent: explain
  like: |
    le {rank} il sert à quoi déjà / rappelle-moi ce que fait le {rank} / je ne me rappelle pas combien vaut le {rank} / ça compte combien {rank}
    le {rank} compte pour combien de points / elle vaut quoi la {rank} dans ce jeu / il a pouvoir le {rank} / le {rank} a effet spécial
    c'est carte spéciale le {rank} / le {rank} c'est combien / {rank} c'est quoi / effet {rank} / valeur {rank} / qu'est-ce qu'il fait lui le {rank}
    et ce {rank} que j'ai pioché il fait quoi / le {rank} que je viens d'avoir il sert à quoi / c'est quoi déjà le truc avec le {rank}
    comment ça fonctionne le {rank} / le {rank} vaut bien {number} c'est ça / la {rank} vaut dix ou douze / le {rank} il compte pour {number} ou pas
    le {rank} vaut {number} comme au tarot / c'est comme à la belote le {rank} / le {rank} vaut pareil qu'au rami / le {rank} vaut combien avec ces règles
    que fait le {rank} en règles classiques / en playroom le {rank} fait quoi / dans cette variante il vaut quoi le {rank}
    le {rank} il ajoute juste sa valeur / le neuf ne fait vraiment rien / le valet fait bien sauter le tour / c'est le quatre qui change le sens
    le dix on peut choisir plus ou moins / l'as vaut un ou onze au choix / le deux il double ou il divise / à quoi ça m'avance d'avoir {rank}
    je ne connais pas l'effet du {rank} / il fait quoi lui / et elle sert à quoi / il fait quoi déjà le {rank} que j'ai tiré
    elle fait quoi elle la {rank} que je viens de piocher / il fait quoi / elle fait quoi celle-ci / ça sert à quoi ça le {rank}
    le {rank} que je viens de recevoir il vaut quoi / qu'est-ce qu'il fait celui-là / le {rank} c'est celui qui fait tourner dans l'autre sens
    le {rank} c'est bien celle qui fait sauter le tour / c'est le {rank} qui ne change rien c'est ça / le {rank} c'est la carte qui double
    le {rank} il inverse ou il saute / le {rank} ça ajoute combien déjà / la {rank} c'est douze / le roi c'est treize c'est ça
    {rank} ça fait quoi dans ce jeu / pourquoi le {rank} est spécial / je confonds toujours il fait quoi le {rank} / {rank} ça vaut quoi
    et le {rank} il a quoi de particulier / le {rank} il est bon à quoi / quand est-ce qu'on se sert du {rank} / l'as ça vaut un seul point
    l'as il vaut toujours onze / le {rank} vaut combien de points en tout / le {rank} c'est bon ou mauvais
- intent: rules
  like: |
    tu peux m'expliquer les règles depuis le début / comment ça se joue ce jeu / explique-moi peu comment on joue / je voudrais rappel des règles
    redis-moi les règles s'il te plaît / je ne me souviens pas des règles / c'est quoi les règles en gros / les règles en deux mots / résume-moi les règles
    je ne connais pas du tout ce jeu explique / comment se déroule partie / rappelle-moi ce que fait chaque carte / la valeur de toutes les cartes
    petit rappel du règlement / avant de commencer dis-moi comment on joue / c'est quoi ce jeu exactement
- intent: tips
  like: |
    tu n'aurais pas quelques astuces / t'as pas truc pour gagner / des conseils pour novice / comment faire pour être meilleure
    c'est quoi la bonne tactique en général / il y a technique / quelles cartes il vaut mieux garder en général / comment on fait pour bien jouer
    donne-moi tes secrets / comment ne pas perdre tout le temps / comment je peux battre {name} / des conseils pour débuter
    il faut garder les neuf pour la fin / quelle stratégie adopter / apprends-moi quelques ruses
    (tu n'aurais pas|tu n'as pas|tu connais) (des astuces|astuce|stratégie|des trucs) (pour moi|pour gagner|pour quelqu'un qui débute)
- intent: define
  details: {term: token}
  like: |
    ça sert à quoi ces jetons / les jetons c'est pour quoi faire / c'est quoi cette histoire de jetons / qu'est-ce que tu appelles jeton
    les jetons c'est comme des vies / ça représente quoi les jetons / je ne comprends pas le système des jetons / les jetons c'est de l'argent
    quand tu dis jeton ça veut dire quoi
- intent: define
  details: {term: milestone}
  like: |
    tu parles de palier c'est quoi / qu'est-ce que tu entends par palier / c'est quoi ces paliers dont tu parles / explique-moi le coup des paliers
    ils sont où les paliers / c'est lesquels les paliers / pourquoi 33 et 66 / qu'est-ce qu'ils ont de spécial 33 66 et 99
    je n'ai pas compris l'histoire des paliers / ça correspond à quoi palier / c'est quoi le truc avec 33
- intent: define
  details: {term: bust}
  like: |
    ça veut dire quoi dépasser au juste / qu'est-ce que tu appelles dépassement / dépasser c'est-à-dire / quand tu dis que je dépasse ça signifie quoi
    déborder ça veut dire quoi / c'est quoi cette histoire de dépassement
- intent: define
  details: {term: round}
  like: |
    manche c'est quoi exactement / qu'est-ce que tu appelles manche / quelle différence entre manche et une partie / manche ça veut dire quoi ici
    ça consiste en quoi manche / quand tu dis manche c'est la partie entière / manche c'est partie / tu entends quoi par manche
    la manche c'est tour de table
- intent: define
  details: {term: total}
  like: |
    le total c'est le total de quoi / ça correspond à quoi ce total / c'est quoi ce nombre que tu annonces à chaque fois
    le total est commun à tout le monde / le total c'est mes points à moi / ça représente quoi ce chiffre / comment se calcule le total
- intent: define
  details: {term: bot}
  like: |
    {name} c'est vrai joueur / {name} est être humain / c'est des vraies personnes en face / je joue contre des vrais gens ou contre la machine
    {name} c'est un ordinateur / {name} existe pour de vrai / c'est personne ou un robot {name} / qu'est-ce que tu appelles un robot / {name} c'est toi
    il y a quelqu'un derrière {name} / ils sont réels les autres joueurs / {name} c'est dame pour de vrai / {name} c'est monsieur ou machine
    c'est quelqu'un {name} / {name} il est vivant / ce sont des gens ou des programmes / {name} est intelligence artificielle
- intent: rule_point
  like: |
    quel est le but de ce jeu / le but c'est quoi au juste / on cherche à faire quoi / qu'est-ce qu'il faut faire pour gagner
    comment est-ce qu'on remporte la partie / qui gagne à la fin / on gagne quand / c'est quoi l'idée du jeu / il faut faire le plus de points ou le moins
    le but c'est d'arriver à 99 / je suis censée viser quoi / ça se termine comment partie / la partie dure jusqu'à quand
    c'est le dernier qui a des jetons qui gagne / l'objectif c'est quoi / et à la fin c'est qui qui gagne / on joue pour quoi / il faut faire quoi en gros
    à quoi on reconnaît le vainqueur / qu'est-ce qu'on doit éviter dans ce jeu / c'est quoi le principe en deux mots
    je gagne si les autres n'ont pas de jetons / comment on fait pour gagner la partie
- intent: rule_point
  details: {point: suits}
  like: |
    est-ce que la couleur a de l'importance / ça change quelque chose que ce soit cœur ou pique / trèfle carreau c'est pareil / rouge ou noir ça compte
    on s'occupe des couleurs ou pas / il faut jouer la même couleur / je dois suivre à cœur / il y a atout dans ce jeu / les couleurs servent à quoi
    on s'en fiche de la couleur / {rank} de pique vaut autant que {rank} de cœur / faut-il que je dise la couleur / cœur carreau pique trèfle ça joue
    les enseignes comptent / que ce soit du trèfle ou du carreau ça ne change rien / les couleurs on s'en moque alors / il n'y a pas d'histoire de couleur
    la couleur joue rôle / le pique est plus fort que le cœur / pourquoi tu me dis les couleurs si ça ne compte pas
- intent: rule_point
  details: {point: starting_tokens}
  like: |
    on démarre avec combien de jetons / j'en avais combien au début / au départ on a combien de jetons chacun
    combien de jetons on reçoit en début de partie / c'était combien les jetons au commencement / tout le monde commence avec le même nombre de jetons
    jetons de départ / on part à combien de vies / à la base on en a combien / on avait combien de jetons en commençant
    on commence toujours avec {number} jetons / on a bien neuf jetons au départ / c'est neuf jetons au début / on démarre tous à six jetons
    j'ai commencé avec combien
- intent: rule_point
  details: {point: hand}
  like: |
    on a toujours trois cartes en main / pourquoi je n'ai que trois cartes / c'est normal d'avoir seulement trois cartes / combien de cartes on distribue
    on tient combien de cartes à la fois / est-ce que je repioche après avoir joué / la pioche est automatique / c'est toi qui pioches pour moi
    il faut que je demande carte après / les autres ont aussi trois cartes / on pioche à chaque tour / taille de la main / je dois tirer carte moi-même
    je dois piocher après ou ça se fait tout seul / ça pioche tout seul / on en a toujours trois / on n'a jamais pas de trois cartes
    on reprend carte à chaque fois / je n'ai droit qu'à trois cartes / combien on a de cartes en main normalement
- intent: rule_point
  details: {point: must_play}
  like: |
    est-ce qu'on est forcé de poser carte / je dois absolument jouer / on peut passer son tour dans ce jeu / c'est permis de ne pas jouer
    c'est obligatoire de jouer à chaque tour / et si aucune carte ne me va je dois jouer quand même / même si ça dépasse je suis obligé de poser
    j'ai le droit de ne rien mettre / on ne peut jamais passer / il faut jouer ou on peut passer / si je n'ai rien de bon je fais quoi je passe
    passer c'est autorisé / on est vraiment obligé de poser quelque chose / je suis forcée de jouer même si je perds / pas moyen de passer
    je ne peux pas juste ne rien jouer / il faut toujours mettre carte / obligé de jouer
- intent: rule_point
  details: {point: deck}
  like: |
    on joue avec jeu de combien de cartes / c'est paquet de cinquante-deux / il y a des jokers dans le paquet / c'est jeu de trente-deux ou de cinquante-deux
    il y a combien de cartes en tout dans le jeu / un seul paquet ou deux / ce sont des cartes ordinaires / il y a combien d'exemplaires de chaque carte
    il y a bien quatre {rank} dans le paquet / le jeu est composé de quoi / pas de joker
- intent: rule_point
  details: {point: reshuffle}
  like: |
    et quand il n'y a pas de cartes à piocher / qu'est-ce qu'on fait si la pioche est épuisée / pioche vide il se passe quoi
    on rebat les cartes à la fin du paquet / la défausse est remélangée / les cartes jouées reviennent dans la pioche / tu mélanges entre les manches
    ça rebrasse quand le talon est fini / et si on arrive au bout du paquet / les cartes sont rebattues à chaque manche
    quand le paquet est fini on fait comment / quand la pioche est terminée on fait quoi
- intent: rule_point
  details: {point: floor}
  like: |
    est-ce que le total peut devenir négatif / on peut aller plus bas que zéro / ça descend sous zéro
    si j'enlève dix alors qu'on est à cinq ça fait quoi du négatif / il y a minimum pour le total / ça s'arrête à zéro / les nombres négatifs ça existe ici
    moins dix en dessous de dix c'est permis / le total est bloqué à zéro / on peut passer en négatif / jusqu'où ça peut descendre
    ça peut faire moins que zéro / moins de zéro c'est possible / en dessous de zéro il se passe quoi / sous zéro ça donne quoi / total négatif possible
    on ne peut pas descendre pas bas que zéro
- intent: rule_point
  details: {point: rounding}
  like: |
    si c'est impair la moitié ça fait quoi / comment tu divises nombre impair / tu arrondis vers le haut ou vers le bas / l'arrondi se fait comment
    et si ça ne tombe pas juste en divisant / il y a des virgules quand on divise / on peut diviser total impair / que devient le demi
    c'est arrondi à l'inférieur / il faut nombre pair pour diviser / division impaire ça arrondit / la moitié de impair ça donne quoi
    {number} c'est impair comment on divise / ça fait {number} et demi on arrondit / arrondi au-dessus ou en dessous
- intent: rule_point
  details: {point: out}
  like: |
    qu'est-ce qui arrive quand on n'a pas de jetons / et si je perds mon dernier jeton / à zéro jeton on est éliminé / si je n'en ai pas je suis dehors
    quand il ne m'en reste aucun c'est fini / plus de jetons ça veut dire que j'ai perdu / on peut continuer sans jetons
    et celui qui n'a pas rien il fait quoi / on est éliminé à quel moment / si je tombe à zéro jeton il se passe quoi / et quand j'aurai tout perdu
    si {name} n'a pas de jetons il sort / quand on en a plus / et quand je n'en aurai pas du tout / celui qui n'a pas de jetons il arrête de jouer
    quand quelqu'un n'a pas de jetons il s'en va / sans jeton on fait quoi / zéro jeton c'est la fin / si je les perds tous je fais quoi
    et une fois qu'ils sont tous partis mes jetons / à court de jetons on est sorti / éliminé ça veut dire qu'on ne joue pas
    la partie continue sans moi si je suis éliminée / mon dernier jeton si je le perds c'est terminé
- intent: rule_point
  details: {point: regain}
  like: |
    est-ce qu'on peut regagner des jetons / jeton perdu c'est perdu pour de bon / il y a un moyen de les récupérer / je peux en regagner
    ça se regagne les jetons / on me les rend à la manche suivante / mes jetons vont revenir / comment je fais pour remonter en jetons
    quand l'autre perd jeton c'est moi qui le prends / on ne gagne jamais de jetons / les jetons perdus vont où / c'est définitif les jetons perdus
    les jetons fois perdus c'est fini / fois perdus on ne les revoit pas / c'est perdu pour toujours / ils reviennent jour les jetons
    on peut se refaire en jetons / il n'y a pas moyen d'en regagner / ça se récupère / on en récupère quand on fait 33
    les jetons sont remis à chaque manche / on peut en ravoir
- intent: rule_point
  details: {point: round_end}
  like: |
    manche se finit à quel moment / qu'est-ce qui met fin à la manche / ça s'arrête quand manche / combien de temps dure manche
    on joue jusqu'à combien dans manche / quand est-ce qu'on repart à zéro / la manche s'arrête à 66 ou à 99 / après 99 on recommence / on redistribue quand
    je garde mes cartes de manche à l'autre / la manche continue après dépassement / il y a combien de manches dans partie / ça va jusqu'où comme ça
    (la manche|manche) (dure|va|continue|se joue) (jusqu'à quand|jusqu'où|jusqu'à combien|jusqu'à 99) / ça s'arrête à 99 / et après 99 on fait quoi
    on continue après 66 / quand est-ce que ça se finit manche
- intent: rule_point
  details: {point: landing}
  like: |
    et si je tombe exactement sur 33 / si je fais pile 66 il se passe quoi / ça rapporte quoi de faire 99 tout rond
    qu'est-ce que je gagne en arrivant juste à 33 / pile sur 66 ça fait quoi / 99 pile ça donne quoi / c'est bon ou mauvais de tomber sur 33
    quel intérêt de faire exactement 66 / si j'arrive juste à 99 je gagne / quand on atteint palier qu'est-ce qui se passe
    si on tombe pile les autres perdent jeton / tomber pile ça sert à quoi / qui perd quand quelqu'un fait 33
    et si {name} fait 66 pile je perds quelque chose / faire 99 ça leur coûte combien / il faut tomber dessus exactement / et à 66 tout juste
    ils perdent combien si je fais 99 / si je touche le palier ça me rapporte quoi / qu'est-ce qui arrive à 33
    (si je tombe|si on arrive|si j'atterris|quand on tombe|en tombant|si je fais) (juste|pile|exactement|tout rond|pile poil) sur 33 (c'est bien|c'est bon pour moi|ça rapporte|il se passe quoi|je gagne quelque chose|ça fait quoi)
    si je tombe sur 33 / si j'arrive pile à 66 / si on fait 99 exactement / et pile 99 / 33 pile ça rapporte combien / c'est bien de faire 66
    il faut viser 33 ou l'éviter / ça leur enlève combien 99 / je gagne quoi / on gagne quelque chose / ça rapporte quelque chose
    66 exact c'est quoi l'effet
- intent: rule_point
  details: {point: passing}
  like: |
    et si je vais au-delà de 33 / si je monte au-dessus de 66 qu'est-ce que je risque / ça coûte combien de dépasser 99
    qu'est-ce qui m'arrive si je dépasse / c'est grave de dépasser 33 / on a le droit de dépasser 66 / si je franchis 66 sans tomber dessus
    quelle est la pénalité au-dessus de 99 / je perds quoi en passant par-dessus 33 / dépasser 99 c'est deux jetons / et si on fait plus de 99
    si je saute par-dessus le palier il se passe quoi / celui qui dépasse perd combien / au-delà de 66 je paie / je suis éliminée si je dépasse 99
    ça fait quoi de passer 33 / et si ça va trop haut / qu'est-ce qui fait perdre des jetons / dans quels cas on perd jeton / dépassement de 66 ça coûte quoi
    si je rate le palier je perds jeton
    (au-dessus de|au-delà de|après|passé|plus haut que) 66 (je prends combien|je perds quoi|ça coûte combien|il arrive quoi|c'est quelle pénalité|on paie combien)
    si je passe au-dessus de 66 / si on dépasse 33 / si je vais plus loin que 99 / et si je déborde / c'est combien la pénalité
    ça coûte jeton ou deux de dépasser / on peut aller au-delà de 99 / si ça fait cent il se passe quoi / dépasser 33 c'est moins grave que 99
    donc il ne faut pas dépasser 33 c'est ça / qu'est-ce qu'on risque à dépasser / si {name} dépasse il perd aussi jeton
    c'est pareil pour les autres s'ils dépassent / on perd jeton à chaque dépassement / quand on dépasse on perd combien
- intent: rule_point
  details: {point: falling}
  like: |
    est-ce que ça compte quand on redescend sur palier / ça vaut aussi en descendant / si je retombe sur 66 par le haut ça marche
    en reculant sur 33 les autres perdent aussi / repasser sous 66 ça coûte jeton / on perd quelque chose en repassant en dessous
    les paliers fonctionnent dans les deux sens / ça compte même à la baisse / en divisant on peut aussi tomber sur le palier ça compte
    c'est valable en descente / seulement en montant ou aussi en descendant / ah parce qu'en baissant ça compte aussi / si je franchis 33 vers le bas je paie
    ça compte si on y arrive par en haut / si on y arrive en descendant c'est pareil / même en reculant ça fait perdre jeton
    on peut faire 33 en enlevant dix ça compte / 66 en descendant ça marche / redescendre sous le palier c'est gratuit / et dans le sens de la descente
    à reculons ça compte aussi / donc en redescendant dessus ça fait pareil / palier par le haut ça compte
- intent: rule_point
  details: {point: again}
  like: |
    on peut refaire 33 deuxième fois / le même palier peut resservir / si on repasse 66 on reperd jeton / on l'a déjà passé ce palier ça recompte
    ça marche à chaque fois ou une seule fois / palier ne compte que fois par manche / je vais repayer si je redépasse 33
    on a déjà fait 33 ça compte encore / ça compte instant fois / si je joue neuf sur 66 ça refait 66 ça compte / rester sur le palier ça compte de nouveau
    on peut perdre deux fois sur le même palier / ça compte plusieurs fois / encore 33 ça compte à nouveau / on l'avait déjà passé pourtant
    66 a déjà été fait ça vaut encore / on peut le refaire ce palier / deux fois le même palier c'est possible / fois passé le palier ne compte pas
    si on redescend il faut le repasser et repayer / il se réactive le palier / à chaque passage on paie
- intent: rule_point
  details: {point: seats}
  like: |
    ça se joue à combien de joueurs / on peut être combien au maximum / jusqu'à combien de joueurs / il faut être combien pour jouer
    c'est possible d'y jouer à six / combien de personnes peuvent participer / combien d'adversaires au plus je peux avoir / il y a combien de places à table
    nombre maximum de joueurs / ça se joue aussi à plusieurs jusqu'à combien / minimum combien de joueurs / à combien peut-on y jouer
    jusqu'à combien on peut être / on peut jouer à quatre joueurs ou plus / ça marche à cinq joueurs / on peut y jouer à trois ou quatre / on peut être six
    on peut être nombreux / c'est limité à combien de joueurs / combien de robots maximum / max de joueurs / ça se joue seulement à deux ou à plus
    on peut y jouer à plusieurs à ce jeu
- intent: rule_point
  details: {point: first_player}
  like: |
    qui est-ce qui commence manche / c'est toujours moi qui commence / comment on décide qui commence / qui entame la prochaine manche
    c'est le perdant qui ouvre / qui joue le premier après la donne / pourquoi c'est lui qui démarre / on commence chacun son tour / qui ouvre
    le premier joueur est tiré au sort / qui attaque la manche suivante / pourquoi ce n'est pas moi qui commence / c'est qui qui débute la manche d'après
    qui commence la prochaine / qui va commencer la nouvelle manche / c'est à qui de commencer à chaque manche / qui a la main au début
    ça tourne celui qui commence
- intent: rule_point
  details: {point: time}
  like: |
    est-ce que le temps est limité / je peux réfléchir aussi longtemps que je veux / il y a chrono / je dois me dépêcher de jouer / c'est chronométré
    il faut répondre vite / si je mets trop longtemps il se passe quoi / j'ai tout mon temps / on a délai pour jouer / combien de secondes par coup
    ce n'est pas grave si je suis lente / tu vas jouer à ma place si je tarde / il n'y a pas de limite de temps / personne ne me chronomètre
    rien ne presse j'espère / je peux prendre tout mon temps pour choisir / tu m'attends si je réfléchis longtemps / le temps compte / il y a temps imparti
    je suis pressée par le temps ou pas / on est pénalisé si on traîne
- intent: rule_point
  details: {point: special}
  like: |
    c'est lesquelles les cartes spéciales / quelles cartes ont effet / il y a des cartes à pouvoir / lesquelles font quelque chose de particulier
    rappelle-moi les cartes à effet / toutes les cartes valent leur chiffre ou il y a des exceptions / il y a des cartes pièges / les spéciales
    quelles sont les cartes qui ne s'additionnent pas normalement / il y en a d'autres des cartes bizarres comme ça
    il y a d'autres cartes qui font des choses / quelles cartes font des trucs / des cartes qui ont rôle à part il y en a
    quelles sont les cartes importantes à connaître / il y a quoi comme cartes particulières / liste des cartes spéciales
- intent: rule_point
  details: {point: pictures}
  like: |
    les figures comptent pour combien / elles valent quoi les têtes / valet dame roi ça vaut combien / le roi la dame et le valet ils font quoi
    les figures valent toutes dix / et les habillés ça compte comment / c'est quoi la valeur des figures / les cartes avec des personnages valent combien
    les honneurs ça fait combien / les figures c'est bien le roi la dame et le valet / c'est bien valet dame et roi / les images elles comptent combien
    valet dame roi / valet dame roi c'est les figures / les figures c'est valet dame roi elles font quoi / roi dame valet ils valent quoi
    elles valent quoi les figures valet dame et roi
- intent: rule_point
  details: {point: skips}
  like: |
    c'est laquelle qui fait sauter le tour / avec quoi on fait passer le tour de l'autre / il y a carte pour sauter un joueur
    quelle carte empêche le suivant de jouer / comment faire pour que {name} passe son tour / quelle est la carte passe ton tour
    qu'est-ce qui fait sauter tour / laquelle me permet de rejouer / c'est quoi déjà la carte qui saute
- intent: rule_point
  details: {point: reverses}
  like: |
    c'est laquelle qui change le sens / il existe carte pour inverser le jeu / avec quelle carte on fait demi-tour
    qu'est-ce qui fait tourner dans l'autre sens / comment faire pour renverser l'ordre / c'est quoi déjà la carte qui inverse
    ça veut dire quoi inverser le sens / ça sert à quoi de changer de sens / le changement de sens c'est quelle carte
    qu'est-ce que ça veut dire changer de sens / changer le sens ça signifie quoi
- intent: rule_point
  details: {point: lowers}
  like: |
    c'est laquelle qui fait descendre / il y a des cartes qui enlèvent des points / avec quoi je peux faire baisser le compte
    comment faire redescendre le total / quelle carte permet de soustraire / qu'est-ce qui fait diminuer le total / on peut faire reculer le total
    ça ne fait que monter ou ça peut baisser / quelles cartes retirent des points / c'est quoi déjà la carte qui enlève dix / laquelle permet de réduire
    comment je fais pour que ça redescende / comment on fait pour que le total baisse / il y a un moyen de redescendre
    qu'est-ce qui permet de revenir plus bas / il faut quelle carte pour descendre / quoi pour baisser le total
    comment {name} a fait pour que ça baisse avec quelle carte on peut
- intent: rule_point
  details: {point: doubles}
  like: |
    c'est laquelle qui double / avec quelle carte on multiplie par deux / il y a carte pour doubler le total / comment on fait pour doubler
    qu'est-ce qui fait fois deux / c'est quoi déjà la carte qui double / quelle carte permet de doubler
- intent: rule_point
  details: {point: halves}
  like: |
    c'est laquelle qui divise par deux / avec quelle carte on coupe en deux / il y a carte pour faire la moitié / comment on fait pour diviser
    qu'est-ce qui divise le total / c'est quoi déjà la carte qui divise / quelle carte permet de diviser
- intent: rule_point
  details: {point: holds}
  like: |
    c'est laquelle qui ne change rien / il y a carte qui vaut zéro / quelle carte laisse le total tel quel / avec quoi on reste au même total
    quelles sont les cartes neutres / c'est quoi déjà la carte qui ne fait rien / laquelle ne fait pas bouger le total
    comment jouer sans faire monter le total / quelle carte ne compte pas
- intent: remark
  like: |
    ah d'accord j'ai compris maintenant / ah oui je vois mieux / ça y est j'ai saisi / je commence à voir comment ça marche / ça commence à rentrer
    je crois que j'ai pigé le truc / tout s'explique / ah c'est donc ça / ah voilà pourquoi / ah mais oui bien sûr / ah oui c'est vrai
    c'est vrai j'avais oublié / effectivement / en effet / ça se tient / c'est logique finalement / ça paraît simple / c'est pas si compliqué en fait
    c'est plus clair comme ça / bien reçu / reçu cinq sur cinq / noté / je retiens / je tâcherai de m'en souvenir / je le saurai pour la prochaine fois
    je ne le savais pas / tiens donc / ah bon / ah tiens c'est curieux / on en apprend tous les jours / c'est bien ce que je pensais / je m'en doutais
    tu as raison / c'est pas faux / admettons / soit / très bien je note / vu / capté / ok je capte / ah oui je m'en souviens / ça me revient
    c'est bien ce qu'il me semblait / si j'ai bien suivi / si je comprends bien / je vois le principe / ça me rassure / on verra bien / on va bien voir
    advienne que pourra / pour voir / tant qu'à faire / c'est plus prudent / c'est plus sûr comme ça / ça vaut mieux / pour changer / je te fais confiance
    comme ça je suis tranquille / je prends le risque / je me lance / soyons fous / je joue la sécurité / je temporise / on ne sait jamais
    cette fois j'ai bien calculé / ça devrait passer / je croise les doigts / dans ce cas / comme prévu / pour commencer / pour finir
    ça ne mange pas de pain / je tente ma chance / doucement mais sûrement / ça ferait pile / ça tomberait juste / ce serait parfait / ça m'arrangerait
    c'est bon ça passe / ça passe encore / ça reste en dessous / il y a de la marge / on est encore bas / j'ai bien compté / j'ai fait le calcul
    c'est ce qu'il y a de mieux / ça ne risque rien / histoire de voir / pour l'embêter / comme ça c'est fait / il m'encombre
    ah mais c'est tout bête en fait / c'est tout simple finalement / ah d'accord c'est comme ça que ça marche / ah c'est malin comme règle
    ah je comprends pourquoi / d'accord d'accord / ah oui d'accord je n'avais pas compris ça / ok je vois le truc / ça me paraît clair / maintenant je sais
    bon eh bien je suis prévenue / me voilà renseignée / il faut le savoir / il fallait y penser / ah ça je l'ignorais / j'y suis / ah oui suis-je bête
    c'est peu comme le uno / ça me rappelle jeu de mon enfance / je jouais à ça avec mon mari / je ferai attention / il va falloir faire attention
    je vais essayer de retenir / ça va je suis / jusque-là ça va / c'est juste / ah ouais ok / normal / logique / pas de souci / tant mieux alors c'est clair
    je n'ai pas fait attention / je n'ai rien de mieux / puisqu'il le faut / il faut ce qu'il faut / c'est le jeu / c'est la vie / ça arrive
    on fera mieux la prochaine fois / on s'en fiche / j'attends de voir / et puis voilà / on va faire simple / je vais être méchante / c'est décidé
    réflexion faite / tout compte fait / sans hésiter / j'espère que ça ira / pourvu que ça passe / je ne prends pas de risque / pendant qu'il est temps
    tant que c'est bas / ah oui évidemment je n'y pensais pas / je n'y pensais pas / je n'y avais pas pensé / ça m'était sorti de la tête
    ah oui c'est vrai ça / ah oui je vois ce que tu veux dire / ah oui en effet / ah oui c'est logique / ah oui tiens / ah oui quand même
    ah mais oui j'avais oublié cette règle / je n'avais pas réalisé / ah je croyais que c'était l'inverse / ça alors / tiens tiens
- intent: remark
  details: {mood: pleased}
  like: |
    ouf je l'ai échappé belle / ouf sauvée / ouf c'est passé / ça soulage / je respire / on souffle peu / il était moins une / c'était chaud / de justesse
    ça va mieux / voilà qui est mieux / c'est beaucoup mieux comme ça / ah ça fait du bien / quel soulagement / je m'en sors bien / j'ai eu du bol
    coup de bol / la chance tourne / enfin peu de chance / ah ah je t'ai eu / je l'ai bien eu / je les ai eus / ça lui apprendra / bien fait pour elle
    bien fait pour eux / et vlan / et bim / boum / bam dans les dents / et tac / na / cheh / voilà le travail / qui c'est la meilleure / c'est qui le patron
    je suis génie / je suis fière de moi / pas mal pour débutante / je me débrouille bien / je tiens ma revanche / jeton de moins pour lui / pile poil
    en plein dans le mille / tout pile / ça tombe pile / jackpot / yes trop fort / ouais super / victoire / j'ai gagné je suis contente / on a gagné
    magnifique / merveilleux / splendide / extra / épatant / impec / au poil / trop cool / c'est la fête / la classe / joli / que du bonheur / alléluia
    yahou / hihi / héhé / mdr / lol / ça c'est bien / ça me fait plaisir / je suis ravie / c'est le fun / ah bonne carte / chouette {rank}
    super j'ai pioché {rank} / oh le beau {rank} / voilà belle main / j'ai du beau jeu / exactement ce qu'il me fallait / ça tombe bien / ça m'arrange
    ça commence bien / ça roule pour moi / et je rejoue / chic c'est encore à moi / je rejoue / oh c'est marrant ça / c'est drôle / retour à l'envoyeur
    cadeau / ça marche du tonnerre / je remonte / ça y est j'ai fait 33 / j'ai réussi à faire 66 / et voilà 99 je suis contente / je suis tombée pile
    j'ai visé juste / mon premier palier / ha ha tu ne l'avais pas vue venir celle-là / tu ne t'y attendais pas hein / ça t'en bouche coin / ça fait mal hein
    alors on fait moins le malin / rira bien qui rira le dernier / chacun son tour / à ton tour de payer / c'est lui qui paie cette fois
    il a dépassé bien fait / il est tombé dans mon piège / il l'a pas volé / et un de moins pour {name} / ils ont tous perdu jeton héhé / bien ouej
    trop stylé / ça gère / je gère / propre / carton plein / royal / grandiose / quel coup / quel beau coup j'ai fait / je suis en veine
    c'est mon jour de chance / je suis en forme / je m'améliore / je ne suis pas si mauvaise / pas peu fière / je mène la danse / me voilà en tête
    ça se présente bien / tout va bien / jusqu'ici tout va bien / on est bien là / je suis tranquille / me voilà sauvée / j'ai eu une de ces peurs
    ouf j'ai cru que j'allais dépasser / ah enfin / c'est pas trop tôt / ah là c'est parfait / là je t'entends bien / là c'est mieux / c'est bien mieux ainsi
    oh que c'est bon / hé hé hé / ah ah ah / wouhou / waouh / et toc voilà / toc / et toc pour toi / et toc dans les dents / tiens et toc / et pan / et bam
    ça c'est bonne nouvelle / voilà qui fait plaisir
- intent: remark
  details: {mood: upset}
  like: |
    oh non / oh zut alors / ah mince de mince / crotte / saperlipopette / sapristi / nom de chien / nom de pipe / bon sang / purée / la vache / oh la barbe
    fait chier / et merde alors / putain c'est pas possible / bordel / tabarnak / câline / maudit / rah / grr / pff / argh / ouille / aïe aïe aïe / ouh là là
    oh mon Dieu / misère / hélas / malheur / catastrophe / la cata / quelle horreur / encore jeton qui s'en va / et un jeton de moins / encore un de perdu
    encore jeton en moins / adieu mon jeton / mes pauvres jetons / ça fond à vue d'œil / je vais finir à sec / ça me coûte cher / j'ai encore perdu
    et voilà j'ai dépassé / encore raté / raté / loupé / c'est râpé / encore moi / ça tombe toujours sur moi / ça recommence / c'est reparti pour perdre
    à un point près / je suis mal / je suis mal partie / me voilà bien / je suis dans de beaux draps / je suis dans le pétrin / ça sent le roussi
    ça sent mauvais / c'est mal barré / c'est mal engagé / je suis cuit / je suis morte / je suis foutu / c'est fichu / c'est la fin des haricots
    je suis faite comme rat / ça se corse / ça craint / ça devient chaud / j'ai peur / quel stress / je n'ai pas le choix / pas le choix / perdu pour perdu
    foutu pour foutu / ça va faire mal / je n'ai vraiment pas de chance / quelle guigne / quelle déveine / la poisse me poursuit / c'est pas mon jour
    je suis maudite / c'est rageant / c'est vexant / je suis dégoûté / j'ai le seum / j'ai les boules / c'est trop injuste / c'est bien ma veine
    quel dommage / c'est ballot / dur dur / ça fait suer / je suis déçue / ça commence mal / j'ai des cartes pourries / main de merde
    que des grosses cartes / je n'ai que des mauvaises cartes / je pioche mal / quelle sale pioche / tirage pourri / elles sont affreuses mes cartes
    elles ne me plaisent pas / rien de bon là-dedans / oh non encore {rank} / pff {rank} / il ne manquait pas que ça / avec ça je vais pas aller loin
    quelle idiote / que je suis bête / quel imbécile je fais / j'ai mal compté / je me suis trompée dans mon calcul / je ne l'avais pas vu venir
    je lui ai fait cadeau / je lui ai offert le palier / je lui ai ouvert la porte / je suis tombée dans le panneau / j'aurais dû m'en douter / je m'en veux
    quelle gourde / la boulette / j'ai joué comme pied / me voilà fraîche / me voilà propre / me voilà bien avancée / je suis mal lotie
    je suis bien embêtée / ça ne m'arrange pas / ça ne fait pas mes affaires / ça se gâte / ça tourne mal / ça va mal finir / ça part mal
    ça monte vite dis donc / ça grimpe dangereusement / on est drôlement haut / je le sens mal / je vais y passer / je vais me faire plumer
    je suis au bout du rouleau / je suis coincée / je suis piégée / je suis dans la mouise / je suis dans la merde / c'est la dégringolade
    c'est l'hécatombe / quelle raclée / quelle déculottée / plus que deux jetons aïe / il ne m'en reste presque pas / je n'ai presque pas de jetons
    deux jetons de coup ça fait mal / oh mes jetons / et allez encore un / et de deux perdus / ça y est j'ai perdu / c'est perdu / j'ai perdu tant pis
    je vais encore perdre / me voilà dernière / je me suis encore fait avoir / je me suis fait piéger comme bleue / si j'avais su / ah si j'avais eu {rank}
    il m'aurait fallu {rank} / j'aurais dû garder mon {rank} / j'y étais presque / à cheveu / c'est trop bête / c'est bête ça / oh c'est moche / oh la tuile
    oh quel malheur / mon Dieu mon Dieu / Seigneur / bonté divine / nom de Dieu / oh non pas ça / non mais c'est pas vrai / mais c'est pas possible
    j'y crois pas / sérieux quoi / ça pique les yeux / ça m'apprendra / la loose / rip / relou / chiant / dégoûtée / je rage / j'enrage
    ce n'est pas ma soirée / c'est pas ma partie / rien ne va / rien ne me réussit / tout va de travers / ça ne veut pas / le sort s'acharne
    je suis vernie tiens / c'est toujours pareil / j'en rate pas une / je fais tout de travers / ça m'embête / c'est embêtant ça / ça c'est pas de veine
    je suis verte / j'en pleurerais / c'est désespérant / c'est décourageant / pauvre de moi / encore jeton / et encore jeton / oh encore jeton
    encore deux jetons / zut encore jeton
- intent: remark
  details: {mood: thinking}
  like: |
    attends que je réfléchisse / laisse-moi le temps de compter / je calcule / je compte dans ma tête / je fais mes calculs / voyons peu ça
    alors voyons voyons / que je réfléchisse / réfléchissons / je cogite / je me tâte / j'hésite encore / j'hésite beaucoup / hmm pas évident / c'est délicat
    quel dilemme / ça demande réflexion / choix cornélien / minute je réfléchis / instant je compte / instant je regarde mes cartes
    laisse-moi réfléchir instant / laissez-moi réfléchir instant / donne-moi le temps / ne me bouscule pas / doucement je réfléchis / j'y suis presque
    je cherche / je pèse le pour et le contre / je pense tout haut / je parle toute seule / qu'est-ce que je vais bien pouvoir faire / mmm / bon bon bon
    alors alors / faut que je réfléchisse / il ne faut pas que je me trompe / minute papillon / attends voir que je compte / que je compte peu
    alors je calcule dans ma tête / voyons ce que j'ai là / voyons ce qu'on peut faire / laisse-moi regarder ça / laisse-moi y penser / laissez-moi le temps
    il faut que je calcule / je recompte / je fais l'addition / hum hum je ne suis pas décidée / c'est choix difficile / ah là c'est embêtant que choisir
    je me creuse la tête / je me concentre / peu de patience je cherche / ça mérite réflexion / réfléchissons bien / pas de précipitation
- intent: remark
  details: {mood: sorry}
  like: |
    oh pardon c'est ma faute / excuse-moi je me suis emportée / pardon pour le gros mot / désolée je suis peu lente / navrée / mille excuses / je m'excuse
    mea culpa / autant pour moi / pardonne-moi / je ne voulais pas te vexer / désolé de t'avoir fait attendre / excuse-moi de te faire répéter
    désolée je pose beaucoup de questions / pardon j'étais distraite / c'est moi qui ai mal compris / désolée {name} / pardon {name} / sans rancune
    excusez mon langage / pardon je ne te parlais pas / pardon je suis longue à la détente / excuse-moi je suis lente à comprendre / désolée je mélange tout
    excuse ma mémoire / je t'embête avec mes questions / pardon de t'embêter / je suis confuse / oh excusez-moi j'ai été grossière / je ne le pensais pas
    pardon j'ai toussé / c'est de ma faute / je bafouille pardon
- intent: remark
  details: {mood: praise}
  like: |
    il est vraiment bien ce jeu / je me régale / je passe bon moment / c'était belle partie / c'était bien agréable / j'ai bien aimé cette partie
    elle était chouette cette manche / on s'amuse bien tous les deux / ça me plaît beaucoup / j'y prends goût / on se prend au jeu / c'est addictif
    c'est bien fait ce jeu / c'est sympa comme jeu / ça fait travailler la tête / ça me change les idées / tu expliques très bien / c'est bien expliqué
    tu es bon professeur / tu as de la patience avec moi / tu es formidable / t'es le meilleur / t'es top / tu as jolie voix
    c'est agréable de jouer avec toi / heureusement que tu es là / je t'aime bien toi / tu es de bon conseil / bravo à toi / bon jeu / pas mal du tout ce jeu
    je me suis bien amusée / on a bien rigolé / c'était très plaisant / j'ai passé excellent après-midi / quelle belle partie / c'était serré j'ai adoré
    il me plaît bien ton jeu / je vais le conseiller à mes amies / j'y rejouerai avec plaisir / c'est passionnant en fait / ça passe le temps agréablement
    tu es très clair / avec toi on comprend tout / tu es bien pratique / tu fais ça très bien / tu es bon partenaire / c'est bien pensé pour les aveugles
    excellent jeu / bonne partie
- intent: remark
  details: {mood: complaint}
  like: |
    tu ne comprends rien à ce que je dis / tu es bouché ou quoi / t'es sourd / tu m'agaces / tu me fatigues / tu me casses les pieds / tu fais n'importe quoi
    quelle machine idiote / stupide machine / t'es vraiment nulle / il est nul ton conseil / tu parles de conseil / c'est ta faute
    à cause de toi j'ai perdu / tu m'as mal conseillée / je n'aurais pas dû t'écouter / ah bah bravo / c'est malin / merci pour rien / jeu de merde
    quel jeu débile / il est pourri ce jeu / ce jeu m'énerve / c'est barbant / je m'ennuie / c'est long / c'est lassant à la fin / c'est que du hasard ce jeu
    elle est bête cette règle / c'est ridicule / c'est du grand n'importe quoi / ça me saoule / ça me gonfle / c'est plate / c'est mal fichu
    ça n'a aucun intérêt / tu te moques de moi / eh ben il était beau ton conseil / bravo le conseil / super ton conseil j'ai perdu jeton
    la prochaine fois je ne t'écoute pas / tu m'as fait perdre / tu m'as induite en erreur / tu aurais pu me prévenir / tu ne m'écoutes pas
    tu comprends tout de travers / ça fait trois fois que je le dis / tu ne m'aides pas beaucoup / tu répètes toujours la même chose / t'es lourd
    qu'est-ce que tu es bête / elle est injuste cette règle
- intent: remark
  details: {mood: suspicious}
  like: |
    il triche ou quoi / je suis sûre qu'elle triche / {name} regarde dans ma main / il connaît mes cartes c'est sûr / est-ce que les robots voient ma main
    ils savent ce que j'ai / c'est louche / c'est bizarre il a toujours la bonne carte / comme par hasard / comme par hasard il avait le {rank}
    ça sent la triche / il y a anguille sous roche / c'est pipé / les cartes sont truquées / c'est arrangé d'avance / tu lui donnes les bonnes cartes
    tu favorises {name} / tu es de mèche avec lui / ils se liguent contre moi / ils sont de mèche / tu le fais exprès de me donner ça
    le tirage est vraiment au hasard / tu mélanges vraiment les cartes / tu ne tricherais pas peu / bande de tricheurs / c'est arnaque
    il lit dans mes pensées / trop de chance pour être honnête / il voit ma main c'est pas possible / c'est pas possible il triche
    elle voit mes cartes ma parole / ils voient mes cartes j'en suis sûr / c'est pas possible il sait ce que j'ai / il voit tout
    il a toujours {rank} au bon moment / il sort toujours la carte qu'il faut / elle a toujours ce qu'il faut c'est étrange
    encore {rank} il en a combien c'est louche / c'est bizarre quand même / c'est étrange tout ça / je trouve ça suspect / ça ne peut pas être du hasard
    on dirait qu'il connaît ma main / on dirait qu'il devine / il a des cartes dans sa manche / tu l'aides avoue / avoue que tu triches / tu es de son côté
    tu lui souffles / il y a truc c'est pas normal / c'est pas net / c'est programmé pour que je perde / le hasard a bon dos / rng truqué
    ils trichent tes robots / vous êtes tous contre moi
- intent: remark
  details: {mood: about_a_bot}
  like: |
    ah le coquin / oh la chipie / quelle peste cette {name} / sacré {name} va / ce {name} alors / il est rusé celui-là / elle est futée la petite
    il est coriace ce {name} / {name} est en forme aujourd'hui / il joue bien le bougre / pas bête {name} / bien vu {name} / chapeau {name} / bravo {name}
    joli {name} / elle ne me fait pas de cadeau / il ne me lâche pas / {name} s'acharne sur moi / il m'a encore piégée / {name} m'agace
    il commence à m'énerver ce {name} / elle m'embête celle-là / je le déteste ce {name} / {name} tu exagères / {name} tu es vilain / méchant {name}
    saleté de {name} / quel enfoiré ce {name} / oh le salaud / le fourbe / tu ne perds rien pour attendre {name} / attends peu toi / je vais t'avoir {name}
    à nous deux {name} / gare à toi {name} / {name} a veine de pendu / quel chanceux / toujours lui / encore {name} / pauvre {name} / il me fait de la peine
    il est sympa {name} / {name} n'a pas de chance / merci {name}
    (il|elle|{name}) est (pénible|terrible|redoutable|infernal|impitoyable|teigneux|vicieux|agressif|doué|culotté|gonflé|vache|sans pitié|incorrigible) (ce {name}|celui-là|cette {name}|dis donc)
    ah le petit malin / ah la petite maligne / le petit filou il m'a bien eue / elle m'a bien eu la coquine / il m'a roulée / il m'a coincée
    elle cache bien son jeu / il sait y faire / il ne perd pas le nord / il ne se gêne pas / quel toupet / quel culot ce {name} / il a osé
    elle m'en veut ma parole / qu'est-ce que je lui ai fait à {name} / {name} tu me le paieras / {name} je te retiens / tu n'es pas gentil {name}
    dis donc {name} doucement / oh {name} quand même / ah ce {name} / maudit {name} / fichu robot / il a de la ressource / elle se défend bien
    il a bien joué là / beau coup de sa part / {name} a eu chaud / {name} est mal en point / je l'aime bien ce {name}
- intent: remark
  details: {mood: too_hard}
  like: |
    il est dur ce jeu / c'est drôlement difficile / c'est pas facile ce jeu / c'est trop compliqué pour ma tête / je n'y arrive pas / je n'y arriverai jamais
    je perds tout le temps / je ne gagne jamais / ils sont bien trop forts / {name} est imbattable / je ne fais pas le poids / je me fais écraser
    c'est pas de mon niveau / le niveau est trop élevé / il y a trop de calcul pour moi / je suis nulle en calcul mental / c'est costaud quand même
    il est fort pour un robot facile / il joue trop bien / je rame / c'est hyper dur / je galère / ils sont trop calés
    (ils sont|il est|{name} est) (bien|beaucoup|vraiment) trop (doué|malin|rusé|balèze|coriace) / je ne suis pas de taille / c'est au-dessus de mes forces
    ce jeu est trop dur pour débutante / c'est plus difficile que je croyais / pas moyen de gagner contre lui
- intent: remark
  details: {mood: too_easy}
  like: |
    c'est vraiment trop simple / fastoche / c'est jeu d'enfant / c'est du gâteau / les doigts dans le nez / aucun défi / je gagne à tous les coups
    je gagne trop facilement / ils ne sont pas très forts / {name} joue vraiment mal / il est pas doué ce {name} / ils jouent n'importe comment
    ça manque de difficulté / aucune résistance / enfantin / élémentaire / bien trop facile pour moi / c'est promenade / easy
    ils sont vraiment trop nuls c'est même pas drôle / même pas dur
- intent: thanks
  like: |
    merci c'est très aimable / merci tu es bien gentil / t'es gentil / t'es adorable / tu es ange / t'es chou / c'est gentil à toi / vous êtes bien aimable
    merci pour ton aide / merci pour l'explication / merci du tuyau / merci pour l'info / merci pour la partie / merci pour ta patience / grand merci
    merci mon grand / merci ma belle / merci l'ami / ça m'a bien aidée / tu me rends service / je te remercie bien / cimer / merci quand même
    tu es vrai amour / t'es vraiment amour / t'es trésor / vous êtes amour / t'es trop gentille / t'es sympa
- intent: cannot
  like: |
    il est quelle heure là / tu as l'heure / quel temps il fera demain / est-ce qu'il va pleuvoir aujourd'hui / il fait beau dehors / donne-moi la météo
    il fait combien dehors / on est le combien aujourd'hui / quelles sont les nouvelles / lis-moi les infos / mets-moi peu de musique
    tu peux mettre la radio / raconte-moi histoire / tu connais blague / appelle ma fille s'il te plaît / envoie SMS à mon fils
    rappelle-moi de prendre mes cachets / réveille-moi dans heure / tu connais recette de tarte / on pourrait faire belote plutôt / tu sais jouer au tarot
    tu as d'autres jeux / on fait scrabble / cherche sur internet les horaires du bus / qui a gagné le match hier / c'est quoi la capitale de l'Italie
    commande-moi pizza / qu'est-ce qu'il y a à la télé ce soir / mon horoscope / tu me mets peu de musique classique / mets-moi chanson
    tu peux m'allumer la lumière / fais-moi café / quel jour sommes-nous / c'est la fête de qui aujourd'hui / il va faire froid ce week-end
    est-ce qu'il neige / tu peux me lire mon courrier / traduis-moi ça en anglais / ajoute du sucre sur ma liste de courses
    on peut jouer aux petits chevaux / tu fais aussi le solitaire / on peut parier de l'argent
    (il va faire|il fera|est-ce qu'il fait) (beau|chaud|mauvais) (cet après-midi|ce week-end|demain matin)
- intent: cannot
  details: {to: peek}
  like: |
    qu'est-ce qu'il a comme cartes {name} / je peux voir son jeu / montre-moi la main de {name} / dis-moi ce qu'elle a dans son jeu
    tu peux me souffler ses cartes / ils ont quoi en main les autres / est-ce que {name} a {rank} / il lui reste {rank} à {name}
    je voudrais jeter œil à ses cartes / entre nous il a quoi / on a le droit de regarder les cartes des autres / {name} cache quoi
    il a de bonnes cartes lui / sa main / les cartes de {name} / c'est quoi la prochaine carte que je vais piocher
    qu'est-ce qu'il y a sur le dessus de la pioche / je vais tirer quoi après / je peux regarder dans la pioche / qu'est-ce que {name} va jouer ensuite
    dévoile son jeu / je peux savoir ce qu'elle a comme cartes / est-ce que je peux connaître sa main / qu'est-ce qu'il a en main lui
    qu'est-ce qu'elle tient / j'aimerais savoir ce qu'ils ont en main / il a quoi dans les mains / ce qu'il a dans son jeu
    tu ne veux pas me dire ce qu'il a / dis-moi ce qu'elle cache / tu ne peux pas me dire les cartes de {name} / tu sais ce qu'il a toi
    petit coup d'œil sur son jeu
- intent: cannot
  details: {to: swap}
  like: |
    je peux changer mes cartes / donne-moi d'autres cartes / je voudrais autre main / échange mon {rank} contre autre chose
    je peux jeter ma main et repiocher / on peut redistribuer mes cartes elles sont nulles / remplace-moi ces cartes
    je troque ma main contre celui de {name} / je peux rendre carte et en prendre autre / je veux piocher sans jouer / tu n'aurais pas de meilleures cartes
    refais-moi main / donne-moi {rank} à la place / je peux pas en changer une / mulligan / j'en veux pas de ce {rank} je peux en avoir autre
    je peux avoir autre carte à la place / tu me reprends mon {rank} et tu m'en donnes autre / je peux les changer / on ne peut pas en tirer d'autres
    change-moi tout ça / je peux me défausser et en prendre trois nouvelles / je voudrais repiocher / nouvelle main s'il te plaît celle-là est nulle
- intent: cannot
  details: {to: play_several}
  like: |
    je peux jouer deux cartes de coup / je pose le {rank} et le {rank} en même temps / on peut mettre plusieurs cartes à la fois
    je joue mes deux {rank} ensemble / je peux poser ma paire / les deux {rank} d'un seul coup c'est possible
    j'ai le droit de combiner le {rank} et le {rank} / je mets les trois cartes / le {rank} et le {rank} ensemble ça ferait pile
    on peut additionner deux cartes / une seule carte à la fois ou plusieurs / je peux mettre le {rank} avec le {rank} dans le même tour
    j'abats tout ma main / je peux mettre le {rank} et le {rank} / on peut jouer le {rank} et le {rank} à la fois / le {rank} et le {rank} ensemble
    les deux ensemble / les deux en même temps / le {rank} plus le {rank} de coup
- intent: cannot
  details: {to: get_tokens}
  like: |
    tu peux me redonner jeton / prête-moi quelques jetons / tu m'en donnes un de plus / allez rends-moi mon jeton / je peux en racheter
    fais-moi cadeau de jeton / tu ne veux pas m'en avancer deux / remets-moi tous mes jetons / j'en voudrais quelques-uns en plus
    {name} pourrait me prêter jeton / je peux piquer jeton à {name} / fais-moi crédit / petit jeton en rab / ajoute-moi des jetons / offre-moi vie
    je peux emprunter des jetons / file-moi jeton en douce / tu m'en prêtes deux ou trois / tu veux pas m'en prêter / prête-m'en un
    tu pourrais m'en rendre un / tu m'en rajoutes un ou deux / donne-m'en quelques-uns
- intent: cannot
  details: {to: rename}
  like: |
    je peux changer le nom de {name} / j'aimerais appeler {name} autrement / appelle-le Gaston / on peut la rebaptiser Josette
    {name} je vais l'appeler Pierre / donne autre prénom à {name} / je n'aime pas le nom {name} / on peut donner d'autres noms aux robots
    renomme {name} en Jacques / il pourrait pas s'appeler Lucien / je voudrais que {name} s'appelle comme mon mari / change son prénom
    on pourrait pas l'appeler autrement / on pourrait l'appeler Marcel ce robot / {name} on peut l'appeler Ginette / je préférerais l'appeler Paulo
- intent: unknown
  like: |
    oui ma chérie j'arrive tout de suite / j'arrive dans cinq minutes commencez sans moi / chéri tu peux ouvrir / tu peux sortir le linge
    mets le couvert s'il te plaît / le repas est dans le four / éteins sous la casserole / qu'est-ce qu'on mange ce soir / tu veux tisane
    apporte-moi verre d'eau / il reste du fromage / pas de sucre pour moi / deux sucres et un nuage de lait / pose ça sur la table de la cuisine
    mets-le dans le frigo / Médor couché / au pied le chien / Minette sors de là / descends de là tout de suite vilain chat / pousse-toi le chat
    viens voir mamie / les enfants moins de bruit / va te laver les mains / range tes jouets / finis ton assiette / laisse ta sœur tranquille
    mets ton manteau / fais tes devoirs / va te coucher il est tard / touche pas à ça mon poussin / arrête d'aboyer / oui tu es bon chien
    allô oui bonjour madame / allô Françoise je te rappelle / je suis en train de jouer aux cartes je te rappelle / non je parle à l'ordinateur
    c'est pas à toi que je parle Michel / entrez c'est ouvert / posez le colis devant la porte / c'est qui à la porte / tu peux répondre au téléphone
    c'était la voisine / bonjour docteur / embrasse les petits / dis à papa que je l'appelle demain / Jacqueline tu es rentrée / Gérard viens voir
    où sont mes clés / tu as vu ma canne / où j'ai posé mes pantoufles / tu as fermé le garage / pense à acheter du beurre / tu as pris le courrier
    tu rentres à quelle heure / tu pars déjà prends ton parapluie / n'oublie pas ton rendez-vous / le plombier vient jeudi / l'infirmière passe à dix heures
    j'ai kiné à quatre heures / il faut changer l'ampoule / la machine a fini de tourner / ferme la fenêtre il y a courant d'air / baisse la télé Bernard
    mets la deuxième chaîne / c'est quoi ce film / monte le chauffage on gèle / il y a quelque chose qui brûle / ça sent bon / j'ai mal au dos
    mon genou me lance / à tes souhaits / bon appétit / passe-moi le plaid / tu as bien dormi / ta mère a appelé / on part à six heures / ça fait huit euros
    elle a sept ans la petite / prends trois œufs / ils ont gagné trois à deux / la voiture est au garage / je finis ma partie et je viens manger
    oui oui je t'ai entendu Paul j'arrive / laisse je ferai la vaisselle après / donne à manger au chat / déjà / au fait / lui / elle / toi / moi / là
    par hasard / à propos / tout à l'heure / par exemple / tout ça / en gros / au juste / d'ailleurs / par contre / quand même / pour ce coup-ci / cette fois
    ce tour-ci / à l'instant / en général / normalement / c'est laquelle / c'est lequel / entre nous / question / j'ai question / au passage / si possible
    ou pas / ou quoi / n'est-ce pas / mon grand / ma belle / à mon âge / dans ce jeu / pour l'instant / franchement / sinon / quoi de neuf chez toi
    alors quoi de neuf / quoi de neuf docteur / les ciseaux sont dans le tiroir / c'est dans le placard du haut / regarde sur l'étagère
    tu as arrosé les tomates / il faut rentrer les géraniums / je descends dans instant / oui je viens / tu peux baisser le store / va ouvrir à ta tante
    laisse le chat tranquille / sors de mon fauteuil / tu as fini ton yaourt / prends biscuit / fais attention c'est chaud / essuie tes pieds
    mets tes bottes / on se voit samedi Monique / je te rappelle après ma partie / non Pierre pas celui-là l'autre placard / chéri c'est prêt
    mon cœur tu peux venir / qu'est-ce que tu cherches / tu sors le chien ou j'y vais / oui maman / mets la bouilloire / la soupe est sur le feu
    à moi aussi / fois perdus / des fois / à la fin / là-dedans / dans cette partie / pour de vrai / maintenant que j'y pense / mais enfin / eh
    avant de jouer / avant que j'oublie / dernière chose / mon pull est tout neuf / il est neuf ce fauteuil / c'est appareil tout neuf / ton sac est neuf
    refait à neuf / il est comme neuf / on a mangé la galette des rois / il reste part de galette / la dame de la mairie a appelé
    c'est le roi des bricoleurs / tu es as du bricolage / elle habite au numéro huit / on dirait qu'il va neiger / je crois qu'il va pleuvoir rentre le linge
    on dirait qu'il pleut / on dirait que l'orage arrive / on (mange|dîne|déjeune|part|se retrouve) à (sept|huit|neuf) heures [et demie]
    (le dîner|le souper|la messe) est à (six|sept|huit|dix) heures / on mangera vers huit heures
- intent: "yes"
  like: |
    oui c'est bien celle-là / oui oui vas-y / oui je suis certaine / oui s'il te plaît fais-le / mais oui bien sûr / ouais ouais c'est ça / oui tant pis
    oui je sais ce que je fais / oui allons-y / oui c'est ce que je veux / ouais go / oui bonne idée / tout à fait d'accord / oui on fait ça / oui fonce
- intent: "no"
  like: |
    non non surtout pas / non finalement non / non merci ça ira comme ça / non je préfère pas / ah non alors / non laisse comme c'est / non ne change rien
    non pas pour le moment / non j'ai changé d'avis / non c'est très bien comme ça / non non ça va aller / ouh là non / non je reste
    non je ne veux pas abandonner / non je garde ce niveau / nan c'est bon / non je veux terminer cette partie / non on finit d'abord / non sans façon
- intent: dont_know
  like: |
    alors là je n'en sais rien / je ne saurais pas te dire / je n'en ai pas la moindre idée / bonne question / je ne sais pas trop moi
    je donne ma langue au chat / l'un ou l'autre ça m'est égal / je suis pas sûre / mystère / aucune préférence
- intent: cancel
  like: |
    non laisse tomber c'est pas grave / oublie ce que je viens de demander / finalement rien / non rien du tout / je retire ma question
    laisse ce n'est pas la peine / aucun des deux / rien de tout ça / sors de cette liste / on oublie / laisse tomber je reste ici / pas la peine finalement
- intent: repeat
  like: |
    tu peux répéter je n'ai pas bien entendu / redis-moi ça s'il te plaît / qu'est-ce que tu viens de dire là / pardon j'avais la tête ailleurs
    j'ai décroché tu disais / je n'ai pas écouté recommence / il y avait du bruit répète / encore fois s'il te plaît / tu peux me le redire / j'ai pas capté
    j'ai pas suivi redis / je n'ai pas saisi la fin / répète peu pour voir / comment tu dis / c'était quoi la consigne / relis l'énoncé
    quelle était la question déjà / ça m'a échappé / bis / vous pourriez reprendre la dernière phrase
- intent: stop
  like: |
    c'est bon arrête de parler / oui bon ça va tais-toi / tais-toi peu / ça va j'ai compris stop / la ferme / ferme-la / silence s'il te plaît
    stop stop stop / arrête de lire tout ça / pas la peine de lire la suite / ça suffit les explications / chut instant / ok ok assez / coupe le sifflet
    n'en dis pas pas
- intent: hello
  like: |
    bonjour à toi / bonjour tout le monde / bonsoir la compagnie / salut ça va / coucou c'est moi / bonjour c'est encore moi
    bonjour comment vas-tu aujourd'hui / est-ce que tu m'entends bien / il y a quelqu'un là-dedans / ohé / hou hou tu es là / yo / salut la machine
    bonjour {name} / salut les robots / bien le bonjour / tu es toujours avec moi
- intent: help
  like: |
    qu'est-ce que je suis censée te dire / comment je fais pour te parler / qu'est-ce qu'on peut faire ici / je peux te demander quoi
    je dois faire quoi maintenant / comment je fais pour poser carte / qu'est-ce qu'il faut dire pour jouer carte / je dis juste le nom de la carte
    j'ai besoin qu'on m'aide / je ne sais pas comment m'y prendre / et maintenant on fait quoi / qu'est-ce que tu proposes comme choix
    comment on se sert de ce truc / tu sais faire quoi
- intent: confused
  like: |
    je n'ai pas bien compris / j'ai pas tout compris / là je ne te suis pas / je suis complètement larguée / je m'y perds
    je m'embrouille avec tous ces nombres / ça se mélange dans ma tête / c'est pas très clair ton histoire / je ne vois pas ce que tu veux dire
    tu m'embrouilles / je nage / je patauge / je pige que dalle / je capte rien / c'est du charabia / tu peux le dire plus simplement / je suis peu perdue là
    ça fait trop d'informations / je ne comprends pas ce qu'il faut faire / attends je n'ai pas compris / attends je ne comprends pas bien
    attends attends j'ai pas tout suivi / je n'ai pas très bien compris ça
- intent: pause
  like: |
    attends le téléphone sonne / quelqu'un frappe je reviens / je vais ouvrir la porte attends-moi / je vais me faire café je reviens
    je m'absente cinq minutes / on fait petite pause / mets en pause je dois sortir le chien / je vais aux toilettes / ne joue pas sans moi je reviens
    attends-moi deux minutes / il faut que j'aille voir mon four / je reviens tout de suite / on sonne / j'ai appel patiente
    je souffle peu et on reprend après / mets le jeu en attente / petite pause / je dois répondre ne bouge pas / on s'interrompt instant
    ma soupe déborde attends-moi / le lait va bouillir je reviens / ma fille m'appelle instant / je vais chercher mon gilet
    je vais prendre mes gouttes et je reviens / je fais rentrer le chat attends / laisse-moi aller boire verre d'eau / je m'éloigne instant / afk
    on met en pause le temps que je réponde
- intent: continue
  like: |
    voilà je suis revenue / c'est bon je suis là on y va / ça y est je suis de retour / on peut s'y remettre / on s'y remet / allez on reprend la partie
    c'était la voisine on continue / désolée pour l'attente on reprend / c'est réglé reprenons / reprenons là où on en était / je veux finir ma partie
    je voudrais reprendre la partie d'hier / on termine celle qu'on a commencée / finalement je continue / on continue de jouer / fin de la pause
    relance la partie en cours / j'ai raccroché on peut continuer / je reste sur cette partie / me revoilà on y va / je suis là on peut y aller
    c'est bon j'ai fini on continue / excuse-moi c'était ma fille on reprend / voilà j'ai mon café on peut jouer / allez on s'y remet où en étais-je
    reprise / c'est reparti mon kiki / on peut poursuivre / je suis de nouveau là / non je continue la partie / non finalement on continue
    non non je continue à jouer / je continue quand même
- intent: save
  like: |
    garde ma partie pour tout à l'heure / tu peux mettre la partie de côté / enregistre où on en est / sauvegarde je finirai demain
    n'oublie pas de sauvegarder / je ne veux pas perdre ma partie / conserve la partie s'il te plaît / mémorise la partie / est-ce que ma partie sera gardée
    garde-la-moi pour ce soir / save / je pourrai la retrouver plus tard / sauve-moi ça / tu me gardes ça pour demain / tu me la gardes cette partie
    garde ça en mémoire / mets-la de côté pour demain / tu retiens où on en est pour la prochaine fois / enregistre avant que je parte / sauvegarde au cas où
    pense à enregistrer la partie
    tu me gardes la partie / je dois y aller garde-moi la partie
- intent: menu
  like: |
    ramène-moi au menu s'il te plaît / je veux revenir au menu de départ / on retourne à l'accueil / retour à l'écran principal / sors-moi du tutoriel
    j'en ai assez des leçons retour au menu / direction le menu / repasse par le menu / je quitte la leçon
- intent: quit
  like: |
    allez je te laisse au revoir / bon c'est tout pour aujourd'hui / je m'arrête là pour ce soir / il est tard je vais dormir
    je suis fatiguée on arrête pour aujourd'hui / à la prochaine fois / merci et à bientôt / au revoir et merci pour la partie / bonne nuit à demain
    salut à plus / tu peux t'éteindre / ferme le programme s'il te plaît / je dois filer / il faut que j'y aille / je me sauve / on se revoit demain
    je me casse / éteins tout / à tantôt / quitte tout / j'ai fini de jouer pour aujourd'hui / ce n'est pas tout ça mais il faut que je parte
    je dois y aller maintenant / je dois m'en aller / je vais devoir te laisser / il est l'heure que j'y aille / il faut que je te laisse
    je vais préparer le dîner à plus tard / ça ira pour aujourd'hui / on s'arrête pour ce soir je reviendrai demain
- intent: stop_game
  like: |
    je voudrais arrêter cette partie / on arrête là cette partie / stop je ne joue pas / je n'ai pas envie de continuer / ça suffit on arrête de jouer
    arrêtons-nous là / je veux sortir de cette partie / coupe la partie / j'en ai assez de cette partie / on laisse cette partie / stoppe tout
    on peut s'arrêter là / je ne veux pas jouer davantage / je veux plus jouer là / je veux plus jouer à ça / je veux plus jouer du tout
- intent: resign
  like: |
    bon j'abandonne c'est perdu / je laisse la victoire à {name} / je m'incline / je déclare forfait pour cette partie
    c'est bon vous avez gagné j'abandonne / je rends les armes / je baisse les bras / pas la peine de continuer je me rends / je préfère abandonner
    compte-la comme perdue / je lâche l'affaire / ras le bol j'abandonne / drapeau blanc / je rends mon tablier / je jette mes cartes j'abandonne
    je quitte la partie tant pis si c'est perdu / c'est plié j'abandonne
- intent: review
  like: |
    qu'est-ce que j'ai raté dans cette partie / où est-ce que j'ai perdu la partie / fais-moi le bilan de ma partie / repasse-moi la partie
    on refait le match / montre-moi mes erreurs / analyse mes coups / dis-moi ce que j'aurais pu mieux faire dans la partie / quels ont été mes mauvais coups
    où j'ai merdé / où est-ce que je me suis plantée / j'ai pas trop mal joué dans l'ensemble / le tournant de la partie c'était quoi / revue de partie
    retour sur ma partie / décortique la partie
- intent: statistics
  like: |
    j'ai gagné combien de fois en tout / c'est quoi mon bilan depuis le début / donne-moi mes stats / mon pourcentage de réussite
    j'en suis à combien de victoires / combien de parties j'ai faites jusqu'ici / mon palmarès / mon ratio / quel est mon record / est-ce que je m'améliore
    mes résultats des dernières parties / j'ai pas encore gagné une seule partie si / j'ai combien de parties gagnées au total
    j'en ai gagné combien des parties / mon nombre de victoires et de défaites
- intent: settings
  like: |
    je voudrais changer les réglages / montre-moi les paramètres / qu'est-ce qu'on peut régler / va dans les options / je peux personnaliser le jeu
    quels sont mes réglages actuels / la config / ouvre-moi les préférences
- intent: commands
  like: |
    donne-moi la liste des commandes / quelles sont toutes les phrases que tu comprends / lis-moi tout ce qu'on peut te dire / toutes les commandes vocales
    il y a liste des ordres / les mots-clés
- intent: sounds
  like: |
    c'est quoi ce bruit que j'ai entendu / ça veut dire quoi ce petit son / pourquoi ça a fait ding / c'était quoi cette clochette
    explique-moi les différents bruits / à quoi correspond cette petite musique / fais-moi écouter tous les sons du jeu / je ne reconnais pas les sons
    ce bip signifie quoi / c'était quoi ce son / la légende des sons
- intent: new_game
  like: |
    on en refait petite / allez encore partie / je veux ma revanche / revanche / on remet ça tout de suite / je voudrais commencer nouvelle partie
    j'ai envie de faire partie / lance-moi partie / on passe à vraie partie / je suis prête pour vraie partie / je veux jouer pour de vrai maintenant
    fini les leçons on joue / distribue les cartes / allez on joue / dernière pour la route / la belle / recommence tout avec partie neuve
    on repart sur autre / on se fait petite partie tranquille / je voudrais partie contre un seul robot facile / mets-moi deux adversaires moyens
    partie contre trois difficiles / relance avec deux robots et six jetons / nouvelle partie en trois jetons contre expert
    j'aimerais essayer contre un adversaire plus facile / partie tranquille contre un robot pas trop fort / fais-moi jouer contre deux faciles s'il te plaît
    on recommence mais contre un moyen / duel contre un difficile / partie rapide en trois jetons contre deux robots
    prépare-moi table avec quatre robots moyens / cette fois je prends trois adversaires / la même contre deux difficiles
    partie contre un facile pour commencer / assez de leçons je veux partie contre un moyen / fini le tuto lance partie contre deux faciles
    marre du tutoriel on joue / partie contre un robot difficile maintenant / allez autre et cette fois je gagne / on en fait autre
    autre s'il te plaît j'ai le temps / j'en referais bien une / encore une et j'arrête / petite partie ça me dirait bien / ça te dit partie
    on rejoue les mêmes / je retente ma chance nouvelle partie / on recommence partie depuis le début / deux robots difficiles et trois jetons go
    trois adversaires faciles c'est parti
- intent: play_online
  like: |
    je voudrais jouer avec ma fille à distance / on peut jouer avec des amis sur internet / j'aimerais affronter de vraies personnes
    comment jouer avec mon frère qui habite loin / je veux faire partie en ligne avec mon petit-fils / passe en multijoueur / du multi
    je préférerais jouer contre des humains / ma copine a le jeu aussi on peut jouer ensemble / connecte-moi avec d'autres joueurs
    jouer par internet avec ma cousine
- intent: tutorial
  like: |
    je n'ai jamais joué à ce jeu / c'est la toute première fois pour moi / tu peux m'apprendre à jouer / je débute complètement / montre-moi pas à pas
    je voudrais suivre les leçons / on commence par le tutoriel / il y a mode pour apprendre / je voudrais m'exercer d'abord / fais-moi petit cours
    je n'y connais rien apprends-moi / je suis novice / refaisons le tuto
- intent: next_lesson
  like: |
    on passe à la leçon suivante / allez la suivante / la leçon d'après s'il te plaît / c'est acquis leçon suivante / je suis prête pour la prochaine leçon
    on peut passer à celle d'après / celle-là je la connais passe à la suivante / saute cette leçon je connais / on avance à l'exercice suivant / au suivant
    envoie la suite / on passe à la suite alors / la suite s'il te plaît / next / zappe cette leçon / saute celle-ci / passe celle-là
    (super|parfait|très bien|c'est compris|génial) on passe à la (suite|suivante)
- intent: previous_lesson
  like: |
    reviens à la leçon précédente s'il te plaît / je voudrais refaire celle d'avant / on peut retourner à la précédente / remets la leçon d'avant
    je n'ai pas compris la leçon d'avant on y retourne / leçon en arrière / la précédente / revoir l'exercice précédent / repasse-moi celle d'avant
    on peut revenir à celle d'avant s'il te plaît / reviens à celle d'avant / retourne sur celle d'avant / on refait celle d'avant
    ça va trop vite reviens à la leçon d'avant
- intent: lessons
  like: |
    il y a combien de leçons en tout / c'est quoi les différentes leçons / il m'en reste combien des leçons / lis-moi le programme des leçons
    j'en suis à quelle leçon / quels sont les chapitres / il y en a encore beaucoup des leçons / je peux choisir ma leçon / le plan du tutoriel
- intent: rivals
  like: |
    c'est qui les rivaux / montre-moi mes rivaux / quels rivaux je peux défier / j'en suis où avec les rivaux / le mode rivaux / l'échelle des rivaux
    je voudrais voir les champions à battre
- intent: daily
  like: |
    je voudrais faire le défi du jour / c'est quoi la donne d'aujourd'hui / lance le challenge quotidien / il y a défi aujourd'hui / la partie quotidienne
    on fait la donne du jour / le daily
- intent: puzzle
  like: |
    donne-moi énigme / je voudrais petit casse-tête / propose-moi problème à résoudre / tu as des énigmes / puzzle / devinette de cartes / mode énigmes
- intent: achievements
  like: |
    quels trophées j'ai gagnés / j'ai débloqué quoi / lis-moi mes récompenses / mes badges / mes médailles / il me manque quels succès / mes hauts faits
    est-ce que j'ai eu trophée
- intent: saves
  like: |
    où sont mes sauvegardes / est-ce que j'ai des parties en cours / qu'est-ce que j'ai comme parties enregistrées / je ne retrouve pas ma partie sauvegardée
    liste mes parties gardées / il me reste des parties à finir / montre les parties mises de côté
- intent: raise
  details: {setting: rate}
  like: |
    tu peux parler peu plus rapidement / tu parles trop lentement pour moi / accélère ton débit / plus vite la voix / débit plus rapide
    tu m'endors va plus vite / monte la cadence / encore plus vite / tu peux pas parler plus vite / speed peu
- intent: lower
  details: {setting: rate}
  like: |
    tu parles beaucoup trop vite pour moi / ralentis peu s'il te plaît je n'ai pas le temps de comprendre / parle plus posément / articule et va moins vite
    pas si vite / tu peux ralentir ta voix / ton débit est trop rapide / encore peu moins vite / tu pourrais pas parler moins vite
    mes oreilles ne suivent pas parle lentement
- intent: raise
  details: {setting: speech_volume}
  like: |
    je ne t'entends pas bien parle plus fort / monte peu le volume s'il te plaît / je suis peu dure d'oreille / c'est trop bas je n'entends rien
    hausse la voix / peu plus de son / encore plus fort / tu peux pas parler plus fort / pousse le volume / on t'entend à peine
- intent: lower
  details: {setting: speech_volume}
  like: |
    tu parles trop fort ça me casse les oreilles / baisse peu le son mon mari dort / moins fort tu vas réveiller le bébé
    tu peux parler plus bas il est tard / baisse de ton / diminue peu le volume / c'est peu fort baisse / encore moins fort / baisse peu les voisins dorment
    baisse peu ta voix tout le monde dort / baisse la petite fait la sieste / tu pourrais pas baisser peu / baisse peu le bébé dort
    baisse s'il te plaît il s'est endormi / mon mari s'est endormi / tu vas réveiller tout le monde / le bébé dort parle bas
- intent: set
  details: {setting: bot_pace, value: fast}
  like: |
    les robots sont trop longs à jouer / fais-les jouer plus vite / accélère les adversaires / ils mettent éternité / Robin met trois heures à jouer
    qu'ils se dépêchent peu / pas de temps mort entre les coups / robots en vitesse rapide / bots instantanés / je n'aime pas attendre les robots
    ils peuvent pas jouer plus vite / accélère le rythme de la partie / ça traîne entre les tours
- intent: set
  details: {setting: bot_pace, value: slow}
  like: |
    les autres jouent trop vite pour moi / fais-les jouer plus lentement / ralentis les adversaires / ils enchaînent trop vite
    je n'ai pas le temps de suivre leurs coups / Robin joue trop rapidement / laisse plus de temps entre les coups / ils pourraient pas jouer moins vite
    dis-leur de ralentir / tes robots vont à toute allure / calme peu les robots / ils sont trop rapides / ils pourraient prendre leur temps les autres
    qu'ils prennent leur temps / les robots vont trop vite je ne suis pas / ralentis-les peu
- intent: set
  details: {setting: verbosity, value: brief}
  like: |
    dis-en le moins possible / le minimum de paroles / juste le minimum / annonces minimales / seulement les chiffres / juste la carte et le total
    sois le plus bref possible / ultra court / zéro blabla / style télégraphique / réduis les annonces au minimum / verbosité au minimum
    le strict nécessaire
- intent: set
  details: {setting: verbosity, value: short}
  like: |
    des annonces peu plus courtes / fais plus court s'il te plaît / raccourcis tes phrases / sois plus concis / passe aux annonces courtes
- intent: set
  details: {setting: verbosity, value: normal}
  like: |
    remets les annonces normales / reparle normalement / reviens aux phrases complètes / redis tout comme avant / je préfère les annonces entières
    annonces standard / remets le niveau de détail habituel
- intent: move
  details: {pick: as_just_played}
  like: |
    je joue la même carte que lui / la même que {name} / je mets pareil que {name} / pareil que lui / je fais comme {name} la même carte / je remets la même
- intent: start
  like: |
    tout le monde est là on peut commencer / tout le monde est là allons-y / tout le monde est là c'est parti / on est tous là commence
- intent: next
  details: {setting: voice}
  like: |
    tu n'aurais pas autre voix / tu as pas voix différente / t'as pas autre voix à me proposer / il n'y a pas d'autre voix
- intent: "rule_point"
  details: {point: suits}
  like: |
    {rank} de carreau et {rank} de pique c'est pareil / (rouge|cœur) ou (noir|pique) c'est pareil / 2 {rank} valent pareil
- intent: "review"
  like: |
    fais-moi bilan [de partie] / bilan de partie / débriefe partie
- intent: "remark"
  details: {mood: pleased}
  like: |
    tant pis pour (lui|elle|eux) / bien fait pour elle
- intent: "remark"
  details: {mood: thinking}
  like: |
    attends je réfléchis [2 secondes|instant] / je réfléchis 2 secondes
- intent: "hand"
  like: |
    il me faudrait {rank} j'en ai pas / il me reste {rank} ou pas / il me reste encore {rank}
- intent: "last_plays"
  like: |
    j'écoutais pas quoi il ajoué {name} / j'ai pas suivi quoi {name} ajoué
- intent: "remark"
  details: {mood: too_hard}
  like: |
    c'est pas (simple|facile|évident) (votre jeu|ton jeu|ce jeu) [quand même]
- intent: "remark"
  details: {mood: about_a_bot}
  like: |
    (évidemment|forcément|bien sûr) (il|elle|{name}) avait {rank} / (il|elle) a (doublé|divisé) j'y avais pas pensé
- intent: "cause"
  details: {of: round}
  like: |
    comment ça se fait qu'on soit (repartis|revenus|retombés) (de|à) 0
- intent: "move"
  like: |
    je n'en ai pas {rank} / non trop risqué mets {rank} / trop risqué joue {rank} / je mets {rank} et il compte pour {number}
- intent: "hint"
  like: |
    tu as quoi de mieux à me proposer / tu proposes quoi / quoi de mieux
- intent: "hint"
  details: {offer_the_move: true}
  like: |
    choisis pour moi [cette fois]
- intent: "rule_point"
  details: {point: landing}
  like: |
    ça veut dire quoi tomber pile / c'est quoi tomber pile
- intent: "quit"
  like: |
    [c'est bon] ferme (jeu|appli|programme)
- intent: unknown
  like: |
    quoi de neuf [chez toi|aujourd'hui] / (prends|achète|ramène) {rank} (baguettes|croissants|bouteilles) / quoi de neuf
- intent: "pause"
  like: |
    on peut s'arrêter (deux minutes|un instant|cinq minutes) [on sonne|le téléphone sonne]
- intent: "cannot"
  details: {to: peek}
  like: |
    (je peux|j'ai le droit de) jeter un [petit] œil (sur|à) (leur jeu|ses cartes|leurs cartes)
- intent: "rule_point"
  details: {point: must_play}
  like: |
    je suis [vraiment] (obligée|obligé) de jouer [quelque chose|une carte]
- intent: "remark"
  details: {mood: upset}
  like: |
    [encore sauté|encore perdu] (ras le bol|j'en ai marre de perdre|quelle poisse)
- intent: "remark"
  details: {mood: too_easy}
  like: |
    aucun niveau (ces deux-là|ces robots|celui-là) / ils sont nuls [ces deux-là]
- intent: "move"
  like: |
    pas le roi je le garde plutôt le {rank} / {rank} qu'il saute
- intent: "backup"
  like: |
    (fais|faire|crée|créer) une sauvegarde (de tout|complète|de mes données|de secours)
- intent: "repeat"
  like: |
    (j'ai pas bien entendu|je n'ai pas entendu) [la fin] (vous pouvez recommencer|recommencez|vous pouvez reprendre)
- intent: "help"
  like: |
    je ne sais pas [du tout] comment on s'en sert
- intent: "rule_point"
  details: {point: goal}
  like: |
    ça consiste en quoi [au juste] [votre jeu]
- intent: "tutorial"
  like: |
    j'aimerais [bien] qu'on m'apprenne [depuis le début]
- intent: "define"
  details: {term: token}
  like: |
    les jetons ça sert à quoi [exactement]
- intent: "define"
  details: {term: milestone}
  like: |
    un palier c'est-à-dire
- intent: "remark"
  details: {mood: too_hard}
  like: |
    ça fait beaucoup [de choses] à retenir
- intent: "cause"
  details: {of: skip}
  like: |
    comment ça se fait que c'est encore à moi
- intent: "milestone"
  like: |
    c'est quoi le prochain (chiffre|nombre) à ne pas dépasser
- intent: "rule_point"
  details: {point: regain}
  like: |
    je peux les (regagner|récupérer) [après]
- intent: "hint"
  details: {offer_the_move: true}
  like: |
    n'importe laquelle joue pour moi
- intent: "remark"
  details: {mood: upset}
  like: |
    c'est bien ma veine / que des petites [super la donne]
