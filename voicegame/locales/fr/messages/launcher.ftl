### The launcher is named "Ninety-Nine" in every language.

launcher-offer = Voulez-vous ajouter Ninety-Nine au menu Démarrer et au bureau ?
launcher-made =
    Ninety-Nine est maintenant { $place ->
        [start_menu] dans le menu Démarrer et sur le bureau
        [applications_folder] dans votre dossier Applications
        [menu_and_desktop] dans le menu des applications et sur le bureau
       *[menu] dans le menu des applications
    }. Cherchez-le sous ce nom.
launcher-refused = Le système ne m'a pas permis de créer le raccourci. Lancez le jeu comme cette fois-ci.
