- intent: backup
  example: faire une copie de secours
  help: de vos parties et réglages ; ou « restaurer une copie ».
  say: faire une copie de secours
  also: |
    copie de secours / (fais|crée|créer) copie de (secours|sauvegarde) / copie de sauvegarde / backup
  like: |
    (exporte|exporter|copie) mes (parties|données|statistiques) / (je veux|il me faut) copie de secours / (transférer|mettre) (mes parties|tout) sur un autre (téléphone|ordinateur)
- intent: restore
  say: restaurer une copie
  also: restaurer / (restaure|restaurer|importe|charge) (copie de secours|copie de sauvegarde) / (restaure|restaurer) copie
  like: |
    (récupère|récupérer|importer) mes (données|statistiques|anciennes parties) / j'ai une copie de secours / reprendre mes données de l'autre (téléphone|ordinateur)
